"""These classes hold what differs between a student's own page and the teacher's view of it."""

from collections.abc import Hashable

from markupsafe import Markup

from grader.reports.html.rendering import render
from grader.results import ExerciseInfo, ExerciseResult, Status
from grader.translation import _

_REMEMBERED_CHARACTERS = 8_000_000


class Reader:
    """Renders for a student, who is shown results that have been through `for_student`."""

    is_teacher = False

    def __init__(self) -> None:
        self.rows: dict[Hashable, tuple[str, str]] = {}
        """Rendered rows of cases are kept, since most recur all over a class."""
        self._characters = 0

    def remember(self, key: Hashable, row: tuple[str, str]) -> tuple[str, str]:
        self._characters += sum(map(len, row))
        if self._characters > _REMEMBERED_CHARACTERS:
            self.rows, self._characters = {}, 0
        self.rows[key] = row
        return row

    def common(self, template: str, subject: object) -> Markup:
        """Render a part that is the same for every student."""
        return render(template, subject=subject)

    def actual_title(self) -> str:
        return _("Your answer")

    def begins_open(self, info: ExerciseInfo, result: ExerciseResult) -> bool:
        has_news = result.mark or result.notes or info.withheld_cases
        return bool(has_news) or result.status not in (Status.PASSED, Status.MISSING)


class Teacher(Reader):
    """Renders for the class report, which holds each common part once for its script to fill in."""

    is_teacher = True

    def __init__(self, exercises: list[ExerciseInfo]) -> None:
        super().__init__()
        cases = [case for info in exercises for case in info.cases]
        parts = [
            *((template, case) for case in cases for template in ("input.html", "expected.html")),
            *(("rubric.html", info.review) for info in exercises if info.review),
        ]
        self.parts = [str(render(template, subject=subject)) for template, subject in parts]
        self._references = {
            (template, id(subject)): Markup(f"<!--{number}-->")
            for number, (template, subject) in enumerate(parts)
        }

    def common(self, template: str, subject: object) -> Markup:
        return self._references.get((template, id(subject))) or super().common(template, subject)

    def actual_title(self) -> str:
        return _("Actual")

    def begins_open(self, info: ExerciseInfo, result: ExerciseResult) -> bool:
        """Leave every exercise closed. The link that the teacher follows opens the one it names."""
        return False
