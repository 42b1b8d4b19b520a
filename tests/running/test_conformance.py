"""One suite that every runner must pass."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import msgspec
import psutil
import pytest

from grader.languages.c import building
from grader.limits import MIB, Limits
from grader.running.child.tasks import Execute
from grader.running.job import Job, RunnerError
from grader.running.monitor import STDERR_KEPT
from grader.running.observation import KILLED, Exceeded, Prompt, Read, read_events
from grader.running.scratch import PREFIX
from grader.running.stimulus import Stimulus
from tests.running.both_runners import (
    WINDOWS,
    WINE,
    build,
    posix_only,
    program_of,
    run,
    runner,  # noqa: F401 - a fixture
    source_of,
)
from tests.support import ROOT

# ruff: noqa: F811 - each test's `runner` is the fixture

BRIEF = Limits(time=0.5)
SPAWN = """
import os, subprocess, sys, time
def spawn(code):
    return subprocess.Popen([sys.executable, "-S", "-c", code])
"""


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def test_streams_and_status(runner):
    code = "import sys; print(input()[::-1]); print('oops', file=sys.stderr); sys.exit(7)"
    seen = run(runner, code, stdin="åäö→\n")
    assert (seen.stdout.decode(), seen.stderr, seen.exit_status) == ("→öäå\n", b"oops\n", 7)
    assert (seen.exceeded, seen.reads_unknown) == (None, False)


@pytest.mark.parametrize("repeats", [1, 5000], ids=["paced", "whole"])
@pytest.mark.parametrize("layer", ["", ".buffer"])
def test_bytes_pass_unchanged(runner, layer, repeats):
    stdin = "a\r\nb\x1a\0ö\n" * repeats
    seen = run(runner, f"import sys; sys.stdout{layer}.write(sys.stdin{layer}.read())", stdin=stdin)
    assert seen.stdout == stdin.encode()


def test_nothing_carries_over(runner):
    code = """
