"""A course's cases become pytest's tests, with ids such as exercises/course.yaml::8.10::small."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from grader.course.loading import COURSE_FILE, CourseFolder, find_course
from grader.course.model import Exercise
from grader.errors import GraderError
from grader.reports.ci.suites import SuiteCase, exercise_entries
from grader.reports.terminal.styles import safe
from grader.translation import _, set_language, system_language
lazy from grader.cli.options import user_cache
lazy from grader.grading.executors.dispatch import Settings
lazy from grader.reports.redaction import for_student
lazy from grader.workflows import self_check


@contextmanager
def _reported_as(failure: type[Exception]) -> Iterator[None]:
    try:
        yield
    except GraderError as error:
        raise failure(safe(str(error))) from None


class CourseRun:
    """Implements pytest's hooks, and grades the one batch that all of the tests share."""

    def __init__(self, config: pytest.Config) -> None:
        named = config.getini("grader_exercises")
        by_file = named and config.inipath
        self._work = by_file.parent if by_file else config.invocation_params.dir
        with _reported_as(pytest.UsageError), chdir(self._work):
            self.course = CourseFolder(find_course(Path(named) if named else None))
        set_language(self.course.spec.language or system_language())
        self._file = self.course.folder / COURSE_FILE
        if not self._file.exists():
            cause = _("pytest needs the file {file}, which may be empty.")
            raise pytest.UsageError(cause.format(file=self._file))
        if config.args_source is not pytest.Config.ArgsSource.ARGS:
            config.args.append(str(self._file))
        self._chosen: list[str] = []
        config.stash[_RUN] = self

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Skip the course's own test files. They run as cases, under limits, and never here."""
        inside = self.course.folder in collection_path.parents and collection_path != self._file
        return inside or None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path.resolve() != self._file:
            return None
        id_ = Path(os.path.relpath(file_path, parent.config.rootpath)).as_posix()
        return CourseFile.from_parent(parent, path=file_path, nodeid=id_)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        ids = (item.exercise.id for item in session.items if isinstance(item, CaseItem))
        self._chosen = list(dict.fromkeys(ids))

    @cached_property
    def entries(self) -> dict[str, list[SuiteCase]] | GraderError:
        """Grade the work, and return the tests of each exercise that is begun or required."""
        settings = Settings(sandbox=None, cache=user_cache(no_cache=False))
        try:
            with chdir(self._work):
                results = self_check.check(self.course, [Path()], settings, self._chosen)
        except GraderError as error:
            return error
        results = for_student(results, results.students[0])
        return {
            info.id: list(exercise_entries(info, result))
            for info, result in zip(results.exercises, results.students[0].exercises, strict=True)
            if self_check.is_begun_or_required(self.course, result)
        }


_RUN = pytest.StashKey[CourseRun]()


class CourseFile(pytest.File):
    def collect(self) -> Iterator[pytest.Collector]:
        with _reported_as(self.CollectError):
            exercises = self.config.stash[_RUN].course.load().exercises
        for exercise in exercises:
            node = ExerciseNode.from_parent(self, name=_node_name(exercise.id), exercise=exercise)
            node.extra_keyword_matches.add(exercise.module)
            yield node


class ExerciseNode(pytest.Collector):
    def __init__(self, *, exercise: Exercise, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._exercise = exercise

    def collect(self) -> Iterator[pytest.Item]:
        for index, case in enumerate(self._exercise.cases):
            name = _node_name(case.name)
            yield CaseItem.from_parent(self, name=name, exercise=self._exercise, index=index)
        if self._exercise.stated_rules or self._exercise.style:
            yield WritingItem.from_parent(
                self, name="(rules and style)", exercise=self._exercise, index=0
            )


def _node_name(name: str) -> str:
    return name.replace("::", ":")


class CaseItem(pytest.Item):
    def __init__(self, *, exercise: Exercise, index: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.exercise, self._index = exercise, index

    def _own_entry(self, entries: list[SuiteCase]) -> SuiteCase:
        return entries[self._index]

    def runtest(self) -> None:
        if isinstance(graded := self.config.stash[_RUN].entries, GraderError):
            pytest.fail(safe(str(graded)), pytrace=False)
        if not (entries := graded.get(self.exercise.id)):
            pytest.skip(_("not begun"))
        # An entry after the cases, or in their place, says that the files are in doubt.
        entry = entries[-1] if entries[-1].about_files else self._own_entry(entries)
        if entry.outcome == "skipped":
            pytest.skip(safe(entry.message))
        if entry.failed:
            pytest.fail(safe(entry.details or entry.message), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.exercise.id} {self.exercise.title}: {self.name}"


class WritingItem(CaseItem):
    """This one test stands for all of an exercise's rules and its style."""

    def _own_entry(self, entries: list[SuiteCase]) -> SuiteCase:
        own = [entry for entry in entries if entry.about_writing]
        if failed := [entry.details for entry in own if entry.failed]:
            return SuiteCase(self.exercise.id, self.name, "failure", "\n\n".join(failed))
        unchecked = SuiteCase(self.exercise.id, self.name, "skipped", _("not checked"))
        return next((e for e in own if e.outcome == "skipped"), own[0] if own else unchecked)
