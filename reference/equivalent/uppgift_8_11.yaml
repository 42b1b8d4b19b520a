equivalent:
  "With eq=True cities are compared by their numbers first, and no two share one.":
    - "City: class City: → class City:"
  "There is one city for each row.":
    - "init: for city, row in zip(cities.values(), rows, strict=True): → for city, row in zip(cities.values(), rows, strict=False):"
