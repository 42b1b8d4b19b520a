"""Uppgift 8.1 to 8.3."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import uppgift_8_1, uppgift_8_2, uppgift_8_2_fit, uppgift_8_3
from tests.support import ROOT, bundled, objection

SOLUTIONS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]
CALLS = [1, 3, 6, 15, 44, 149, 512, 1965, 8042, 34815, 164246, 841989]
BOOK_TRACE = ["0 0 0", "1 2 0", "5 12 2", "21 56 9", "23 116 5", "31 248 6"]
TOTALS = ["Antal lösningar: 92", "Antal anrop: 2057"]


def sizes(last, slow_from):
    return [
        pytest.param(n, marks=[pytest.mark.slow] * (n >= slow_from)) for n in range(1, last + 1)
    ]


def fault_in_book_case(id_, lines):
    exercise = bundled(id_)
    book = next(case for case in exercise.cases if case.name == "book")
    return objection(exercise, book, output="\n".join(lines))


def board(queens, gap=" "):
    return "\n".join(gap.join(".D"[col == queen] for col in range(8)) for queen in queens)


@pytest.fixture(scope="module")
def eight():
    return list(uppgift_8_1.solutions(8))


@pytest.mark.parametrize("n", sizes(14, slow_from=10))
def test_number_of_solutions(n):
    assert sum(1 for _ in uppgift_8_1.solutions(n)) == SOLUTIONS[n - 1]


@pytest.mark.slow
@given(
    order=st.permutations(range(92)),
    gap=st.sampled_from(["", " ", "\t"]),
    heading=st.sampled_from(["", "\n", "Lösning 7:\n", "--------\n"]),
    count=st.sampled_from(["92", "ANTAL LÖSNINGAR : 92.", "Antal lÃ¶sningar 92"]),
)
def test_boards_pass_in_any_order_and_layout(eight, order, gap, heading, count):
    boards = [heading + board(eight[index], gap).lower() for index in order]
    assert fault_in_book_case("8.1", [*boards, count]) is None


@pytest.mark.slow
@given(index=st.integers(0, 91), row=st.integers(0, 7), shift=st.integers(1, 7))
def test_a_moved_queen_is_pointed_out(eight, index, row, shift):
    boards = [list(queens) for queens in eight]
    boards[index][row] = col = (boards[index][row] + shift) % 8
    fault = fault_in_book_case("8.1", [*map(board, boards), "92"])
    assert str(fault).startswith(f"Board {index + 1}: the queens at")
    assert str((row + 1, col + 1)) in str(fault)
    assert fault.picture.rows[row][col].tone == "bad"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda boards: [*boards[:-1], boards[2], "92"], "Board 92 is the same as board 3."),
        (lambda boards: [*boards[1:], "92"], "91 of 92"),
        (lambda boards: [*boards, "D.......", "92"], "Board 93 should have 8 rows, not 1."),
        (lambda boards: [*boards, "920"], "should be 92, not 920"),
        (lambda boards: [*boards, "92", "Antal lösningar: 91"], "two different answers"),
        (lambda boards: ["92", *boards], "after the boards"),
    ],
)
def test_faults_in_the_list_of_boards(eight, change, message):
    assert message in str(fault_in_book_case("8.1", change(list(map(board, eight)))))


@pytest.mark.parametrize("n", sizes(12, slow_from=12))
def test_number_of_calls(n):
    assert uppgift_8_2.count_calls(n) == CALLS[n - 1]


def test_the_model_answer_holds_the_computed_fit_and_plot():
    calls = dict(enumerate(CALLS, 1))
    answer = (ROOT / "reference/uppgift_8_2.md").read_text("utf-8")
    plot = (ROOT / "reference/uppgift_8_2.svg").read_text("utf-8")
    assert str(uppgift_8_2_fit.fit(calls)) in answer
    assert "\n".join(uppgift_8_2_fit.table(calls)) in answer
    assert "\n".join(uppgift_8_2_fit.plot(calls)) == plot


@pytest.mark.parametrize(
    ("n", "k", "lines"),
    [(8, 6, BOOK_TRACE + TOTALS), (4, 0, ["Antal lösningar: 2", "Antal anrop: 17"])],
)
def test_trace(capsys, n, k, lines):
    uppgift_8_3.trace(n, k)
    assert capsys.readouterr().out.splitlines() == lines


@given(
    heading=st.sampled_from(["", "row ld rd", "Uppgift 8.3: de 6 första anropen för n = 8"]),
    form=st.sampled_from(["{}\t{}  {}", "try({}, {}, {})", "row={} ld={} rd={}", "9: {} {} {}"]),
    totals=st.sampled_from([["92", "2057."], ["92", "ANTAL ANROP:2057"], [", ".join(TOTALS)]]),
)
def test_a_trace_passes_however_it_is_worded(heading, form, totals):
    calls = [form.format(*call.split()) for call in BOOK_TRACE]
    assert fault_in_book_case("8.3", [heading, *calls, *totals]) is None


@given(index=st.integers(0, 5), argument=st.integers(0, 2), error=st.integers().filter(bool))
def test_a_wrong_argument_names_its_call(index, argument, error):
    calls = [call.split() for call in BOOK_TRACE]
    calls[index][argument] = str(int(calls[index][argument]) + error)
    fault = fault_in_book_case("8.3", [*map(" ".join, calls), *TOTALS])
    assert str(fault).startswith(f"Call {index + 1} should be {BOOK_TRACE[index]}, not")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*BOOK_TRACE, "2057", "92"], "should be 92, not 2057"),
        ([*BOOK_TRACE, *reversed(TOTALS)], "The order should be"),
        ([*TOTALS, *BOOK_TRACE], "The order should be"),
        ([*BOOK_TRACE, *TOTALS, "1965"], "should be 2057, not 1965"),
        ([*BOOK_TRACE, TOTALS[0]], "“Antal anrop: …” is missing"),
        ([*BOOK_TRACE, BOOK_TRACE[-1], *TOTALS], "Call 7 is one too many"),
        (["0 0", *TOTALS], "Call 1: a line should have 3 numbers, not 2."),
    ],
)
def test_faults_around_the_totals(lines, message):
    assert message in str(fault_in_book_case("8.3", lines))
