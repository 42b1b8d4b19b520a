"""These are the course's rules for grades and for late work, from `grading` in course.yaml."""

import math
from datetime import datetime, time
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from grader.points import Number, exact
from grader.translation import _

Percent = Annotated[float, Meta(ge=0, le=100)]


def _reaches(score: Number, most: Number, percent: float) -> bool:
    return 100 * exact(score) >= exact(percent) * exact(most)


def _local_time(text: str) -> datetime:
    """Parse a time, and ignore its zone. A date alone means the end of that day."""
    moment = datetime.fromisoformat(text).replace(tzinfo=None)
    return datetime.combine(moment, time.max) if len(text) <= len("2025-03-03") else moment


class GradingRules(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Turns scores into grades, and days late into penalties."""

    pass_percent: Percent | None = None
    grades: dict[str, Percent] = {}
    """The lowest percentage for each grade."""
    late_percent_per_day: Percent = 0
    late_percent_at_most: Percent = 100
    deadline: str = ""
    attempts: Literal["latest", "best"] = "latest"
    """Which of a student's attempts at an exercise counts."""
    pass_every_assignment: bool = False

    def __post_init__(self) -> None:
        limits = sorted(self.grades.values())
        if limits and (limits[0] or len(set(limits)) < len(limits) or len(limits) < 2):
            raise ValueError(_("grades need different limits, the lowest 0: {U: 0, G: 50}"))
        if limits and self.pass_percent not in (None, *limits):
            raise ValueError(_("pass_percent must be the limit of one of the grades"))
        try:
            _local_time(self.deadline or "2025-03-03")
        except ValueError:
            raise ValueError(_("write the deadline as 2025-03-03 23:59")) from None

    @property
    def pass_mark(self) -> float | None:
        if self.pass_percent is None and self.grades:
            return sorted(self.grades.values())[1]
        return self.pass_percent

    def passes(self, score: Number, most: Number) -> bool:
        return _reaches(score, most, self.pass_mark or 0)

    def grade(self, score: Number, most: Number) -> str:
        """Return the score's grade, or "" if the course has neither a pass mark nor a scale."""
        if self.pass_mark is None:
            return ""
        if not self.grades:
            return "P" if self.passes(score, most) else "F"
        reached = [g for g, limit in self.grades.items() if _reaches(score, most, limit)]
        return max(reached, key=self.grades.__getitem__)

    def days_late(self, submitted_at: str) -> float | None:
        """Return the days since the deadline, or None unless both times are known."""
        try:
            delay = _local_time(submitted_at) - _local_time(self.deadline)
        except ValueError:
            return None
        return max(0, delay.total_seconds() / 86_400)

    def penalty(self, score: Number, days: Number) -> Fraction:
        """Return the points lost. Each day that is begun costs a share of the score."""
        if days <= 0:
            return Fraction()
        percent = math.ceil(days) * exact(self.late_percent_per_day)
        return exact(score) * min(percent, exact(self.late_percent_at_most)) / 100
