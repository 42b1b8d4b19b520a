"""This module holds what all exports share, such as the remarks that they leave for the teacher."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, field

from grader.reports.files import replacing
from grader.results import Status, StudentResult
from grader.translation import _


class Export(Struct):
    """Collects what the teacher should know about a file that was written."""

    count: int = 0
    """How many students have a score, or a page, in the file."""
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """What the teacher should know, each with the students that it holds for."""
    differences: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Each grade in the LMS's sheet that is not the grader's, by what became of it."""
    advice: list[str] = []

    def add_no_score(self, student: str, why: str) -> None:
        self.remarks[_("No score ({why})").format(why=why)].append(student)

    def add_advice(self, text: str) -> None:
        if text not in self.advice:
            self.advice.append(text)

    def lines(self) -> Iterator[str]:
        """Yield every remark. No list is cut short, as a name left out is a grade unchecked."""
        for remark, names in self.remarks.items():
            yield f"{remark}: {'; '.join(names)}"
        for outcome, grades in self.differences.items():
            yield f"{outcome}:"
            yield from (f"  {grade}" for grade in grades)
        yield from self.advice


def why_not_final(student: StudentResult) -> str:
    """Return why the score may not go into a gradebook, or "" if it may."""
    if any(result.status is Status.GRADER_ERROR for result in student.exercises):
        return _("grader error")
    if not student.is_final:
        return _("needs review")
    return _("handed in nothing") if student.is_absent else ""


def comments(student: StudentResult) -> list[str]:
    own = [f"{r.id}: {r.mark.comment}" for r in student.exercises if r.mark and r.mark.comment]
    return [student.comment, *own] if student.comment else own


def write_text(file: Path, text: str) -> None:
    """Write UTF-8 with a BOM, without which Excel misreads åäö."""
    with replacing(file) as stream:
        stream.write(text.encode("utf-8-sig"))
