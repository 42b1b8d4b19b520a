"""These functions find what can be reached in a graph of calls, and which calls are recursive."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping


def reachable[N: Hashable](
    graph: Mapping[N, Iterable[N]], roots: Iterable[N], avoiding: Container[N] = ()
) -> set[N]:
    """Return the roots, and every node that a path leads to from them."""
    found = set(roots)
    waiting = list(found)
    while waiting:
        for node in graph.get(waiting.pop(), ()):
            if node not in found and node not in avoiding:
                found.add(node)
                waiting.append(node)
    return found


def _postorder[N: Hashable](graph: Mapping[N, Iterable[N]]) -> list[N]:
    order: list[N] = []
    seen: set[N] = set()
    stack = [(node, False) for node in graph]
    while stack:
        node, is_finished = stack.pop()
        if is_finished:
            order.append(node)
        elif node not in seen:
            seen.add(node)
            stack.append((node, True))
            stack += ((successor, False) for successor in graph.get(node, ()))
    return order


def edges_in_cycles[N: Hashable](edges: Iterable[tuple[N, N]]) -> set[tuple[N, N]]:
    """Return the edges that lie on a cycle, by Kosaraju's algorithm."""
    edges = set(edges)
    forwards, backwards = defaultdict(list), defaultdict(list)
    for start, end in edges:
        forwards[start].append(end)
        backwards[end].append(start)
    component: dict[N, N] = {}
    for node in reversed(_postorder(forwards)):
        if node not in component:
            component |= dict.fromkeys(reachable(backwards, [node], avoiding=component), node)
    return {(start, end) for start, end in edges if component[start] == component[end]}
