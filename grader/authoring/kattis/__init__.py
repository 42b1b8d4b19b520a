"""This package imports Kattis problem packages. docs/kattis.md says what carries over."""
