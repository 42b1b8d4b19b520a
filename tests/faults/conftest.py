import pytest

from tests.support import make_course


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
