"""This package turns observations into verdicts and feedback. It starts no process."""
