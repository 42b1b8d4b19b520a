"""Facts and expectations in, verdicts and feedback out. Nothing here starts a process."""
