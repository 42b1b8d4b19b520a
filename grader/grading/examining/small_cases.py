"""This module makes small, new cases to try a failing program on."""

from collections.abc import Iterator

from grader.course.model import Case, Exercise
from grader.grading.examining.reference import GenerationError, Oracle, generate_input, input_key
from grader.translation import _

TRIES_PER_SIZE = 12
_DEFAULT_SIZES = [1, 2, 3, 4]


class SmallCases:
    """Makes each case when it is first needed, and keeps it for the next student."""

    def __init__(self, exercise: Exercise, oracle: Oracle) -> None:
        self._exercise, self._oracle = exercise, oracle
        self._found: list[Case] = []
        self._more = self._make()

    def _make(self) -> Iterator[Case]:
        exercise = self._exercise
        sizes = exercise.spec.small_sizes
        taken = {input_key(case) for case in exercise.cases if case.hidden}
        for size in _DEFAULT_SIZES if sizes is None else sizes:
            for number in range(TRIES_PER_SIZE):
                try:
                    given = generate_input(exercise, f"small/{size}/{number}", size)
                    if input_key(given) not in taken:
                        taken.add(input_key(given))
                        yield self._oracle.case(_("small example"), given, exercise.limits)
                except GenerationError:
                    return

    def __iter__(self) -> Iterator[Case]:
        yield from list(self._found)
        for case in self._more:
            self._found.append(case)
            yield case
