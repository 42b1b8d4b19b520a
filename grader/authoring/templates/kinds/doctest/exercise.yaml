
groups:
  - {name: examples, cases_from: examples.txt}
  - {name: tests, cases_from: hidden.txt, hidden: true}
