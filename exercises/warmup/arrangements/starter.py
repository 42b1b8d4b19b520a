def arrangements(n, k):
    """Yield each ordered choice of k numbers from 1, 2, …, n, as a tuple."""
    # TODO
    yield from ()
