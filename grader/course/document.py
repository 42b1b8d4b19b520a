"""This module reads one YAML file into a spec type, and traces every fault to its line."""

import re
from enum import EnumMeta
from functools import cache
from inspect import get_annotations
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
lazy from difflib import get_close_matches

import msgspec

from grader.course import nodes
from grader.course.nodes import Node
from grader.errors import SpecError
from grader.text import read_decimal
from grader.translation import _
lazy from grader.course.advice import find_false_space, synonym, where_key_belongs

MAX_FILE_SIZE = 64 * 2**20

KeyPath = tuple[str | int, ...]
"""A key path lists the keys and indexes that lead to a value."""

# One slip in a word of four letters is this similar. Anything less is usually another word.
_TYPO_SIMILARITY = 0.75
_MOST_CHOICES = 40

_BOOLEANS = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nej": False}
_NUMBER = re.compile(r"[-+]?([0-9]{1,20}[.,]?[0-9]{0,20}|[.,][0-9]{1,20})([eE][-+]?[0-9]{1,2})?")
# Under these keys, text that YAML drops as a comment would change a verdict.
_DATA_KEYS = (
    *("stdin", "stdout", "stderr", "args", "type", "expect", "reject"),
    *("returns", "after", "files", "output_files", "sentences"),
)


