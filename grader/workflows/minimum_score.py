"""This module handles --min-score, the least score with which `grader check` passes."""

import re
from typing import NamedTuple

from grader.errors import InputError
from grader.points import exact, exact_sum, rounded
from grader.results import Results
from grader.text import read_decimal
from grader.translation import _

_FORM = re.compile(r"([0-9]{1,7}(?:[.,][0-9]{1,2})?) *(%?)")


class ScoreAgainstMinimum(NamedTuple):
    score: float
    most: float
    needed: float
    is_enough: bool


class MinimumScore(NamedTuple):
    amount: float
    is_percentage: bool

    @classmethod
    def parse(cls, text: str) -> MinimumScore:
        match = _FORM.fullmatch(text.strip())
        if match and (amount := read_decimal(match[1])) is not None:
            minimum = cls(amount, bool(match[2]))
            if not minimum.is_percentage or minimum.amount <= 100:
                return minimum
        cause = _("--min-score takes points, as 12.5, or a share up to 100%, as 80%; not “{text}”.")
        raise InputError(cause.format(text=text))

    def compare(self, results: Results) -> ScoreAgainstMinimum:
        """Compare by the automatic points, since no pipeline can earn the teacher's own marks."""
        [student] = results.students
        # A doubt about a run concerns failed cases only, so the passed ones still count.
        score = exact_sum(r.exact_score for r in student.exercises if not r.files_in_doubt)
        counted = [info for info in results.exercises if not info.bonus]
        most = exact_sum(info.automatic_max for info in counted)
        needed = most * exact(self.amount) / 100 if self.is_percentage else exact(self.amount)
        if not self.is_percentage and self.amount == rounded(most):
            needed = most
        is_enough = score >= needed
        shown = rounded(score, most if is_enough else needed)
        return ScoreAgainstMinimum(shown, rounded(most), rounded(needed), is_enough)
