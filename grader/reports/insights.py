"""What a class's results say about what to teach next. Pure."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from msgspec import Struct

from grader.reports.labels import leading_case
from grader.results import (
    FAILURES,
    CaseInfo,
    CaseResult,
    ExerciseInfo,
    ExerciseResult,
    Results,
    StudentResult,
    Verdict,
)

MOST_BINS = 12
NEARLY_EVERYONE = 0.8
FEWEST_RUNS = 4
"""A case that fewer programs ran says nothing about the class."""

_UNEVENTFUL = (Verdict.PASSED, Verdict.SKIPPED)
_NUMBER = re.compile(r"-?[0-9]+")

StudentProgram = tuple[StudentResult, ExerciseResult]


class Bin(Struct):
    """The students whose total is at least `low`, and below the next bin's."""

    low: int
    final: int = 0
    pending: int = 0

    @property
    def count(self) -> int:
        return self.final + self.pending


class CaseRate(Struct):
    case: CaseInfo
    verdicts: Counter[Verdict]

    @property
    def passed(self) -> int:
        return self.verdicts[Verdict.PASSED]

    @property
    def runs(self) -> int:
        """A program that did not compile, or was not judged, says nothing about the case."""
        failures = (verdict for verdict in FAILURES if verdict is not Verdict.COMPILE_ERROR)
        return self.passed + sum(self.verdicts[verdict] for verdict in failures)

    @property
    def nearly_everyone_fails(self) -> bool:
        runs = self.runs
        is_often = runs >= FEWEST_RUNS and (runs - self.passed) / runs >= NEARLY_EVERYONE
        return is_often and not self.case.dropped


class Mistake(Struct):
    """Students who fail the same cases with the same wrong answers."""

    exercise: ExerciseInfo
    rank: int
    """1 for the exercise's most common."""
    failed: list[int]
    """Indexes of cases."""
    attempts: list[StudentProgram]

    @property
    def example(self) -> int:
        """The failed case that is easiest to follow."""
        lead = first_to_read(self.exercise, self.attempts[0][1])
        return self.failed[0] if lead is None else lead

    @property
    def resembles(self) -> str:
        return next((result.resembles for _s, result in self.attempts if result.resembles), "")


class ExerciseSummary(Struct):
    info: ExerciseInfo
    programs: int
    """Those that met no grader error."""
    right: int
    """Programs that pass every case that counts."""
    rates: list[CaseRate]
    mistakes: list[Mistake]
    """The most common first."""

    @property
    def traps(self) -> list[CaseRate]:
        return [rate for rate in self.rates if rate.nearly_everyone_fails]


def distribution(students: Sequence[StudentResult]) -> list[Bin]:
    # Bonus points can carry a score past the maximum.
    top = math.floor(max((max(s.score, s.max_score) for s in students), default=0))
    width = math.ceil((top + 1) / MOST_BINS)
    width += -width % 5 if width > 5 else 0
    bins = [Bin(low) for low in range(0, top + 1, width)]
    for student in students:
        home, is_final = bins[max(0, int(student.score // width))], student.is_final
        home.final += is_final
        home.pending += not is_final
    return bins


def median_score(students: Sequence[StudentResult]) -> float:
    scores = sorted(student.score for student in students) or [0]
    return (scores[len(scores) // 2] + scores[(len(scores) - 1) // 2]) / 2


def first_to_read(info: ExerciseInfo, result: ExerciseResult) -> int | None:
    """The index of the leading case, or else of the first hidden one that failed."""
    failed = (i for i, outcome in enumerate(result.cases) if outcome.verdict not in _UNEVENTFUL)
    if (first := next(failed, None)) is None:
        return None
    lead = leading_case(info, result)
    return first if lead is None else lead


def _symptom(outcome: CaseResult) -> Hashable:
    if outcome.verdict is Verdict.WRONG_ANSWER:
        # Students word one answer in many ways. The objection and the numbers are its substance.
        numbers = _NUMBER.findall(" ".join([outcome.output, *outcome.written.values()]))
        return outcome.message, " ".join(numbers)
    # How far a program got before it broke a limit is chance.
    return outcome.message if outcome.verdict is Verdict.RUNTIME_ERROR else outcome.verdict


def _summary(info: ExerciseInfo, attempts: list[StudentProgram]) -> ExerciseSummary:
    right = unjudged = 0
    alike: dict[tuple[tuple[int, Hashable], ...], list[StudentProgram]] = defaultdict(list)
    for student, result in attempts:
        unpassed = [
            (index, outcome)
            for index, outcome in enumerate(result.cases)
            if outcome.verdict is not Verdict.PASSED and not info.cases[index].dropped
        ]
        right += not unpassed
        unjudged += any(outcome.verdict is Verdict.GRADER_ERROR for _index, outcome in unpassed)
        if symptoms := tuple((i, _symptom(o)) for i, o in unpassed if o.verdict in FAILURES):
            alike[symptoms].append((student, result))
    by_size = sorted(alike.items(), key=lambda item: -len(item[1]))
    mistakes = [
        Mistake(info, rank, [index for index, _symptom in symptoms], group)
        for rank, (symptoms, group) in enumerate(by_size, 1)
        if len(group) > 1
    ]
    rates = [
        CaseRate(case, Counter([result.cases[index].verdict for _s, result in attempts]))
        for index, case in enumerate(info.cases)
    ]
    return ExerciseSummary(info, len(attempts) - unjudged, right, rates, mistakes)


def most_common(summaries: list[ExerciseSummary]) -> list[Mistake]:
    mistakes = (mistake for summary in summaries for mistake in summary.mistakes)
    return sorted(mistakes, key=lambda mistake: -len(mistake.attempts))


def hardest(summaries: list[ExerciseSummary]) -> list[ExerciseSummary]:
    """The exercises that at most half of the programs pass, the hardest first."""
    hard = (s for s in summaries if s.programs >= FEWEST_RUNS and 2 * s.right <= s.programs)
    return sorted(hard, key=lambda summary: summary.right / summary.programs)


def summarise(results: Results) -> list[ExerciseSummary]:
    return [
        _summary(info, [(s, s.exercises[i]) for s in results.students if s.exercises[i].cases])
        for i, info in enumerate(results.exercises)
    ]