def read_text(file: Path) -> str:
    """Read a teacher's file as UTF-8, with or without a BOM and with any line ends."""
    try:
        if file.stat().st_size > MAX_FILE_SIZE:
            raise SpecError(file, 1, _("the file is larger than 64 MiB"))
        text = file.read_text("utf-8-sig")
    except OSError as error:
        raise SpecError(file, 1, error.strerror or str(error)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
    else:
        if "\0" not in text:
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    cause = _("not UTF-8 text (perhaps UTF-16 or Windows-1252); save the file as UTF-8")
    raise SpecError(file, line, cause)


def nearest(word: str, choices: list[str]) -> str:
    """Suggest the choice that the word is a slip for, or else list the choices."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower()[:100], by_lower_case, 1, _TYPO_SIMILARITY):
        return _("did you mean “{word}”?").format(word=by_lower_case[close[0]])
    listed = choices if len(choices) <= _MOST_CHOICES else [*choices[:_MOST_CHOICES], "…"]
    return _("choose from: {choices}").format(choices=", ".join(listed) or "–")


def _key_advice(key: str, fields: list[str], is_cut_off: bool) -> str:
    if is_cut_off:
        return _("within braces, a comma ends the value, so put text that has a comma in quotes")
    if meant := synonym(key, fields):
        return nearest(meant, fields)
    return where_key_belongs(key) or nearest(key, fields)


@cache
def _fields(spec: type[msgspec.Struct]) -> dict[str, Any]:
    inherited = map(get_annotations, spec.__mro__)
    return {name: kind for annotations in inherited for name, kind in annotations.items()}


@cache
def _options(kind: Any) -> dict[Any, Any]:
    """Return the alternatives that a type allows, keyed by their basic kind, such as list."""
    origin = get_origin(kind)
    if origin is Annotated:
        return _options(get_args(kind)[0])
    if origin in (Union, UnionType):
        return {shape: k for arg in get_args(kind) for shape, k in _options(arg).items()}
    if origin is Literal:
        return {Literal: list(get_args(kind))}
    if isinstance(kind, EnumMeta):
        return {Literal: list(map(str, kind.__members__.values()))}
    if origin is None and issubclass(kind, msgspec.Struct):
        return {msgspec.Struct: kind}
    return {} if kind is NoneType else {origin or kind: kind}


def _expectation(options: dict[Any, Any]) -> str:
    wanted = {
        str: _("expected text"),
        Literal: _("expected text"),
        bool: _("expected true or false"),
        int: _("expected a whole number"),
        float: _("expected a number"),
        list: _("expected a list, with “- ” before each item"),
    }
    return wanted.get(next(iter(options)), _("expected keys with values, as “key: value”"))


class Document[S: msgspec.Struct]:
    """Holds a YAML file's content as `spec`, and remembers the line of each value."""

    def __init__(self, file: Path, kind: type[S]) -> None:
        self.file = file
        text = read_text(file)
        try:
            self._root = nodes.parse_yaml(file, text)
            self.spec = msgspec.convert(self._to_plain(self._root, kind, file.name), kind)
        except SpecError as error:
            if found := find_false_space(text, error.line):
                raise SpecError(file, *found) from None
            raise
        except msgspec.ValidationError as error:
            cause, _at, path = str(error).partition(" - at `$")
            steps = re.findall(r"\.(\w+)|\[(\d+)\]", path)
            key_path = tuple(key or int(index) for key, index in steps)
            cause = cause.replace("Object missing required field", _("missing key"))
            cause = re.sub(r"Expected `(float|int)`", _("Expected a number"), cause)
            cause = re.sub(r"Expected `(str|array)`", _("Expected a value"), cause)
            cause = cause.replace("of length", _("of length"))
            keys = [step for step in key_path if isinstance(step, str)]
            raise self.error(key_path, ": ".join([*keys[-1:], cause])) from None

    def error(self, key_path: KeyPath, cause: str) -> SpecError:
        """Return an error at the line of the value, or of the nearest one around it."""
        node = self._root
        for step in key_path:
            if isinstance(node.value, dict) and step in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int):
                node = node.value[step]
        return SpecError(self.file, node.key_line or node.line, cause)

    def check_known(self, key_path: KeyPath, name: str, known: list[str]) -> None:
        """Raise a SpecError with a suggestion, unless the name is among the known ones."""
        if name not in known:
            cause = _("“{name}” is not known here; {advice}")
            raise self.error(key_path, cause.format(name=name, advice=nearest(name, known)))

    def _fault(self, node: Node, key: str, cause: str) -> SpecError:
        return SpecError(self.file, node.key_line or node.line, f"{key}: {cause}")

    def _to_plain(self, node: Node, kind: Any, key: str) -> Any:
        """Convert a node to the plain data that the type `kind` asks for."""
        options = _options(kind)
        value = node.value
        if isinstance(value, str):
            return self._scalar(node, value, options, key)
        if isinstance(value, list) and list in options:
            return [self._to_plain(item, get_args(options[list])[0], key) for item in value]
        if isinstance(value, dict) and dict in options:
            item_kind = get_args(options[dict])[1]
            return {name: self._to_plain(item, item_kind, name) for name, item in value.items()}
        if isinstance(value, dict) and msgspec.Struct in options:
            return self._struct(node, value, _fields(options[msgspec.Struct]), str in options)
        if node.source and str in options:
            return node.source
        raise self._fault(node, key, _expectation(options))

    def _struct(
        self, node: Node, items: dict[str, Node], fields: dict[str, Any], or_text: bool
    ) -> Any:
        for key, item in items.items():
            if key not in fields:
                cause = _("unknown key “{key}”; {advice}")
                advice = _key_advice(key, list(fields), is_cut_off=bool(node.source) and item.blank)
                cause = cause.format(key=key[:100], advice=advice)
                if or_text:
                    cause += " " + _("(If this is meant as text, put it in quotes.)")
                raise SpecError(self.file, item.key_line, cause)
            if key in _DATA_KEYS:
                self._refuse_cut_off_text(item, key)
        return {key: self._to_plain(item, fields[key], key) for key, item in items.items()}

    def _refuse_cut_off_text(self, node: Node, key: str) -> None:
        if not isinstance(node.value, str):
            for item in node.value.values() if isinstance(node.value, dict) else node.value:
                self._refuse_cut_off_text(item, key)
        elif node.cut_off:
            cause = _(
                "YAML drops “{rest}” as a comment. If it is part of the text, write {quoted}. "
                "If it is a remark, begin it with “# ” and a word"
            )
            whole = (node.value + node.cut_off).strip()[:200].replace("'", "''")
            cause = cause.format(rest=node.cut_off.strip()[:100], quoted=f"'{whole}'")
            raise self._fault(node, key, cause)

    def _scalar(self, node: Node, text: str, options: dict[Any, Any], key: str) -> Any:
        if str in options:
            if node.folded and key not in ("title", "text", "en", "sv"):
                cause = _("YAML would join these lines; write | after the colon to keep them")
                raise self._fault(node, key, cause)
            return text
        if node.blank and options.keys() & {list, dict, msgspec.Struct}:
            return [] if list in options else {}
        if list in options and str in _options(get_args(options[list])[0]):
            return [text]
        if Literal in options:
            if text.lower() not in options[Literal]:
                raise self._fault(node, key, nearest(text, options[Literal]))
            return text.lower()
        if bool in options and text.lower() in _BOOLEANS:
            return _BOOLEANS[text.lower()]
        if options.keys() & {int, float} and _NUMBER.fullmatch(text):
            if (number := read_decimal(text)) is None:
                cause = _("“{text}” is ambiguous; write it with a point, or without the comma")
                raise self._fault(node, key, cause.format(text=text))
            if float in options:
                return number
            if number.is_integer():
                return int(number)
        cause = _("{wanted}, not “{text}”")
        raise self._fault(node, key, cause.format(wanted=_expectation(options), text=text[:100]))
