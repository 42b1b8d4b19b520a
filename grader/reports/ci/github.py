"""This module writes GitHub Actions' step summary, and its annotations on the student's lines."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from grader.reports.ci.suites import Suite, SuiteCase
from grader.reports.terminal.styles import one_line, safe
from grader.text import clip
from grader.translation import _

SUMMARY_BYTES = 2**20
"""This is the limit for one step. GitHub drops all of a longer summary."""
MOST_ANNOTATIONS = 10
LONGEST_MESSAGE = 4096

_MESSAGE_ESCAPES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_MESSAGE = str.maketrans(_MESSAGE_ESCAPES)
_IN_PROPERTY = str.maketrans(_MESSAGE_ESCAPES | {":": "%3A", ",": "%2C"})


def _failures(suites: list[Suite]) -> list[tuple[str, SuiteCase]]:
    """Return the failed tests with their titles, with each exercise's leading one first."""
    failed = [(f"{s.name}: {e.name}", e) for s in suites for e in s.entries if e.failed]
    return sorted(failed, key=lambda pair: not pair[1].leading)


def _text(text: str) -> str:
    return escape(one_line(clip(text, 200)))


def _row(tag: str, *cells: str) -> str:
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>\n"


def _summary_parts(suites: list[Suite]) -> Iterator[str]:
    """Yield the summary as HTML blocks, inside which no text is taken for Markdown."""
    yield "<table>\n" + _row("th", "", "", _("Passed"), _("Points"))
    for suite in suites:
        passed = sum(entry.outcome == "passed" for entry in suite.entries)
        sign = "❌" if any(entry.failed for entry in suite.entries) else "✅"
        name = f"<code>{_text(suite.name)}</code>"
        yield _row("td", sign, name, f"{passed}/{len(suite.entries)}", suite.score)
    yield "</table>\n\n"
    for title, entry in _failures(suites):
        text = escape(safe(clip(entry.details or entry.message, LONGEST_MESSAGE)))
        start = "<details open>" if entry.leading else "<details>"
        heading = f"<summary><code>{_text(title)}</code></summary>"
        yield f"{start}{heading}\n\n<pre>{text}</pre>\n\n</details>\n\n"


def append_summary(suites: list[Suite], file: Path) -> None:
    ending = ("\n" + _("The rest is left out, for lack of room.") + "\n").encode()
    with file.open("ab") as stream:
        for part in map(str.encode, _summary_parts(suites)):
            if stream.tell() + len(part) + len(ending) > SUMMARY_BYTES:
                if stream.tell() + len(ending) <= SUMMARY_BYTES:
                    stream.write(ending)
                break
            stream.write(part)


def _in_repository(file: str) -> str:
    """GitHub finds a file by its path from the top of the repository, wherever that was put."""
    path = Path(file).absolute()
    top = next((folder for folder in path.parents if (folder / ".git").exists()), None)
    return path.relative_to(top).as_posix() if top else file


def annotations(suites: list[Suite]) -> list[str]:
    """Return a workflow command for each line of code that fails, and one for each file."""
    commands: dict[tuple[str, str, int], str] = {}
    for title, entry in _failures(suites):
        properties = {
            "file": entry.file and _in_repository(entry.file),
            "line": str(entry.line or ""),
            "title": clip(title, 200),
        }
        head = ",".join(
            f"{key}={one_line(value).translate(_IN_PROPERTY)}"
            for key, value in properties.items()
            if value
        )
        # Half the limit, since GitHub counts a character outside the basic plane as two.
        message = clip(safe(entry.details or entry.message), LONGEST_MESSAGE // 2 - 10)
        place = entry.group, entry.file, entry.line
        commands.setdefault(place, f"::error {head}::{message.translate(_IN_MESSAGE)}")
        if len(commands) == MOST_ANNOTATIONS:
            break
    return list(commands.values())
