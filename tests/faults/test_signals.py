"""A run may signal its own processes, and no others, on new kernels and on old ones."""

import subprocess

import pytest

from tests.support import grade

pytestmark = pytest.mark.usefixtures("kernel")
on_any_kernel = pytest.mark.parametrize(
    "kernel", ["this kernel", "Linux 5.15", "no supervisor"], indirect=True
)

C = "#include <signal.h>\n#include <stdio.h>\n#include <sys/wait.h>\n#include <unistd.h>\n"
END_THEIR_CHILDREN = {
    "a pool in a with statement": """
import multiprocessing
with multiprocessing.Pool() as pool:
    print(sum(pool.map(abs, [-1, 1])))
""",
    "a process that is terminated": """
import multiprocessing, time
child = multiprocessing.Process(target=time.sleep, args=[60])
child.start(); child.terminate(); child.join()
print(2)
""",
    "a subprocess with a timeout": """
import subprocess
try:
    subprocess.run(["sleep", "60"], timeout=0.05)
except subprocess.TimeoutExpired:
    print(2)
""",
    "a child that is gone": """
import os
if not (child := os.fork()):
    os._exit(0)
os.wait()
try:
    os.kill(child, 0)
except ProcessLookupError:
    print(2)
""",
}


@pytest.mark.slow
@pytest.mark.parametrize("source", END_THEIR_CHILDREN.values(), ids=END_THEIR_CHILDREN)
def test_a_program_may_end_its_children(queens, source):
    [case] = grade(queens, source).cases
    assert case.verdict == "passed", case.message


def test_a_compiled_program_may_too(queens, needs):
    needs("gcc", "clang")
    source = """int main(void) {
        int status, child = fork();
        if (!child) pause();
        kill(child, SIGINT);
        wait(&status);
        printf("%d", WTERMSIG(status));
    }"""
    assert grade(queens, {"queens.c": C + source}).status == "passed"


@on_any_kernel
def test_a_program_may_signal_itself(queens, needs):
    assert grade(queens, "import os\nos.kill(os.getpid(), 0)\nprint(2)").status == "passed"
    needs("gcc", "clang")
    source = 'int main(void) { if (!kill(getpid(), 0) && !raise(0)) puts("2"); }'
    assert grade(queens, {"queens.c": C + source}).status == "passed"


@on_any_kernel
@pytest.mark.parametrize("sender", ["", "os.fork() and os._exit(os.wait()[1])"])
def test_it_may_not_signal_a_bystander(queens, sender):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        kill = f"try:\n    os.kill({bystander.pid}, 9)\nexcept PermissionError:\n    print(2)"
        assert grade(queens, f"import os\n{sender}\n{kill}").status == "passed"
    assert bystander.returncode == 0


@pytest.mark.slow
def test_endless_signals_meet_the_time_limit(one_case):
    course = one_case("{stdout: 2}", "limits: {time: 0.1, wall: 0.2}")
    [case] = grade(course, "import os\nwhile True: os.kill(os.getpid(), 0)").cases
    assert case.verdict == "time_limit"
