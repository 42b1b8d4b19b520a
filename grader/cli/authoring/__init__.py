"""These are the commands for writing exercises."""
