"""Made-up results that hold every kind of thing that the HTML reports show."""

from grader.results import (
    FORMAT,
    CaseInfo,
    CaseResult,
    Counterexample,
    Criterion,
    Difference,
    Excerpt,
    ExerciseInfo,
    ExerciseResult,
    Frame,
    GroupInfo,
    GroupResult,
    Mark,
    Origin,
    Results,
    ReviewInfo,
    SearchProfile,
    Status,
    StudentResult,
    Verdict,
)
from grader.toolkit import Cell, Graph, Grid

BOARD = Grid(
    [[Cell("Q", "bad"), Cell(), None], [Cell("x", region=7), Cell("Q", "bad"), Cell("Q", "good")]],
    "Two queens attack each other.",
    arrows=[((0, 0), (1, 1))],
    numbered_from=1,
)
MAP = Graph(
    list("ABCD"), [("A", "B"), ("B", "C"), ("D", "D")], "No road.", True, ["A", "B"], ("B", "D")
)


def exercise(id_="8.1", **fields):
    cases = [
        CaseInfo("four", stdin="4\n", expected="2"),
        CaseInfo("six", stdin="6\n", expected="4"),
        CaseInfo("secret", hidden=True, stdin="SECRET-IN\n", expected="SECRET-ANSWER"),
    ]
    return ExerciseInfo(id_, "Queens", "queens", [".py"], 3, [GroupInfo("", 3)], cases, **fields)


def wrong(output, expected="2", **fields):
    difference = Difference(Excerpt("", output, "\n"), Excerpt("", expected, "\n"))
    return {
        "verdict": Verdict.WRONG_ANSWER,
        "message": f"Expected {expected}, got {output}.",
        "output": output,
        "difference": difference,
        **fields,
    }


def on_all(failure):
    return {case.name: failure for case in exercise().cases}


def attempt(failures=(), id_="8.1", source="print(2)\n", status=None, **fields):
    """`failures` maps the name of a case to the fields of its result. The others pass."""
    failures = dict(failures)
    cases = [
        CaseResult(
            c.name, **failures.get(c.name, {"verdict": Verdict.PASSED, "output": c.expected})
        )
        for c in exercise().cases
    ]
    score = sum(case.verdict is Verdict.PASSED for case in cases)
    status = status or {0: Status.FAILED, 3: Status.PASSED}.get(score, Status.PARTIAL)
    groups = [GroupResult("", score, 3)]
    return ExerciseResult(
        id_, status, score, 3, cases, groups, "queens.py", {"queens.py": source}, **fields
    )


def missing(id_="8.1"):
    return ExerciseResult(id_, Status.MISSING, 0, 3, [])


def student(name, *attempts, id_=None, **fields):
    score = sum(each.score for each in attempts)
    return StudentResult(id_ or name, name, score, 3 * len(attempts), list(attempts), **fields)


def class_of(students, exercises=None, sandbox=True, speed_factor=1, **fields):
    exercises = exercises or [exercise()]
    time = "2030-01-02T03:04:05+01:00"
    return Results(
        FORMAT, "Search", "en", time, sandbox, speed_factor, exercises, students, **fields
    )


def varied_class():
    review = ReviewInfo("why.md", [Criterion(2, "Names the pruning.")], "MODEL-ANSWER", 2)
    off_by_one = {"four": wrong("3", picture=BOARD), "secret": wrong("SECRET-OUT", "SECRET-ANSWER")}
    crash = {
        "verdict": Verdict.RUNTIME_ERROR,
        "message": "RecursionError",
        "traceback": [Frame("queens.py", 2, "go", "return go(n)", repeats=990)],
        "hints": ["The recursion never ends."],
    }
    small = Counterexample(CaseInfo("small", stdin="1\n"), CaseResult("small", **wrong("0", "1")))
    broken = {"verdict": Verdict.GRADER_ERROR, "message": "The checker raised KeyError."}
    students = [
        student(
            "Åsa Exempel",
            attempt(source="print(2)  # mine\n", flags=["Close to the time limit."]),
            attempt(
                id_="8.2",
                written_answer="I prune early.",
                mark=Mark(3, 1.5, 3.5, 0.5, "Well argued.", outdated=True),
            ),
            id_="4711",
            grade="VG",
            origin=Origin(late=True, submitted_at="2030-01-01T23:59:00"),
        ),
        student(
            "Bo (2)/#?%",
            attempt(off_by_one, source="print(3)\n", resembles="Counts the empty board."),
            attempt(id_="8.2", source="", status=Status.NEEDS_REVIEW, written_answer="It is fast."),
        ),
        student(
            "Cilla",
            attempt(off_by_one, source="print(3)\n", counterexample=small),
            missing("8.2"),
            notes=["notes.txt was not graded."],
        ),
        student(
            "Dag",
            attempt(
                {
                    "four": crash,
                    "six": wrong("4\xa0", "4", picture=MAP),
                    "secret": {"verdict": Verdict.TIME_LIMIT},
                },
                source="def go(n):\n    return go(n)\n",
                profile=SearchProfile("six", Frame("queens.py", 1), "go", 5000, 12, 4000),
            ),
            attempt(on_all(broken), "8.2", "x", Status.GRADER_ERROR),
        ),
    ]
    exercises = [exercise(), exercise("8.2", review=review)]
    return class_of(students, exercises, False, 1.5, notes=["stray.zip belongs to no student."])
