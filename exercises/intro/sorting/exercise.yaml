# Shows a rule that forbids, and `after`.
id: sorting
title: {en: Sorting by hand, sv: Sortera för hand}
module: sorting
languages: [python]

rules:
  - {forbid: [sorted, .sort]}

cases:
  - {name: example, call: "in_order([3, 1, 2])", returns: "[1, 2, 3]"}
  - name: unchanged
    setup: numbers = [2, 1]
    call: in_order(numbers)
    returns: "[1, 2]"
    after: {numbers: "[2, 1]"}
  - {name: empty, call: "in_order([])", returns: "[]", hidden: true}
  - {name: repeats, call: "in_order([5, -1, 5, 0, -1])", returns: "[-1, -1, 0, 5, 5]", hidden: true}
  - {name: backwards, call: "in_order([10, 9, 8, 7])", returns: "[7, 8, 9, 10]", hidden: true}
