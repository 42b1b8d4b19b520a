"""What the tests that hold for every runner have in common."""

import os
import sys
from contextlib import closing

import pytest

from grader.languages.language import Source
from grader.languages.registry import language_of
from grader.limits import Limits
from grader.running.portable.runner import PortableRunner
from grader.running.runners import open_runner
from grader.running.stimulus import Stimulus

WINDOWS = sys.platform == "win32"
WINE = WINDOWS and "WINEPREFIX" in os.environ
posix_only = pytest.mark.skipif(WINDOWS, reason="Windows has no such call")


_ON_LINUX = ["fork", pytest.param("portable", marks=pytest.mark.slow)]


@pytest.fixture(scope="module", params=_ON_LINUX if sys.platform == "linux" else ["portable"])
def runner(request):
    opened = open_runner(sandbox=True) if request.param == "fork" else PortableRunner()
    with closing(opened):
        yield opened


def source_of(code, main="main.py", beside=()):
    files = {name: text.encode() for name, text in {main: code, **dict(beside)}.items()}
    return Source(language=language_of(main), main=main, module="main", files=files)


def build(runner, source):
    return source.language.build(runner, source)


def program_of(runner, code, main="main.py", beside=()):
    source = source_of(code, main, beside)
    built = build(runner, source)
    assert built.exit_status == 0, (built.stderr, built.report)
    return source.language.program(source, built)


def run(runner, code, main="main.py", beside=(), limits=None, **stimulus):
    program = program_of(runner, code, main, beside)
    return program.run(runner, Stimulus(limits=limits or Limits(), **stimulus))
