"""This package finds students' files, and tells which exercise each is for."""
