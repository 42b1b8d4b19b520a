"""These modules follow students through an assignment's downloads, and through a term."""
