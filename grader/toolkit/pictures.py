"""These types describe pictures as data. The reports draw them, as text or as SVG."""

from typing import Literal

from msgspec import Struct

Square = tuple[int, int]
"""A square is a row and a column, as indexes into `Grid.rows`."""


class Cell(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    """It has one to three characters, and must be understood without colour."""
    tone: Literal["plain", "dim", "good", "bad"] = "plain"
    region: int | None = None
    """Cells of one region share a colour."""


class Grid(Struct, tag="grid", omit_defaults=True):
    """A grid shows a board or a map. A cell that is None lies outside it."""

    rows: list[list[Cell | None]]
    caption: str = ""
    arrows: list[tuple[Square, Square]] = []
    numbered_from: int | None = None
    """Label the rows and columns, starting with this number."""
    centred: bool = False
    """Centre rows of different lengths, as in a triangle."""


class Graph(Struct, tag="graph", omit_defaults=True):
    nodes: list[str]
    edges: list[tuple[str, str]]
    caption: str = ""
    directed: bool = False
    route: list[str] = []
    """These are the nodes in the order visited, as far as the route is legal."""
    bad_step: tuple[str, str] | None = None


Picture = Grid | Graph
