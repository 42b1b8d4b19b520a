"""The portable runner starts a new process for each run, on any system, with no sandbox."""
