"""The one place that hides hidden cases. All that is meant for a student passes through here."""

from msgspec import structs

from grader.results import (
    CaseInfo,
    CaseResult,
    ExerciseInfo,
    ExerciseResult,
    Results,
    ReviewInfo,
    StudentResult,
)


def _exercise_info(info: ExerciseInfo) -> ExerciseInfo:
    cases = [CaseInfo(c.name, c.group, True, c.dropped) if c.hidden else c for c in info.cases]
    # A rubric says what the answer should hold.
    review = info.review and ReviewInfo(info.review.file, [], points=info.review.points)
    return structs.replace(info, cases=cases, review=review)


def _exercise_result(info: ExerciseInfo, result: ExerciseResult) -> ExerciseResult:
    # Even a time or a line number could carry a hidden input out, so only the verdict stays.
    hidden = {case.name for case in info.cases if case.hidden}
    cases = [CaseResult(c.name, c.verdict) if c.name in hidden else c for c in result.cases]
    profile = None if result.profile and result.profile.case in hidden else result.profile
    return structs.replace(result, cases=cases, profile=profile, flags=[], resembles="")


def for_student(results: Results, student: StudentResult) -> Results:
    """The results with this student alone, and nothing of a hidden case but its verdict."""
    pairs = zip(results.exercises, student.exercises, strict=True)
    own = structs.replace(student, exercises=[_exercise_result(*pair) for pair in pairs])
    return Results(
        format=results.format,
        title=results.title,
        language=results.language,
        graded_at=results.graded_at,
        sandbox=results.sandbox,
        speed_factor=results.speed_factor,
        exercises=[_exercise_info(info) for info in results.exercises],
        students=[own],
    )
