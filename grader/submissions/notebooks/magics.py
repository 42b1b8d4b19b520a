"""This module makes plain Python of one cell, line for line, by leaving out IPython's additions."""

import re
import tokenize
from contextlib import suppress

from msgspec import Struct

_RUN_THEIR_BODY = {"capture", "debug", "prun", "python", "python3", "time", "timeit"}
_ONLY_SHOW = {"html", "javascript", "js", "latex", "markdown", "svg"}
_WRITE_A_FILE = {"file", "writefile"}

_CELL_MAGIC = re.compile(r"%%(\w+)(.*)")
_TIMED = re.compile(r"(?P<target>[\w.,\[\] ]+= *)?%time +(?P<code>[^-\s].*)")
_ASSIGNED_MAGIC = re.compile(r"[\w.,\[\]()'\" ]+= *(?:!|%[A-Za-z])")
_HELP = re.compile(r"[\w.*\[\]]+\?\??\s*$")
_AUTOMAGIC = re.compile(r"(?:cat|cd|conda|ls|matplotlib|mkdir|pip|pwd)(?: +[\w~'\"][^=(]*)?\s*$")
_INSTALL = re.compile(r"(?:conda|pip) +install ")
_BRINGS_CODE = re.compile(r"%(?:run|load|store)\b|!(?:wget|curl|git|unzip|gdown)\b")
_PROMPT = re.compile(r"(?:>>>|\.\.\.)(?: |$)")


class PlainCell(Struct):
    lines: list[str]
    """There is one for each line of the cell."""
    lacks_something: bool = False
    """What was left out may have made a name or a file that the program needs."""
    file: str = ""
    """The cell is not run, but written to this file."""
    appends: bool = False
    content: str = ""
    last_statement: int = 0
    """The index of the line where the last statement begins."""


class _LineFilter:
    """Feeds lines to Python's tokenizer, which tells whether a line begins a statement.

    Only there can it be a magic: elsewhere, `%` and `!=` continue an expression or a string.
    """

    def __init__(self, cell: PlainCell) -> None:
        self._cell, self._next = cell, 0
        self._at_statement = True
        self._in_magic = False

    def run(self) -> None:
        depth = 0
        # The compiler will report any such fault, in better words.
        with suppress(tokenize.TokenError, SyntaxError, ValueError):
            for token in tokenize.generate_tokens(self._read_line):
                if token.type == tokenize.OP and token.string in ("(", "[", "{"):
                    depth += 1
                elif token.type == tokenize.OP and token.string in (")", "]", "}"):
                    depth -= 1
                elif token.type in (tokenize.NEWLINE, tokenize.NL):
                    self._at_statement = depth == 0

    def _read_line(self) -> str:
        lines, index = self._cell.lines, self._next
        if index == len(lines):
            return ""
        if self._in_magic:
            self._in_magic = lines[index].endswith("\\")
            lines[index] = f"# {lines[index]}"
        elif self._at_statement:
            lines[index] = self._as_python(lines[index])
            if lines[index].strip()[:1] not in ("", "#"):
                self._cell.last_statement = index
        self._next += 1
        self._at_statement = False
        return lines[index] + "\n"

    def _as_python(self, line: str) -> str:
        code = line.lstrip()
        indentation = line.removesuffix(code)
        if timed := _TIMED.fullmatch(code):
            return indentation + (timed["target"] or "") + timed["code"]
        is_assigned = _ASSIGNED_MAGIC.match(code)
        is_command = _INSTALL.match(code) or (not indentation and _AUTOMAGIC.match(code))
        if not (code.startswith(("%", "!", "?")) or is_assigned or is_command or _HELP.match(code)):
            return line
        if is_assigned or _BRINGS_CODE.match(code):
            self._cell.lacks_something = True
        self._in_magic = code.endswith("\\")
        # It may be all that a block holds.
        return f"{indentation}pass  # {code}" if indentation else f"# {code}"


def _as_if_typed(lines: list[str]) -> list[str]:
    """Remove what IPython removes from pasted code: a margin, and the prompts of a session."""
    first = next((line for line in lines if line.strip()[:1] not in ("", "#")), "")
    margin = first.removesuffix(first.lstrip())
    lines = [line.removeprefix(margin) for line in lines]
    if not first.lstrip().startswith(">>> "):
        return lines
    return [line[prompt.end() :] if (prompt := _PROMPT.match(line)) else line for line in lines]


def plain_cell(source: str) -> PlainCell:
    """Return the cell as Python. All that is left out stays as comments."""
    lines = _as_if_typed(re.split(r"\r\n?|\n", source.rstrip()))
    # Colab puts a form's title, which is a comment, before a cell magic.
    start = next((i for i, line in enumerate(lines) if line.strip()[:1] not in ("", "#")), 0)
    magic = _CELL_MAGIC.match(lines[start])
    if not magic or magic[1] in _RUN_THEIR_BODY:
        cell = PlainCell(lines, lacks_something=bool(magic and magic[1] == "capture" and magic[2]))
        _LineFilter(cell).run()
        return cell
    cell = PlainCell([f"# {line}".rstrip() for line in lines])
    arguments = magic[2].split()
    if magic[1] in _WRITE_A_FILE and arguments:
        cell.file, cell.appends = arguments[-1].strip("'\""), arguments[0] in ("-a", "--append")
        cell.content = "\n".join(lines[start + 1 :]) + "\n"
    else:
        cell.lacks_something = magic[1].lower() not in _ONLY_SHOW
    return cell
