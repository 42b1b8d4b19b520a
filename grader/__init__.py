"""This package is a fast, sandboxed grader of programming exercises."""

__version__ = "0.1.0"
