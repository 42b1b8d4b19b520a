# Shows `contains`: the student chooses the words around the answer.
id: taxi
title: {en: A taxi fare, sv: Ett taxipris}
module: taxi
checker: contains
ignore_case: true
dialogue: true  # A greeting such as “Rides from 80 kr” is no answer.

cases:
  - {name: example, stdin: 6, stdout: 129 kr}
  - {name: far, stdin: 25, stdout: 320 kr}
  - {name: lowest, stdin: 1, stdout: 80 kr}
  - {name: two, stdin: 2, stdout: 80 kr, hidden: true}
  - {name: three, stdin: 3, stdout: 87 kr, hidden: true}
  - {name: ten, stdin: 10, stdout: 185 kr, hidden: true}
  - {name: eleven, stdin: 11, stdout: 194 kr, hidden: true}
