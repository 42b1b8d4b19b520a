"""These modules compare printed text and returned values with the expected ones."""
