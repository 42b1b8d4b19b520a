"""The batch: which runs to make, where to make them, and putting the results together."""
