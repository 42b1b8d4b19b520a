"""A report folder holds one class's results. These modules find it and keep it up to date."""
