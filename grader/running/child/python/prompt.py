"""Run the examples of a doctest as Python's own prompt would."""

import builtins
import sys
lazy from types import CodeType
lazy from typing import Any

from . import console, values
from .crashes import report_crash
from .report import report


class _Prompt:
    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self._failures: dict[str, BaseException] = {}
        """These are the errors of earlier examples, by the names that those examples use."""
        self._displayed: tuple[int, object, int] | None = None
        """This is the last value that was displayed, between the offsets of its text."""

    def _remember(self, value: object) -> None:
        if value is not None:
            vars(builtins)["_"] = value

    def _display(self, value: object) -> None:
        if value is not None:
            start = console.output_offset()
            sys.stdout.write(repr(value) + "\n")
            self._displayed = start, value, console.output_offset()
            self._remember(value)

    def replay(self, examples: list[CodeType]) -> None:
        """Run earlier examples for their effects. Their faults count in their own cases."""
        sys.displayhook = self._remember
        for example in examples:
            try:
                self.run(example)
            except BaseException as error:
                self._failures = dict.fromkeys(example.co_names, error) | self._failures
        sys.displayhook = self._display

    def run(self, example: CodeType) -> None:
        try:
            exec(example, self._names)
        except NameError as error:
            # If an earlier example failed to set the name, that failure is the real cause.
            raise self._failures.get(error.name or "", error) from None

    def only_value(self, start: int) -> object:
        """Return the displayed value, if its text is all the output since `start`."""
        if not self._displayed:
            return None
        first, value, end = self._displayed
        return value if (first, end) == (start, console.output_offset()) else None


def run_examples(
    earlier: list[CodeType],
    own: list[CodeType],
    names: dict[str, Any],
    may_raise: bool,
    folder: str,
) -> None:
    """Run a case's own examples after the earlier ones. Only the very last may raise."""
    prompt = _Prompt(names)
    prompt.replay(earlier)
    start = console.output_offset()
    report("called", start)
    for example in own:
        try:
            prompt.run(example)
        except BaseException as error:
            if not (may_raise and example is own[-1]):
                raise
            report_crash("call", error, folder)
            sys.stdout.write(f"{type(error).__name__}: {error}\n")
    report("returned", values.encode(prompt.only_value(start)), [])
