"""What a CI pipeline gets from check, grade and verify."""

import json
import os
import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
import yaml
from click import unstyle
from hypothesis import example, given
from hypothesis import strategies as st

from grader.reports.ci import github, suites
from grader.reports.ci.junit import write_junit
from grader.reports.ci.suites import Suite, SuiteCase
from grader.reports.terminal import styles
from grader.results import Excerpt
from tests.support import cli, grade_class, make_course, write

DOUBLE = """
id: a
title: Double
module: double
cases:
  - {name: zero, stdin: 0, stdout: 0}
  - {name: one, stdin: 1, stdout: 2}
  - {name: two, stdin: 2, stdout: 4}
  - {name: secret, stdin: 7654321, stdout: 15308642, hidden: true}
"""
LATER = "id: b\ntitle: Later\nmodule: later\ncases: [{stdout: 1}]\n"
RIGHT = "print(2 * int(input()))\n"
HALF_RIGHT = "print(2 * int(input()) % 4)\n"
NOISY = r"""
n = int(input())
text = "\n  ::warning::a\r::add-mask::b ##[error]c #ـ#[error]d \x1b[31m\0\ufffe ]]></pre><b>"
print(n, text) if n else print(0)
if n > 1:
    raise ValueError(text + str(n))
"""


def commands(log):
    """The lines that GitHub's runner would obey."""
    found, token = [], None
    for line in re.split(r"[\r\n]", log.replace("ـ", "")):
        if token:
            token = None if line == f"::{token}::" else token
        elif line.startswith("::stop-commands::"):
            token = line.split("::")[2]
        elif line.lstrip().startswith("::") or "##[" in line:
            found.append(line)
    assert token is None
    return found


@pytest.fixture
def root(tmp_path):
    files = {"exercises/a/exercise.yaml": DOUBLE, "exercises/b/exercise.yaml": LATER}
    (tmp_path / "work/.git").mkdir(parents=True)
    return write(tmp_path, files)


def check(root, source, *arguments, **environment):
    write(root / "work", {"double.py": source} if source else {})
    return cli("check", "work", "--exercises", "exercises", *arguments, cwd=root, **environment)


def test_junit_summary_and_annotations_keep_output_as_text(root):
    summary = root / "summary.md"
    ran = check(
        root, NOISY, "--junit", "out/r.xml", GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY=str(summary)
    )
    assert ran.returncode == 1
    assert [line.split("::")[1] for line in commands(ran.stdout + ran.stderr)] == [
        "error file=double.py,title=a Double%3A one",
        "error file=double.py,line=6,title=a Double%3A two",
    ]
    [suite] = ElementTree.parse(root / "out/r.xml").getroot()
    assert (suite.get("name"), suite.get("tests"), suite.get("failures")) == ("a Double", "4", "3")
    assert [(case.get("name"), case.get("line"), len(case)) for case in suite] == [
        ("01 zero", None, 0),
        ("02 one", None, 1),
        ("03 two", "6", 1),
        ("04 #4", None, 1),
    ]
    assert "ValueError" in suite[2].findtext("failure")
    page = summary.read_text()
    assert "<td>1/4</td>" in page and "&lt;/pre&gt;&lt;b&gt;" in page and "<b>" not in page
    everything = ran.stdout + page + (root / "out/r.xml").read_text()
    assert not any(secret in everything for secret in ("7654321", "15308642", "\x1b"))


def test_what_a_checker_prints_is_not_obeyed(root):
    checker = "def check(attempt):\n    print(attempt.output)\n"
    write(root / "exercises/a", {"exercise.yaml": DOUBLE + "checker: c.py", "c.py": checker})
    ran = check(root, "print('::warning::x')", GITHUB_ACTIONS="true")
    assert "::warning::x" in ran.stdout
    assert commands(ran.stdout) == commands(ran.stderr) == []


PIECES = st.lists(st.sampled_from([*"#[: \n\r\x85\xa0\u200bـx", "error"]), max_size=6).map("".join)


@given(PIECES, PIECES, PIECES)
@example("#", "#[error]", "")
@example("", "##", "[error]")
@example("x" * 90, " ::", "error::")
def test_no_text_becomes_a_command(before, marked, after):
    text = before + marked + after
    lines = [styles.safe(text), styles.one_line(text), *styles.paragraph(text)]
    lines += styles.block(text, text) + styles.marked_block(
        "", Excerpt(before, marked, after), "red"
    )
    assert commands(unstyle("\n".join(lines))) == []


