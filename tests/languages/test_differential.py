"""A run and a plain one agree on the output, the exit status and the written files."""

import re
import subprocess
import sys
import tempfile
import venv
from contextlib import closing
from pathlib import Path

import pytest

from grader.limits import Limits
from grader.running import interpreter
from grader.running.runners import open_runner
from grader.running.stimulus import Stimulus
from tests.running.both_runners import (  # noqa: F401
    WINDOWS,
    WINE,
    build,
    posix_only,
    program_of,
    runner,
    source_of,
)
from tests.support import write

# ruff: noqa: F811 - each test's `runner` is the fixture

STDIN = "3\n1 2 3\nåäö\n"
LIMITS = Limits(time=10, wall=20)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")
BEYOND_WINE = {
    "a pool of processes": "under Wine, it often hangs with real Python too",
    "shutil and pathlib": "Wine 8 lacks CopyFile2",
}


def sections(mark, text):
    first, *rest = re.split(rf"^{mark} (.*)\n", text, flags=re.MULTILINE)
    return first, dict(zip(rest[::2], rest[1::2], strict=True))


def corpus(file):
    return sections("===", Path(__file__).with_name(file).read_text("utf-8"))[1]


PROGRAMS = corpus("ordinary_programs.txt")
LIBRARY_PROGRAMS = corpus("library_programs.txt")
COMPILED_PROGRAMS = corpus("compiled_programs.txt")
KEPT_BACK = {"utimensat", "/etc/passwd", "/etc/group"}
"""Copying and packing files goes well without their times and owners' names."""
C_HEADERS = """
    assert.h dirent.h errno.h locale.h math.h pthread.h semaphore.h setjmp.h signal.h stdio.h
    stdlib.h string.h sys/mman.h sys/resource.h sys/stat.h sys/wait.h time.h unistd.h wchar.h
"""
CPP_HEADERS = "filesystem fstream future iostream map random"


def plain(output):
    """Python on Windows ends its lines with CRLF; a run's standard output is alike everywhere."""
    return output.replace(b"\r\n", b"\n") if WINDOWS else output


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """With no packages, whose .pth files would import things ahead of the program."""
    venv.create(folder := tmp_path_factory.mktemp("venv"), symlinks=not WINDOWS)
    return folder / ("Scripts/python.exe" if WINDOWS else "bin/python")


@pytest.fixture(scope="module")
def sandbox():
    with closing(open_runner(sandbox=True)) as opened:
        yield opened


def plain_run(command, folder, files):
    """The output, the exit status and the written files."""
    write(folder, files)
    (stdin := folder.with_name("stdin")).write_bytes(STDIN.encode())
    # A pool needs a socket there, and a socket's path must be short.
    with stdin.open("rb") as stream, tempfile.TemporaryDirectory() as short:
        done = subprocess.run(
            command,
            cwd=folder,
            env=interpreter.environment(short),
            stdin=stream,
            capture_output=True,
            timeout=60,
        )
    found = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    written = {name: path.read_bytes() for name, path in found.items() if name not in files}
    assert b"SyntaxError" not in done.stderr
    assert done.stdout or done.returncode or written
    return plain(done.stdout), done.returncode, written


def plain_python(python, folder, files):
    return plain_run([python, "-B", "-X", "utf8", "main.py"], folder, files)


def assert_ends_alike(runner, source, plain_ending):
    built = build(runner, source)
    stimulus = Stimulus(limits=LIMITS, stdin=STDIN, output_files=tuple(plain_ending[2]))
    seen = source.language.program(source, built).run(runner, stimulus)
    assert seen.exceeded is None
    ending = plain(seen.stdout), seen.exit_status, seen.written
    assert ending == plain_ending, seen.stderr + seen.report
    # Else each wrong answer of such a program would go to the teacher.
    assert {refusal.subject for refusal in seen.refusals} <= KEPT_BACK


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[posix_only] * ("(posix)" in name)) for name in PROGRAMS]
)
def test_a_run_ends_as_real_python_does(runner, python, name, tmp_path):
    if WINE and name in BEYOND_WINE:
        pytest.skip(BEYOND_WINE[name])
    code, beside = sections("---", PROGRAMS[name])
    ending = plain_python(python, tmp_path / "run", {"main.py": code, **beside})
    assert_ends_alike(runner, source_of(code, beside=beside), ending)


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("name", LIBRARY_PROGRAMS)
def test_a_library_works_in_the_sandbox(sandbox, python, name, tmp_path):
    code, beside = sections("---", LIBRARY_PROGRAMS[name])
    source = source_of(code, beside=beside)
    source.packages = tuple(re.findall(r"\(needs (.*)\)", name))
    files = {"main.py": code, **beside}
    ending = plain_python(sys.executable if source.packages else python, tmp_path / "run", files)
    assert ending[1] == 0
    assert_ends_alike(sandbox, source, ending)


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("name", COMPILED_PROGRAMS)
def test_a_compiled_program_ends_as_under_plain_gcc(sandbox, needs, name, tmp_path):
    is_cpp = "(c++)" in name
    main, compiler = ("main.cpp", needs("g++")) if is_cpp else ("main.c", needs("gcc"))
    headers = (CPP_HEADERS if is_cpp else C_HEADERS).split()
    code = "".join(f"#include <{header}>\n" for header in headers)
    code += f"int main() {{\n{COMPILED_PROGRAMS[name]}}}\n"
    build = [compiler, *["-std=c++20"] * is_cpp, "-w", main, "-lm", "-pthread"]
    subprocess.run(build, cwd=write(tmp_path, {main: code}), check=True)
    (tmp_path / "run").mkdir()
    ending = plain_run([tmp_path / "a.out"], tmp_path / "run", {})
    assert_ends_alike(sandbox, source_of(code, main), ending)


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
    builds = [program_of(runner, code + comment) for comment in ("", "", " # mine")]
    [output] = {program.run(runner, Stimulus(limits=LIMITS)).stdout for program in builds}
    assert output
