"""A report folder stays right when a run fails, is overtaken, or meets a changed marks file."""

from contextlib import contextmanager

from grader.api import Settings, grade_class, load_course
from grader.errors import GraderError
from grader.workflows.report_folder import publishing
from tests.classroom import RIGHT, rows_of


def test_a_report_that_was_never_written_counts_as_unseen(room, monkeypatch):
    def fail(*_arguments):
        raise GraderError("No space left on device")

    room.grade()
    room.write({"class/bo/double.py": "print(5)"})
    with monkeypatch.context() as patch:
        patch.setattr(publishing, "write_class_report", fail)
        room.grade(status=3)
    room.type_in(student="bo", exercise="#8.1", override="2")
    room.run("export", "csv")
    assert room.standing("bo")[0] == ("needs_review", 2)


def test_of_two_runs_at_once_the_later_stands(room):
    @contextmanager
    def overtaken(_programs):
        yield int
        room.write({"class/bo/double.py": RIGHT})
        room.grade()

    course = load_course("exercises")
    graded = grade_class("class", course, "report", settings=Settings(jobs=1), progress=overtaken)
    assert room.standing("bo")[0] == ("passed", 2)
    assert graded.results.students[1].score == 2
    assert "its results stand" in graded.publication.warnings[-1]


def test_rows_that_are_lost_while_programs_run_are_put_back(room):
    @contextmanager
    def deleting_the_marks(_programs):
        yield lambda _count: None
        room.marks.unlink()

    room.grade()
    room.type_in(2, written="2")
    course, settings = load_course("exercises"), Settings(jobs=1)
    room.grade()
    graded = grade_class("class", course, "report", settings=settings, progress=deleting_the_marks)
    assert "put back: 1" in " ".join(graded.publication.warnings)
    assert [row["written"] for row in rows_of(room.marks)] == ["2"]
    assert room.standing("ada")[1] == ("passed", 3)
