"""What a checker is given, and how it objects."""

from typing import Any

from msgspec import Struct

from grader.toolkit.pictures import Picture
from grader.translation import say


class _Given(Struct, kw_only=True):
    stdin: str = ""
    files: dict[str, str] = {}
    setup: str = ""
    call: str = ""


class Input(_Given, kw_only=True):
    """What a generator returns. The reference solution supplies the answers."""

    output_files: list[str] = []
    """Files to judge instead of standard output."""
    after: list[str] = []
    """Expressions to judge after the call."""


class Attempt(_Given, kw_only=True):
    """One case's input, the spec's answer and the student's."""

    expected: str = ""
    """The case's `stdout`."""
    expected_files: dict[str, str] = {}
    expected_value: Any = None
    """The case's `returns`."""

    output: str = ""
    """Standard output without prompts or dialogue. Every line ends with a plain line feed."""
    written: dict[str, str] = {}
    """Those of the case's `output_files` that the program wrote."""
    returned: Any = None
    """Built-in data only. Any other object arrives as a stand-in that equals nothing."""
    after: dict[str, Any] = {}
    """The expressions that the case lists under `after`, as they stood after the call."""


class Wrong(Exception):
    """Raise this from a checker, with the first thing that is wrong.

    `at` is the faulty stretch, as offsets into the output, or into the written `file`.
    """

    def __init__(
        self,
        en: str,
        sv: str | None = None,
        *,
        at: tuple[int, int] | None = None,
        file: str | None = None,
        picture: Picture | None = None,
    ) -> None:
        super().__init__(say(en, sv))
        self.at, self.file, self.picture = at, file, picture
