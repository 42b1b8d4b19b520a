"""`grader import kattis`, on invented packages."""

import shutil
import stat
import zipfile

import pytest

from grader.authoring.kattis import package as package_module
from grader.authoring.kattis.importing import import_package
from grader.course.loading import load_course
from grader.errors import InputError
from grader.judging import exercise_code
from grader.results import Verdict
from tests.support import cli, grade, write

MODERN = "problem_format_version: 2025-09\nname: {en: Third, sv: Tredjedel}\n"
RIGHT = "print(int(input()) / 3)\n"
DATA = {
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "0.333333333333333333\n",
    "data/secret/1.in": "777\n",
    "data/secret/1.ans": "259\n",
}
THIRD = DATA | {
    "problem.yaml": "validator_flags: float_tolerance 1e-6\nsource: Invented Cup\nlicense: cc0\n",
    "problem_statement/problem.sv.tex": (
        "\\problemname{Tredjedel}\n% the trick\nDela $n \\le 10^{9}$ med \\texttt{3}.\n"
        "\\section*{Indata}\n\\begin{verbatim}\n5 % x\n\\end{verbatim}\n\\href{a.html}{Mer}"
    ),
    "submissions/accepted/third.py": RIGHT,
}
VALIDATOR = """import sys
from limits import SLACK
given, answer, feedback = sys.argv[1:4]
try:
    error = abs(float(sys.stdin.read()) - int(open(given).read()) / 3)
except ValueError:
    error = 1
open(feedback + "judgemessage.txt", "w").write("FOR JUDGES")
open(feedback + "teammessage.txt", "w").write("Not a third.")
sys.exit(42 if error < SLACK else 43)
"""


def imported(root, files, limit=None):
    done = import_package(write(root / "third", files), root / "exercises", None, limit, 1)
    return load_course(root / "exercises"), "\n".join(done.notes)


def tree(root):
    return {str(f.relative_to(root)): f.read_bytes() for f in root.rglob("*") if f.is_file()}


def archive(file, files, links=()):
    with zipfile.ZipFile(file, "w") as zipped:
        for name, target in dict(links).items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFLNK | 0o777) << 16
            zipped.writestr(member, target)
        for name, content in files.items():
            zipped.writestr(name, content)
    return file


