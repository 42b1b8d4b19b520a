# wrong_answer: backtrack is recursive.
def init(stack):
    stack.append(0)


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
    def level(stack):
        init(stack)
        while successor(stack, n):
            if valid(stack) and solution(stack, n):
                emit(stack)
            elif valid(stack):
                level(stack)
        stack.pop()

    level([])
