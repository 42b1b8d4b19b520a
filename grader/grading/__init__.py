"""This package decides which runs to make and where, and puts their results together."""
