# Shows `args`, `stderr` and `exit_status`.
id: words
title: {en: Counting words, sv: Räkna ord}
module: words

cases:
  - name: example
    args: [poem.txt]
    files: {poem.txt: "Roses are red\nviolets are blue\n"}
    stdout: 6
  - name: no-argument
    stdout: ""
    stderr: "Usage: words FILE"
    exit_status: 2
  - name: no-file
    args: [gone.txt]
    stdout: ""
    stderr: Cannot read gone.txt
    exit_status: 1
  - name: spaces
    hidden: true
    args: [my notes.txt]
    files: {my notes.txt: "  one   two\n\n\tthree"}
    stdout: 3
  - {name: empty, hidden: true, args: [e.txt], files: {e.txt: ""}, stdout: 0}
  - {name: two-arguments, hidden: true, args: [a, b], stderr: "Usage: words FILE", exit_status: 2}
