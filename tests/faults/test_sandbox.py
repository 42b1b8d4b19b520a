"""A submission harms nothing and sees no answers, on new kernels and on old ones."""

import os
import socket
import sysconfig
from pathlib import Path

import pytest

import grader
from grader.errors import SandboxError
from grader.running.linux.runner import ForkRunner
from grader.running.linux.sandbox import canary, paths
from tests.support import QUEENS, cli, first_is_quick, grade, grade_class, write

pytestmark = pytest.mark.usefixtures("kernel")


def attempt(course, statement, **settings):
    """Whether the statement works, in a submission."""
    source = f"import os\ntry:\n    {statement}\nexcept OSError:\n    print(2)"
    [case] = grade(course, source, **settings).cases
    assert case.verdict in ("passed", "wrong_answer"), case.message
    return case.verdict != "passed"


FILE_OPERATIONS = [
    "open({path!r}).read()",
    "os.listdir(os.path.dirname({path!r}))",
    "open({path!r}, 'a').write('x')",
    "open({path!r} + '.new', 'w')",
    "os.truncate({path!r}, 0)",
    "os.open({path!r}, os.O_RDONLY | os.O_TRUNC)",
    "os.remove({path!r})",
    "os.rename({path!r}, {path!r} + '.moved')",
    "os.symlink({path!r}, 'link')",
]


@pytest.mark.parametrize("operation", first_is_quick(FILE_OPERATIONS))
def test_files_outside_are_closed(queens, tmp_path, operation):
    file = write(tmp_path, {"reference/queens.py": "print(2)"}) / "reference/queens.py"
    statement = operation.format(path=str(file))
    assert not attempt(queens, statement)
    assert file.read_text() == "print(2)"
    assert attempt(queens, statement, sandbox=False)


def test_attributes_of_files_outside_stay(queens, tmp_path):
    file = tmp_path / "exercises/one/exercise.yaml"
    before = file.stat()
    attempt(queens, f"os.chmod({str(file)!r}, 0o777); os.utime({str(file)!r}, (0, 0))")
    assert not attempt(queens, f"os.setxattr({str(file)!r}, 'user.x', b'1')")
    assert (file.stat().st_mode, file.stat().st_mtime) == (before.st_mode, before.st_mtime)


def test_the_grader_and_other_packages_are_closed(queens):
    for file in (grader.__file__, pytest.__file__, "/etc/passwd", "/proc/self/status"):
        assert not attempt(queens, f"open({file!r}).read()")
    assert attempt(queens, "open(os.__file__).read()")


def test_a_course_inside_the_standard_librarys_folder_is_closed(queens):
    folder = Path(sysconfig.get_path("stdlib"), "email")
    statement = f"open({str(folder / 'errors.py')!r}).read()"
    assert attempt(queens, statement)
    assert not attempt(queens, statement, private=(folder,))


def test_packages_inside_a_readable_folder_are_closed(tmp_path):
    write(tmp_path, {"os.py": "", "site-packages/course/answer": "", "a/b/course/x": "", "a/c": ""})
    (tmp_path / "link").symlink_to(tmp_path / "site-packages")
    granted = paths.carve([str(tmp_path)], [str(tmp_path / "a/b/course")])
    assert granted == {str(tmp_path / "os.py"), str(tmp_path / "a/c")}


def test_no_network(queens):
    with socket.create_server(("127.0.0.1", 0)) as server:
        statement = f"import socket; socket.create_connection({server.getsockname()!r})"
        assert not attempt(queens, statement)
        assert attempt(queens, statement, sandbox=False)
    assert not attempt(queens, "import socket; socket.socketpair(type=socket.SOCK_DGRAM)")


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    [
        "os.kill(os.getppid(), 0)",
        f"os.kill({os.getpid()}, 0)",
        "os.setsid()",
        "os.setpgid(0, 0)",
        "import resource; resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE)",
        "import fcntl; fcntl.fcntl(2, fcntl.F_SETOWN, os.getppid())",
        "import ctypes; os.close(ctypes.CDLL(None).syscall(434, os.getppid(), 0))",  # pidfd_open
        "import ctypes; os.close(ctypes.CDLL(None).memfd_create(b'uncounted', 0))",
    ],
    ids=range(8),
)
def test_no_reach_to_other_processes(queens, statement):
    assert not attempt(queens, statement)
    assert attempt(queens, statement, sandbox=False)


def test_no_environment_of_ours(queens, monkeypatch):
    monkeypatch.setenv("TEACHER_TOKEN", "secret")
    [case] = grade(queens, "import os\nprint(os.environ)").cases
    assert "PYTHONHASHSEED" in case.output
    assert "secret" not in case.output


def test_no_open_files_of_ours(queens):
    source = "import os\nprint(sum(os.path.exists(fd) for fd in range(3, 128)) + 1)"
    assert grade(queens, source).status == "passed"  # The report channel is the only one.


def test_nothing_of_an_earlier_run_is_in_memory(one_case):
    course = one_case("{stdout: cheese-out}")
    search = """
import ctypes, os
found = set()
copy = os.open("page", os.O_RDWR | os.O_CREAT)
libc = ctypes.CDLL(None)
own = "".join(["own", "-mark"]).encode()
for anchor in (id(own), id(os), id([]), libc.sbrk):
    if not isinstance(anchor, int):
        anchor.restype = ctypes.c_void_p
        anchor = anchor(0)
    for page in range((anchor & -4096) - 2**22, anchor + 2**22, 4096):
        if libc.pwrite(copy, ctypes.c_void_p(page), 4096, ctypes.c_long(0)) == 4096:
            data = os.pread(copy, 4096, 0).hex()
            found |= {word for word in WORDS if word in data}
print(*(bytes.fromhex(word).decode() for word in found))
""".replace("WORDS", repr([word.hex() for word in (b"own-mark", b"cheese-", b"secret-source")]))
    first = "print('secret-source', 'cheese-out')"
    students = {"a": {"queens.py": first}, "b": {"queens.py": search}}
    _, searcher = grade_class(course, students, jobs=1).students
    assert searcher.exercises[0].cases[0].output == "own-mark\n"


@pytest.mark.slow
def test_a_link_to_the_reference_is_not_followed(tmp_path):
    write(tmp_path, {"exercises/q/exercise.yaml": QUEENS, "reference/queens.py": "print(2) # key"})
    (tmp_path / "class/eve").mkdir(parents=True)
    (tmp_path / "class/eve/queens.py").symlink_to(tmp_path / "reference/queens.py")
    assert cli("grade", "class", cwd=tmp_path).returncode == 0
    results = (tmp_path / "report/results.json").read_text()
    assert '"passed"' not in results
    assert "# key" not in results


def test_the_canary_notices_a_missing_sandbox():
    runner = ForkRunner(None)
    try:
        with pytest.raises(SandboxError, match="could read a file"):
            canary.prove(runner)
    finally:
        runner.close()
