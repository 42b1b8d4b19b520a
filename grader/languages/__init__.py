"""Each language has one folder here, and the rest of the grader knows it only as a `Language`."""
