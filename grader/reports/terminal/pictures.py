"""This module draws boards, maps and graphs as text."""

from click import style

from grader.reports.terminal.styles import one_line, paragraph
from grader.toolkit import Cell, Graph, Grid, Picture

_REGION_COLOURS = ("green", "yellow", "blue", "magenta", "cyan", "bright_red")
_BRACKETS = {"bad": ("[", "]"), "good": ("(", ")")}


def _cell(cell: Cell | None, width: int) -> str:
    if cell is None:
        return " " * (width + 2)
    left, right = _BRACKETS.get(cell.tone, (" ", " "))
    colour = {"bad": "red", "good": "green"}.get(cell.tone)
    if cell.region is not None and not colour:
        colour = _REGION_COLOURS[cell.region % len(_REGION_COLOURS)]
    text = f"{left}{one_line(cell.text) or '·':>{width}}{right}"
    is_bold, is_dim = cell.tone in _BRACKETS, cell.tone == "dim"
    return style(text, fg=colour, bold=is_bold or None, dim=is_dim or None)


def _grid(grid: Grid) -> list[str]:
    longest = max(map(len, grid.rows), default=0)
    width = max((len(cell.text) for row in grid.rows for cell in row if cell), default=1) or 1
    if grid.centred:
        width += width % 2  # An even width, so that half a cell is whole characters.
    rows = []
    for row in grid.rows:
        indent = (longest - len(row)) * (width + 2) // 2 if grid.centred else 0
        rows.append(" " * indent + "".join(_cell(cell, width) for cell in row))
    if (first := grid.numbered_from) is None:
        return rows
    numbers = "".join(f"{first + column:>{width + 1}} " for column in range(longest))
    labelled = [style(f"{n:>3} ", dim=True) + row for n, row in enumerate(rows, first)]
    return [style(f"    {numbers}", dim=True), *labelled]


def _graph(graph: Graph) -> list[str]:
    edges = graph.edges if graph.directed else [*graph.edges, *((b, a) for a, b in graph.edges)]
    steps = set(zip(graph.route, graph.route[1:], strict=False))
    neighbours: dict[str, list[str]] = {node: [] for node in graph.nodes}
    for start, end in edges:
        taken = (start, end) in steps
        shown = _cell(Cell(end, "good" if taken else "plain"), 2)
        neighbours.setdefault(start, []).append(shown)
    link = "→" if graph.directed else "–"
    lines = [f"{one_line(node):>3} {link} {''.join(ends)}" for node, ends in neighbours.items()]
    route = " → ".join(map(one_line, graph.route))
    if graph.bad_step:
        route += style(f" ✗ [{one_line(graph.bad_step[1])}]", fg="red", bold=True)
    return [*lines, "", f"  {route}"] if route else lines


def draw(picture: Picture) -> list[str]:
    lines = _grid(picture) if isinstance(picture, Grid) else _graph(picture)
    return [*paragraph(picture.caption), *(f"  {line}" for line in lines)]
