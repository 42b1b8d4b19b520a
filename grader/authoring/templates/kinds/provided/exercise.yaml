provided: [geometry.py]

cases:
  - setup: from geometry import Point
    call: midpoint(Point(0, 0), Point(2, 5))
    returns: Point(x=1.0, y=2.5)
  - setup: from geometry import Point
    call: midpoint(Point(-3, 1), Point(3, 1))
    returns: Point(x=0.0, y=1.0)
    hidden: true
