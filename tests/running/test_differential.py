"""A run and real `python main.py` agree on the output, the exit status and the written files."""

import re
import subprocess
import tempfile
import venv
from pathlib import Path

import pytest

from grader.limits import Limits
from grader.running import interpreter
from grader.running.programs import Stimulus
from tests.running.both_runners import WINDOWS, WINE, posix_only, program_of, run, runner  # noqa: F401
from tests.support import write

# ruff: noqa: F811 - each test's `runner` is the fixture

STDIN = "3\n1 2 3\nåäö\n"
LIMITS = Limits(time=10, wall=20)
BEYOND_WINE = {
    "a pool of processes": "under Wine, it often hangs with real Python too",
    "shutil and pathlib": "Wine 8 lacks CopyFile2",
}


def sections(mark, text):
    first, *rest = re.split(rf"^{mark} (.*)\n", text, flags=re.MULTILINE)
    return first, dict(zip(rest[::2], rest[1::2], strict=True))


PROGRAMS = sections("===", Path(__file__).with_name("ordinary_programs.txt").read_text("utf-8"))[1]


def plain(output):
    """Python on Windows ends its lines with CRLF; a run's standard output is alike everywhere."""
    return output.replace(b"\r\n", b"\n") if WINDOWS else output


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """With no packages, whose .pth files would import things ahead of the program."""
    venv.create(folder := tmp_path_factory.mktemp("venv"), symlinks=not WINDOWS)
    return folder / ("Scripts/python.exe" if WINDOWS else "bin/python")


def real_python(python, folder, files):
    """The output, the exit status and the written files."""
    write(folder, files)
    (stdin := folder.with_name("stdin")).write_bytes(STDIN.encode())
    # A pool needs a socket there, and a socket's path must be short.
    with stdin.open("rb") as stream, tempfile.TemporaryDirectory() as short:
        done = subprocess.run(
            [python, "-B", "-X", "utf8", "main.py"],
            cwd=folder,
            env=interpreter.environment(short),
            stdin=stream,
            capture_output=True,
            timeout=60,
        )
    found = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    written = {name: path.read_bytes() for name, path in found.items() if name not in files}
    assert b"SyntaxError" not in done.stderr
    return plain(done.stdout), done.returncode, written


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[posix_only] * ("(posix)" in name)) for name in PROGRAMS]
)
def test_a_run_ends_as_real_python_does(runner, python, name, tmp_path):
    if WINE and name in BEYOND_WINE:
        pytest.skip(BEYOND_WINE[name])
    code, beside = sections("---", PROGRAMS[name])
    stdout, status, written = real_python(python, tmp_path / "run", {"main.py": code, **beside})
    assert stdout or status or written

    seen = run(runner, code, beside=beside, limits=LIMITS, stdin=STDIN, output_files=tuple(written))
    assert seen.exceeded is None
    assert (plain(seen.stdout), seen.exit_status, seen.written) == (stdout, status, written), (
        seen.stderr + seen.report
    )


@pytest.mark.parametrize(
    "code",
    [
        "import random; print(random.random(), random.Random().random())",
        "import random, time; random.seed(time.time()); print(random.random())",
        "import random, time; random.seed(time.time_ns()); print(random.random())",
        "import random; random.seed(); print(random.SystemRandom().random(), random.random())",
        "import secrets, uuid; print(secrets.token_hex(), uuid.uuid4())",
    ],
)
def test_chance_falls_alike_in_every_run(runner, code):
    programs = [program_of(runner, code + comment) for comment in ("", "", " # mine")]
    [output] = {program.run(runner, Stimulus(limits=LIMITS)).stdout for program in programs}
    assert output
