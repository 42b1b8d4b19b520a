"""Choose the standard modules that a program's fork server imports ahead of it.

Importing costs each run milliseconds, while having a module makes each fork a little slower. So
there are a few servers, and a program gets the smallest that has what it seems to name. The choice
changes only the speed, so a glance at the text will do.
"""

import re

_LIGHT = ("bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "operator")
_HEAVY = ("dataclasses", "enum", "json", "pathlib", "re", "string", "typing")
# These have work to do after every fork, or are seldom used.
_HEAVIEST = ("datetime", "decimal", "fractions", "queue", "random", "statistics", "threading")

_IMPORT = re.compile(rb"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([^#\n]*))", re.MULTILINE)


def modules_for(code: bytes) -> tuple[str, ...]:
    if b"multiprocessing" in code or b"ProcessPoolExecutor" in code:
        return ("multiprocessing",)
    statements = b" ".join(map(b"".join, _IMPORT.findall(code))).decode("latin-1")
    named = set(re.findall(r"\w+", statements))
    tiers = [_LIGHT, _HEAVY, _HEAVIEST]
    while tiers and named.isdisjoint(tiers[-1]):
        tiers.pop()
    return tuple(module for tier in tiers for module in tier)
