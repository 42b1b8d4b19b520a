# Shows a function that prints, and `style`.
id: triangle
title: {en: A triangle of stars, sv: En triangel av stjärnor}
module: triangle
languages: [python]
style: {linter: ruff, points: 1, per_finding: 0.5, select: [E, F, N]}

cases:
  - {name: example, call: triangle(3), stdout: "  *\n ***\n*****\n"}
  - {name: one, call: triangle(1), stdout: "*"}
  - {name: nothing, call: triangle(0), stdout: "", hidden: true}
  - {name: four, call: triangle(4), stdout: "   *\n  ***\n *****\n*******\n", hidden: true}
