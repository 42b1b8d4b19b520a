"""This module loads the templates, and gives them their filters and functions."""

import base64
import hashlib
import os
import shlex
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from msgspec import Struct

from grader.reports import attention, labels, rule_wording
from grader.reports.html import drawings, verbatim
from grader.reports.html.highlighting import highlighted
from grader.text import visible
from grader.translation import _, current_language

_FOLDER = Path(__file__).parent


@lru_cache(4096)
def address(*parts: str) -> str:
    """Return the URL fragment that names a view, or a place in one."""
    return "/".join(quote(part, safe="") for part in parts)


def score(value: float, is_final: bool) -> str:
    """Format a score. One that may still change must not look like a mark, least of all a zero."""
    if is_final:
        return labels.points(value)
    return f"{labels.points(value)}+" if value else "…"


def _percent(part: int, whole: int) -> str:
    """Format a share. Only all of the whole is 100%, and only none of it is 0%."""
    if not whole:
        return "–"
    share = round(100 * part / whole)
    return f"{min(max(share, 1), 99) if 0 < part < whole else share}%"


class _Asset(Struct):
    """Holds a style sheet or a script, and the hash by which the page's policy admits it."""

    text: Markup
    hash: str


@cache
def _asset(*names: str) -> _Asset:
    text = "".join((_FOLDER / "static" / name).read_text("utf-8") for name in names)
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return _Asset(Markup(text), f"sha256-{digest}")


def _compiled_templates() -> FileSystemBytecodeCache | None:
    """Return a cache for compiled templates, beside this module's bytecode, if that is writable."""
    folder = _FOLDER / "__pycache__"
    return FileSystemBytecodeCache(str(folder)) if os.access(folder, os.W_OK) else None


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_compiled_templates(),
    )
    environment.globals.update(
        _=_,
        address=address,
        asset=_asset,
        labels=labels,
        rule_wording=rule_wording,
        language=current_language,
        need_label=attention.need_label,
    )
    environment.filters.update(
        command_line=shlex.join,
        excerpt_lines=verbatim.excerpt_lines,
        highlighted=highlighted,
        lay_out=drawings.lay_out,
        lookalike=verbatim.lookalike,
        name=verbatim.name,
        paragraphs=verbatim.paragraphs,
        percent=_percent,
        points=labels.points,
        score=score,
        verbatim=verbatim.verbatim,
        visible=visible,
    )
    return environment


def render(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values))


def stream(template: str, **values: object) -> Iterator[bytes]:
    return map(str.encode, _environment().get_template(template).generate(values))
