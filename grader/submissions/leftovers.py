"""This module tells what a student's files that no exercise took may have been meant for."""

import posixpath
from collections import defaultdict
from collections.abc import Container
from functools import cached_property

from grader.course.model import Course, Exercise
from grader.languages.registry import titles
from grader.submissions import names, other_forms
from grader.submissions.model import Submission
from grader.submissions.provided_copies import is_named_as
from grader.submissions.sorting import Sorter, split_name
from grader.text import clip
from grader.translation import _

_DATA = (".ans", ".csv", ".dat", ".in", ".json", ".out", ".yaml")
_REPORTS = ("feedback.html", "junit.xml")


def _is_from_grader(path: str, submission: Submission, course: Course) -> bool:
    """Tell whether it is the kit's guide, a file of the course's or a report of `grader check`."""
    name = posixpath.basename(path)
    provided = (file for exercise in course.exercises for file in exercise.provided)
    if path in submission.unread and any(is_named_as(path, file) for file in provided):
        return True
    if name == "README.md":
        return b"| `grader check` |" in submission.files.get(path, b"")
    own = (f"/{code}" for exercise in course.exercises for code in exercise.code)
    return name in _REPORTS or (path in submission.unread and path.endswith(tuple(own)))


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _listed(paths: list[str]) -> str:
    return clip(", ".join(paths), 200)


class Leftovers:
    def __init__(self, course: Course, submission: Submission, sorter: Sorter) -> None:
        """`sorter` must have been asked for the files of every exercise."""
        unplaced = sorter.unplaced()
        self._files, self._modules = submission.files, list(course.modules.values())
        self._programs: list[str] = []
        self._loosely_named: list[tuple[str, str]] = []
        self._others: list[str] = []
        """These files are in no language that the grader runs."""
        self._is_all_there_is = not sorter.has_placed_work
        paths = [
            path
            for path in dict.fromkeys([*unplaced, *submission.unread])
            if not _is_from_grader(path, submission, course)
        ]
        self.notes = [self._note(path, submission) for path in paths]
        paths += sorter.unused_texts()
        self._named_after: dict[str, list[str]] = defaultdict(list)
        """These files have a module's name but cannot be graded, as a PDF cannot."""
        for path in paths:
            found = names.match(_stem(path), self._modules)
            for module in found.modules if found and not path.endswith(_DATA) else ():
                self._named_after[module].append(path)
        # In a self-check no mark is at stake, so such a file gets a note but raises no doubt.
        if not submission.chosen:
            self._programs += filter(sorter.is_own_program, unplaced)
            self._loosely_named += sorter.loosely_named()
            self._others += (path for path in paths if not split_name(path)[1])

    def _note(self, path: str, submission: Submission) -> str:
        why = _("its name fits no exercise")
        if names.match(_stem(path), self._modules):
            why = _("it is not {languages}").format(languages=titles())
        note = _("{file} was not graded: {why}.")
        return note.format(file=path, why=submission.unread.get(path, why))

    def _is_code(self, path: str) -> bool:
        return other_forms.looks_like_code(path, self._files.get(path, b""))

    def _is_message(self, path: str) -> bool:
        return path in self._files and other_forms.is_message(self._files[path])

    @cached_property
    def _nameless(self) -> list[str]:
        """Return the files that are in no known language and whose names fit no exercise."""
        return [path for path in self._others if not names.match(_stem(path), self._modules)]

    @cached_property
    def _other_code(self) -> list[str]:
        return list(filter(self._is_code, self._nameless))

    def written_answer(self, exercise: Exercise) -> str:
        """Return a file that may be the written part, in a form that cannot be read."""
        if not (exercise.spec.review and exercise.spec.review.file):
            return ""
        wanted = [_stem(exercise.spec.review.file), exercise.module]
        documents = [path for path in self._others if other_forms.is_document(path)]
        named = [path for path in documents if names.match(_stem(path), wanted)]
        nameless = (p for p in documents if p in self._nameless and not self._is_message(p))
        return next(iter(named or nameless), "")

    def doubt_if_missing(self, exercise: Exercise, solutions: Container[bytes]) -> str:
        """Return why an exercise without a program may not really be missing, or an empty text.

        `solutions` are the contents of the student's files that passed every case of some exercise.
        """
        module = exercise.module
        named = self._named_after[module]
        if file := named[-1] if named else self.written_answer(exercise):
            return _("{file} may be meant for this exercise, but was not graded.").format(file=file)
        for path, shorter in self._loosely_named:
            # “lab_2_extra.py” fits lab_2, but unless it solves that, it may be for lab_2x.
            if names.match(module, [shorter]) and self._files[path] not in solutions:
                doubt = _("{file} was taken for {module}, but may be meant for this exercise.")
                return doubt.format(file=path, module=shorter)
        if code := self._programs + self._other_code:
            doubt = _("No file has this exercise's name, but there is other code: {files}.")
            return doubt.format(files=_listed(code))
        unseen = [path for path in self._nameless if not self._is_message(path)]
        if self._is_all_there_is and unseen:
            doubt = _("Nothing could be graded, but these files were handed in: {files}.")
            return doubt.format(files=_listed(unseen))
        return ""

    def doubt_if_failed(self, exercise: Exercise, *, has_points: bool) -> str:
        """Return why the failed program may not be the student's real work, or an empty text."""
        named = self._named_after[exercise.module]
        code = [path for path in named if path in self._others and self._is_code(path)]
        if not has_points:
            code += self._other_code
        if not code:
            return ""
        return _("{file} may be meant for this exercise, but was not graded.").format(file=code[0])
