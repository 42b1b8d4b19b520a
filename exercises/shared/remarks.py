"""Blanking what is printed besides an answer: times, sizes, numbered boards and the input file.

Spaces take its place, so that an offset into the result is one into the output too.
"""

import re

_NUMBER = r"(?<![\w.,:])[0-9]++"
_FRACTION = r"[.,][0-9]++(?:e-?[0-9]++)?"
_UNIT = r"(?:[mµμun]s|(?:milli|mikro|micro)?se[kc](?:und(?:er)?|onds?)?)\b"
_MEASURE = re.compile(
    "|".join(
        (
            r"(?<![0-9])[0-9]++:[0-9]{2}:[0-9]{2}(?:[.,][0-9]++)?",
            r"\b[0-9]{4}-[0-9]{2}-[0-9]{2}",
            rf"{_NUMBER}(?:{_FRACTION})? ?{_UNIT}",
            # In “3,4 S”, the capital is the colour of a tile.
            rf"{_NUMBER}{_FRACTION} ?(?-i:s)\b",
            rf"(?:tid(?:en|såtgång)?|time|elapsed)\b(?: ?\(\w++\))?[ \t:=]*+[0-9]++(?:{_FRACTION})",
            r"(?:storlek|size)\b[ \t:=(]*+[0-9]++[ \t,x*]++[0-9]++",
            rf"{_NUMBER} ?× ?[0-9]++",
        )
    ),
    re.IGNORECASE,
)
_SQUARES = r"(?:[xobwsvd._#*~·●○][ \t|]*+)"
_ROW = re.compile(rf"[ \t|]*+(?:([0-9]{{1,2}})[ \t|:]*+)?({_SQUARES}++)\s*+", re.IGNORECASE)
_COUNTING = "0123456789"
_FEWEST_COLUMNS = 3
"""With fewer, “1 2” above a board may be an answer, and “1.” is no row."""


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def blank_matches(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: blank(match[0]), text)


def _is_wide(row: re.Match[str] | None) -> bool:
    return row is not None and len(re.sub(r"[ \t|]", "", row[2])) >= _FEWEST_COLUMNS


def _numbers_columns(line: str, above: re.Match[str] | None, below: re.Match[str] | None) -> bool:
    digits = re.sub(r"[\s|]", "", line)
    if not digits or digits not in _COUNTING:
        return False
    if len(digits) >= _FEWEST_COLUMNS:
        return _is_wide(above) or _is_wide(below)
    return line[0].isspace() and below is not None and below[1] == digits[0]


def _without_board_numbers(text: str) -> str:
    printed = text.split("\n")
    rows = [None, *map(_ROW.fullmatch, printed), None]
    for index, line in enumerate(printed):
        above, row, below = rows[index : index + 3]
        if row and _is_wide(row):
            printed[index] = blank(line[: row.start(2)]) + line[row.start(2) :]
        elif _numbers_columns(line, above, below):
            printed[index] = blank(line)
    return "\n".join(printed)


def without_remarks(output: str, input_file: str = "") -> str:
    if words := input_file.split():
        echo = r"\s++".join(map(re.escape, words))
        output = blank_matches(re.compile(rf"(?<!\S){echo}(?!\S)"), output)
    return _without_board_numbers(blank_matches(_MEASURE, output))
