"""This module lays out the parts of a picture. The template picture.html turns them into SVG."""

import math
from itertools import pairwise

from msgspec import Struct

from grader.toolkit import Cell, Graph, Grid, Picture

REGION_COLOURS = 6

_SQUARE = 40
_NODE_RADIUS = 17
_NODE_SPACING = 84
_ARROW_HEAD = 9

Point = tuple[float, float]


class Spot(Struct):
    """Places a square or a node by its centre."""

    x: float
    y: float
    text: str
    style: str


class Stroke(Struct):
    path: str
    style: str


class Drawing(Struct):
    width: float
    height: float
    radius: float
    """Half the side of a spot."""
    rounding: float
    spots: list[Spot]
    strokes: list[Stroke]
    route: str = ""
    """The route as text, since arrows do not show the order of steps that return to a node."""


def _stroke(start: Point, end: Point, style: str, gap: float, has_head: bool) -> Stroke:
    """Draw a line from centre to centre, shortened by `gap` at each end."""
    a, b = complex(*start), complex(*end)
    if a == b:
        return Stroke(f"M{a.real - 7:.0f} {a.imag - gap + 3:.0f}a10 10 0 1 1 14 0", style)
    direction = (b - a) / abs(b - a)
    a, b = a + direction * gap, b - direction * gap
    lines = [(a, b)]
    if has_head:
        lines += [(b, b - direction * _ARROW_HEAD * complex(0.9, side)) for side in (0.45, -0.45)]
    path = "".join(f"M{p.real:.1f} {p.imag:.1f}L{q.real:.1f} {q.imag:.1f}" for p, q in lines)
    return Stroke(path, style)


def _arrow(start: Point, end: Point) -> Stroke:
    """Draw an arrow between squares. Along a row it runs below the labels, which would hide it."""
    drop, gap = (12, 4) if start[1] == end[1] else (0, 14)
    return _stroke((start[0], start[1] + drop), (end[0], end[1] + drop), "arrow", gap, True)


def _style(cell: Cell) -> str:
    return cell.tone if cell.region is None else f"{cell.tone} region{cell.region % REGION_COLOURS}"


def _grid(grid: Grid) -> Drawing:
    longest = max(map(len, grid.rows), default=0)
    first = grid.numbered_from
    margin = 0 if first is None else 1

    def centre(row: int, column: int) -> Point:
        is_indented = grid.centred and 0 <= row < len(grid.rows)
        indent = (longest - len(grid.rows[row])) / 2 if is_indented else 0
        return (margin + indent + column + 0.5) * _SQUARE, (margin + row + 0.5) * _SQUARE

    spots = [
        Spot(*centre(row, column), cell.text, _style(cell))
        for row, cells in enumerate(grid.rows)
        for column, cell in enumerate(cells)
        if cell
    ]
    if first is not None:
        spots += [Spot(*centre(-1, n), str(first + n), "number") for n in range(longest)]
        for row in range(len(grid.rows)):
            spots.append(Spot(_SQUARE / 2, centre(row, 0)[1], str(first + row), "number"))
    arrows = [_arrow(centre(*start), centre(*end)) for start, end in grid.arrows]
    width, height = (margin + longest) * _SQUARE, (margin + len(grid.rows)) * _SQUARE
    rounding = _SQUARE / 2 if grid.centred else 3
    return Drawing(width, height, _SQUARE / 2 - 1, rounding, spots, arrows)


def _graph(graph: Graph) -> Drawing:
    """Place the nodes in a ring, so that no edge runs through one."""
    ends = (node for edge in graph.edges for node in edge)
    nodes = list(dict.fromkeys([*graph.nodes, *ends, *graph.route, *(graph.bad_step or ())]))
    radius = max(60, len(nodes) * _NODE_SPACING / math.tau)
    middle = round(radius) + 2 * _NODE_RADIUS + 4
    places = {}
    for index, node in enumerate(nodes):
        angle = math.tau * index / len(nodes)
        x, y = middle + radius * math.sin(angle), middle - radius * math.cos(angle)
        places[node] = round(x), round(y)
    steps = [(*edge, "edge", graph.directed) for edge in graph.edges]
    steps += [(*step, "route", True) for step in pairwise(graph.route)]
    tones = dict.fromkeys(graph.route, "good")
    route = " → ".join(graph.route)
    if graph.bad_step:
        steps.append((*graph.bad_step, "misstep", True))
        tones[graph.bad_step[1]] = "bad"
        route += f" ✗ {graph.bad_step[1]}"
    strokes = [
        _stroke(places[a], places[b], style, _NODE_RADIUS + 2, has_head)
        for a, b, style, has_head in steps
    ]
    spots = [Spot(*places[node], node, tones.get(node, "plain")) for node in nodes]
    height = max((spot.y for spot in spots), default=0) + _NODE_RADIUS + 4
    return Drawing(2 * middle, height, _NODE_RADIUS, _NODE_RADIUS, spots, strokes, route)


def lay_out(picture: Picture) -> Drawing:
    return _grid(picture) if isinstance(picture, Grid) else _graph(picture)
