"""This module tells notebooks from other files, at no cost to a hand-in that has none."""

import re

_ENDING = re.compile(r"\.ipynb(\.ipynb|\.json|\.txt)?$", re.IGNORECASE)
_JSON_OBJECT = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"(cells|metadata|nbformat)"')


def notebook_stem(name: str) -> str | None:
    """Return a notebook's name without its ending, to which a browser may have added another."""
    ending = _ENDING.search(name)
    return name[: ending.start()] if ending else None


def is_notebook(path: str, content: bytes) -> bool:
    """Tell whether it has a notebook's name, or is a notebook that was renamed to .py."""
    is_renamed = path.endswith(".py") and _JSON_OBJECT.match(content) and b'"nbformat"' in content
    return bool(is_renamed) or notebook_stem(path) is not None