import builtins, os, stat
print(os.listdir(), hasattr(builtins, "mark"), "MARK" in os.environ)
builtins.mark = os.environ["MARK"] = "1"
os.makedirs("a/b"); open("a/b/c", "w").close(); os.chmod("a/b/c", stat.S_IREAD)
print(os.getcwd())
"""
    for _time in range(2):
        found, folder = run(runner, code).stdout.decode().splitlines()
        assert found == "['main.py'] False False"
        assert not os.path.exists(os.path.join(folder, "a"))


def test_the_graders_environment_and_packages_are_out_of_sight(runner, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    seen = run(runner, "import os; print('SECRET' in os.environ); import msgspec")
    assert seen.stdout == b"False\n"
    assert read_events(seen.report).crash.subject == "msgspec"


def test_a_program_that_cannot_be_started_is_the_graders_fault(runner):
    task = Execute(command=["./missing.exe"], environment={})
    with pytest.raises(RunnerError):
        runner.run(Job(task=task, limits=Limits()))
    assert run(runner, "print(1)").stdout == b"1\n"


class TestLimits:
    @pytest.mark.slow
    def test_cpu(self, runner):
        seen = run(runner, "print('x', flush=True)\nwhile True: pass", limits=BRIEF)
        assert (seen.exceeded, seen.exit_status, seen.stdout) == (Exceeded.TIME, KILLED, b"x\n")
        assert seen.time >= BRIEF.time

    @pytest.mark.slow
    def test_cpu_of_children(self, runner):
        seen = run(runner, SPAWN + "spawn('while True: pass').wait()", limits=BRIEF)
        assert seen.exceeded is Exceeded.TIME

    def test_cpu_within_the_limit_is_reported(self, runner):
        seen = run(runner, "import time\nwhile time.process_time() < 0.3: pass")
        assert seen.exceeded is None
        assert seen.time >= 0.2

    @posix_only
    def test_cpu_is_checked_after_exit(self, runner):
        assert run(runner, "pass", limits=Limits(time=1e-6)).exceeded is Exceeded.TIME

    @pytest.mark.slow
    def test_wall(self, runner):
        seen = run(runner, "import time; time.sleep(60)", limits=Limits(wall=0.5))
        assert seen.exceeded is Exceeded.WALL

    @pytest.mark.slow
    def test_sleep_is_not_cpu_time(self, runner):
        assert run(runner, "import time; time.sleep(0.7)", limits=BRIEF).exceeded is None

    def test_memory(self, runner):
        code = "import time; kept = [b'x' * 2**20 for _ in range(100)]; time.sleep(60)"
        assert run(runner, code, limits=Limits(memory=64)).exceeded is Exceeded.MEMORY

    @pytest.mark.skipif(WINE, reason="Wine keeps no figures after exit")
    def test_memory_is_checked_after_exit(self, runner):
        seen = run(runner, "n = 50; b'x' * (n << 20)", limits=Limits(memory=48))
        assert seen.exceeded is Exceeded.MEMORY

    def test_the_graders_memory_is_not_charged(self, runner):
        ballast = b"x" * (80 * MIB)
        assert run(runner, "pass").memory < 50 < len(ballast) / MIB

    def test_output(self, runner):
        seen = run(runner, "while True: print('x' * 999)")
        assert seen.exceeded is Exceeded.OUTPUT
        assert 0 < len(seen.stdout) < MIB

    @pytest.mark.parametrize(("size", "exceeded"), [(MIB, None), (MIB + 1, Exceeded.OUTPUT)])
    def test_output_to_the_byte(self, runner, size, exceeded):
        assert run(runner, f"open(1, 'wb').write(b'x' * {size})").exceeded is exceeded

    @pytest.mark.parametrize(("size", "exceeded"), [(MIB, None), (2 * MIB, Exceeded.OUTPUT)])
    def test_output_to_one_file(self, runner, size, exceeded):
        assert run(runner, f"open('notes', 'wb').write(b'x' * {size})").exceeded is exceeded

    def test_a_large_input_file_is_not_output(self, runner):
        seen = run(runner, "print(len(open('in').read()))", files={"in": "x" * 2 * MIB})
        assert (seen.exceeded, int(seen.stdout)) == (None, 2 * MIB)

    def test_written_files(self, runner):
        code = "for n in range(40): open(str(n), 'w').write('x' * 500_000)"
        assert run(runner, code, limits=Limits(files=4)).exceeded is Exceeded.FILES

    def test_stderr_is_clipped_and_not_limited(self, runner):
        seen = run(runner, "import sys; sys.stderr.write('first' + 'x' * 3_000_000 + 'last')")
        assert seen.exceeded is None
        assert seen.stderr.startswith(b"first") and seen.stderr.endswith(b"last")
        assert len(seen.stderr) <= STDERR_KEPT

    @pytest.mark.parametrize(
        "start",
        ["threading.Thread(target=time.sleep, args=[60]).start()", "spawn(sleep)"],
        ids=["threads", "processes"],
    )
    def test_processes(self, runner, start):
        code = f"""{SPAWN}
import threading
sleep = "import time; time.sleep(60)"
for _ in range(12): {start}
time.sleep(60)
"""
        limits = Limits(time=10, wall=20, processes=8, memory=1024)
        assert run(runner, code, limits=limits).exceeded is Exceeded.PROCESSES


class TestSurvivors:
    LEAVE_AN_ORPHAN = f"""{SPAWN}
spawn({SPAWN!r} + "print(spawn('import time; time.sleep(60)').pid)").wait()
"""

    @pytest.mark.slow
    @pytest.mark.parametrize("then", ["", "while True: pass"], ids=["exit", "limit"])
    def test_orphans_end_with_the_run(self, runner, then):
        seen = run(runner, self.LEAVE_AN_ORPHAN + then, limits=Limits(time=1.5 if WINDOWS else 0.5))
        assert not is_alive(int(seen.stdout))
        assert seen.exceeded is (Exceeded.TIME if then else None)

    def test_everything_ends_when_the_grader_is_killed(self, runner, tmp_path):
        code = self.LEAVE_AN_ORPHAN + (
            "open('next', 'w').write(str(os.getpid())); os.rename('next', 'pid'); time.sleep(60)"
        )
        code = code.replace("print(", "open('orphan', 'w').write('%d' % ")
        script = f"""
