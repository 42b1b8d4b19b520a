"""These modules hold what the grader knows about C and C++ programs."""
