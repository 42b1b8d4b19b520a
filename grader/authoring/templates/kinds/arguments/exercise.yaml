
cases:
  - args: [Ada]
    stdout: Hello, Ada!
  - stderr: Give one name.
    exit_status: 2
  - args: [Grace Hopper]
    stdout: Hello, Grace Hopper!
    hidden: true
