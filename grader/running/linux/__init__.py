"""The Linux runner starts each run from a waiting server, in a sandbox."""
