"""Work that was handed in is never a silent zero."""

import io
import json
import zipfile

import pytest

from tests.support import cli, write

RIGHT, WRONG = "print(int(input()) + 1)", "print(0)"
SPEC = "id: a\ntitle: A\nmodule: add\ncases: [{stdin: 1, stdout: 2}]\n"
WRITTEN = SPEC + "review: {file: svar.md, rubric: [{points: 1, text: Why}]}"


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": [RIGHT]}]})
VENV = {"pyvenv.cfg": "home = C:\\Python", "Scripts/activate_this.py": "import os"}
# Each hand-in, the status that it gets, and the file that the teacher is shown.
PROGRAMS = {
    "text": ({"add.txt": RIGHT}, "needs_review", "add.txt"),
    "markdown": ({"add.md": f"```python\n{RIGHT}\n```"}, "needs_review", "add.md"),
    "notebook": ({"Untitled.ipynb": NOTEBOOK}, "needs_review", "Untitled.ipynb"),
    "java": ({"Main.java": "class Main {}"}, "needs_review", "Main.java"),
    "zip": ({"work": zipped({"add.py": RIGHT})}, "needs_review", "work"),
    "photo": ({"IMG_1.jpg": b"\xff\xd8\0"}, "needs_review", "IMG_1.jpg"),
    "empty and main": ({"add.py": "", "main.py": RIGHT}, "needs_review", "main.py"),
    "wrong and main": ({"add.py": WRONG, "main.py": RIGHT}, "needs_review", "main.py"),
    "wrong and second": ({"add.py": WRONG, "add_2.py": RIGHT}, "needs_review", "add_2.py"),
    "wrong and text": ({"add.py": WRONG, "add.txt": RIGHT}, "needs_review", "add.txt"),
    "in scripts": ({**VENV, "Scripts/add.py": RIGHT}, "passed", "Scripts/add.py"),
    "only an excuse": ({"hej.txt": "I ran out of time."}, "missing", ""),
    "both wrong": ({"add.py": WRONG, "scratch.py": "print(5)"}, "failed", "add.py"),
    "wrong and notes": ({"add.py": WRONG, "notes.txt": "It was hard."}, "failed", "add.py"),
    "right and main": ({"add.py": RIGHT, "main.py": WRONG}, "passed", "add.py"),
    "many helpers": (
        {"add.py": "import " + ", ".join(f"h{n}" for n in range(9))}
        | {f"h{n}.py": f"x = {n}" for n in range(9)},
        "failed",
        "add.py",
    ),
}
ANSWERS = {
    "svar.docx": zipped({"word/document.xml": "<p>Därför.</p>"}),
    "svar.pdf": b"%PDF-1.7\n\0",
    "svar.txt": "Därför.".encode("utf-16"),
}


def grade_folders(folder, spec, students):
    files = {f"class/{name}/{path}": c for name, own in students.items() for path, c in own.items()}
    done = cli("grade", "class", cwd=write(folder, {"exercises/a/exercise.yaml": spec, **files}))
    assert (folder / "report/results.json").exists(), done.stderr
    results = json.loads((folder / "report/results.json").read_bytes())
    return {student["id"]: student for student in results["students"]}


@pytest.fixture(scope="module")
def students(tmp_path_factory):
    hand_ins = {name: files for name, (files, _status, _file) in PROGRAMS.items()}
    return grade_folders(tmp_path_factory.mktemp("programs"), SPEC, hand_ins)


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_in_an_unusual_form(students, name):
    _files, status, file = PROGRAMS[name]
    [result] = students[name]["exercises"]
    assert result["status"] == status
    assert file in result.get("doubt" if status == "needs_review" else "file", "")


@pytest.mark.slow
def test_a_written_answer_in_an_unusual_form(tmp_path):
    alone = {f"alone {n}": {name: ANSWERS[name]} for n, name in enumerate(ANSWERS)}
    beside = {
        f"beside {n}": {name: ANSWERS[name], "add.py": RIGHT} for n, name in enumerate(ANSWERS)
    }
    students = grade_folders(tmp_path, WRITTEN, alone | beside)
    for name, files in (alone | beside).items():
        [result] = students[name]["exercises"]
        assert result["status"] == "needs_review"
        assert next(iter(files)) in " ".join([result.get("doubt", ""), *result.get("notes", [])])


def test_only_a_short_text_with_another_name_is_taken_for_a_message(tmp_path):
    hand_ins = {
        "excuse": {"hej.txt": "I ran out of time."},
        "essay": {"hej.txt": "It ends because n shrinks. " * 9},
        "named": {"mitt svar.txt": "n shrinks."},
    }
    students = grade_folders(tmp_path, WRITTEN, hand_ins)
    statuses = {name: student["exercises"][0]["status"] for name, student in students.items()}
    assert statuses == {"excuse": "missing", "essay": "needs_review", "named": "needs_review"}
