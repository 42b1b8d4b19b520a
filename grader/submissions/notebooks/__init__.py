"""These modules turn a Jupyter notebook into the plain Python of its code cells."""
