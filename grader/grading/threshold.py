"""The least score with which `grader check` passes."""

import re
from typing import NamedTuple

from grader.errors import InputError
from grader.results import Results
from grader.translation import _

_FORM = re.compile(r"([0-9]{1,7}(?:[.,][0-9]{1,2})?) *(%?)")


class Standing(NamedTuple):
    score: float
    most: float
    needed: float

    @property
    def is_enough(self) -> bool:
        return self.score >= self.needed


class Threshold(NamedTuple):
    amount: float
    is_percentage: bool

    @classmethod
    def parse(cls, text: str) -> "Threshold":
        if match := _FORM.fullmatch(text.strip()):
            threshold = cls(float(match[1].replace(",", ".")), bool(match[2]))
            if not threshold.is_percentage or threshold.amount <= 100:
                return threshold
        cause = _("--min-score takes points, as 12.5, or a share up to 100%, as 80%; not “{text}”.")
        raise InputError(cause.format(text=text))

    def standing(self, results: Results) -> Standing:
        """By the cases alone, since no pipeline can earn the points that the teacher marks."""
        score = sum(result.score for result in results.students[0].exercises if not result.doubt)
        most = sum(g.points for info in results.exercises if not info.bonus for g in info.groups)
        most = round(most, 2)
        needed = round(most * self.amount / 100, 6) if self.is_percentage else self.amount
        return Standing(round(score, 2), most, needed)
