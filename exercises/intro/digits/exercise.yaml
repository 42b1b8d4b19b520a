# Shows a rule that requires, and cases from doctest files.
id: digits
title: {en: The sum of the digits, sv: Siffersumman}
module: digits
languages: [python]

rules:
  - {require: recursion}

groups:
  - {name: examples, cases_from: examples.txt}
  - {name: edges, cases_from: edges.txt, hidden: true}
