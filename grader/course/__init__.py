"""Courses: the spec format, and loading it into exercises that are ready to grade."""
