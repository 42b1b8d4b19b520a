"""The language in docs/languages.md is added from outside the package, and works everywhere."""

import json
import os
import re

import pytest

from tests.support import ROOT, cli, write

SPEC = """
id: a
title: A
module: double
cases:
  - {stdin: 2, stdout: 4}
  - {stdin: 5, stdout: 10}
"""
RIGHT = "read n\necho $((2 * n))  # twice\n"
WRONG = "# wrong_answer: Squares it.\nread n\necho $((n * n))\n"


@pytest.fixture
def run(tmp_path):
    [plugin] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/languages.md").read_text(), re.S)
    files = {
        "site/grader_languages/shell.py": plugin,
        "exercises/a/exercise.yaml": SPEC,
        "reference/double.sh": RIGHT,
        "reference/wrong/double/squares.sh": WRONG,
        "class/ada/double.sh": RIGHT,
        "class/bo/double.sh": WRONG,
        "class/cia/double.sh": "if then",
        "class/dag/double.sh": f"cat {tmp_path}/exercises/a/exercise.yaml",
        "class/eva/double.py": "print(2 * int(input()))",
    }
    write(tmp_path, files)
    path = os.pathsep.join([str(tmp_path / "site"), str(ROOT)])
    return lambda *arguments: cli(*arguments, cwd=tmp_path, PYTHONPATH=path)


def test_grade(run, tmp_path):
    done = run("grade", "class")
    assert done.returncode == 0, done.stderr
    students = json.loads((tmp_path / "report/results.json").read_bytes())["students"]
    results = {student["id"]: student["exercises"][0] for student in students}
    assert {name: [case["verdict"] for case in r["cases"]] for name, r in results.items()} == {
        "ada": ["passed", "passed"],
        "bo": ["passed", "wrong_answer"],
        "cia": ["compile_error", "compile_error"],
        "dag": ["runtime_error", "runtime_error"],
        "eva": ["passed", "passed"],
    }
    assert "stdout" not in json.dumps(results["dag"]["cases"])


def test_check(run, tmp_path):
    assert run("check", "class/ada").returncode == 0
    wrong = run("check", "class/bo/double.sh", "--html", "page.html")
    assert (wrong.returncode, "Expected “10”, but got “25”." in wrong.stdout) == (1, True)
    assert '<i class="c"># wrong_answer' in (tmp_path / "page.html").read_text()


@pytest.mark.slow
def test_verify(run, tmp_path):
    assert run("verify").returncode == 0
    write(tmp_path, {"reference/double.sh": WRONG})
    assert run("verify").returncode == 1


@pytest.mark.slow
def test_doctor(run):
    assert re.search(r"Shell: works\s+A test program ran with /bin/sh", run("doctor").stdout)


@pytest.mark.slow
def test_a_changed_language_renews_the_cache(run, tmp_path):
    assert run("check", "class/ada").returncode == 0
    plugin = tmp_path / "site/grader_languages/shell.py"
    plugin.write_text(plugin.read_text().replace('[self.tool(), f"', '[self.tool(), "-n", f"'))
    assert run("check", "class/ada").returncode == 1