from grader.limits import Limits
from tests.running.both_runners import *
runner = PortableRunner() if {type(runner).__name__!r} == "PortableRunner" else open_runner(sandbox=True)
run(runner, {code!r}, limits=Limits(time=10, wall=60))
"""  # noqa: E501
        scratch = dict.fromkeys(("TMPDIR", "TEMP"), str(tmp_path))
        grader = subprocess.Popen(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | scratch
        )
        try:
            [file] = eventually(lambda: list(tmp_path.glob(f"{PREFIX}*/pid")))
            pids = [int(file.read_text()), int(file.with_name("orphan").read_text())]
            assert all(map(is_alive, pids))
        finally:
            grader.kill()
            grader.wait()
        eventually(lambda: not any(map(is_alive, pids)))


def eventually(condition):
    for _try in range(1500):
        if result := condition():
            return result
        time.sleep(0.02)
    pytest.fail("it never happened")


class TestDialogue:
    def test_prompts_and_reads_are_marked(self, runner):
        code = "print('Hej å'); a = input('First? '); print('Second:', end=''); print(a + input())"
        seen = run(runner, code, stdin="1\n2\n", dialogue=True)
        assert seen.stdout.decode() == "Hej å\nSecond:12\n"
        assert read_events(seen.report).console == [Prompt(7, "First? "), Read(7, 0), Read(14, 2)]

    @pytest.mark.parametrize("read", ["open(0).readline()", "sys.stdin.buffer.readline()"])
    def test_other_ways_to_read(self, runner, read):
        seen = run(runner, f"import sys; print('n?'); {read}; print('done')", stdin="1\n2\n")
        assert read_events(seen.report).console == [Read(3, 0)]

    @pytest.mark.slow
    def test_a_killed_program_can_show_all_that_it_printed(self, runner):
        seen = run(runner, "print('x')\nwhile True: pass", limits=BRIEF, line_buffered=True)
        assert seen.stdout == b"x\n"


class TestCalls:
    def test_value_and_state_afterwards(self, runner):
        code = "LOADED = print('loading')\ndef f(xs): xs.append('å\\n'); return (1, None)"
        seen = run(runner, code, setup="xs = []", call="f(xs)", after=("xs",))
        events = read_events(seen.report)
        assert events.called.output_offset == len("loading\n")
        values = map(msgspec.json.decode, [events.returned.value, *events.returned.after])
        assert list(values) == [["tuple", 1, None], ["list", "å\n"]]

    def test_a_value_may_be_larger_than_the_output_limit(self, runner):
        seen = run(runner, "def f(): return 'x' * 2**21", call="f()")
        assert seen.exceeded is None
        assert len(read_events(seen.report).returned.value) == 2**21 + 2

    def test_but_not_of_any_size(self, runner):
        assert run(runner, "def f(): return 'x' * 2**24", call="f()").exceeded is Exceeded.OUTPUT

    def test_an_exception_that_is_allowed(self, runner):
        seen = run(runner, "def f(): raise KeyError(1)", call="f()", may_raise=True)
        events = read_events(seen.report)
        assert (seen.exit_status, events.crash.during) == (0, "call")
        assert events.crash.classes[:2] == ["KeyError", "LookupError"]

    def test_exit_during_import(self, runner):
        events = read_events(run(runner, "f = exit()", call="f()").report)
        assert (events.crash.during, events.returned) == ("import", None)


class TestCrashes:
    def test_only_the_students_frames(self, runner):
        beside = {"lib/files.py": "import json\ndef load():\n    json.loads('')"}
        seen = run(runner, "from lib import files\nfiles.load()", beside=beside)
        crash = read_events(seen.report).crash
        assert (seen.exit_status, crash.classes[0]) == (1, "JSONDecodeError")
        assert crash.frames == [("main.py", 2, "<module>"), ("lib/files.py", 3, "load")]

    def test_syntax_error(self, runner):
        built = build(runner, source_of("x = 1\r\nif x\r\n"))
        crash = read_events(built.report).crash
        assert (built.exit_status, crash.during) == (1, "compile")
        assert crash.frames == [("main.py", 2, "")]

    def test_endless_recursion(self, runner):
        crash = read_events(run(runner, "def f(): f()\nf()").report).crash
        assert crash.classes[0] == "RecursionError"

    def test_deep_recursion_through_c(self, runner):
        code = """