def test_ordinary_code_is_shown_as_it_is():
    code = "std::cout << a[::2] << ::max(x, y); # [1]"
    assert styles.safe(code) == code


@pytest.mark.slow
def test_the_limits_of_github_and_gitlab_hold(tmp_path):
    entries = [
        SuiteCase("a", "\ud800\0", "failure", "m", "😀%\n" * 3000, file="a,b.py", line=line)
        for line in range(1, 700)
    ]
    many = [Suite("a", entries)]
    found = github.annotations(many)
    assert len(found) == 10 and "file=a%2Cb.py,line=1," in found[0]
    message = found[0].split("::")[2].replace("%0A", "\n").replace("%25", "%")
    assert len(message.encode("utf-16")) // 2 <= 4096
    summary = tmp_path / "summary.md"
    for _step in range(2):
        github.append_summary(many, summary)
    assert 2**19 < summary.stat().st_size <= 2**20
    write_junit(many, tmp_path / "r.xml")
    assert (tmp_path / "r.xml").stat().st_size < 10_000_000
    assert len(ElementTree.parse(tmp_path / "r.xml").findall(".//failure")) == len(entries)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("least", "status"),
    [("2", 0), ("2,5", 1), ("50%", 0), ("50.01%", 1), ("101%", 2), ("half", 2)],
)
def test_min_score(root, least, status):
    assert check(root, HALF_RIGHT, "--min-score", least).returncode == status


@pytest.mark.slow
def test_an_exercise_not_begun_fails_only_if_it_is_required(root):
    assert check(root, None, "--junit", "r.xml").returncode == 0
    assert check(root, RIGHT).returncode == 0
    write(root, {"exercises/b/exercise.yaml": LATER + "required: true"})
    ran = check(root, RIGHT, "--junit", "r.xml")
    assert ran.returncode == 1 and "not begun" in ran.stdout
    assert ElementTree.parse(root / "r.xml").getroot().get("failures") == "1"
    assert check(root, RIGHT, "--min-score", "1").returncode == 1
    assert cli("check", "work/double.py", cwd=root).returncode == 0


def test_junit_never_overwrites_the_work(root):
    assert check(root, RIGHT, "--junit", "work/double.py").returncode == 2
    assert (root / "work/double.py").read_text() == RIGHT


@pytest.mark.slow
def test_untrusted_work_cannot_bring_its_own_course(root):
    write(root, {"work/exercises/a/exercise.yaml": LATER.replace("later", "double")})
    (root / "work/link").symlink_to(root / "exercises")
    assert check(root, "print(1)", "--untrusted").returncode == 1
    for arguments in (
        ["work"],
        ["work", "--exercises", "work"],
        ["work/link", "--exercises", "work/exercises"],
        ["work/double.py", "--exercises", "exercises"],
    ):
        ran = cli("check", "--untrusted", *arguments, cwd=root)
        assert ran.returncode == 2 and "--untrusted" in ran.stderr


@pytest.mark.slow
def test_untrusted_work_is_never_run_without_the_sandbox(root):
    assert check(root, RIGHT, GRADER_LANDLOCK_ABI="0").returncode == 0
    ran = check(root, RIGHT, "--untrusted", GRADER_LANDLOCK_ABI="0")
    assert ran.returncode == 3 and "sandbox" in ran.stderr


@pytest.mark.slow
def test_verify_writes_junit(root):
    write(root, {"reference/double.py": RIGHT})
    assert cli("verify", "--junit", "r.xml", cwd=root).returncode == 1
    report = ElementTree.parse(root / "r.xml").getroot()
    assert [(s.get("tests"), s.get("failures")) for s in report] == [("2", "0"), ("1", "1")]


