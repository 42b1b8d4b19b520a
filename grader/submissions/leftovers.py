"""The files of one student that no exercise took, and what they may have been meant for."""

import posixpath
from collections import defaultdict
from collections.abc import Container
from functools import cached_property

from grader.course.model import Course, Exercise
from grader.languages.registry import titles
from grader.submissions import names, other_forms
from grader.submissions.model import Submission
from grader.submissions.sorting import Sorter, split_name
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


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _listed(paths: list[str]) -> str:
    return clip(", ".join(paths), 200)


class Leftovers:
    def __init__(self, course: Course, submission: Submission, sorter: Sorter) -> None:
        """`sorter` has given out the work for every exercise."""
        unplaced = sorter.unplaced()
        self._files, self._modules = submission.files, list(course.modules.values())
        self._programs: list[str] = []
        self._loosely_named: list[tuple[str, str]] = []
        self._others: list[str] = []
        """Those that are in no language of ours."""
        self._is_all_there_is = not sorter.has_placed_work
        paths = [
            path
            for path in dict.fromkeys([*unplaced, *submission.unread])
            if not _is_from_grader(path, submission, course)
        ]
        self.notes = [self._note(path, submission) for path in paths]
        paths += sorter.unused_texts()
        self._named_after: dict[str, list[str]] = defaultdict(list)
        """By module, the files that have its name but cannot be graded, such as a notebook."""
        for path in paths:
            found = names.match(_stem(path), self._modules)
            for module in found.modules if found and not path.endswith(_DATA) else ():
                self._named_after[module].append(path)
        # Who checks their own folder has a note on such a file, and no mark to lose.
        if not submission.chosen:
            self._programs += filter(sorter.is_own_program, unplaced)
            self._loosely_named += sorter.loosely_named()
            self._others += (path for path in paths if not split_name(path)[1])

    def _note(self, path: str, submission: Submission) -> str:
        is_named = names.match(_stem(path), self._modules)
        why = _("its name fits no exercise")
        if is_named:
            why = _("it is not {languages}").format(languages=titles())
        note = _("{file} was not graded: {why}.")
        return note.format(file=path, why=submission.unread.get(path, why))

    def _is_code(self, path: str) -> bool:
        return other_forms.looks_like_code(path, self._files.get(path, b""))

    def _is_message(self, path: str) -> bool:
        return path in self._files and other_forms.is_message(self._files[path])

    @cached_property
    def _nameless(self) -> list[str]:
        """Those in no language of ours whose names point to no exercise."""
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
        """Why an exercise that has no program may not really be missing; else empty.

        `solutions` are the contents of the student's files that passed every case of some exercise.
        """
        module = exercise.module
        if file := "".join(self._named_after[module][-1:]) or self.written_answer(exercise):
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
        """Why the program that failed may not be the student's real work; else empty."""
        named = filter(self._others.__contains__, self._named_after[exercise.module])
        code = [*filter(self._is_code, named), *([] if has_points else self._other_code)]
        if not code:
            return ""
        return _("{file} may be meant for this exercise, but was not graded.").format(file=code[0])
