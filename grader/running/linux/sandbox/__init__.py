"""These modules work out the sandbox's rules, which Landlock and seccomp enforce."""
