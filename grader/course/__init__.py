"""This package defines the spec format, and loads it into exercises that are ready to grade."""
