"""These modules run a Python program as `python file.py` would, and report what it does."""
