"""Entries that the teacher has looked into leave “Needs a human”."""

import pytest

from tests.classroom import COURSE, HALF, needs


@pytest.fixture
def busy(room):
    """A class with every kind of entry that holds up no score."""
    table = "print({2: 4, 31337: 62674}[int(input())])"
    spec = "exercises/double/exercise.yaml"
    room.write({spec: COURSE[spec] + "stored_answers: ['62674']"})
    room.write({"class/cia/double.py": table, "class/dan/double.py": HALF})
    room.write({"class/bo/cat.png": "x", "class/stray.txt": "x"})
    room.grade("--only", "8.1")
    assert needs() == {"flags": 1, "identical": 1, "unplaced": 2}
    return room


def test_a_command_settles_flags_identical_files_and_notes(busy):
    assert "Settled: 1. Left: 3." in busy.run("settle", "notes", "flags", "--student", "bo")
    assert "Settled: 3. Left: 0." in busy.run("settle", "flags", "identical", "notes")
    busy.grade("--only", "8.1")
    assert needs() == {}
    busy.write({"class/eva/double.py": HALF, "class/bo/dog.png": "y"})
    busy.grade("--only", "8.1")
    assert needs() == {"identical": 1, "unplaced": 2}


def test_ok_in_the_marks_file_settles_them_too(busy):
    for student in ("bo", "cia", "dan"):
        busy.type_in(student=student, exercise="#8.1", override="ok")
    busy.type_in(student="bo", override="ok")
    busy.run("export", "csv")
    assert needs() == {"unplaced": 1}
