"""The imported groups give the format's score, for every outcome of the cases."""

import itertools
import random
import statistics

import pytest
import yaml

from grader.authoring.kattis.exercise import write_exercise
from grader.authoring.kattis.package import Package, Unsupported
from grader.authoring.kattis.problem import Problem
from grader.course.loading import load_course
from grader.course.writing import to_yaml
from grader.errors import InputError
from grader.judging import scoring
from grader.results import CaseResult, Verdict
from tests.support import write

LEGACY = "type: scoring"
MODERN = "problem_format_version: 2025-09\ntype: scoring"
AGGREGATES = {"sum": sum, "avg": statistics.fmean, "min": min, "max": max}


def exercise_of(root, metadata, cases, settings):
    files = {f"data/{case}.{ending}": "1\n" for case in cases for ending in ("in", "ans")}
    file = "test_group.yaml" if metadata == MODERN else "testdata.yaml"
    files |= {f"data/{folder}/{file}": yaml.dump(keys) for folder, keys in settings.items()}
    package = Package(write(root / "p", files | {"problem.yaml": metadata}), root)
    spec = write_exercise(Problem(package), "p", root / "exercises" / "p")
    write(root, {"exercises/p/exercise.yaml": to_yaml(spec)})
    return load_course(root / "exercises").exercises[0]


def score(exercise, passing):
    results, whole = {}, set()
    for group in exercise.groups:
        runs = whole >= set(group.requires)
        for case in group.cases:
            verdict = Verdict.PASSED if runs and case.name in passing else Verdict.WRONG_ANSWER
            results[case.name] = CaseResult(case.name, verdict)
        if runs and all(case.name in passing for case in group.cases):
            whole.add(group.name)
    return scoring.score_cases(exercise, results).score


def outcomes(cases):
    for choice in itertools.product((False, True), repeat=len(cases)):
        yield set(itertools.compress(cases, choice))


def default_grader(folder, cases, settings, passing):
    """The legacy rules, followed step by step for one outcome."""
    keys, prefix, results = settings[folder], f"{folder}/".lstrip("/"), []
    inside = (case.removeprefix(prefix) for case in cases if case.startswith(prefix))
    for name in sorted({prefix + path.split("/")[0] for path in inside}):
        if name in cases:
            results.append((name in passing, keys["accept_score"] * (name in passing)))
        else:
            results.append(default_grader(name, cases, settings, passing))
        if not results[-1][0] and keys["on_reject"] == "break":
            break
    aggregate, *flags = keys["grader_flags"].split()
    verdicts, scores = zip(*results[-1:] if "ignore_sample" in flags else results, strict=True)
    accepted = any(verdicts) if "accept_if_any_accepted" in flags else all(verdicts)
    return accepted or "always_accept" in flags, AGGREGATES[aggregate](scores)


CASES = ["sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/c/1"]
GROUPS = ["secret/a", "secret/b", "secret/c"]


@pytest.mark.slow
def test_legacy_rules_are_kept_exactly_or_refused(tmp_path):
    chance, kept = random.Random(1), 0
    for number in range(80):
        settings = {
            folder: {
                "on_reject": chance.choice(["break", "continue", "continue"]),
                "accept_score": chance.choice([0, 12, 24, 36]),
                "grader_flags": chance.choice(["sum"] * 6 + ["min"] * 3 + ["avg", "max"])
                + chance.choice(["", " always_accept", " accept_if_any_accepted"])
                + chance.choice(["", " ignore_sample" * (not folder)]),
            }
            for folder in ("", "sample", "secret", *GROUPS)
        }
        try:
            exercise = exercise_of(tmp_path / str(number), LEGACY, CASES, settings)
        except Unsupported:
            continue
        kept += 1
        for passing in outcomes(CASES):
            accepted, points = default_grader("", CASES, settings, passing)
            assert score(exercise, passing) == pytest.approx(accepted * points), settings
    assert kept > 25


def test_subtasks_as_the_olympiads_write_them(tmp_path):
    settings = {
        "": {"on_reject": "continue", "grader_flags": "ignore_sample"},
        "sample": {"accept_score": 0},
        "secret": {"grader_flags": "first_error accept_if_any_accepted"},
    }
    for group, points in zip(GROUPS, (20, 30, 50), strict=True):
        settings[group] = {"on_reject": "break", "grader_flags": "min", "accept_score": points}
    exercise = exercise_of(tmp_path, LEGACY, CASES, settings)
    assert [(g.name, g.points, g.all_or_nothing, g.requires) for g in exercise.groups] == [
        ("sample", 0, False, []),
        ("secret/a", 20, True, []),
        ("secret/b", 30, True, []),
        ("secret/c", 50, True, []),
    ]


def test_pass_fail_needs_every_case_and_the_samples(tmp_path):
    exercise = exercise_of(tmp_path, "name: x", CASES, {})
    for passing in outcomes(CASES):
        assert score(exercise, passing) == (len(passing) == len(CASES))


def test_groups_of_2025_with_requirements(tmp_path):
    settings = {
        "secret/a": {"max_score": 20, "require_pass": "sample"},
        "secret/b": {"max_score": 30, "score_aggregation": "sum", "require_pass": ["secret/a"]},
        "secret/c": {"max_score": 50, "score_aggregation": "min"},
    }
    exercise = exercise_of(tmp_path, MODERN, CASES, settings)
    for passing in outcomes(CASES):
        first = passing >= set(CASES[:3])
        wanted = first * (20 + 15 * len(passing & set(CASES[3:5]))) + 50 * (CASES[5] in passing)
        assert score(exercise, passing) == wanted


@pytest.mark.parametrize(
    ("settings", "full", "without_one"),
    [
        ({}, 100, 80),
        ({"secret": {"max_score": 10, "score_aggregation": "min"}}, 10, 0),
        ({"secret": {"score_aggregation": "pass-fail"}} | {g: {} for g in GROUPS}, 100, 0),
        ({"secret": {"score_aggregation": "min"}} | {g: {"max_score": 70} for g in GROUPS}, 70, 0),
    ],
)
def test_aggregation_of_secret(tmp_path, settings, full, without_one):
    exercise = exercise_of(tmp_path, MODERN, CASES, settings)
    assert score(exercise, set(CASES[1:])) == full
    assert score(exercise, set(CASES[2:])) == without_one


@pytest.mark.parametrize(
    ("metadata", "settings", "cause"),
    [
        (LEGACY, {"secret": {"grader_flags": "max"}}, "the scoring of data/secret"),
        (LEGACY, {"secret": {"grader_flags": "mni"}}, "unknown grader flag “mni”"),
        (LEGACY, {"secret": {"reject_score": 1}}, "reject_score"),
        (LEGACY, {"secret/a": {"grading": "custom"}}, "a custom grader"),
        (MODERN, {"secret": {"max_score": "unbounded"}}, "scores from the output validator"),
        (MODERN, {g: {"max_score": 40} for g in GROUPS}, "worth more than"),
        (MODERN, {"secret/a": {"max_score": 40}}, "not both"),
        (MODERN, {g: {"max_score": 1, "require_pass": "secret/c"} for g in GROUPS}, "no earlier"),
    ],
)
def test_other_rules_are_refused(tmp_path, metadata, settings, cause):
    with pytest.raises(InputError, match=cause):
        exercise_of(tmp_path, metadata, CASES, settings)
