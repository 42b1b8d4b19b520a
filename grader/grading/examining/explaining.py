"""These unmarked runs explain a failure. They are never made for a program that passes."""

from collections.abc import Iterable

from msgspec import structs

from grader.course.model import Case, Exercise
from grader.grading.describing import case_info
from grader.grading.examining.case_grader import CaseGrader
from grader.grading.examining.stimuli import stimulus_of
from grader.judging.tracebacks import frame_at
from grader.results import CaseResult, Counterexample, SearchProfile, Verdict
from grader.running.observation import read_events

PROFILE_SECONDS = 0.4
SMALL_INPUT = 40
"""A failed public case of at most this many characters needs no smaller example."""
SEARCH_SECONDS = 2
"""The search for a counterexample may use this much of the program's CPU time."""

TOO_COSTLY = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
_FAULTY = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, Verdict.OUTPUT_LIMIT)


def _smallest(
    exercise: Exercise, results: dict[str, CaseResult], verdicts: tuple[Verdict, ...]
) -> Case | None:
    failed = (case for case in exercise.cases if results[case.name].verdict in verdicts)
    return min(failed, key=lambda case: (case.hidden, case.size), default=None)


def search_profile(grader: CaseGrader, results: dict[str, CaseResult]) -> SearchProfile | None:
    """Profile a short run of the smallest case that broke the time or memory limit."""
    exercise = grader.judge.exercise
    if not (case := _smallest(exercise, results, TOO_COSTLY)):
        return None
    stimulus = stimulus_of(exercise, case, grader.speed_factor)
    seconds = PROFILE_SECONDS * grader.speed_factor
    limits = structs.replace(stimulus.limits, time=seconds, wall=2 * seconds)
    run = grader.observer.observe(structs.replace(stimulus, limits=limits, profile=True))
    if not (found := read_events(run.report).profile):
        return None
    at = frame_at(found.at, grader.judge.sources) if found.at else None
    function = found.function[:100]
    return SearchProfile(case.name, at, function, found.calls, found.depth, found.repeated_calls)


def counterexample(
    grader: CaseGrader, results: dict[str, CaseResult], small_cases: Iterable[Case]
) -> Counterexample | None:
    """Find a small case that the program fails, if its failed cases are hidden or large."""
    failed = _smallest(grader.judge.exercise, results, _FAULTY)
    if not failed or (not failed.hidden and failed.size <= SMALL_INPUT):
        return None
    spent = 0.0
    for case in small_cases:
        if not failed.hidden and case.size >= failed.size:
            continue
        result = grader.grade_or_report(case)
        if result.verdict in _FAULTY and not result.doubt:
            return Counterexample(case_info(case, "", grader.speed_factor), result)
        spent += result.time
        if spent > SEARCH_SECONDS * grader.speed_factor:
            break
    return None