def test_a_legacy_package_from_the_command_line(tmp_path):
    submissions = {
        "submissions/accepted/Third.java": "class Third {}",
        "submissions/accepted/old.py": "#!/usr/bin/env python2\nprint input() / 3.0\n",
        "submissions/accepted/other.py3": "print(f'{int(input()) / 3:.7e}')\n",
        "submissions/wrong_answer/floor.py": "print(int(input()) // 3)\n",
        "submissions/run_time_error/floor.py": "print(1 // 0)\n",
        "submissions/time_limit_exceeded/quick.py": RIGHT,
        "submissions/slow_accepted/slow.py": RIGHT,
    }
    write(tmp_path / "third", THIRD | submissions)
    done = cli("import", "kattis", "third", "-j1", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "Cases: 2. Points: 1. Time limit: 1 s." in done.stdout
    for why in ("Third.java: the exercise does not", "old.py: the", "quick.py: its label may"):
        assert why in done.stdout
    assert "slow.py: its label promises no verdict" in done.stdout
    reference = tree(tmp_path / "reference")
    assert len(reference) == 4
    assert reference["wrong/third/run_time_error-floor.py"].startswith(b"# runtime_error: ")
    verified = cli("verify", "-j1", cwd=tmp_path)
    assert verified.returncode == 0, verified.stdout

    [exercise] = load_course(tmp_path / "exercises").exercises
    assert (exercise.title, exercise.limits.memory, exercise.limits.output) == (
        "Tredjedel",
        2048,
        8,
    )
    assert [case.hidden for case in exercise.cases] == [False, True]
    assert (exercise.folder / "statement.sv.md").read_text() == (
        "Dela $n \\le 10^{9}$ med `3`.\n\n## Indata\n\n```\n5 % x\n```\n\n[Mer](a.html)\n\n"
        "*Invented Cup · cc0*\n"
    )


def test_output_is_judged_as_it_was_written(tmp_path):
    answers = {"data/sample/1.ans": "Å\n", "data/secret/1.ans": "Å\n"}
    files = DATA | answers | {"problem.yaml": "validator_flags: space_change_sensitive"}
    course, notes = imported(tmp_path, files, limit=2)
    assert "there is no reference" in notes
    programs = {
        "input(); print('Å')": 1,
        "input('n: '); print('Å')": 0,
        "print('n: ', end=''); input(); print('Å')": 0,
        "print('Å', end='\\r\\n')": 0,
        "print('A\\u030a')": 0,
        "open(1, 'wb').write(b'\\xc5\\n')": 0,
    }
    assert {program: grade(course, program).score for program in programs} == programs


@pytest.mark.slow
def test_a_custom_validator_grades_and_goes_with_the_kit(tmp_path, monkeypatch):
    files = DATA | {
        "problem.yaml": MODERN + "constants: {slack: 0.01}\nlanguages: [python3, java]",
        "statement/problem.en.md": "Within {{slack}}, {{unknown}}.",
        "output_validator/__main__.py": "import time; time.sleep(0.2)\n" + VALIDATOR,
        "output_validator/limits.py": "SLACK = {{slack}}\n",
        "submissions/accepted/third.py": RIGHT,
    }
    course, _notes = imported(tmp_path, files)
    assert course.exercises[0].languages == ["python"]
    assert (course.folder / "third/statement.en.md").read_text() == "Within 0.01, {{unknown}}.\n"
    exercise_code.load_function(course.exercises[0], "checker.py", "check")
    monkeypatch.setattr(exercise_code, "TIMEOUT_SECONDS", 0.1)
    assert grade(course, "print(round(int(input()) / 3, 2))", jobs=1).score == 1
    result = grade(course, "print(0)", jobs=1)
    assert result.cases[0].message == "Not a third."
    assert "FOR JUDGES" not in repr(result)

    assert cli("handout", "kit", cwd=tmp_path).returncode == 0
    assert not any(b"777" in content for content in tree(tmp_path / "kit").values())
    for folder in ("third", "exercises", "reference"):
        shutil.rmtree(tmp_path / folder)
    for program, status in ((RIGHT, 0), ("input('n: '); print(1 / 3)", 1)):
        write(tmp_path / "kit", {"third.py": program})
        checked = cli("check", cwd=tmp_path / "kit", GRADER_CACHE=str(tmp_path / "elsewhere"))
        assert checked.returncode == status, checked.stdout
    assert "Not a third." in checked.stdout


def test_a_validator_in_c_that_crashes_gives_a_grader_error(tmp_path, needs):
    needs("gcc")
    source = """#include <stdio.h>
#include "codes.h"
int main(void) { double x; return scanf("%lf", &x) != 1 ? 0 : x > 0 ? YES : NO; }"""
    files = THIRD | {
        "problem.yaml": "validation: custom",
        "output_validators/sign/sign.c": source,
        "output_validators/sign/codes.h": "enum { YES = 42, NO };",
    }
    course, _notes = imported(tmp_path, files)
    verdicts = [grade(course, f"print({text!r})").cases[0].verdict for text in ("1", "-1", "x")]
    assert verdicts == [Verdict.PASSED, Verdict.WRONG_ANSWER, Verdict.GRADER_ERROR]


def test_settings_of_single_cases_and_submissions(tmp_path):
    files = DATA | {
        "problem.yaml": MODERN + "limits: {time_limit: 2.5, memory: 128}",
        "data/sample/test_group.yaml": "output_validator_args: [float_tolerance, 1e-2]",
        "data/secret/1.yaml": "hint: Mind the point.",
        "data/secret/1.files/notes/a.txt": "A",
        "data/secret/2.in": "2\n",
        "data/secret/2.ans": "0.7\n",
        "data/secret/2.yaml": "output_validator_args: [float_absolute_tolerance, 0.1]",
        "data/invalid_input/1.in": "x\n",
        "submissions/submissions.yaml": "'odd/{a,b}.*': {required: [WA], language: python3}",
        "submissions/odd/b.txt": RIGHT,
        "submissions/accepted/a.py": "print(f'{int(input()) / 3:g}')",
        "submissions/accepted/mislabelled.py": "print(1)",
    }
    course, notes = imported(tmp_path, files)
    [exercise] = course.exercises
    assert [c.checker.name for c in exercise.cases] == ["checker.py", "tokens", "checker_2.py"]
    assert [case.files for case in exercise.cases] == [{}, {"notes/a.txt": "A"}, {}]
    assert (exercise.limits.time, exercise.limits.memory) == (2.5, 128)
    assert exercise.spec.hints[0].text == "Mind the point."
    assert "mislabelled.py gets “wrong answer” here" in notes
    assert sorted(tree(course.reference)) == [
        "alternatives/third/accepted-mislabelled.py",
        "third.py",
        "wrong/third/odd-b.txt.py",
    ]


def burning(seconds):
    return f"import time\nwhile time.process_time() < {seconds}: pass\n{RIGHT}"


@pytest.mark.slow
def test_python_does_not_set_a_limit_that_lets_slow_solutions_through(tmp_path, needs):
    needs("gcc")
    in_c = """#include <stdio.h>
#include <time.h>
int main(void) { double n; while (clock() < %s * CLOCKS_PER_SEC); scanf("%%lf", &n);
printf("%%.9f", n / 3); }"""
    files = THIRD | {"submissions/accepted/third.py": burning(1)}
    files["problem.yaml"] += "limits: {time_multiplier: 20}"
    course, _notes = imported(tmp_path / "alone", files)
    assert course.exercises[0].limits.time > 4
    files["submissions/accepted/third.c"] = in_c % 0
    files["submissions/time_limit_exceeded/slow.c"] = in_c % 4.5
    course, notes = imported(tmp_path, files)
    assert course.exercises[0].limits.time == 1
    assert "Left out submissions/accepted/third.py" in notes
    assert sorted(tree(course.reference)) == ["third.c", "wrong/third/time_limit_exceeded-slow.c"]


def test_links_in_a_folder_and_in_an_archive_give_the_same(tmp_path):
    links = {"data/secret/2.in": "1.in", "data/secret/2.ans": "1.ans", "data/secret/s": "../sample"}
    folder = write(tmp_path / "third", THIRD)
    for name, target in links.items():
        (folder / name).symlink_to(target)
    inside = [{f"third/{name}": text for name, text in part.items()} for part in (THIRD, links)]
    sources = [
        folder,
        archive(tmp_path / "third.kpp", THIRD, links),
        archive(tmp_path / "download (1).zip", *inside),
    ]
    trees = []
    for number, source in enumerate(sources):
        done = import_package(source, tmp_path / str(number) / "exercises", None, 1, 1)
        assert done.cases == 4
        trees.append(tree(tmp_path / str(number)))
    assert trees[0] == trees[1] == trees[2]
    assert sum(name.endswith(".in") for name in trees[0]) == 2


def refusal(root, source):
    with pytest.raises(InputError) as error:
        import_package(source, root / "course" / "exercises", None, None, 1)
    assert not (root / "course").exists()
    return str(error.value)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("{root}/outside", "leads out"),
        ("gone", "leads nowhere"),
        ("..", "circle"),
        ("2.in", "circle"),
    ],
)
def test_bad_links(tmp_path, target, cause):
    write(tmp_path, {"outside": "5\n"})
    target = target.format(root=tmp_path)
    (write(tmp_path / "third", THIRD) / "data/secret/2.in").symlink_to(target)
    assert cause in refusal(tmp_path, tmp_path / "third")
    zipped = archive(tmp_path / "a.zip", THIRD, {"data/secret/2.in": target})
    assert cause in refusal(tmp_path, zipped)


