"""One student does not hurt the rest."""

import tracemalloc
from pathlib import Path

import psutil
import pytest

from tests.support import cli, grade, grade_class, write

QUICK = "limits: {time: 0.3, wall: 0.5, memory: 64}"


@pytest.mark.slow
def test_endless_loop_on_one_input_only(one_case):
    cases = "\n  - ".join(f"{{stdin: {n}, stdout: 2}}" for n in (3, 4, 5))
    result = grade(one_case(cases, QUICK), "n = input()\nwhile n == '4':\n    pass\nprint(2)")
    assert [case.verdict for case in result.cases] == ["passed", "time_limit", "passed"]
    assert (result.status, result.score) == ("partial", 2)


@pytest.mark.slow
def test_sleeper(one_case):
    [case] = grade(one_case("{stdout: 2}", QUICK), "import time\ntime.sleep(60)\nprint(2)").cases
    assert case.verdict == "time_limit"
    assert "asleep" in case.message


@pytest.mark.parametrize("printed", ["1", "'x' * 1000"])
def test_endless_output(one_case, printed):
    course = one_case("{stdout: 2}")
    tracemalloc.start()
    [case] = grade(course, f"while True:\n    print({printed})").cases
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert case.verdict == "output_limit"
    assert peak < 16 * 2**20


@pytest.mark.parametrize("source", ["a = []\nwhile True:\n    a.append([0] * 999)", "[0] * 10**12"])
def test_endless_memory(queens, source):
    [case] = grade(queens, source).cases
    assert case.verdict == "memory_limit"


def test_child_that_holds_the_output_open(queens):
    source = (
        "import os, sys, time\nchild = os.fork()\nif not child:\n    time.sleep(30)\n"
        "print(child, file=sys.stderr)\nprint(2)"
    )
    [case] = grade(queens, source).cases
    assert case.verdict == "passed"
    assert is_gone(int(case.stderr))


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_too_many_processes(one_case):
    source = "import os, time\nfor _ in range(5):\n    os.fork()\ntime.sleep(5)"
    [case] = grade(one_case("{stdout: 2}", "limits: {processes: 8}"), source).cases
    assert case.verdict == "runtime_error"
    assert "8 processes" in case.message


@pytest.mark.parametrize(
    "mess",
    [
        "os.mkdir('locked', 0)",
        "for _ in range(1500): os.mkdir('d'); os.chdir('d')",
        "open('queens.py', 'w').write('print(3)'); open('left', 'w')",
        "import builtins, math; builtins.print = math.floor = None",
        "os.set_blocking(2, False); os.close(1)",
    ],
)
def test_nothing_carries_over_to_the_next_run(queens, mess):
    tidy = "import math, os\nassert os.listdir() == ['queens.py']\nprint(math.floor(2.5))"
    students = {"messy": {"queens.py": f"import os\n{mess}"}, "tidy": {"queens.py": tidy}}
    messy, tidy = grade_class(queens, students, jobs=1).students
    assert (messy.exercises[0].status, tidy.exercises[0].status) == ("failed", "passed")


@pytest.mark.parametrize(
    "junk",
    [b"\xff\xfe", b"[" * 100_000, b'["crash","main",[],"",[]]', b'["read",99999,99999]', b"[]"],
    ids=range(5),
)
def test_junk_on_the_report_channel(queens, junk):
    source = (
        "import os\nfor fd in range(3, 30):\n    try:\n"
        f"        os.write(fd, b'\\n' + {junk!r})\n    except OSError:\n        pass\nprint(3)"
    )
    assert grade(queens, source).status == "failed"


@pytest.mark.slow
def test_hostile_output_stays_text(queens, tmp_path):
    hostile = b"\xff\xfe<b>2</b>\x1b[2J\x07\n::error::x\n  ::set-output name=a::b\n##[error]x"
    source = f"import os\nos.write(1, {hostile!r})\nos.write(2, {hostile!r})"
    write(tmp_path, {"class/eve/queens.py": source})
    checked = cli("check", "class/eve", "--html", cwd=tmp_path)
    assert checked.returncode == 1
    assert "ÿþ<b>2</b>‹U+001B›[2J" in checked.stdout
    assert not {"\x1b", "\x07"} & set(checked.stdout)
    assert "##[" not in checked.stdout
    assert not any(line.lstrip().startswith("::") for line in checked.stdout.splitlines())
    assert cli("grade", "class", cwd=tmp_path).returncode == 0
    for page in ("feedback.html", "report/report.html"):
        assert "<b>2</b>" not in Path(tmp_path, page).read_text("utf-8")


def test_syntax_error(one_case):
    result = grade(one_case("{stdout: 2}\n  - {stdout: 3}"), "n = 1\nif n\n    print(2)")
    assert [case.verdict for case in result.cases] == ["compile_error"] * 2
    assert result.cases[0].message == "queens.py:2: SyntaxError: expected ':'"
    assert result.cases[0].traceback[0].code == "if n"


@pytest.mark.parametrize(
    "source", ["print(2)".encode("utf-16"), "(" * 100_000, "-" * 100_000 + "1"], ids=range(3)
)
def test_source_that_is_no_python(queens, source):
    assert grade(queens, source).cases[0].verdict == "compile_error"
