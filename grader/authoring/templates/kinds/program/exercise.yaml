limits: {time: 2, memory: 256}

groups:
  - name: examples
    points: 1
    cases:
      - stdin: "2 3\n"
        stdout: 5

  # Put each input in hidden/NAME.in. `grader generate` writes NAME.out from your solution.
  - name: tests
    points: 4
    hidden: true
    cases_from: hidden
