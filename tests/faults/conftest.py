import pytest

from grader.running.linux.sandbox import syscalls
from grader.running.linux.sandbox.interface import Supervision
from tests.support import make_course


@pytest.fixture(params=["this kernel", "Linux 5.15"])
def kernel(request, monkeypatch):
    """A test may also ask for “no supervisor”: Linux 5.15 that turns the referral down."""
    monkeypatch.setenv("GRADER_LANDLOCK_ABI", "99" if request.param == "this kernel" else "1")
    if request.param == "no supervisor":
        seccomp_call, _program = syscalls.referral(Supervision.PYTHON, refers_signals=True)
        monkeypatch.setattr(syscalls, "referral", lambda *_arguments: (seccomp_call, b""))


@pytest.fixture
def queens(tmp_path):
    """Reads 4, and expects 2."""
    return make_course(tmp_path)


@pytest.fixture
def one_case(tmp_path):
    """Makes a course with the module `queens` and the given case."""

    def make(case, more="", files=()):
        spec = f"id: q\ntitle: Q\nmodule: queens\n{more}\ncases:\n  - {case}\n"
        return make_course(tmp_path, spec, files)

    return make
