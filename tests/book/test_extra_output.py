"""What may be printed besides a list of answers, and what is said when a line is in doubt."""

import pytest

from tests.support import bundled, objection

CASES = {
    "8.1": "book",
    "8.3": "book",
    "8.5": "pair",
    "8.6": "one",
    "8.7x": "little-water",
    "8.9": "book",
    "8.11": "two-routes",
}
TIMES = ["Tid: 0,25 s", "Tid: 0:00:00.000123", "0,25 sekunder", "Körtid: 1,5", "Tog 2.5e-05 s"]
CROSS = "  2345678\n2 ..ooo..\n3 ..oxo..\n4 oooxooo"
TRIANGLE = "    A\n   B C\n  D E F\n G H I J\nK L M N O"


def case_of(id_):
    return next(case for case in bundled(id_).cases if case.name == CASES[id_])


def judge(id_, template):
    """`{right}` is the case's own answer, and `{file}` its input file."""
    case = case_of(id_)
    output = template.format(right=case.stdout.strip(), file="".join(case.files.values()))
    return objection(bundled(id_), case, output=output)


@pytest.mark.parametrize("time", TIMES)
@pytest.mark.parametrize("id_", CASES)
def test_a_time_is_no_part_of_the_answer(id_, time):
    assert judge(id_, f"{time}\n{{right}}\n{time}") is None
    assert judge(id_, time)


@pytest.mark.parametrize(
    ("id_", "output"),
    [
        ("8.5", CROSS + "\n{right}"),
        ("8.5", "  2 3 4 5 6 7 8\n2     # # #\n{right}"),
        ("8.5", "{right}\nInga fler hål."),
        ("8.5", "33 hål, 2 kulor\n{right}"),
        ("8.6", "1 2 3\nB _ W\n{right}"),
        ("8.6", "1 2\n_ B W\n1 2 3\n3 1\nW B _\n2 3\nW _ B"),
        ("8.6", "1,2 S\n3,1 V\n2,3 S"),
        (
            "8.6",
            "från plats 1 till plats 2\nplats 3 -> plats 1\nfrom square 2 to the empty square 3",
        ),
        ("8.7x", "Storlek: 3 1\n{right}"),
        ("8.7x", "{file}\n{right}"),
        ("8.7x", "  1\n1 x\n2 o\n3 x\n{right}"),
        ("8.7x", "Kartan har 1 ö\nrad 2, kolumn 1"),
        ("8.7x", "Kartan har 1 ö\n1. (2, 1)"),
        ("8.7x", "1\nFyller 1 ruta: 2 1"),
        ("8.9", TRIANGLE + "\n{right}"),
        ("8.9", TRIANGLE.replace("F", ".").lower() + "\n{right}"),
        ("8.11", "{file}\n{right}"),
        ("8.11", "Stad 1: 2 3 0\nStad 2: 1 3 0\n{right}"),
        ("8.11", "Resa: 1 3 2"),
        ("8.11", "Resan är: 1 3 2"),
        ("8.11", "Hittade vägen 1 -> 3 -> 2"),
    ],
)
def test_displays_and_wording_cost_nothing(id_, output):
    assert judge(id_, output) is None


@pytest.mark.parametrize(
    ("id_", "output", "line"),
    [
        ("8.1", "...\n{right}", "..."),
        ("8.3", "Start: 8 6 0\n{right}", "Start: 8 6 0"),
        ("8.5", "{right}\nKulor: 3 5", "Kulor: 3 5"),
        ("8.5", "{right}\nInga fel", "Inga fel"),
        ("8.6", "Brickor: 1 2\n1 2\n3 1\n2 3", "Brickor: 1 2"),
        ("8.6", "{right}\n17", "17"),
        ("8.7x", "{right}\nrad 9 kolumn 9", "rad 9 kolumn 9"),
        ("8.7x", "3 1\n{right}", "3 1"),
        ("8.9", "Först: AF\n{right}", "Först: AF"),
        ("8.11", "Resan: 1 3 2\nResan är: 2 3 1 99", "Resan är: 2 3 1 99"),
        ("8.11", "3\nResan: 1 3 2", "3"),
    ],
)
def test_a_line_that_may_be_an_answer_fails_and_is_quoted(id_, output, line):
    message = str(judge(id_, output))
    assert f"The line “{line}” was read as" in message
    assert message.endswith("belongs on standard error.")
    assert "?" not in message


@pytest.mark.parametrize(
    ("id_", "output"), [("8.6", "1 2\n1 2"), ("8.9", "AF DA CJ")], ids=["8.6", "8.9"]
)
def test_a_plain_illegal_move_gets_advice_on_the_search(id_, output):
    assert str(judge(id_, output)).endswith("?")


@pytest.mark.parametrize("label", ["Resan är:", "Eller:", "En annan väg är"])
def test_a_second_route_fails_under_any_label(label):
    assert "two different routes. Stop" in str(judge("8.11", f"Resan: 1 3 2\n{label} 1 2 3"))


def test_a_closing_remark_is_not_the_answer_none():
    stuck = next(case for case in bundled("8.5").cases if case.name == "stuck")
    assert objection(bundled("8.5"), stuck, output="Inga fler hål.")
