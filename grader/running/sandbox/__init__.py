"""The Linux sandbox: Landlock for files, seccomp for the rest. docs/sandbox.md gives the rules."""
