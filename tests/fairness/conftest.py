import pytest

from tests.support import grade, make_course


@pytest.fixture
def graded(tmp_path):
    """Grades one student on one case of the module `add`. `work` may be just the Python source."""

    def run(case, work, more="", files=(), **settings):
        spec = f"id: a\ntitle: A\nmodule: add\n{more}\ncases:\n  - {case}\n"
        return grade(make_course(tmp_path, spec, files), work, **settings)

    return run


@pytest.fixture
def gcc(needs):
    return needs("gcc"), needs("g++")
