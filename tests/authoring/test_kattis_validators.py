import os
import subprocess
import sys

import psutil
import pytest

from grader.authoring.kattis.custom_validator import (
    SCRIPTS,
    CustomValidator,
    Program,
    ValidatorError,
)
from grader.authoring.kattis.default_validator import DefaultValidator
from grader.toolkit import Attempt, Wrong


def passes(validator, output, expected="", stdin=""):
    try:
        validator(Attempt(stdin=stdin, expected=expected, output=output))
    except Wrong:
        return False
    return True


@pytest.mark.parametrize(
    ("flags", "expected", "right", "wrong"),
    [
        ("", "Ja 1\n", [" jA\r\n\v1", "JA\f1\n\n"], ["Ja", "Ja 1 1", "Ja 1.0", "Ja\xa01", ""]),
        ("", "Åsk\n", ["ÅSK"], ["åsk", "A\u030ask", "Åſk", "Ås\u212a"]),
        ("case_sensitive", "Ja\n", ["Ja"], ["ja"]),
        ("space_change_sensitive", "a b\n", ["A b\n"], ["a b", "a  b\n", "a\tb\n", "a b\r\n"]),
        ("float_absolute_tolerance 0.5", "100\n", ["100.5", "+.995E2", "100."], ["100.6", "1_00"]),
        ("float_relative_tolerance 0.5", "100 0\n", ["150 -0.0"], ["151 0", "100 1e-9"]),
        ("float_relative_tolerance 1e-6", "1000000000\n", ["1000000001"], ["1000002000", "nan"]),
        ("float_tolerance 0.1", "0 100\n", ["0.1 109"], ["0.2 100", "0 111", "0 inf", "٠ 100"]),
        ("float_tolerance 0.1", "inf x 1e999\n", ["INF X 1E999"], ["1e999 x 1e999", "inf x 2e999"]),
        (
            "float_absolute_tolerance 1 float_relative_tolerance 0.01",
            "1 1000\n",
            ["2 1010"],
            ["2.5 1000", "1 1011"],
        ),
    ],
)
def test_default_validator(flags, expected, right, wrong):
    validator = DefaultValidator(flags.split())
    assert [text for text in right + wrong if passes(validator, text, expected)] == right


@pytest.mark.parametrize("flags", ["ignore_case", "float_tolerance", "float_tolerance -1"])
def test_bad_flags(flags):
    with pytest.raises(ValueError, match=flags.split()[0]):
        DefaultValidator(flags.split())


@pytest.mark.parametrize(
    ("flags", "answer", "agrees"),
    [
        ("", "1 -2.5\n", True),
        ("", "ja\n", False),
        ("", "JA\n", False),
        ("case_sensitive", "Ja\n", True),
        ("case_sensitive", "a\u030a\n", False),
        ("float_tolerance 0", "1\n", False),
        ("space_change_sensitive", "1\n", False),
    ],
)
def test_the_built_in_checker_is_used_only_where_it_agrees(flags, answer, agrees):
    assert DefaultValidator(flags.split()).agrees_with_tokens(answer) is agrees


def script(run, **options):
    return CustomValidator([Program(SCRIPTS, [], {"run": run.encode()})], ["a flag"], **options)


def test_the_validator_gets_its_arguments():
    validator = script('[ "$(cat "$1" "$2" -)|$4" = "abc|a flag" ] && exit 42; exit 43')
    assert passes(validator, "c", expected="b", stdin="a")
    assert not passes(validator, "d", expected="b", stdin="a")


def test_every_validator_must_accept():
    programs = [Program(SCRIPTS, [], {"run": b"grep -q %c && exit 42; exit 43" % c}) for c in b"ab"]
    validator = CustomValidator(programs, [])
    assert [passes(validator, text) for text in ("ab", "a", "b")] == [True, False, False]


@pytest.mark.parametrize("ending", ["exit 0", "exit 1", "kill -SEGV $$"])
def test_any_other_ending_is_an_error_that_tells_no_secret(ending):
    with pytest.raises(ValidatorError, match="not 42 or 43") as error:
        passes(script(f'echo SECRET | tee "$3"judgemessage.txt >&2; {ending}'), "")
    assert "SECRET" not in str(error.value)


def test_a_score_is_an_error_where_kattis_would_heed_it():
    run = 'echo 0.5 > "$3"score_multiplier.txt; exit 42'
    assert passes(script(run), "")
    with pytest.raises(ValidatorError, match="Scores"):
        passes(script(run, may_score=True), "")


@pytest.mark.slow
def test_a_slow_validator_is_ended_with_its_children(tmp_path):
    with pytest.raises(ValidatorError, match="more than 1 seconds"):
        passes(script(f"sleep 20 & echo $! > {tmp_path}/pid; wait", seconds=1), "")
    try:
        status = psutil.Process(int((tmp_path / "pid").read_text())).status()
    except psutil.NoSuchProcess:
        status = psutil.STATUS_DEAD
    assert status != psutil.STATUS_SLEEPING


def test_a_failed_build_is_not_tried_for_each_case(tmp_path):
    files = {"build": f"echo x >> {tmp_path}/builds; echo no luck; exit 1".encode()}
    validator = CustomValidator([Program(SCRIPTS, [], files)], [])
    for _case in range(2):
        with pytest.raises(ValidatorError, match="no luck"):
            passes(validator, "")
    assert (tmp_path / "builds").read_text() == "x\n"


@pytest.mark.slow
def test_workers_that_start_together_build_once(tmp_path):
    build = f"echo x >> {tmp_path}/builds; sleep 0.5; echo 'exit 42' > run; chmod +x run"
    code = f"""
from grader.authoring.kattis.custom_validator import *
CustomValidator([Program(SCRIPTS, [], {{"build": {build.encode()!r}}})], [])(Attempt())
"""
    environment = os.environ | {"GRADER_CACHE": str(tmp_path)}
    workers = [subprocess.Popen([sys.executable, "-c", code], env=environment) for _ in range(3)]
    assert [worker.wait(60) for worker in workers] == [0, 0, 0]
    assert (tmp_path / "builds").read_text() == "x\n"