import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def depth(n): return n and 1 + depth(n - 1)
print(depth(50_000))
"""
        assert run(runner, code).stdout == b"50000\n"

    @posix_only
    def test_a_signal(self, runner):
        assert run(runner, "import os; os.kill(os.getpid(), 15)").exit_status == -15


class TestFiles:
    def test_given_and_collected(self, runner):
        code = "open('out.txt', 'wb').write(open('data/å.dat', 'rb').read() * 2)"
        files = {"data/å.dat": "ö\r\n\n"}
        seen = run(runner, code, files=files, output_files=("out.txt", "absent.txt"))
        assert seen.written == {"out.txt": "ö\r\n\n".encode() * 2}

    def test_text_is_utf_8(self, runner):
        code = "open('out', 'w').write(open('in').read().upper())"
        seen = run(runner, code, files={"in": "å→"}, output_files=("out",))
        assert seen.written == {"out": "Å→".encode()}

    def test_loose_names(self, runner):
        code = "open('OUT.TXT', 'w').write(open('IN.DAT').read())"
        names = {"files": {"in.dat": "1"}, "output_files": ("out.txt",), "loose_file_names": True}
        assert run(runner, code, **names).written == {"out.txt": b"1"}

    def test_an_old_output_is_not_collected(self, runner):
        assert run(runner, "", beside={"out": "old"}, output_files=("out",)).written == {}


@pytest.mark.slow
@pytest.mark.parametrize("start", ["", "import sys; sys.setrecursionlimit(5000)"])
def test_profile(runner, start):
    code = f"{start}\ndef fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(60)"
    seen = run(runner, code, limits=Limits(time=0.8), profile=True)
    profile = read_events(seen.report).profile
    assert (profile.function, profile.depth, profile.at[::2]) == ("fib", 60, ("main.py", "fib"))
    assert profile.calls > profile.repeated_calls > 0


C_PROGRAM = r"""
#include <stdio.h>
int depth(volatile int n) { volatile char room[64] = {0}; return n ? 1 + depth(n - 1) + *room : 0; }
int main(void) {
    int n;
    printf("n? ");
    if (scanf("%d", &n) != 1) return 3;
    if (n == -1) for (volatile int spin = 0;;) spin++;
    if (n == -2) return *(volatile int *)0;
    puts("ok");
    FILE *out = fopen("out.txt", "w");
    fprintf(out, "%d", depth(n));
    return 0;
}
"""


class TestCompiled:
    @pytest.fixture(scope="class")
    @staticmethod
    def answer(runner, needs):
        needs("gcc", "clang")
        program = program_of(runner, C_PROGRAM, "main.c")

        def to(stdin):
            stimulus = Stimulus(limits=BRIEF, stdin=stdin, output_files=("out.txt",))
            return program.run(runner, stimulus)

        return to

    def test_streams_files_and_status(self, answer):
        seen = answer("5\n")
        assert (seen.exit_status, seen.stdout, seen.written) == (0, b"n? ok\n", {"out.txt": b"5"})
        assert answer("").exit_status == 3

    def test_reads_are_marked_or_said_to_be_unknown(self, answer):
        seen = answer("5\n")
        has_glibc = sys.platform == "linux" and "CS_GNU_LIBC_VERSION" in os.confstr_names
        assert seen.reads_unknown is not has_glibc
        assert read_events(seen.report).console == [Read(3, 0)] * has_glibc

    def test_deep_recursion(self, answer):
        assert answer("500000\n").written == {"out.txt": b"500000"}

    @pytest.mark.slow
    def test_cpu(self, answer):
        assert answer("-1\n").exceeded is Exceeded.TIME

    def test_crash(self, answer):
        assert answer("-2\n").exit_status == (0xC0000005 if WINDOWS else -11)

    def test_compile_error(self, runner, needs):
        needs("gcc", "clang")
        built = build(runner, source_of("int main() { return x; }", "main.c"))
        assert built.exit_status and b"main.c:1:" in built.stderr
        assert b"\r" not in built.stderr

    def test_a_compiler_that_is_too_old_is_not_the_students_fault(self, runner, needs, monkeypatch):
        needs("gcc", "clang")
        monkeypatch.setattr(building, "_proven", set())
        source = source_of("int main() {}", "main.c")
        source.language = msgspec.structs.replace(source.language, flags=("-std=gnu3000",))
        with pytest.raises(RunnerError, match="gnu3000"):
            build(runner, source)
