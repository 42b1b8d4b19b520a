"""The teacher's files lie beside every program, and are never taken for the student's."""

import json
import zipfile

import pytest

from grader.authoring.gradescope import write_autograder
from grader.authoring.handout import write_handout
from grader.course.loading import load_course
from grader.errors import SpecError
from tests.grading.test_cluster import cluster
from tests.support import cli, grade, grade_class, make_course, write

SPEC = """
id: square
title: Square
module: square
provided: [shapes.py, data]
cases:
  - {call: Square(2).describe(), returns: "'4 cm2'"}
"""
SHAPES = """\
class Shape:
    def area(self):
        raise NotImplementedError

    def describe(self):
        return f"{self.area()} {open('data/unit.txt').read()}"
"""
FILES = {"shapes.py": SHAPES, "data/unit.txt": "cm2", "data/.DS_Store": "junk"}
RIGHT = """\
from shapes import Shape
class Square(Shape):
    def __init__(self, side): self.side = side
    def area(self): return self.side ** 2
"""
UNFINISHED = RIGHT.replace("def area", "def aria")
FAKE = "class Shape:\n    def describe(self): return '4 cm2'\n"


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path, SPEC, FILES)


def test_a_program_imports_and_opens_provided_files(course):
    result = grade(course, RIGHT)
    assert (result.status, list(result.sources), result.notes) == ("passed", ["square.py"], [])
    assert list(course.exercises[0].provided) == ["shapes.py", "data/unit.txt"]


def test_a_changed_copy_is_not_used_and_a_failure_then_needs_review(course):
    result = grade(course, {"square.py": UNFINISHED, "shapes.py": FAKE})
    assert (result.status, result.score) == ("needs_review", 0)
    assert result.doubt.startswith("shapes.py differs")
    assert result.cases[0].traceback[-1].code == "raise NotImplementedError"
    assert list(result.sources) == ["square.py"]


@pytest.mark.slow
def test_a_package_cannot_stand_in_for_a_provided_module(course):
    assert grade(course, {"square.py": UNFINISHED, "shapes/__init__.py": FAKE}).score == 0


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ({"shapes.py": SHAPES, "data/unit.txt": "cm2"}, "missing"),
        ({"lab/Shapes (1).py": SHAPES.replace("\n", "\r\n")}, "missing"),
        ({"shapes.py": SHAPES + RIGHT}, "needs_review"),
    ],
)
def test_a_copy_alone_is_work_only_if_it_was_changed(course, files, status):
    assert grade(course, files).status == status


@pytest.mark.slow
def test_copies_change_neither_the_graded_file_nor_its_fingerprint(course):
    students = {
        "alone": {"square.py": RIGHT},
        "in a folder": {"square/main.py": RIGHT, "square/shapes.py": SHAPES},
    }
    alone, with_copy = grade_class(course, students).students
    assert (with_copy.exercises[0].status, with_copy.notes) == ("passed", [])
    assert alone.exercises[0].fingerprint == with_copy.exercises[0].fingerprint


@pytest.mark.slow
def test_a_provided_name_that_resembles_the_module_is_no_candidate(graded):
    base = {"add_base.py": "TWO = 2"}
    work = {"add (1).py": "from add_base import TWO\nprint(TWO)", **base}
    result = graded("{stdout: 2}", work, "provided: [add_base.py]", base)
    assert (result.status, result.file, result.notes) == ("passed", "add (1).py", [])


@pytest.mark.slow
def test_a_provided_module_imports_another_file_of_the_students(graded):
    work = {"add.py": "import engine", "player.py": "print(2)"}
    result = graded("{stdout: 2}", work, "provided: [engine.py]", {"engine.py": "import player"})
    assert (result.status, list(result.sources)) == ("passed", ["add.py", "player.py"])


@pytest.mark.slow
def test_a_cases_file_wins_over_a_provided_one(graded):
    case, work = "{files: {n.txt: '2'}, stdout: 2}", "print(open('n.txt').read())"
    assert graded(case, work, "provided: [n.txt]", {"n.txt": "1"}).status == "passed"


@pytest.mark.slow
def test_a_c_program_gets_headers_and_data(graded, gcc):
    files = {"name.h": '#define NAME "n.bin"\n', "n.bin": b"\2\0\xff"}
    source = '#include <stdio.h>\n#include "name.h"\n'
    source += 'int main() { printf("%d", getc(fopen(NAME, "r"))); }'
    result = graded("{stdout: 2}", {"add.c": source}, "provided: [name.h, n.bin]", files)
    assert (result.status, list(result.sources)) == ("passed", ["add.c"])


@pytest.mark.slow
def test_a_changed_provided_file_is_not_answered_from_the_cache(tmp_path, course):
    cache = tmp_path / "cache.sqlite"
    assert grade(course, RIGHT, cache=cache).status == "passed"
    changed = make_course(tmp_path, SPEC, FILES | {"data/unit.txt": "m2"})
    assert grade(changed, RIGHT, cache=cache).status == "failed"


