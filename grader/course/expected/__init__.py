"""These modules read the answers that a spec expects: values, patterns and doctests."""
