
rules:
  - {forbid: [pow, math.pow, loops]}
  - {require: recursion}

cases:
  - {call: "power(2, 10)", returns: 1024}
  - {call: "power(7, 0)", returns: 1, hidden: true}
