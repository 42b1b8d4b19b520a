"""This module works out what a class's results say about what to teach next."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import median

from msgspec import Struct

from grader.reports.labels import first_to_read
from grader.results import (
    FAILURES,
    CaseInfo,
    CaseResult,
    ExerciseInfo,
    ExerciseResult,
    Results,
    RuleInfo,
    StudentResult,
    Verdict,
)

MOST_BINS = 12
NEARLY_EVERYONE = 0.8
FEWEST_RUNS = 4
"""A case that fewer programs ran says nothing about the class."""
REVEALING_VERDICTS = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)

_NUMBER = re.compile(r"-?[0-9]+")

StudentProgram = tuple[StudentResult, ExerciseResult]
Symptoms = tuple[tuple[str, Hashable], ...]


class Bin(Struct):
    """Counts the students whose total is at least `low`, and below the next bin's."""

    low: int
    count: int = 0
    final: int = 0

    @property
    def pending(self) -> int:
        return self.count - self.final


class CaseRate(Struct):
    """Counts the class's verdicts on one case."""

    case: CaseInfo
    verdicts: Counter[Verdict]

    @property
    def passed(self) -> int:
        return self.verdicts[Verdict.PASSED]

    @property
    def runs(self) -> int:
        """Count the programs that ran the case. Those that did not compile are left out."""
        failures = (verdict for verdict in FAILURES if verdict is not Verdict.COMPILE_ERROR)
        return self.passed + sum(self.verdicts[verdict] for verdict in failures)

    @property
    def nearly_everyone_fails(self) -> bool:
        runs = self.runs
        is_often = runs >= FEWEST_RUNS and (runs - self.passed) / runs >= NEARLY_EVERYONE
        return is_often and not self.case.dropped


class Mistake(Struct):
    """Groups the students who fail the same cases with the same wrong answers."""

    exercise: ExerciseInfo
    rank: int
    """This is 1 for the exercise's most common mistake."""
    failed: list[int]
    """The indexes of the failed cases."""
    attempts: list[StudentProgram]

    @property
    def example(self) -> int:
        """Return the index of the failed case that is easiest to follow."""
        lead = first_to_read(self.exercise, self.attempts[0][1])
        return self.failed[0] if lead is None else lead

    @property
    def resembles(self) -> str:
        return next((result.resembles for _s, result in self.attempts if result.resembles), "")


class RuleRate(Struct):
    rule: RuleInfo
    kept: int
    programs: int
    """How many programs were held to the rule."""


class ExerciseSummary(Struct):
    info: ExerciseInfo
    programs: int
    """How many programs met no grader error."""
    right: int
    """How many programs pass every case that counts."""
    rates: list[CaseRate]
    mistakes: list[Mistake]
    """The most common mistake comes first."""
    rules: list[RuleRate] = []

    @property
    def traps(self) -> list[CaseRate]:
        return [rate for rate in self.rates if rate.nearly_everyone_fails]


def distribution(students: Sequence[StudentResult]) -> list[Bin]:
    # Bonus points can carry a score past the maximum.
    top = math.floor(max((max(s.score, s.max_score) for s in students), default=0))
    width = math.ceil((top + 1) / MOST_BINS)
    if width > 5:
        width = 5 * math.ceil(width / 5)
    bins = [Bin(low) for low in range(0, top + 1, width)]
    for student in students:
        own = bins[max(0, int(student.score // width))]
        own.count += 1
        if student.is_final:
            own.final += 1
    return bins


def median_score(students: Sequence[StudentResult]) -> float:
    return median(student.score for student in students) if students else 0


def _symptom(case: CaseResult, with_numbers: bool) -> Hashable:
    if case.verdict is Verdict.WRONG_ANSWER and with_numbers:
        numbers = _NUMBER.findall(" ".join([case.output, *case.written.values()]))
        return case.message, " ".join(numbers)
    # How far a program got before it broke a limit is chance.
    return case.message if case.verdict in REVEALING_VERDICTS else case.verdict


def symptoms(cases: Iterable[CaseResult], *, with_numbers: bool) -> Symptoms:
    """Return each failed case's name and symptom. Programs with the same mistake agree on these.

    Students word one answer in many ways, so of an output only its numbers are ever compared.
    """
    return tuple((c.name, _symptom(c, with_numbers)) for c in cases if c.verdict in FAILURES)


def _rule_rate(rule: RuleInfo, attempts: list[StudentProgram]) -> RuleRate:
    outcomes = [o for _student, result in attempts for o in result.rules if o.rule == rule]
    return RuleRate(rule, sum(not outcome.is_broken for outcome in outcomes), len(outcomes))


def _summary(info: ExerciseInfo, attempts: list[StudentProgram]) -> ExerciseSummary:
    right = unjudged = 0
    alike: dict[Symptoms, list[StudentProgram]] = defaultdict(list)
    for student, result in attempts:
        pairs = zip(info.cases, result.cases, strict=True)
        counted = [outcome for case, outcome in pairs if not case.dropped]
        verdicts = {outcome.verdict for outcome in counted}
        if verdicts <= {Verdict.PASSED}:
            right += 1
        elif Verdict.GRADER_ERROR in verdicts:
            unjudged += 1
        if found := symptoms(counted, with_numbers=True):
            alike[found].append((student, result))
    indexes = {case.name: index for index, case in enumerate(info.cases)}
    by_size = sorted(alike.items(), key=lambda item: -len(item[1]))
    mistakes = [
        Mistake(info, rank, [indexes[name] for name, _symptom in found], group)
        for rank, (found, group) in enumerate(by_size, 1)
        if len(group) > 1
    ]
    rates = [
        CaseRate(case, Counter([result.cases[index].verdict for _s, result in attempts]))
        for index, case in enumerate(info.cases)
    ]
    rules = [_rule_rate(rule, attempts) for rule in info.rules]
    return ExerciseSummary(info, len(attempts) - unjudged, right, rates, mistakes, rules)


def most_common(summaries: list[ExerciseSummary]) -> list[Mistake]:
    mistakes = (mistake for summary in summaries for mistake in summary.mistakes)
    return sorted(mistakes, key=lambda mistake: -len(mistake.attempts))


def hardest(summaries: list[ExerciseSummary]) -> list[ExerciseSummary]:
    """Return the exercises that at most half of the programs pass, the hardest first."""
    hard = (s for s in summaries if s.programs >= FEWEST_RUNS and 2 * s.right <= s.programs)
    return sorted(hard, key=lambda summary: summary.right / summary.programs)


def summarise(results: Results) -> list[ExerciseSummary]:
    return [
        _summary(info, [(s, s.exercises[i]) for s in results.students if s.exercises[i].cases])
        for i, info in enumerate(results.exercises)
    ]
