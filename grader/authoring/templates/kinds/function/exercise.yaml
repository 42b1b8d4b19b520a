
cases:
  - call: mean([1, 2, 6])
    returns: 3.0
  - call: mean([])
    raises: ValueError
  - call: report([1, 2, 6])
    stdout: 3 numbers with mean 3.0
  - call: mean([-1, 2])
    returns: 0.5
    hidden: true
