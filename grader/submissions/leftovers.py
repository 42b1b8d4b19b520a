"""The files of one student that no exercise took, and what they may have been meant for."""

import posixpath
from collections.abc import Container

from grader.course.model import Course
from grader.submissions import names
from grader.submissions.model import Submission
from grader.submissions.sorting import Sorter
from grader.text import clip
from grader.translation import _

_DATA = (".ans", ".csv", ".dat", ".in", ".json", ".out", ".yaml")
_REPORTS = ("feedback.html", "junit.xml")


def _is_from_grader(path: str, submission: Submission, course: Course) -> bool:
    """The kit's guide, the course's own code, or what `grader check` has written."""
    name = posixpath.basename(path)
    if name == "README.md":
        return b"| `grader check` |" in submission.files.get(path, b"")
    own = (f"/{code}" for exercise in course.exercises for code in exercise.code)
    return name in _REPORTS or (path in submission.unread and path.endswith(tuple(own)))


class Leftovers:
    def __init__(self, course: Course, submission: Submission, sorter: Sorter) -> None:
        """`sorter` has given out the work for every exercise."""
        unplaced = sorter.unplaced()
        self._files = submission.files
        self._programs: list[str] = []
        self._loosely_named: list[tuple[str, str]] = []
        # Who checks their own folder has a note on such a file, and no mark to lose.
        if not submission.chosen:
            self._programs += filter(sorter.is_own_program, unplaced)
            self._loosely_named += sorter.loosely_named()
        self._named_after: dict[str, str] = {}
        """By module, a file that has its name but cannot be graded, such as a notebook."""
        self.notes: list[str] = []
        for path in dict.fromkeys([*unplaced, *submission.unread]):
            if _is_from_grader(path, submission, course):
                continue
            stem = posixpath.splitext(posixpath.basename(path))[0]
            found = names.match(stem, course.modules.values())
            if found and not path.endswith(_DATA):
                self._named_after |= dict.fromkeys(found.modules, path)
            why = _("it is not Python, C or C++") if found else _("its name fits no exercise")
            note = _("{file} was not graded: {why}.")
            self.notes.append(note.format(file=path, why=submission.unread.get(path, why)))

    def doubt(self, module: str, solutions: Container[bytes]) -> str:
        """Why an exercise that has no program may not really be missing; else empty.

        `solutions` are the contents of the student's files that passed every case of some exercise.
        """
        if file := self._named_after.get(module):
            return _("{file} may be meant for this exercise, but was not graded.").format(file=file)
        for path, shorter in self._loosely_named:
            # “lab_2_extra.py” fits lab_2, but unless it solves that, it may be for lab_2x.
            if names.match(module, [shorter]) and self._files[path] not in solutions:
                doubt = _("{file} was taken for {module}, but may be meant for this exercise.")
                return doubt.format(file=path, module=shorter)
        if self._programs:
            doubt = _("No file has this exercise's name, but there is other code: {files}.")
            return doubt.format(files=clip(", ".join(self._programs), 200))
        return ""
