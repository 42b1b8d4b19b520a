import os
import shutil

import pytest
from hypothesis import settings

from grader.translation import set_language
from tests.support import grade, make_course

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def plain_environment(tmp_path_factory):
    """The tests give the same result whatever the user's locale, colours and cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("FORCE_COLOR", "NO_COLOR", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
            patch.delenv(name, raising=False)
        patch.setenv("LANGUAGE", "en")
        patch.setenv("COLUMNS", "100")
        patch.setenv("GRADER_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(scope="session")
def needs():
    """`needs("gcc")` gives the program's path. Without it a user's test skips, and CI's fails."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is missing")

    return find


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
