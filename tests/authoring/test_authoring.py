"""An author's commands, on a course of their own."""

import json

import jsonschema
import pytest
import yaml

from grader.authoring import generating
from grader.authoring.handout import write_handout
from grader.course.loading import CourseFolder
from grader.errors import InputError
from grader.languages.python.mutants import mutants
from tests.support import ROOT, cli, first_is_quick, make_course, write

SPEC = """
id: top
title: Largest
module: top
limits: {time: 0.5}
checker: checker.py
stored_answers: [SECRET-TABLE]
review: {file: top.md, rubric: [{points: 2, text: SECRET-RUBRIC}]}
hints:
  - {case: unseen, text: SECRET-HINT}
groups:
  - name: examples
    cases:
      - {stdin: 1 2, stdout: 2}
      - {name: unseen, stdin: -90001 -90002, stdout: -90001, hidden: true}
    generate: [2]
  - {name: large, hidden: true, generate: [9, 9]}
"""
FILES = {
    "exercises/top/exercise.yaml": SPEC,
    "exercises/top/statement.md": "Print the largest.",
    "exercises/top/starter.py": "numbers = input().split()\n",
    "exercises/top/generator.py": "from grader.toolkit import Input\nfrom ..shared import secret\n"
    "def generate(random, size):\n"
    "    return Input(stdin=' '.join(str(random.randint(1, 999)) for _ in range(size)))",
    "exercises/top/checker.py": "from grader.toolkit import Wrong\nfrom ..shared.same import same\n"
    "def check(attempt):\n    if not same(attempt):\n        raise Wrong('No.')",
    "exercises/shared/same.py": "def same(a):\n    return a.output.split() == a.expected.split()",
    "exercises/shared/secret.py": "# SECRET-SOLVER",
    "reference/top.py": "print(max(map(int, input().split())))  # SECRET-REFERENCE",
    "reference/top.md": "SECRET-MODEL",
    "reference/wrong/top/last.py": "# wrong_answer: Takes the last.\nprint(input().split()[-1])",
}


@pytest.fixture
def course(tmp_path):
    assert cli("generate", cwd=write(tmp_path, FILES)).returncode == 0
    return tmp_path


def test_a_first_exercise(tmp_path):
    for command in (["new", "lab 1.10", "--title", 'Sum: "two"'], ["generate"], ["verify"]):
        assert cli(*command, cwd=tmp_path).returncode == 0
    assert (tmp_path / "exercises/lab_1_10/hidden/1.out").read_text() == "0\n"
    assert 'Sum: "two"' in cli("list", cwd=tmp_path).stdout
    shown = cli("show", "lab 1.10", cwd=tmp_path).stdout
    assert "2 3" in shown and "-7" not in shown
    assert cli("new", "lab 1.10", cwd=tmp_path).returncode == 2


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes(course):
    file = course / "exercises/top/generated.yaml"
    public = file.read_bytes()
    cli("generate", "--seed", "mine", cwd=course)
    mine = file.read_bytes()
    before, after = (yaml.safe_load(data)["groups"] for data in (public, mine))
    assert before["examples"] == after["examples"]
    assert before["large"] != after["large"]
    assert "up to date" in cli("generate", cwd=course).stdout
    file.unlink()
    cli("generate", "--seed", "mine", cwd=course)
    assert file.read_bytes() == mine


def test_generate_writes_no_file_too_large_to_read(course, monkeypatch):
    file = course / "exercises/top/generated.yaml"
    before = file.read_bytes()
    monkeypatch.setattr(generating, "MAX_FILE_SIZE", 100)
    incomplete = CourseFolder(course / "exercises").load(complete=False)
    with pytest.raises(InputError, match="top: The generated cases exceed"):
        list(generating.generate(incomplete, "mine"))
    assert file.read_bytes() == before


