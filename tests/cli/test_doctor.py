import sys

import pytest

from tests.support import QUEENS, cli, make_course, write


def doctor(folder, *arguments, **environment):
    """The exit status, and each topic's state and text."""
    done = cli("doctor", *arguments, cwd=folder, **environment)
    assert not done.stderr
    sections = done.stdout.replace("\n  ", " ").splitlines()
    return done.returncode, dict(section.split(": ", 1) for section in sections)


@pytest.fixture
def course(tmp_path):
    make_course(tmp_path)
    return tmp_path


@pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")
def test_a_machine_on_which_all_works(course, needs):
    compilers = needs("gcc"), needs("g++")
    status, found = doctor(course, GRADER_SPEED_FACTOR="1.5", GRADER_CACHE=str(course / "cache"))
    assert status == 0
    assert list(found) == ["Course", "Sandbox", "Python", "C", "C++", "Speed", "Cache"]
    assert all(text.startswith("works ") for text in found.values())
    assert "Exercises: 1." in found["Course"]
    assert sys.version.split()[0] in found["Python"]
    assert compilers[0] in found["C"] and compilers[1] in found["C++"]
    assert "multiplied by 1.5" in found["Speed"]


def test_what_a_student_can_do_without_is_no_failure(course):
    cache = write(course, {"a file": ""}) / "a file"
    status, found = doctor(course, PATH="", GRADER_LANDLOCK_ABI="0", GRADER_CACHE=str(cache))
    assert status == 0
    assert found["Python"].startswith("works ")
    mends = {"Sandbox": "--no-sandbox", "C": "Install gcc", "Cache": "Set GRADER_CACHE"}
    for topic, mend in mends.items():
        assert found[topic].startswith("not available ") and mend in found[topic]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the compiler is a shell script")
def test_a_compiler_is_tried_and_not_just_found(course):
    write(course, {"bin/gcc": "#!/bin/sh\necho no headers >&2; exit 1"})
    (course / "bin/gcc").chmod(0o755)
    _status, found = doctor(course, PATH=str(course / "bin"))
    assert found["C"].startswith("not available ") and "no headers" in found["C"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "cause"),
    [(QUEENS + "titel: Q", "titel"), (QUEENS + "packages: [not-installed]", "not-installed")],
    ids=["spec", "package"],
)
def test_a_broken_course_fails_but_the_rest_is_still_tried(tmp_path, spec, cause):
    write(tmp_path, {"exercises/one/exercise.yaml": spec})
    status, found = doctor(tmp_path, PATH="")
    assert status == 3
    assert found["Course"].startswith("broken ") and cause in found["Course"]
    assert found["Python"].startswith("works ")
