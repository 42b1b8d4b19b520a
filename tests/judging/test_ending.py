"""Standard error and the exit status are judged on observations built by hand."""

import pytest

from tests.judging.by_hand import case, crash, judged, observed

ERROR_EXIT = case(stderr="no such file", exit_status=1)
WARNING = b"a.py:3: DeprecationWarning: old\n  old()\n"


@pytest.mark.parametrize(
    "run, verdict, words",
    [
        (observed(stderr=b"no such file\n", exit_status=1), "passed", ""),
        (observed(stderr=WARNING + b"no such file\r\n", exit_status=1), "passed", ""),
        (observed(stderr=b"no such file\n"), "wrong_answer", "exit status 0, not 1"),
        (observed(stderr=b"no such file\n", exit_status=2), "wrong_answer", "2, not 1"),
        (observed(stderr=b"no file\n", exit_status=1), "wrong_answer", "Standard error: "),
        (observed("no such file\n", exit_status=1), "wrong_answer", "belongs on standard error"),
        (observed(crash(OSError("no such file")), exit_status=1), "runtime_error", "not an error"),
        (observed(stderr=b"no such file\n", exit_status=-11), "runtime_error", "Segmentation"),
    ],
)
def test_an_error_exit(run, verdict, words):
    result = judged(ERROR_EXIT, run)
    assert result.verdict == verdict
    assert words in " ".join([result.message, *result.hints])


def test_standard_error_is_judged_only_if_given():
    run = observed("1", stderr=b"debug")
    assert judged(case(stdout="1"), run).verdict == "passed"
    assert judged(case(stdout="1", stderr=""), run).verdict == "wrong_answer"
