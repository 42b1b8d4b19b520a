"""These types are what a checker receives and raises, and what a generator returns."""

from typing import Any

from msgspec import Struct

from grader.toolkit.pictures import Picture
from grader.translation import say


class _Given(Struct, kw_only=True):
    args: list[str] = []
    seed: int | None = None
    stdin: str = ""
    files: dict[str, str] = {}
    setup: str = ""
    call: str = ""


class Input(_Given, kw_only=True):
    """A generator returns this. The reference solution supplies the answers."""

    steps: list[str] = []
    """These lines are typed one at a time, in place of `stdin`, and each reply is judged."""
    output_files: list[str] = []
    """These files are judged instead of standard output."""
    after: list[str] = []
    """These expressions are judged after the call."""


class Attempt(_Given, kw_only=True):
    """A checker receives this: one case's input, the expected answer and the student's."""

    expected: str = ""
    """This is the case's `stdout`."""
    expected_files: dict[str, str] = {}
    expected_value: Any = None
    """This is the value of the case's `returns`."""

    output: str = ""
    """This is standard output without prompts or dialogue. Its line ends are plain line feeds."""
    written: dict[str, str] = {}
    """These are the case's `output_files` that the program wrote."""
    returned: Any = None
    """It holds only plain data. Any other object arrives as a stand-in that equals nothing."""
    after: dict[str, Any] = {}
    """These are the values of the case's `after` expressions, once the call was over."""


class Wrong(Exception):
    """Raise this from a checker, with the first thing that is wrong.

    `at` is the faulty stretch, as offsets into the output, or into the written `file`.
    `share` is the part of the case's points that the answer still earns.
    """

    def __init__(
        self,
        en: str,
        sv: str | None = None,
        *,
        at: tuple[int, int] | None = None,
        file: str | None = None,
        picture: Picture | None = None,
        share: float = 0,
    ) -> None:
        if not 0 <= share < 1:
            raise ValueError(f"share must be at least 0 and less than 1, not {share!r}")
        super().__init__(say(en, sv))
        self.at, self.file, self.picture = at, file, picture
        self.share = float(share)
