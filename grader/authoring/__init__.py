"""This package helps a teacher start a course, generate cases, verify it and hand it out."""