def test_bad_archives(tmp_path, monkeypatch):
    write(tmp_path, {"text.zip": "no zip", "outside/kept": ""})
    assert "cannot be read as a zip" in refusal(tmp_path, tmp_path / "text.zip")
    assert "no problem.yaml" in refusal(tmp_path, archive(tmp_path / "a.zip", DATA))
    assert "leads out" in refusal(tmp_path, archive(tmp_path / "a.zip", THIRD | {"../x": ""}))
    through = archive(tmp_path / "a.zip", THIRD, {"data": str(tmp_path / "outside")})
    assert "cannot be read as a zip" in refusal(tmp_path, through)
    assert tree(tmp_path / "outside") == {"kept": b""}
    monkeypatch.setattr(package_module, "MAX_MEBIBYTES", 1)
    large = archive(tmp_path / "a.zip", THIRD | {"README": "0" * 2**20})
    assert "more than" in refusal(tmp_path, large)


SCORE_WRITER = {
    "problem.yaml": MODERN + "type: scoring",
    "output_validator/run": 'echo 1 > "$3"score.txt; exit 42',
}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "an interactive problem"),
        ({"problem.yaml": "validation: custom score"}, "scores from the output validator"),
        ({"problem.yaml": "type: scoring\ngrading: {objective: min}"}, "minimised"),
        ({"problem.yaml": MODERN + "type: [scoring, multi-pass]"}, "a multi-pass problem"),
        ({"problem.yaml": MODERN + "type: submit-answer"}, "a submit-answer problem"),
        ({"problem.yaml": MODERN + "languages: [java]"}, "none of Python 3"),
        ({"problem.yaml": MODERN, "data/secret/1.yaml": "args: [-v]"}, "program arguments"),
        ({"problem.yaml": MODERN, "static_validator/a.py": ""}, "a static validator"),
        ({"problem.yaml": MODERN, "output_validator/A.java": ""}, "not one program in"),
        ({"problem.yaml": MODERN, "output_validator/build": "echo oops"}, "oops"),
        (SCORE_WRITER, "Scores from the output validator"),
        ({"include/cpp/driver.cpp": ""}, "include files (include/cpp)"),
        ({"problem.yaml": "problem_format_version: 2031-01"}, "2031-01"),
        ({"problem.yaml": "validator_flag: x"}, "unknown field `validator_flag`"),
        ({"problem.yaml": "validator_flags: exact"}, "cannot use “exact”"),
        ({"problem.yaml": "validation: custom"}, "holds no program"),
        ({"problem.yaml": "name: [a"}, "problem.yaml:"),
        ({"problem.yaml": MODERN, "data/testdata.yaml": "range: 0 1"}, "earlier version"),
        ({"data/secret/test_group.yaml": ""}, "needs “problem_format_version"),
        ({"data/secret/2.in": ""}, "data/secret/2.in has no answer"),
        ({"data/secret/1.in": b"\xe5\n"}, "data/secret/1.in:1: not UTF-8"),
        ({"submissions/accepted/third.py": "print 1"}, "--time-limit"),
    ],
)
def test_refused_by_name_with_nothing_written(tmp_path, files, cause):
    assert cause in refusal(tmp_path, write(tmp_path / "third", THIRD | files))


@pytest.mark.parametrize(
    "own",
    [
        {"exercises/third/notes.txt": "mine"},
        {"reference/third.c": "mine"},
        {"reference/wrong/third/a.py": "mine"},
        {"exercises/week/one/exercise.yaml": "{id: third, title: a, module: a}"},
    ],
)
def test_nothing_is_overwritten(tmp_path, own):
    write(write(tmp_path, own) / "third", THIRD)
    before = tree(tmp_path)
    with pytest.raises(InputError, match="is in the way"):
        import_package(tmp_path / "third", tmp_path / "exercises", None, 1, 1)
    assert tree(tmp_path) == before
    import_package(tmp_path / "third", tmp_path / "exercises", "Lab 2", 1, 1)
    assert tree(tmp_path).items() > before.items()
    assert (tmp_path / "reference/lab_2.py").read_text() == RIGHT
