"""This module compares a returned value with the expected one, and says how they differ."""

import re
from typing import Any

from grader.course.expected import literals
from grader.course.model import Checker
from grader.judging.comparing.decoding import Opaque
from grader.judging.comparing.differences import (
    Mismatch,
    common_prefix_length,
    describe_substitution,
    mark_difference,
)
from grader.judging.comparing.showing import show, show_with_span
from grader.results import Difference
from grader.text import clip
from grader.toolkit import Array, DataFrame, Instance, Series, Yielded
from grader.translation import _
lazy from grader.judging.comparing.equality import ValueComparer, field_names
lazy from grader.judging.comparing.locating import DifferingPart, locate
lazy from grader.judging.comparing.pairing import UnpairedReason

_WORD_BEFORE = re.compile(r"[\w.-]{0,40}\Z")
_WORD_AFTER = re.compile(r"[\w.-]{1,40}|.?")
_NOT_BUILT_IN = (Array, DataFrame, Instance, Series, Yielded)


def _unordered_fault(comparer: ValueComparer, actual: list[Any], expected: list[Any]) -> str:
    if not (unpaired := comparer.unpaired(actual, expected)):
        return ""
    items = expected if unpaired.reason is UnpairedReason.MISSING else actual
    return {
        UnpairedReason.UNEXPECTED: _("{item} should not be there."),
        UnpairedReason.REPEATED: _("{item} comes too many times."),
        UnpairedReason.MISSING: _("{item} is missing."),
    }[unpaired.reason].format(item=clip(show(items[unpaired.position]), 80))


def _difference(actual: str, expected: str, subject: str) -> Difference:
    at = common_prefix_length(actual, expected)
    word_before = _WORD_BEFORE.search(actual[max(0, at - 40) : at])
    start = at - len(word_before[0] if word_before else "")
    got, wanted = (_WORD_AFTER.match(text, start) for text in (actual, expected))
    assert got and wanted
    spans = [(start, max(word.end(), min(at + 1, len(word.string)))) for word in (got, wanted)]
    return mark_difference(actual, spans[0], expected, spans[1], subject)


def _type_name(value: Any) -> str:
    match value:
        case Opaque():
            return value.kind
        case Instance():
            return value.name
        case Array():
            return "array"
        case Yielded():
            return "iterator"
    return type(value).__name__


def _brief(value: Any) -> str:
    return clip(re.sub(r",?\n(?=\])|(?<=\[)\n +|\n {3}", "", show(value)), 60)


def _describe_labels(comparer: ValueComparer, actual: Any, expected: Series | DataFrame) -> str:
    if isinstance(expected, DataFrame) and not comparer.agree(actual.columns, expected.columns):
        message = _("Expected the columns {0}, but got {1}.")
        return message.format(clip(show(expected.columns), 200), clip(show(actual.columns), 200))
    count = len(expected.rows if isinstance(expected, DataFrame) else expected.items)
    if len(actual.index) != count:
        return _("The number of rows should be {0}, but is {1}.").format(count, len(actual.index))
    return (
        _("The index is wrong.")
        + " "
        + describe_substitution(show(actual.index), show(expected.index))
    )


def _describe_end(actual: Yielded, expected: Yielded) -> str:
    count, wanted_count = len(actual.items), len(expected.items)
    if count < wanted_count:
        message = _("The iterator ends where {item} should come.")
        return message.format(item=_brief(expected.items[count]))
    # A forged answer may be unfinished and yet have no more items.
    extra = _brief(actual.items[wanted_count]) if count > wanted_count else "…"
    return _("The iterator goes on with {item}, where it should have ended.").format(item=extra)


def _describe(comparer: ValueComparer, actual: Any, expected: Any) -> str:
    kind, wanted_kind = _type_name(actual), _type_name(expected)
    if isinstance(actual, Opaque) and isinstance(expected, Instance) and kind == wanted_kind:
        return _("{name} must be a dataclass.").format(name=kind)
    if type(actual) is not type(expected) or kind != wanted_kind:
        message = _("Expected {expected} ({expected_type}), but got {actual} ({actual_type}).")
        return message.format(
            expected=_brief(expected),
            expected_type=wanted_kind,
            actual=_brief(actual),
            actual_type=kind,
        )
    match expected:
        case list() | tuple() | set() | dict() if len(actual) != len(expected):
            return _("Expected a length of {0}, but got {1}.").format(len(expected), len(actual))
        case Array() if actual.shape != expected.shape:
            message = _("Expected an array of shape {0}, but got {1}.")
            return message.format(_brief(expected.shape), _brief(actual.shape))
        case Series() | DataFrame():
            return _describe_labels(comparer.for_cells(), actual, expected)
        case Yielded():
            return _describe_end(actual, expected)
        case Instance() if field_names(actual, expected) is None:
            message = _("Expected the fields of {0}, but got those of {1}.")
            return message.format(_brief(expected), _brief(actual))
    return describe_substitution(show(actual), show(expected))


def _describe_part(comparer: ValueComparer, part: DifferingPart) -> str:
    are_numbers = {type(part.actual), type(part.expected)} <= {int, float}
    if are_numbers and part.actual != part.expected:  # Their types are not what is wrong.
        fault = describe_substitution(show(part.actual), show(part.expected))
    else:
        fault = _describe(comparer, part.actual, part.expected)
    return _("At {path}:").format(path=clip(part.path, 100)) + " " + fault


def _explain(
    comparer: ValueComparer, actual: Any, expected: Any, subject: str
) -> tuple[str, Difference]:
    """Say how two values differ. In an array, a table or the like, name and mark the very part."""
    if any(isinstance(part, _NOT_BUILT_IN) for part in literals.parts_of(expected)):
        part = locate(comparer, actual, expected)
        if part.path:
            message = _describe_part(comparer, part)
            got = show_with_span(actual, part.actual_route)
            wanted = show_with_span(expected, part.expected_route)
            return message, mark_difference(*got, *wanted, subject)
    return _describe(comparer, actual, expected), _difference(show(actual), show(expected), subject)


def _unordered_items(actual: Any, expected: Any) -> tuple[list[Any], list[Any]] | None:
    """Return the items of both values, if the `lines` checker lets them come in any order."""
    if type(actual) is type(expected) is list:
        return actual, expected
    if type(actual) is type(expected) is Yielded and actual.is_finished and expected.is_finished:
        return actual.items, expected.items
    return None


def compare_values(checker: Checker, actual: Any, source: str, subject: str = "") -> None:
    """Raise Mismatch unless `actual` agrees with `source`, the expected value as a literal."""
    expected = literals.parse(source)
    comparer = ValueComparer(checker)
    if checker.name == "lines" and not subject and (items := _unordered_items(actual, expected)):
        if message := _unordered_fault(comparer, *items):
            raise Mismatch(message, _difference(show(actual), show(expected), subject))
    elif not comparer.agree(actual, expected):
        message, difference = _explain(comparer, actual, expected, subject)
        if subject:
            message = _("After the call, {name} is wrong.").format(name=subject) + " " + message
        raise Mismatch(message, difference)
