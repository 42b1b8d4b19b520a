"""This package runs a job under limits and reports facts. It does not know what is right."""
