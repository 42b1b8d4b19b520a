"""These modules make cases of the tests in a teacher's pytest or unittest file."""
