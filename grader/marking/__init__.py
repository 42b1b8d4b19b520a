"""A teacher's decisions are read from marks files, kept in a store, and applied to the scores."""
