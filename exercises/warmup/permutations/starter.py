def permutations(n):
    """A list of all orders of 1, 2, …, n, each as a list."""
    # TODO
