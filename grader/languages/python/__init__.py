"""These modules hold what the grader knows about Python programs."""
