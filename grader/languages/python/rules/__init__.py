"""These modules find the terms of rules in a Python program's syntax tree, and in watched runs."""
