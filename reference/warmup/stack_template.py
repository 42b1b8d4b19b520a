"""Backtracking with a stack and no recursion, and the queens problem in its terms."""

from collections.abc import Callable

Stack = list[int]


def backtrack(
    n: int,
    init: Callable[[Stack], None],
    successor: Callable[[Stack, int], bool],
    valid: Callable[[Stack], bool],
    solution: Callable[[Stack, int], bool],
    emit: Callable[[Stack], None],
) -> None:
    stack: Stack = []
    init(stack)
    while stack:
        if not successor(stack, n):
            stack.pop()
        elif valid(stack):
            if solution(stack, n):
                emit(stack)
            else:
                init(stack)


def init(stack: Stack) -> None:
    stack.append(0)


def successor(stack: Stack, n: int) -> bool:
    if stack[-1] == n:
        return False
    stack[-1] += 1
    return True


def valid(stack: Stack) -> bool:
    *others, top = stack
    return all(
        abs(column - top) not in (0, rows_apart)
        for rows_apart, column in enumerate(reversed(others), 1)
    )


def solution(stack: Stack, n: int) -> bool:
    return len(stack) == n


def emit(stack: Stack) -> None:
    print(*stack)
