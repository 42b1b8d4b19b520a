"""The quick ways to build are really taken, and change nothing."""

from collections import Counter
from contextlib import closing
from unittest.mock import Mock

import pytest

from grader.languages.c import building, shortcuts, toolchain
from grader.languages.registry import LANGUAGES
from grader.running.runners import open_runner
from tests.running.both_runners import build, run, source_of

CPP = "// Sum\n#include <vector>\n#include <iostream>\nint main() { std::cout << 1 + 2; }"


@pytest.fixture
def runner(needs):
    needs("gcc")
    needs("g++")
    with closing(open_runner(sandbox=True)) as opened:
        yield opened


@pytest.fixture
def builds(runner, monkeypatch):
    """What the compiler said in each attempt at a program, with a list of the headers it read."""
    said = []

    def noting(runner, compiler, arguments, files, output):
        built = toolchain.run_compiler(runner, compiler, ["-H", *arguments], files, output)
        if output == building.PROGRAM:
            said.append(built.stderr.decode())
        return built

    monkeypatch.setattr(building, "run_compiler", noting)
    monkeypatch.setattr(shortcuts, "_wanted", Counter())
    monkeypatch.setattr(shortcuts, "_precompiled", {})
    monkeypatch.setattr(shortcuts, "_given_up", set())
    return said


def test_a_right_program_is_built_once(runner, builds):
    code = "#include <math.h>\nint main(int count, char **words) { return sqrt(count * 49); }"
    assert run(runner, code, "main.c").exit_status == 7
    assert len(builds) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "code, attempts",
    [
        ("int main() { return x; }", 1),
        ("int absent(); int main() { absent(); }", 2),
        ("#include <iostream>\nstruct {} odd; int main() { std::cout << odd; }", 2),
    ],
)
def test_only_a_plain_error_is_taken_from_the_quick_build(runner, monkeypatch, code, attempts):
    build(runner, source_of("error", "main.cpp"))  # The compiler is tried out once.
    counting = Mock(wraps=toolchain.run_compiler)
    monkeypatch.setattr(building, "run_compiler", counting)
    built = build(runner, source_of(code, "main.cpp"))
    assert built.exit_status and b"grader-common" not in built.stderr
    assert counting.call_count == attempts


@pytest.mark.slow
def test_a_common_header_is_precompiled_and_gives_the_same_program(runner, builds, monkeypatch):
    monkeypatch.setattr(shortcuts, "_WORTH_PRECOMPILING", 2)
    first, second = (build(runner, source_of(CPP, "main.cpp")) for _ in range(2))
    assert ["! ./grader-common.h.gch" in said for said in builds] == [False, True]
    assert first.written == second.written != {}


def test_a_shortcut_that_fails_costs_the_student_nothing(runner, builds, monkeypatch):
    compiler = toolchain.find_compiler(LANGUAGES["c"])
    monkeypatch.setattr(shortcuts, "_specs", {compiler: b"*linker:\nno-such-linker\n\n"})
    for _ in range(2):
        assert run(runner, "int main(void) { return 7; }", "main.c").exit_status == 7
    assert ["no-such-linker" in said for said in builds] == [True, False, False]


@pytest.mark.parametrize(
    "opening, may_come_first",
    [
        ("/* a */ #include<map> // b\n\n# include <stdio.h>\n#include <iostream>\n", True),
        ("#define _GLIBCXX_DEBUG\n#include <iostream>\n", False),
        ('#include "own.h"\n#include <iostream>\n', False),
        ("// #include <iostream>\n", False),
        ("// goes on \\\n#include <iostream>\n", False),
        ("/*\n#include <iostream>\n*/", False),
        ("#if 0\n#include <iostream>\n#endif\n", False),
    ],
)
def test_a_header_is_moved_only_past_other_system_headers(opening, may_come_first):
    assert (b"iostream" in shortcuts._opening_includes(opening.encode())) is may_come_first
