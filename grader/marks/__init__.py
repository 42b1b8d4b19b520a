"""The teacher's marks file, and what it does to the scores."""
