# Shows one group for each function, a call that is judged by what it prints, and a `setup` that
# hands the student's code functions of the teacher's.
id: stack-template
title: {en: Backtracking with a stack, sv: Backtracking med en stack}
module: stack_template
languages: [python]
checker: tokens
small_sizes: [1, 2, 3, 4]

groups:
  - name: four-queens
    points: 1
    cases:
      - name: four-queens
        call: backtrack(4, init, successor, valid, solution, emit)
        stdout: |
          2 4 1 3
          3 1 4 2

  - name: init
    points: 0.5
    all_or_nothing: true
    cases:
      - {name: init-third, setup: "stack = [2, 4]", call: init(stack), after: {stack: "[2, 4, 0]"}}
      - {name: init-first, setup: "stack = []", call: init(stack), after: {stack: "[0]"}}

  - name: successor
    points: 1
    all_or_nothing: true
    cases:
      - name: successor-to-last
        setup: stack = [1, 3]
        call: successor(stack, 4)
        returns: True
        after: {stack: "[1, 4]"}
      - name: successor-of-last
        setup: stack = [1, 4]
        call: successor(stack, 4)
        returns: False
        after: {stack: "[1, 4]"}
      - name: successor-to-first
        setup: stack = [5, 2, 0]
        call: successor(stack, 5)
        returns: True
        after: {stack: "[5, 2, 1]"}

  - name: valid
    points: 0.5
    all_or_nothing: true
    cases:
      - {name: same-column, call: "valid([1, 3, 1])", returns: False}
      - {name: down-right, call: "valid([1, 5, 3])", returns: False}
      - {name: down-left, call: "valid([2, 4, 3])", returns: False}
      - name: safe
        setup: stack = [2, 4, 1]
        call: valid(stack)
        returns: True
        after: {stack: "[2, 4, 1]"}

  - name: solution
    points: 0.5
    all_or_nothing: true
    cases:
      - {name: solution-full, call: "solution([2, 4, 1, 3], 4)", returns: True}
      - {name: solution-short, call: "solution([2, 4, 1, 3], 5)", returns: False}

  - name: emit
    points: 0.5
    cases:
      - name: emit-twice
        setup: emit([2, 4, 1, 3])
        call: emit([1])
        checker: lines
        stdout: |
          2 4 1 3
          1

  - name: no-recursion
    points: 1
    cases:
      - name: no-recursion
        setup: |
          import traceback
          depths = []
          def accept(stack):
              depths.append(len(traceback.extract_stack()))
              return True
          def is_recursive():
              return any(depth > depths[0] + 5 for depth in depths)
          found = []
          def keep(stack):
              found.append(len(stack))
        call: "backtrack(1, init, successor, accept, lambda stack, n: len(stack) == 12, keep)"
        after: {found: "[12]", is_recursive(): False}

  - name: valid-random
    points: 1
    hidden: true
    all_or_nothing: true
    generate: [1, 2, 3, 4, 4, 5, 6, 7]

  - name: together
    points: 3
    hidden: true
    requires: [four-queens, no-recursion]
    cases:
      - name: one-queen
        call: backtrack(1, init, successor, valid, solution, emit)
        stdout: 1
      - name: three-queens
        call: backtrack(3, init, successor, valid, solution, emit)
        stdout: ""
      - name: six-queens
        call: backtrack(6, init, successor, valid, solution, emit)
        stdout: |
          2 4 6 1 3 5
          3 6 2 5 1 4
          4 1 5 2 6 3
          5 3 1 6 4 2
      - name: eight-queens
        call: backtrack(8, init, successor, valid, solution, emit)
        stdout: {file: eight-queens.txt}

  - name: other-problem
    points: 1
    hidden: true
    requires: [no-recursion]
    cases:
      - name: even-numbers
        setup: |
          def start_at_two(stack):
              stack.append(2)
          def add_two(stack, n):
              stack[-1] += 2
              return stack[-1] <= n
          def is_rising(stack):
              return len(stack) == 1 or stack[-2] < stack[-1]
          def is_pair(stack, n):
              return len(stack) == 2
          found = []
          def keep(stack):
              found.append([*stack])
        call: backtrack(8, start_at_two, add_two, is_rising, is_pair, keep)
        after: {found: "[[4, 6], [4, 8], [6, 8]]"}

hints:
  - case: no-recursion
    text:
      en: >-
        backtrack must be a loop that calls the five functions that it is given, and never
        itself. Here they describe another problem, with one solution of 12 levels.
      sv: >-
        backtrack ska vara en loop som anropar de fem funktioner den får, och aldrig sig själv.
        Här beskriver de ett annat problem, med en enda lösning på 12 nivåer.
  - case: four-queens
    text:
      en: This case uses all six functions. If one of them fails its own cases, mend that first.
      sv: Här används alla sex funktionerna. Om någon inte klarar sina egna testfall, börja med den.
  - verdicts: [time_limit, memory_limit, output_limit]
    text:
      en: When successor returns False, remove the top of the stack. Stop when the stack is empty.
      sv: När successor returnerar False ska stackens topp tas bort. Sluta när stacken är tom.
