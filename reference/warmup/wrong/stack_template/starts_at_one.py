# wrong_answer: init pushes 1, so column 1 is never tried.
def init(stack):
    stack.append(1)


def successor(stack, n):
    if stack[-1] < n:
        stack[-1] += 1
        return True
    return False


def valid(stack):
    k = len(stack) - 1
    return all(stack[i] != stack[k] and abs(stack[k] - stack[i]) != k - i for i in range(k))


def solution(stack, n):
    return len(stack) == n


def emit(stack):
    print(*stack)


def backtrack(n, init, successor, valid, solution, emit):
    stack = []
    init(stack)
    while stack:
        if not successor(stack, n):
            stack.pop()
        elif valid(stack) and solution(stack, n):
            emit(stack)
        elif valid(stack):
            init(stack)
