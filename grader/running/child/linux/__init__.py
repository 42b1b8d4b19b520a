"""These modules are the server processes of the Linux runner."""
