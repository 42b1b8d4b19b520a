checker: contains
dialogue: true

cases:
  - {stdin: 3, stdout: 72 hours}
  - {stdin: 14, stdout: 336 hours, hidden: true}