@pytest.mark.slow
def test_grade_writes_a_suite_for_each_student(root):
    write(root / "class", {"ada/double.py": RIGHT, "::warning::##[error]/double.py": NOISY})
    summary = root / "summary.md"
    environment = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)}
    ran = cli("grade", "class", "--only", "a", "--junit", "r.xml", cwd=root, **environment)
    assert ran.returncode == 0 and commands(ran.stdout + ran.stderr) == []
    report = ElementTree.parse(root / "r.xml").getroot()
    assert sorted(suite.get("failures") for suite in report) == ["0", "3"]
    assert "7654321" not in (root / "r.xml").read_text() + summary.read_text()
    assert "<code>ada</code>" in summary.read_text()


def test_a_very_large_class_has_a_test_for_each_exercise(tmp_path):
    results = grade_class(make_course(tmp_path, DOUBLE), {"bo": {"double.py": HALF_RIGHT}})
    results.students *= suites.MOST_CASES // 4 + 1
    [entry] = suites.class_suites(results)[0].entries
    assert (entry.outcome, entry.message) == ("failure", "partly right: 2/4")


@pytest.mark.slow
def test_the_kits_workflows_install_from_the_teachers_source_and_pass(root):
    source = "git+https://git.example.edu/course/grader.git@v1"
    assert cli("handout", "kit", "--install-from", source, cwd=root).returncode == 0
    kit = root / "kit"
    assert f'pip install "{source}"' in (kit / "README.md").read_text()
    gitlab = yaml.safe_load((kit / ".gitlab-ci.yml").read_text())
    steps = yaml.safe_load((kit / ".github/workflows/check.yml").read_text())["jobs"]["check"][
        "steps"
    ]
    assert f"'{source}'" in json.dumps(steps)
    assert [step["run"] for step in steps if "run" in step] == gitlab["check"]["script"]

    stand_ins = f'pip() {{ echo "pip $*"; }}; grader() {{ "{sys.executable}" -m grader "$@"; }}'
    script = "\n".join(["set -e", stand_ins, *gitlab["check"]["script"]])
    ran = subprocess.run(
        ["sh", "-c", script], cwd=kit, env=os.environ | gitlab["variables"], capture_output=True
    )
    assert ran.returncode == 0 and f"pip install {source}".encode() in ran.stdout
    assert (kit / gitlab["check"]["artifacts"]["reports"]["junit"]).exists()


@pytest.mark.slow
def test_a_wheel_goes_into_the_kit_and_a_bare_name_is_refused(root):
    write(root, {"dist/exercise_grader-1-py3-none-any.whl": "wheel"})
    for source in ("grader", "https://example.edu/${{ secrets.X }}"):
        assert cli("handout", "kit", "--install-from", source, cwd=root).returncode == 2
    cli("handout", "kit", "--install-from", "dist/exercise_grader-1-py3-none-any.whl", cwd=root)
    assert (root / "kit/exercises/exercise_grader-1-py3-none-any.whl").read_text() == "wheel"
    assert (
        '"exercises/exercise_grader-1-py3-none-any.whl"'
        in (root / "kit/.gitlab-ci.yml").read_text()
    )


def test_the_kit_installs_the_exercises_packages(root):
    spec = "{id: np, title: N, module: arrays, packages: [numpy], cases: [{stdout: 1}]}"
    write(root, {"exercises/np/exercise.yaml": spec})
    assert cli("handout", "kit", cwd=root).returncode == 0
    assert (root / "kit/exercises/requirements.txt").read_text() == "numpy\n"
    for name in ("README.md", ".gitlab-ci.yml", ".github/workflows/check.yml"):
        [line] = [t for t in (root / "kit" / name).read_text().split("\n") if "pip install" in t]
        assert line.endswith(" -r exercises/requirements.txt")


@pytest.mark.slow
def test_the_kit_and_gradescope_get_the_teachers_python(root):
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    assert cli("handout", "kit", cwd=root).returncode == 0
    assert cli("export", "gradescope", cwd=root).returncode == 0
    guide = (root / "kit/README.md").read_text()
    assert f"    python{version} -m venv" in guide and f"`py -{version} -m venv" in guide
    assert f"image: python:{version}\n" in (root / "kit/.gitlab-ci.yml").read_text()
    assert f'version: "{version}"' in (root / "kit/.github/workflows/check.yml").read_text()
    with zipfile.ZipFile(root / "autograder.zip") as archive:
        assert f"\nversion={version}\n" in archive.read("setup.sh").decode()
        assert "msgspec" in archive.read("requirements.txt").decode()
