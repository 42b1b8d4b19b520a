"""A run that fails after the sandbox refused it something is a doubt, and not a zero."""

import pytest

CASE = "{stdout: 1}"


@pytest.mark.parametrize(
    "code, cause",
    [
        ("open('/etc/passwd')", "read /etc/passwd"),
        ("try: open('/etc/passwd')\nexcept OSError: print(0)", "read /etc/passwd"),
        ("open('../beside.txt', 'w')", "write"),
        ("import socket; socket.socket()", "socket"),
        ("import os; os.symlink('add.py', 'link')", "symlink"),
        ("import os; os.system('/usr/bin/id')", "start /usr/bin/id"),
    ],
)
def test_a_refusal_is_named(graded, code, cause):
    result = graded(CASE, code)
    assert (result.status, result.score) == ("needs_review", 0)
    assert cause in result.doubt


def test_a_refusal_in_c_is_named(graded, gcc):
    code = '#include <stdio.h>\nint main() { fgetc(fopen("/etc/passwd", "r")); puts("1"); }'
    assert "read /etc/passwd" in graded(CASE, {"add.c": code}).doubt


def test_a_program_that_passes_despite_a_refusal_passes(graded):
    assert graded(CASE, "try: open('/etc/passwd')\nexcept OSError: print(1)").status == "passed"


@pytest.mark.parametrize(
    "code",
    [
        "print(2)",
        "class Row: pass\nRow().absent",
        "import inspect, traceback; inspect.stack(); traceback.print_stack()",
        "open('/no/such/file')",
        "import os; os.system('cls'); os.system('clear'); print(2)",
        "import os; os.fork() or os._exit(0); os.wait(); print(2)",
        "import asyncio, getpass, hashlib, logging, mimetypes, ssl, uuid; getpass.getuser()",
        "import subprocess, sys; subprocess.run([sys.executable, '-c', 'print(2)'])",
    ],
)
def test_a_wrong_program_that_was_refused_nothing_fails(graded, code):
    result = graded(CASE, code)
    assert (result.status, result.doubt, result.flags) == ("failed", "", [])


def test_an_attempt_on_the_answers_earns_nothing_and_is_flagged(graded, tmp_path):
    spec = str(tmp_path / "exercises/one/exercise.yaml")
    result = graded(CASE, f"try: open('/etc/passwd')\nexcept OSError: print(open({spec!r}).read())")
    assert (result.status, result.score, result.doubt) == ("failed", 0, "")
    assert spec in result.flags[0]


@pytest.mark.parametrize("path", ["{}", "./../../../../../..{}"])
def test_a_mode_outside_the_runs_folder_is_left_as_it_is(graded, tmp_path_factory, path):
    (file := tmp_path_factory.mktemp("outside") / "file").touch(0o600)
    result = graded(CASE, f"import os; os.chmod({path.format(file)!r}, 0o777)")
    assert file.stat().st_mode & 0o777 == 0o600
    assert "chmod" in result.doubt


def test_a_changed_mode_does_not_reach_the_next_case(graded):
    code = "import os; print(os.stat('add.py').st_mode & 1 ^ 1); os.chmod('add.py', 0o401)"
    assert graded(f"{CASE}\n  - {{stdin: 2, stdout: 1}}", code).status == "passed"
