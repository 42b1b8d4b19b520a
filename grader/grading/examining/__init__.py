"""These modules grade one program on one exercise."""
