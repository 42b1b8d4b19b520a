"""Results as people and other programs read them. Nothing here knows of specs or processes."""
