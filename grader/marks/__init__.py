"""The store of a teacher's decisions, the marks files that feed it, and what they do to scores."""
