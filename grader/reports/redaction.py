"""Only this module hides hidden cases. All that is meant for a student passes through it."""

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
from grader.translation import _


def _exercise_info(info: ExerciseInfo) -> ExerciseInfo:
    # A name such as “empty map” would give the input away.
    cases = [
        CaseInfo(f"#{number}", case.group, True, case.dropped) if case.hidden else case
        for number, case in enumerate(info.cases, 1)
    ]
    # A rubric says what the answer should hold.
    review = info.review and ReviewInfo(info.review.file, [], points=info.review.points)
    return structs.replace(info, cases=cases, review=review)


def _exercise_result(redacted: ExerciseInfo, result: ExerciseResult) -> ExerciseResult:
    # Even a time or a line number could carry a hidden input out, so only the verdict stays.
    pairs = list(zip(redacted.cases, result.cases, strict=False))
    cases = [CaseResult(case.name, seen.verdict) if case.hidden else seen for case, seen in pairs]
    public = {seen.name for case, seen in pairs if not case.hidden}
    profile = result.profile if result.profile and result.profile.case in public else None
    doubt = result.doubt
    # The exercise's doubt may repeat a hidden case's, which can quote what the program did.
    if doubt and not result.files_in_doubt and any(c.hidden and seen.doubt for c, seen in pairs):
        doubt = _("A failed case may not be the program's fault, so a teacher decides the score.")
    return structs.replace(
        result,
        cases=cases,
        profile=profile,
        doubt=doubt,
        flags=[],
        seen=[],
        resembles="",
        mark=result.mark and structs.replace(result.mark, question=""),
        other_attempts=[_exercise_result(redacted, other) for other in result.other_attempts],
    )


def for_student(results: Results, student: StudentResult) -> Results:
    """Return the results of this student alone, with nothing of a hidden case but its verdict."""
    exercises = [_exercise_info(info) for info in results.exercises]
    pairs = zip(exercises, student.exercises, strict=True)
    own = structs.replace(
        student,
        exercises=[_exercise_result(*pair) for pair in pairs],
        own_marks={},
        # The question is put to the teacher, and may name assistants and their marks.
        doubt=student.doubt and _("The teacher has yet to settle how late this was."),
    )
    return Results(
        format=results.format,
        title=results.title,
        language=results.language,
        graded_at=results.graded_at,
        sandbox=results.sandbox,
        speed_factor=results.speed_factor,
        exercises=exercises,
        students=[own],
    )
