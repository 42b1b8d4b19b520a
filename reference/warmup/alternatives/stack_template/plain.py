"""The template as school texts write it, with an inner loop that seeks a valid successor."""

from typing import Any


def init(stack: list[int]) -> None:
    stack += [0]


def successor(stack: list[int], n: int) -> bool:
    has_next = stack[-1] < n
    if has_next:
        stack[-1] += 1
    return has_next


def valid(stack: list[int]) -> bool:
    for i in range(len(stack)):
        for j in range(i):
            if stack[i] == stack[j] or abs(stack[i] - stack[j]) == i - j:
                return False
    return True


def solution(stack: list[int], n: int) -> bool:
    return len(stack) >= n


def emit(stack: list[int]) -> None:
    for column in stack:
        print(column, end=" ")
    print()


def backtrack(n: int, init: Any, successor: Any, valid: Any, solution: Any, emit: Any) -> None:
    stack: list[int] = []
    init(stack)
    while len(stack) > 0:
        found = successor(stack, n)
        while found and not valid(stack):
            found = successor(stack, n)
        if not found:
            del stack[-1]
        elif solution(stack, n):
            emit(stack)
        else:
            init(stack)
