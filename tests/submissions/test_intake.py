import os

import pytest

from grader.errors import InputError
from grader.submissions.intake import read_class
from tests.submissions.archives import CODE, by_id, layout, read, zipped
from tests.support import write

CLASS = {"anna/queens.py": CODE, "bo/queens.py": CODE}
BOTH = {"anna": ["queens.py"], "bo": ["queens.py"]}


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


@pytest.mark.parametrize(
    "files",
    [
        CLASS,
        inside("lab 1", CLASS),
        inside("Downloads/lab 1", CLASS),
        {"all.zip": zipped(CLASS)},
        {"all.zip": zipped(inside("lab", CLASS) | {"__MACOSX/lab/anna/._queens.py": "x"})},
        {"outer.zip": zipped({"inner.zip": zipped(CLASS)})},
        {"anna.zip": zipped({"queens.py": CODE}), "bo.ZIP": zipped({"queens.py": CODE})},
        {"anna.zip": zipped({"queens.py": CODE}), "bo/queens.py": CODE, ".DS_Store": "x"},
    ],
)
def test_a_class_is_found_however_it_is_wrapped(tmp_path, files):
    assert layout(write(tmp_path, files)) == BOTH


def test_git_clones_are_read_without_their_history(tmp_path):
    clone = {"queens.py": CODE, ".git/objects/ab/queens.py": "old", ".gitignore": "x"}
    write(tmp_path / "lab-1-submissions", inside("lab-1-asa", clone))
    assert layout(tmp_path) == {"lab-1-asa": ["queens.py"]}


def test_a_folder_name_stays_intact(tmp_path):
    write(tmp_path, {"[HT] Grupp Å (2)/queens.py": CODE, "Bjo\u0308rn/queens.py": CODE})
    assert list(layout(tmp_path)) == ["[HT] Grupp Å (2)", "Björn"]


@pytest.mark.parametrize(
    "files",
    [
        {"queens.py": CODE, "docs/notes.txt": "x"},
        {"queens/queens.py": CODE, "islands/islands.py": CODE},
    ],
)
def test_one_students_folder_is_a_class_of_one(tmp_path, files):
    intake = read(write(tmp_path / "anna", files))
    assert [(s.id, set(s.files)) for s in intake.submissions] == [("anna", set(files))]
    assert "class of one" in intake.notes[0]


def test_the_only_student_is_not_taken_for_a_wrapper(tmp_path):
    write(tmp_path, {"anna/part1/queens.py": CODE, "anna/part2/islands.py": CODE})
    assert list(layout(tmp_path)) == ["anna"]


def test_a_level_too_high_is_pointed_out(tmp_path):
    students = {f"{name}/queens.py": CODE for name in ("anna", "bo", "cia")}
    write(tmp_path, inside("lab1", students) | inside("lab2", students))
    assert "one entry for each student" in read(tmp_path).notes[0]


def test_two_downloads_in_one_folder_are_pointed_out(tmp_path):
    download = zipped({"anna_11_901_queens.py": CODE, "bo_12_902_queens.py": CODE})
    write(tmp_path, {"submissions.zip": download, "submissions (1).zip": download})
    assert "one entry for each student" in read(tmp_path).notes[0]


def test_a_loose_file_is_listed_and_the_teachers_own_are_not(tmp_path):
    write(tmp_path, CLASS | {"queens.py": CODE, "report/results.json": "{}"})
    intake = read_class(tmp_path, ["queens"], (tmp_path / "report",))
    assert [submission.id for submission in intake.submissions] == ["anna", "bo"]
    assert intake.notes == ["queens.py was not graded: it lies in no student's folder or zip."]


@pytest.mark.parametrize(
    ("files", "path", "cause"),
    [
        ({"notes.txt": "x"}, ".", "holds no submissions"),
        ({"queens.py": CODE}, "queens.py", "grader check"),
        ({"all.zip": zipped(CLASS)[:-30]}, "all.zip", "damaged"),
    ],
)
def test_what_is_no_class_is_refused(tmp_path, files, path, cause):
    with pytest.raises(InputError, match=cause):
        read(write(tmp_path, files) / path)


def test_a_virtual_environment_is_left_out_but_not_the_work_beside_it(tmp_path):
    venv = {"pyvenv.cfg": "", "lib/os/queens.py": "x", "Scripts/activate.py": "x"}
    write(
        tmp_path, CLASS | inside("anna/env", venv) | inside("bo/lab", venv | {"islands.py": CODE})
    )
    assert layout(tmp_path) == {"anna": ["queens.py"], "bo": ["lab/islands.py", "queens.py"]}


def test_only_files_that_a_program_can_use_are_held(tmp_path):
    large = "1 " * 100_000
    files = {"queens.py": "open('big.dat')  # see report.pdf", "big.dat": large, "log.txt": large}
    files |= {"report.pdf": "%PDF", "photo.png": b"\0\1", "small.dat": "1"}
    anna = by_id(write(tmp_path, inside("anna", files)))["anna"]
    assert sorted(anna.files) == ["big.dat", "queens.py", "small.dat"]
    assert sorted(anna.unread) == ["log.txt", "photo.png", "report.pdf"]
    assert not anna.incomplete


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
@pytest.mark.parametrize(
    ("link", "target"),
    [("cia/queens.py", "anna/queens.py"), ("cia/lab", "anna"), ("cia", "anna"), ("cia.zip", ".a")],
)
def test_a_link_is_never_followed(tmp_path, link, target):
    write(tmp_path, CLASS | {".a": zipped({"queens.py": CODE})})
    (tmp_path / link).parent.mkdir(exist_ok=True)
    (tmp_path / link).symlink_to(tmp_path / target)
    cia = by_id(tmp_path)["cia"]
    assert (cia.files, cia.incomplete) == ({}, True)
    assert "links are not followed" in cia.notes[0]


@pytest.mark.skipif(os.name == "nt", reason="no named pipes")
def test_a_pipe_is_not_opened(tmp_path):
    os.mkfifo(write(tmp_path, CLASS) / "anna" / "islands.py")
    assert "not an ordinary file" in by_id(tmp_path)["anna"].notes[0]


def test_a_folder_and_a_zip_of_one_name_are_one_student(tmp_path):
    write(tmp_path, CLASS | {"anna.zip": zipped({"islands.py": CODE})})
    assert layout(tmp_path)["anna"] == ["anna.zip/islands.py", "queens.py"]
