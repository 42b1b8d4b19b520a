"""This module describes exercises and cases for the reports."""

from grader.course.document import read_text
from grader.course.model import Case, Course, Exercise
from grader.course.spec import StepSpec, wording
from grader.languages.registry import LANGUAGES
from grader.points import exact_sum
from grader.results import CaseInfo, Criterion, ExerciseInfo, GroupInfo, ReviewInfo
from grader.text import clip
lazy from grader.course.expected.doctests import with_prompts

_MAX_TEXT = 20_000


def _expected_reply(step: StepSpec) -> str:
    texts = [" … ".join(step.expect), *(f"(reject: {text})" for text in step.reject or ())]
    return f"{step.type or ''} → {' '.join(filter(None, texts)) or '…'}".lstrip()


def _expected(case: Case) -> str:
    """Return the answer as text. It is never translated, since stored marks know a case by it."""
    parts = [
        *(_expected_reply(step) for step in case.steps),
        case.stdout,
        case.returns,
        case.raises and f"raises {case.raises}",
        *(f"{expression} == {value}" for expression, value in case.after.items()),
    ]
    return "\n".join(part for part in parts if part)


def _call(case: Case) -> str:
    """Return the case's code. In a doctest, prompts mark the examples that are judged."""
    call = with_prompts(case.call) if case.checker.name == "doctest" else case.call
    return f"{case.setup.strip()}\n{call}".strip()


def case_info(case: Case, group: str, speed_factor: float) -> CaseInfo:
    return CaseInfo(
        name=case.name,
        group=group,
        hidden=case.hidden,
        time_limit=case.limits.time * speed_factor,
        memory_limit=case.limits.memory,
        args=list(case.args),
        seed=case.seed,
        stdin=clip(case.stdin, _MAX_TEXT),
        files={name: clip(text, _MAX_TEXT) for name, text in case.files.items()},
        call=clip(_call(case), _MAX_TEXT),
        expected=clip(_expected(case), _MAX_TEXT),
        expected_files={name: clip(text, _MAX_TEXT) for name, text in case.output_files.items()},
        expected_stderr=case.stderr and clip(case.stderr, _MAX_TEXT),
        exit_status=case.exit_status,
        own_checker=case.checker.is_custom,
    )


def _review(course: Course, exercise: Exercise) -> ReviewInfo | None:
    if not (review := exercise.spec.review):
        return None
    model = course.reference / review.file
    rubric = [Criterion(item.points, wording(item.text)) for item in review.rubric]
    answer = read_text(model) if model.is_file() else ""
    return ReviewInfo(review.file, rubric, answer, float(exact_sum(item.points for item in rubric)))


def exercise_info(course: Course, exercise: Exercise, speed_factor: float = 1) -> ExerciseInfo:
    groups = exercise.groups
    return ExerciseInfo(
        id=exercise.id,
        title=exercise.title,
        module=exercise.module,
        endings=[LANGUAGES[name].endings[0] for name in exercise.languages],
        max_score=exercise.max_score,
        groups=[GroupInfo(g.name, g.points, g.all_or_nothing, g.hard, g.requires) for g in groups],
        cases=[case_info(case, g.name, speed_factor) for g in groups for case in g.cases],
        bonus=exercise.spec.bonus,
        review=_review(course, exercise),
        withheld_cases=exercise.spec.withheld_cases,
        withheld_points=exercise.spec.withheld_points,
        rules=exercise.stated_rules,
        style_points=exercise.style_points,
    )