UNSOUND = {
    "wrong answer on case 1": {"reference/top.py": "print(1)"},
    "it passes": {
        "reference/wrong/top/a.py": "# wrong_answer: None.\n" + FILES["reference/top.py"]
    },
    "should get “time limit”": {"reference/wrong/top/a.py": "# time_limit: Slow.\nprint(1)"},
    "no 3× margin": {
        "reference/alternatives/top/plain.py": "import time\nn = max(map(int, input().split()))\n"
        "while n == 2 and time.process_time() < 0.2: pass\nprint(n)"
    },
    "passes an answer that is empty": {
        "exercises/shared/same.py": "def same(a):\n    return a.output.strip() in a.expected"
    },
    "failed with ValueError": {
        "exercises/shared/same.py": "def same(a):\n    return int(a.output) == int(a.expected)"
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("finding", first_is_quick(UNSOUND))
def test_verify_finds_what_is_unsound(course, finding):
    done = cli("verify", cwd=write(course, UNSOUND[finding]), GRADER_SPEED_FACTOR="1")
    assert done.returncode == 1
    assert [line for line in done.stdout.splitlines() if "✗" in line and finding in line]


@pytest.mark.slow
def test_verify_lists_mutants_that_survive(course):
    source = "top = -99999\nfor n in map(int, input().split()):\n"
    source += "    if n > top:\n        top = n\nprint(top)"
    write(course, {"reference/top.py": source})
    done = cli("verify", "--mutants", cwd=course)
    survivors = [
        line.partition("survives: ")[2] for line in done.stdout.splitlines() if "survives" in line
    ]
    assert done.returncode == 1
    assert "module: if n > top: → if n >= top:" in survivors
    write(course, {"reference/equivalent/top.yaml": yaml.dump({"equivalent": {"why": survivors}})})
    assert cli("verify", "--mutants", cwd=course).returncode == 0


def test_mutants_differ_from_the_source_and_each_other():
    source = (
        "def f(a: list[int]) -> None:\n    a[0] = 1\n    a.pop()\n    return not a or 0 < a[0] + 1"
    )
    found = list(mutants(source))
    assert len({mutant.source for mutant in found} - {source}) == len(found) == 13


@pytest.mark.slow
def test_the_kit_holds_no_secret_and_can_be_checked(course, tmp_path_factory):
    cli("generate", "--seed", "SECRET-SEED", cwd=course)
    kit = tmp_path_factory.mktemp("kit")
    assert cli("handout", kit, cwd=course).returncode == 0
    everything = "".join(file.read_text() for file in kit.rglob("*") if file.is_file())
    hidden = yaml.safe_load((course / "exercises/top/generated.yaml").read_text())["groups"][
        "large"
    ]
    for secret in ("SECRET", "90001", hidden[0]["stdin"], "def generate"):
        assert secret not in everything

    assert "No exercise is begun" in cli("check", cwd=kit).stdout
    done = cli("check", cwd=write(kit, {"top.py": FILES["reference/top.py"]}))
    assert done.returncode == 0
    assert "Hidden cases remain, which your teacher runs: 3." in done.stdout
    assert "All cases passed" not in done.stdout
    assert cli("handout", kit, cwd=course).returncode == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cases", "maximum"),
    [
        pytest.param("cases: [PUBLIC, HIDDEN, HIDDEN]", "3", marks=pytest.mark.slow),
        pytest.param("cases: [HIDDEN]", "1", marks=pytest.mark.slow),
        ("groups: [{name: a, points: 10, cases: [PUBLIC, HIDDEN, HIDDEN]}]", "10"),
        ("cases: [PUBLIC]\ngroups: [{name: a, points: 4.5, cases: [HIDDEN]}]", "5.5"),
    ],
)
def test_a_kit_lists_the_teachers_maximum(tmp_path, cases, maximum):
    cases = cases.replace("PUBLIC", "{stdout: a}").replace("HIDDEN", "{stdout: b, hidden: true}")
    write(tmp_path, {"exercises/a/exercise.yaml": f"id: a\ntitle: A\nmodule: a\n{cases}"})
    write(tmp_path, {"exercises/course.yaml": "title: Course"})
    assert cli("handout", "kit", cwd=tmp_path).returncode == 0
    for folder in (tmp_path, tmp_path / "kit"):
        assert cli("list", cwd=folder).stdout.split()[-1] == maximum


def test_no_kit_is_written_that_students_could_not_open(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.authoring.handout.MAX_FILE_SIZE", 20)
    with pytest.raises(InputError, match="queens: the public cases exceed"):
        write_handout(make_course(tmp_path), tmp_path / "kit")
    assert not (tmp_path / "kit").exists()


def test_the_schema_takes_the_bundled_specs_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(json.loads(cli("schema").stdout))
    specs = [yaml.safe_load(file.read_bytes()) for file in ROOT.glob("exercises/**/exercise.yaml")]
    assert specs
    for spec in specs:
        validator.validate(spec)
    assert not validator.is_valid(specs[0] | {"limit": 1})
