"""This module writes JUnit XML, in the shape that GitLab and the common GitHub actions all read."""

from collections import Counter
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from grader.reports.ci.suites import Suite, SuiteCase
from grader.reports.files import replacing
from grader.reports.terminal.styles import one_line, safe
from grader.text import clip

_LONGEST_DETAILS = 8000
_ALL_DETAILS = 4_000_000
"""This many characters are kept in all. GitLab refuses a file of 30 MB."""


def _attribute(text: str) -> str:
    """Make text fit for an attribute. Like `safe`, this spells out what XML forbids."""
    return one_line(clip(text, 200))


def _totals(entries: list[SuiteCase]) -> dict[str, str]:
    outcomes = Counter(entry.outcome for entry in entries)
    return {
        "tests": str(len(entries)),
        "failures": str(outcomes["failure"]),
        "errors": str(outcomes["error"]),
        "skipped": str(outcomes["skipped"]),
        "time": f"{sum(entry.time for entry in entries):.3f}",
    }


def write_junit(suites: list[Suite], file: Path) -> None:
    root = Element("testsuites", _totals([entry for suite in suites for entry in suite.entries]))
    room = _ALL_DETAILS
    for suite in suites:
        parent = SubElement(root, "testsuite", name=_attribute(suite.name))
        parent.attrib |= _totals(suite.entries)
        numbers = {entry.group: count(1) for entry in suite.entries}
        for entry in suite.entries:
            # GitLab keeps only one of two names that differ in punctuation or accents alone.
            name = f"{next(numbers[entry.group]):02} {_attribute(entry.name)}"
            element = SubElement(parent, "testcase", classname=_attribute(entry.group), name=name)
            element.set("time", f"{entry.time:.3f}")
            if entry.file:
                element.set("file", _attribute(entry.file))
            if entry.file and entry.line:
                element.set("line", str(entry.line))
            if entry.outcome != "passed":
                # GitLab shows the text, and not the attribute.
                message = _attribute(entry.message)
                details = safe(clip(entry.details, _LONGEST_DETAILS)) if room > 0 else ""
                SubElement(element, entry.outcome, message=message).text = details or message
                room -= len(details)
    indent(root)
    with replacing(file) as stream:
        ElementTree(root).write(stream, "utf-8", xml_declaration=True)
