style: {linter: ruff, points: 1, per_finding: 0.5, select: [E, F, N]}

cases:
  - {call: "area(3, 4)", returns: 12}
  - {call: "area(0, 9)", returns: 0, hidden: true}