@pytest.mark.slow
def test_a_teachers_tests_use_provided_files(tmp_path):
    tests = """\
import pytest
from shapes import Shape
from square import Square

@pytest.mark.parametrize("unit", open("data/unit.txt").read().split())
def test_square(unit):
    assert isinstance(Square(1), Shape) and Square(1).describe().endswith(unit)
"""
    spec = SPEC.partition("cases:")[0] + "cases_from: test_it.py"
    result = grade(make_course(tmp_path, spec, FILES | {"test_it.py": tests}), RIGHT)
    assert [(case.name, case.verdict) for case in result.cases] == [("test_square[cm2]", "passed")]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent.py", "has no file “absent.py”"),
        ("../one/shapes.py", "has no file"),
        (".", "has no file"),
        ("exercise.yaml", "holds cases"),
        ("hidden", "“hidden/1.in” holds cases"),
        ("Square.py", "would replace the student's own program"),
    ],
)
def test_a_file_that_cannot_be_provided_is_refused_at_its_line(tmp_path, name, cause):
    files = FILES | {"hidden/1.in": "1", "hidden/1.out": "1", "Square.py": ""}
    spec = SPEC.replace("data]", f"{name}]") + "cases_from: hidden"
    with pytest.raises(SpecError, match=rf"exercise\.yaml:5: .*{cause}"):
        make_course(tmp_path, spec, files)


def test_a_syntax_error_in_a_provided_file_is_the_teachers(tmp_path):
    with pytest.raises(SpecError, match=r"shapes\.py:2"):
        make_course(tmp_path, SPEC, FILES | {"shapes.py": "\nclass Shape"})


def test_too_many_files_are_refused(tmp_path):
    with pytest.raises(SpecError, match="at most 200 files"):
        make_course(tmp_path, SPEC, FILES | {f"data/{number}": "" for number in range(200)})


def test_the_kit_has_a_working_copy_unless_two_exercises_disagree(tmp_path, course):
    other = {"exercise.yaml": SPEC.replace("square", "cube"), **FILES, "data/unit.txt": "cm3"}
    write(tmp_path / "exercises/two", other)
    write_handout(load_course(tmp_path / "exercises"), kit := tmp_path / "kit")
    assert (kit / "shapes.py").read_text() == SHAPES
    assert not (kit / "data").exists()
    units = [e.provided["data/unit.txt"] for e in load_course(kit / "exercises").exercises]
    assert sorted(units) == [b"cm2", b"cm3"]


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["", "portable"])
def test_a_student_checks_in_the_kit(tmp_path, course, runner):
    write_handout(course, kit := tmp_path / "kit")
    assert "shapes.py" not in (untouched := cli("check", cwd=kit)).stdout + untouched.stderr
    checked = cli("check", cwd=write(kit, {"square.py": RIGHT}), GRADER_RUNNER=runner)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert "shapes.py" not in checked.stdout


@pytest.mark.slow
def test_the_reference_generates_verifies_and_is_bundled_for_gradescope(tmp_path):
    generator = (
        "from grader.toolkit import Input\n"
        "def generate(random, size): return Input(call=f'Square({size}).describe()')"
    )
    spec = SPEC + "groups: [{name: large, hidden: true, generate: [9]}]"
    write(tmp_path / "exercises/one", {"exercise.yaml": spec, "generator.py": generator, **FILES})
    write(tmp_path / "reference", {"square.py": RIGHT, "shapes.py": FAKE})
    assert cli("generate", cwd=tmp_path).returncode == 0
    assert "81 cm2" in (tmp_path / "exercises/one/generated.yaml").read_text()
    assert cli("verify", cwd=tmp_path).returncode == 0
    write_autograder(load_course(tmp_path / "exercises"), tmp_path / "bundle.zip", "hidden")
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        names = [name for name in bundle.namelist() if name.endswith(("shapes.py", "unit.txt"))]
    assert names == ["exercises/one/shapes.py", "exercises/one/data/unit.txt"]


@pytest.mark.slow
def test_the_report_shows_only_the_students_source(tmp_path, course):
    work = {"square.py": RIGHT, "shapes.py": SHAPES}
    write(tmp_path / "class/ada", work)
    write(tmp_path / "class/bo", work)
    assert cli("grade", "class", cwd=tmp_path).returncode == 0
    results = json.loads((tmp_path / "report/results.json").read_bytes())
    assert [list(s["exercises"][0]["sources"]) for s in results["students"]] == [["square.py"]] * 2


@pytest.mark.slow
def test_workers_on_a_cluster_get_the_provided_files(tmp_path, course):
    pytest.importorskip("distributed")
    (tmp_path / "exercises/one/shapes.py").unlink()  # Workers need no shared disk.
    with cluster(tmp_path, {}) as (address, _workers):
        assert grade(course, RIGHT, scheduler=address).status == "passed"
