def init(stack):
    """Open a new row, with no column tried yet."""
    # TODO


def successor(stack, n):
    """Move the top queen one column on. Return whether there was one."""
    # TODO


def valid(stack):
    """Whether the top queen is safe from the others."""
    # TODO


def solution(stack, n):
    """Whether all n queens are placed."""
    # TODO


def emit(stack):
    """Print the columns on one line."""
    # TODO


def backtrack(n, init, successor, valid, solution, emit):
    """Emit every solution, with a loop and no recursion."""
    # TODO


if __name__ == "__main__":
    backtrack(4, init, successor, valid, solution, emit)
