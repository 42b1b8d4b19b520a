"""This module parses YAML into a tree that remembers its lines. Every scalar stays text."""

import re
from pathlib import Path

import yaml
from msgspec import Struct

from grader.errors import SpecError
from grader.translation import _

_MAX_NESTING = 100
MAX_NODES = 1_000_000
MAX_CHARACTERS = 256 * 2**20

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# These comments look like more of the value: “#1”, “ #tag”, “# 1” and “# #”, but not “# why”.
_UNLIKELY_COMMENT = re.compile(
    r"(?: #\S|[ \t]++#(?:[0-9]|[ \t]*+(?:[0-9]++|[#.*][#.* ]*+)[ \t]*+$)).*", re.MULTILINE
)


class Node(Struct):
    """A node is one YAML value, with its line and with how it was written."""

    line: int
    value: str | list[Node] | dict[str, Node]
    source: str = ""
    """This is the source of a list or mapping in brackets, which may have been meant as text."""
    blank: bool = False
    """Nothing at all was typed."""
    folded: bool = False
    """The text is unquoted and spans several lines, which YAML joins into one."""
    cut_off: str = ""
    """YAML dropped this as a comment after unquoted text, though it does not look like one."""
    key_line: int = 0


class _Builder:
    def __init__(self, file: Path, text: str) -> None:
        self._file, self._text = file, text
        self._events = yaml.parse(text, _Loader)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._nodes = self._characters = 0

    def document(self) -> Node:
        roots = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        first, *others = [root for root in roots if not root.blank] or [Node(1, {})]
        if others:
            raise SpecError(self._file, others[0].line, _("the file holds more than one document"))
        return first

    def _count(self, line: int, nodes: int, characters: int) -> None:
        self._nodes += nodes
        self._characters += characters
        if self._nodes > MAX_NODES or self._characters > MAX_CHARACTERS:
            raise SpecError(self._file, line, _("too large, with its aliases written out"))

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark and event.end_mark
        line = event.start_mark.line + 1
        if depth > _MAX_NESTING:
            raise SpecError(self._file, line, _("nested too deeply"))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = _("*{name} names no earlier anchor; put text in quotes")
                raise SpecError(self._file, line, cause.format(name=event.anchor))
            node, nodes, characters = self._anchors[event.anchor]
            self._count(line, nodes, characters)
            return node
        if (tag := getattr(event, "tag", None)) and not tag.startswith("tag:yaml.org"):
            cause = _("YAML drops “{tag}” as a tag; put the text in quotes")
            raise SpecError(self._file, line, cause.format(tag=tag))
        nodes, characters = self._nodes, self._characters
        if isinstance(event, yaml.ScalarEvent):
            self._count(line, 1, len(event.value))
            plain = not event.style
            node = Node(line, event.value, blank=plain and not event.value)
            node.folded = plain and event.end_mark.line > event.start_mark.line
            if plain and (comment := _UNLIKELY_COMMENT.match(self._text, event.end_mark.index)):
                node.cut_off = comment[0].rstrip()
        else:
            assert isinstance(event, yaml.CollectionStartEvent)
            self._count(line, 1, 0)
            node = self._collection(event, line, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes, self._characters - characters
        return node

    def _collection(self, start: yaml.CollectionStartEvent, line: int, depth: int) -> Node:
        items = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            items.append(self._node(event, depth + 1))
        node = Node(line, items)
        if start.flow_style:
            assert start.start_mark and event.end_mark
            node.source = self._text[start.start_mark.index : event.end_mark.index]
            if start.anchor:
                node.source = node.source.split(None, 1)[1]
        if isinstance(start, yaml.MappingStartEvent):
            node.value = self._mapping(items)
        return node

    def _mapping(self, items: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                raise SpecError(self._file, key.line, _("a key must be text"))
            if key.value == "<<" and isinstance(value.value, dict):
                merged |= value.value
            elif key.value in own:
                cause = _("the key “{key}” is repeated; it first stands on line {line}")
                first = own[key.value].key_line
                raise SpecError(self._file, key.line, cause.format(key=key.value, line=first))
            else:
                value.key_line = value.key_line or key.line
                own[key.value] = value
        return merged | own


def parse_yaml(file: Path, text: str) -> Node:
    try:
        return _Builder(file, text).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        cause = _("not valid YAML: {problem}").format(problem=error.problem)
        source = "".join(text.split("\n")[line - 1 : line])
        if "\t" in source:
            cause += _("; indent with spaces, not tabs")
        elif "flow" in str(error.context) or (
            "mapping values" in str(error.problem) and source.count(":") > 1
        ):
            cause += _("; put text that has a colon, a comma or brackets in quotes")
        raise SpecError(file, line, cause) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SpecError(file, line, _("YAML forbids a control character on this line")) from None
