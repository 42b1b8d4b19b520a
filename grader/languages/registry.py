"""This module knows which languages there are: the grader's own, and any that are installed."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
lazy from pkgutil import iter_modules

from grader.languages.c.language import CPP, C
from grader.languages.language import Language
from grader.languages.python.language import PYTHON
from grader.translation import _

_PLUGINS = "grader_languages"
"""A namespace package. Looking for entry points would make a self-check a tenth slower."""


def _installed() -> Iterator[Language]:
    if spec := find_spec(_PLUGINS):
        for module in iter_modules(spec.submodule_search_locations or ()):
            yield import_module(f"{_PLUGINS}.{module.name}").LANGUAGE


LANGUAGES = {language.name: language for language in (PYTHON, C, CPP, *_installed())}

_BY_ENDING = {ending: language for language in LANGUAGES.values() for ending in language.endings}


def language_of(file_name: str) -> Language | None:
    """Return the language whose programs have the file's ending."""
    _stem, dot, ending = file_name.rpartition(".")
    return _BY_ENDING.get(dot + ending.lower())


def language_of_code(file_name: str) -> Language | None:
    """Return a language that can read the file, which may also be a header."""
    return next((language for language in LANGUAGES.values() if language.is_code(file_name)), None)


def titles() -> str:
    """Name all the languages, as in “Python, C or C++”."""
    *others, last = (language.title for language in LANGUAGES.values())
    return ", ".join(others) + _(" or ") + last
