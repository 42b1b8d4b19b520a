"""Executors spread tasks over this machine's cores or over a cluster, through a cache."""
