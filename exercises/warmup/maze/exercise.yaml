# Shows `setup`, `after`, and an own checker that replays the returned value.
id: maze
title: {en: Paths through a maze, sv: Vägar genom en labyrint}
module: maze
languages: [python]
checker: checker.py
limits: {time: 1}
small_sizes: [2, 3, 4]

groups:
  - name: all-paths
    points: 1
    all_or_nothing: true
    cases:
      - name: two-paths
        setup: |
          rows = ["..",
                  ".."]
          maze = [[*row] for row in rows]
        call: all_paths(maze, (0, 0), (1, 1))
        returns: "[[(0, 0), (0, 1), (1, 1)], [(0, 0), (1, 0), (1, 1)]]"
        after: {maze: "[['.', '.'], ['.', '.']]"}
      - name: no-path
        setup: &divided |
          rows = [".#.",
                  ".#."]
          maze = [[*row] for row in rows]
        call: all_paths(maze, (0, 0), (1, 2))
        returns: "[]"
        after: &still-divided {maze: "[['.', '#', '.'], ['.', '#', '.']]"}
      - name: edges
        setup: *divided
        call: all_paths(maze, (0, 0), (1, 0))
        returns: "[[(0, 0), (1, 0)]]"
        after: *still-divided
      - name: shared-squares
        setup: &loop |
          rows = ["...",
                  "#.."]
          maze = [[*row] for row in rows]
        call: all_paths(maze, (1, 2), (0, 0))
        returns: "[[(1, 2), (0, 2), (0, 1), (0, 0)], [(1, 2), (1, 1), (0, 1), (0, 0)]]"
        after: &still-loop {maze: "[['.', '.', '.'], ['#', '.', '.']]"}
      - name: start-is-goal
        setup: *loop
        call: all_paths(maze, (0, 1), (0, 1))
        returns: "[[(0, 1)]]"
        after: *still-loop
      - name: second-call
        setup: |
          rows = [".."]
          maze = [[*row] for row in rows]
          all_paths(maze, (0, 1), (0, 0))
        call: all_paths(maze, (0, 0), (0, 1))
        returns: "[[(0, 0), (0, 1)]]"

  - name: shortest-path
    points: 1
    all_or_nothing: true
    cases:
      - name: shortest-down
        setup: *loop
        call: shortest_path(maze, (0, 1), (1, 1))
        returns: "[(0, 1), (1, 1)]"
        after: *still-loop
      - name: shortest-right
        setup: *loop
        call: shortest_path(maze, (0, 1), (0, 2))
        returns: "[(0, 1), (0, 2)]"
        after: *still-loop
      - name: shortest-of-none
        setup: *divided
        call: shortest_path(maze, (1, 2), (0, 0))
        returns: None
        after: *still-divided

  - name: large
    points: 1
    all_or_nothing: true
    cases:
      - name: large-all
        setup: &large |
          rows = ["#############",
                  "..#...#.....#",
                  "#.#.#.#.#.#.#",
                  "#...#.#.#.#.#",
                  "#####.###.###",
                  "#...#...#...#",
                  "#.#####.###.#",
                  "#.#.....#...#",
                  "#.#.#.#.#.#.#",
                  "#...#...#.#.#",
                  "#.#######.#.#",
                  "#.........#..",
                  "#############"]
          maze = [[*row] for row in rows]
        call: all_paths(maze, (1, 0), (11, 12))
        returns: |
          [[(1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 4), (1, 5), (2, 5),
            (3, 5), (4, 5), (5, 5), (5, 6), (5, 7), (6, 7), (7, 7), (7, 6), (7, 5), (7, 4), (7, 3),
            (8, 3), (9, 3), (9, 2), (9, 1), (10, 1), (11, 1), (11, 2), (11, 3), (11, 4), (11, 5),
            (11, 6), (11, 7), (11, 8), (11, 9), (10, 9), (9, 9), (8, 9), (7, 9), (7, 10), (7, 11),
            (8, 11), (9, 11), (10, 11), (11, 11), (11, 12)], [(1, 0), (1, 1), (2, 1), (3, 1), (3, 2),
            (3, 3), (2, 3), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5), (5, 6), (5, 7),
            (6, 7), (7, 7), (8, 7), (9, 7), (9, 6), (9, 5), (8, 5), (7, 5), (7, 4), (7, 3), (8, 3),
            (9, 3), (9, 2), (9, 1), (10, 1), (11, 1), (11, 2), (11, 3), (11, 4), (11, 5), (11, 6),
            (11, 7), (11, 8), (11, 9), (10, 9), (9, 9), (8, 9), (7, 9), (7, 10), (7, 11), (8, 11),
            (9, 11), (10, 11), (11, 11), (11, 12)]]
        after: &unchanged {"maze == [[*row] for row in rows]": True}
      - name: large-shortest
        setup: *large
        call: shortest_path(maze, (1, 0), (11, 12))
        returns: |
          [(1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 4), (1, 5), (2, 5),
           (3, 5), (4, 5), (5, 5), (5, 6), (5, 7), (6, 7), (7, 7), (7, 6), (7, 5), (7, 4), (7, 3),
           (8, 3), (9, 3), (9, 2), (9, 1), (10, 1), (11, 1), (11, 2), (11, 3), (11, 4), (11, 5),
           (11, 6), (11, 7), (11, 8), (11, 9), (10, 9), (9, 9), (8, 9), (7, 9), (7, 10), (7, 11),
           (8, 11), (9, 11), (10, 11), (11, 11), (11, 12)]
        after: *unchanged

  - name: random
    points: 6
    hidden: true
    generate: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13]

  - name: extremes
    points: 1
    hidden: true
    all_or_nothing: true
    cases:
      - name: one-square
        setup: |
          rows = ["."]
          maze = [[*row] for row in rows]
        call: shortest_path(maze, (0, 0), (0, 0))
        returns: "[(0, 0)]"
        after: *unchanged
      - name: corners-touch
        setup: |
          rows = ["#.",
                  ".#"]
          maze = [[*row] for row in rows]
        call: all_paths(maze, (0, 1), (1, 0))
        returns: "[]"
        after: *unchanged
      - name: top-edge
        setup: |
          rows = ["..",
                  "##",
                  ".."]
          maze = [[*row] for row in rows]
        call: all_paths(maze, (0, 0), (0, 1))
        returns: "[[(0, 0), (0, 1)]]"
        after: *unchanged
      - name: one-column
        setup: |
          rows = [".", "#", "."]
          maze = [[*row] for row in rows]
        call: shortest_path(maze, (0, 0), (2, 0))
        returns: None
        after: *unchanged

hints:
  - case: second-call
    verdicts: [wrong_answer]
    text:
      en: This case calls all_paths twice. Is anything left over from the first call?
      sv: Det här testfallet anropar all_paths två gånger. Finns något kvar från första anropet?
  - verdicts: [time_limit, memory_limit]
    text:
      en: Never step onto a square that is already on the path.
      sv: Gå aldrig till en ruta som redan ingår i vägen.
