"""These modules hold what every language shares when a source is held to rules."""
