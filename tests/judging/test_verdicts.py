import pytest

from grader.course.model import Checker
from grader.judging.verdicts import Judge
from grader.languages.registry import LANGUAGES
from grader.running.observation import Crash, Exceeded
from tests.judging.by_hand import case, crash, exercise, judged, observed

TWO = case(stdout="2\n")


def test_a_right_answer_passes():
    result = judged(TWO, observed("2\n", time=0.25, memory=12, stderr=b"debug"))
    assert (result.verdict, result.message, result.output) == ("passed", "", "2\n")
    assert (result.time, result.memory, result.stderr) == (0.25, 12, "debug")


def test_a_wrong_answer_is_marked_where_it_differs():
    result = judged(case(stdout="1 2"), observed("1 3\n"))
    assert (result.verdict, result.message) == ("wrong_answer", "Expected “2”, but got “3”.")
    assert (result.difference.actual.before, result.difference.actual.marked) == ("1 ", "3")
    assert result.difference.expected.marked == "2"


def test_no_output_is_named_as_such():
    assert judged(TWO, observed()).message == "The program printed no answer."


LIMITS = {
    Exceeded.TIME: ("time_limit", "more than 2 s of CPU time"),
    Exceeded.WALL: ("time_limit", "asleep or waiting after 5 s"),
    Exceeded.MEMORY: ("memory_limit", "more than 256 MiB of memory"),
    Exceeded.OUTPUT: ("output_limit", "wrote more than 1 MiB"),
    Exceeded.FILES: ("output_limit", "files took up more than 32 MiB"),
    Exceeded.PROCESSES: ("runtime_error", "more than 64 processes"),
}


@pytest.mark.parametrize("exceeded", Exceeded)
def test_a_broken_limit_fails_even_a_right_answer(exceeded):
    verdict, words = LIMITS[exceeded]
    result = judged(TWO, observed("2\n", exceeded=exceeded))
    assert result.verdict == verdict
    assert words in result.message


@pytest.mark.parametrize(
    "observation, verdict",
    [
        (observed(crash(MemoryError()), exit_status=1), "memory_limit"),
        (observed(stderr=b"what(): std::bad_alloc", exit_status=-6), "memory_limit"),
        (observed("2", stderr=b"caught std::bad_alloc"), "passed"),
    ],
)
def test_refused_memory_counts_only_if_it_ends_the_program(observation, verdict):
    assert judged(TWO, observation).verdict == verdict


@pytest.mark.parametrize(
    "status, events, words",
    [
        (3, [], "exit status 3, not 0"),
        (-15, [], "ended by signal 15"),
        (1, [crash(ValueError("no"))], "ValueError: no"),
        (-11, [], "memory that is not its own"),
        (-11, [Crash("main", ["NullPointer"], "", [])], "null pointer"),
        (-11, [Crash("main", ["StackOverflow"], "", [])], "the stack ran out"),
        (-8, [], "divided a whole number by zero"),
        (-6, [], "aborted"),
        (-4, [], "code that must never run"),
        (0xC0000005, [], "memory that is not its own"),
        (0xC00000FD, [], "the stack ran out"),
    ],
)
def test_a_crash_fails_even_a_right_answer(status, events, words):
    result = judged(TWO, observed("2\n", *events, exit_status=status))
    assert result.verdict == "runtime_error"
    assert words in result.message


@pytest.mark.parametrize(
    "written, verdict, message",
    [
        ({"out.txt": b"2\r\n"}, "passed", ""),
        ({"out.txt": b"3"}, "wrong_answer", "out.txt: Expected “2”, but got “3”."),
        ({}, "wrong_answer", "The program wrote no file named out.txt."),
    ],
)
def test_output_files(written, verdict, message):
    result = judged(case(output_files={"out.txt": "2"}), observed("2\n", written=written))
    assert (result.verdict, result.message) == (verdict, message)
    assert result.written.keys() == written.keys()


def test_nonsense_on_the_report_channel_changes_nothing():
    observation = observed("2\n")
    observation.report = b'["crash"]\n\xff\n["read", -1, 0]\n'
    assert judged(TWO, observation).verdict == "passed"


@pytest.mark.parametrize(
    "expected, verbose, kept", [("x" * 9000, False, 400), ("y", False, 4000), ("y", True, 9000)]
)
def test_how_much_output_is_kept(expected, verbose, kept):
    result = judged(case(stdout=expected), observed("x" * 9000), judge={"verbose": verbose})
    assert result.output.count("x") == kept


CHECKER = """
from grader.toolkit import Wrong
def check(attempt):
    attempt.files.clear()
    if attempt.output == "7":
        return True
    if int(attempt.output) % 2:
        raise Wrong("It is odd.", at=(0, 1))
"""
PICTURE = """
from grader.toolkit import Cell, Grid
def draw(attempt):
    return Grid([[Cell(attempt.output)]])
"""


@pytest.mark.parametrize(
    "output, verdict, words",
    [
        ("4", "passed", ""),
        ("3", "wrong_answer", "It is odd."),
        ("x", "grader_error", "checker.py:7 failed with ValueError"),
        ("7", "grader_error", "checker.py returned a value"),
    ],
)
def test_a_custom_checker(output, verdict, words):
    even = case(checker=Checker("checker.py"), files={"map": "#"})
    result = judged(even, observed(output), code={"checker.py": CHECKER})
    assert result.verdict == verdict
    assert words in result.message
    assert even.files == {"map": "#"}


def test_only_a_wrong_answer_is_drawn():
    right, wrong = (judged(TWO, observed(text), code={"picture.py": PICTURE}) for text in "23")
    assert right.picture is None
    assert wrong.picture.rows[0][0].text == "3"


SYNTAX_ERROR = crash(SyntaxError("expected ':'"), "compile", [("a.py", 2, "")])


@pytest.mark.parametrize(
    "source, built, message, code",
    [
        ("n = 1\nif n", observed(SYNTAX_ERROR), "a.py:2: SyntaxError: expected ':'", ["if n"]),
        ("n\0 \0", observed(SYNTAX_ERROR), "a.py is not UTF-8 text", []),
        ("n = 1", observed(exceeded=Exceeded.TIME), "Compiling took too much", []),
        ("n = 1", observed(exit_status=1), "The program does not compile.", []),
    ],
)
def test_why_a_program_does_not_compile(source, built, message, code):
    judge = Judge(exercise(), LANGUAGES["python"], {"a.py": source})
    said, frames = judge.build_failure(built)
    assert said.startswith(message)
    assert [frame.code for frame in frames] == code
