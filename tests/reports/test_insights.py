from hypothesis import given
from hypothesis import strategies as st

from grader.reports import attention, insights
from grader.reports.attention import Need
from grader.results import Mark, ReviewInfo, Status, StudentResult, Verdict
from tests.reports.html_class import (
    attempt,
    class_of,
    exercise,
    missing,
    on_all,
    student,
    varied_class,
    wrong,
)


def summary_of(*attempts, info=None):
    students = [student(f"s{number}", each) for number, each in enumerate(attempts)]
    return insights.summarise(class_of(students, [info or exercise()]))[0]


def groups(summary):
    return [[each.id for each, _result in mistake.attempts] for mistake in summary.mistakes]


def test_a_common_mistake_is_the_same_outputs_on_the_same_cases():
    summary = summary_of(
        attempt({"six": wrong("3")}),
        attempt({"four": wrong("3")}),
        attempt({"six": wrong("3")}),
        attempt({"four": wrong("3")}, resembles="Off by one."),
        attempt({"four": wrong("3")}),
        attempt({"four": wrong("5")}),
        attempt({"four": wrong("3"), "six": wrong("3")}),
        attempt(),
        attempt(),
    )
    assert groups(summary) == [["s1", "s3", "s4"], ["s0", "s2"]]
    assert [(m.rank, m.failed, m.resembles) for m in summary.mistakes] == [
        (1, [0], "Off by one."),
        (2, [1], ""),
    ]


def test_the_wording_of_an_answer_does_not_split_a_mistake_but_its_numbers_do():
    outputs = ["Calls: 3", "calls = 3\n", "Calls: 3 7"]
    summary = summary_of(*(attempt({"six": wrong("3") | {"output": text}}) for text in outputs))
    assert groups(summary) == [["s0", "s1"]]


def test_the_hardest_exercises_come_first():
    right, failing = attempt(), attempt({"six": wrong("3")})
    easy, hard, harder = (summary_of(*[right] * n, *[failing] * (4 - n)) for n in (3, 2, 1))
    assert insights.hardest([easy, hard, summary_of(failing), harder]) == [harder, hard]


def test_slow_programs_are_alike_however_far_they_got_but_crashes_differ_by_cause():
    def failing(verdict, **fields):
        return attempt({"six": {"verdict": verdict, **fields}})

    summary = summary_of(
        failing(Verdict.TIME_LIMIT, output="1"),
        failing(Verdict.TIME_LIMIT, output="1 2"),
        failing(Verdict.RUNTIME_ERROR, message="KeyError"),
        failing(Verdict.RUNTIME_ERROR, message="IndexError"),
    )
    assert groups(summary) == [["s0", "s1"]]


def test_the_example_is_the_smallest_case():
    failures = {"secret": wrong("3"), "six": wrong("3")}
    assert summary_of(attempt(failures), attempt(failures)).mistakes[0].example == 1


def test_a_grader_error_is_neither_a_mistake_nor_a_failure():
    broken = attempt(on_all({"verdict": Verdict.GRADER_ERROR}))
    summary = summary_of(*[broken] * 5, attempt(), missing())
    assert (summary.right, summary.programs, summary.mistakes, summary.traps) == (1, 1, [], [])


def test_a_case_that_nearly_everyone_fails():
    failing = attempt({"six": wrong("3")})
    uncompiled = attempt(on_all({"verdict": Verdict.COMPILE_ERROR}))
    [trap] = summary_of(*[failing] * 4, attempt(), *[uncompiled] * 30).traps
    assert (trap.case.name, trap.passed, trap.runs) == ("six", 1, 5)
    assert not summary_of(*[failing] * 3).traps
    assert not summary_of(*[failing] * 7, *[attempt()] * 3).traps


def test_a_dropped_case_counts_against_nobody():
    info = exercise()
    info.cases[1].dropped = True
    summary = summary_of(*[attempt({"six": wrong("3")})] * 5, info=info)
    assert (summary.right, summary.mistakes, summary.traps) == (5, [], [])


@given(st.lists(st.floats(0, 1200), max_size=30), st.floats(0, 1000))
def test_each_student_is_in_the_bin_that_holds_the_score(scores, most):
    bins = insights.distribution([StudentResult("s", "s", score, most, []) for score in scores])
    limits = [each.low for each in bins] + [float("inf")]
    assert len(bins) <= insights.MOST_BINS
    assert [each.count for each in bins] == [
        sum(limits[index] <= score < limits[index + 1] for score in scores)
        for index in range(len(bins))
    ]


def test_the_distribution_tells_final_scores_from_others():
    students = varied_class().students
    bins = {b.low: (b.final, b.pending) for b in insights.distribution(students) if b.count}
    assert bins == {0: (0, 1), 1: (1, 0), 4: (0, 1), 6: (1, 0)}
    assert insights.median_score(students) == 2.5


def listed(results):
    return {
        need: [([each.id for each in item.students], item.exercise) for item in items]
        for need, items in attention.attention_items(results).items()
    }


def test_all_that_needs_a_human():
    assert listed(varied_class()) == {
        Need.GRADER_ERROR: [(["Dag"], "8.2")],
        Need.OUTDATED: [(["4711"], "8.2")],
        Need.UNMARKED: [(["Bo (2)/#?%"], "8.2")],
        Need.FLAG: [(["4711"], "8.1")],
        Need.IDENTICAL: [(["Bo (2)/#?%", "Cilla"], "8.1")],
        Need.UNPLACED: [([], ""), (["Cilla"], "")],
    }


def test_a_marked_part_is_off_the_list_while_a_doubt_remains():
    doubted = attempt(status=Status.NEEDS_REVIEW, doubt="Two files.", mark=Mark(3, written=0))
    results = class_of([student("a", doubted)], [exercise(review=ReviewInfo("why.md", []))])
    assert listed(results) == {Need.DOUBT: [(["a"], "8.1")]}


def test_a_doubt_about_the_whole_hand_in_is_listed():
    results = class_of([student("a", attempt(), doubt="How late?")])
    assert listed(results) == {Need.DOUBT: [(["a"], "")]}


def test_identical_written_answers_are_listed_but_missing_and_empty_files_are_not():
    students = [
        student("a", attempt(source="1", written_answer="Because.")),
        student("b", attempt(source="2", written_answer="Because.")),
        *(student(name, attempt(source="\n", written_answer="")) for name in "cd"),
        *(student(name, missing()) for name in "ef"),
    ]
    assert listed(class_of(students)) == {Need.IDENTICAL: [(["a", "b"], "8.1")]}
