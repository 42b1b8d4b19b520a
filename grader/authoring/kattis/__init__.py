"""Kattis problem packages as exercises. docs/kattis.md says what carries over."""
