"""These modules study a class's results, once all verdicts are in."""
