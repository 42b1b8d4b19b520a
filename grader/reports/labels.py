"""These are the words and signs that every report uses, so that none has to rely on colour."""

from grader.points import rounded
from grader.results import (
    CaseInfo,
    ExerciseInfo,
    ExerciseResult,
    Frame,
    SearchProfile,
    Status,
    Verdict,
)
from grader.text import input_size
from grader.translation import _

VERDICT_SIGNS = {
    Verdict.PASSED: "✓",
    Verdict.WRONG_ANSWER: "✗",
    Verdict.TIME_LIMIT: "T",
    Verdict.MEMORY_LIMIT: "M",
    Verdict.OUTPUT_LIMIT: "O",
    Verdict.RUNTIME_ERROR: "!",
    Verdict.COMPILE_ERROR: "C",
    Verdict.BROKEN_RULE: "✗",
    Verdict.SKIPPED: "–",
    Verdict.GRADER_ERROR: "?",
}
STATUS_SIGNS = {
    Status.PASSED: "✓",
    Status.PARTIAL: "◐",
    Status.FAILED: "✗",
    Status.MISSING: "–",
    Status.NEEDS_REVIEW: "✎",
    Status.GRADER_ERROR: "?",
}


def verdict_label(verdict: Verdict) -> str:
    return {
        Verdict.PASSED: _("passed"),
        Verdict.WRONG_ANSWER: _("wrong answer"),
        Verdict.TIME_LIMIT: _("time limit"),
        Verdict.MEMORY_LIMIT: _("memory limit"),
        Verdict.OUTPUT_LIMIT: _("output limit"),
        Verdict.RUNTIME_ERROR: _("crash"),
        Verdict.COMPILE_ERROR: _("does not compile"),
        Verdict.BROKEN_RULE: _("broken rule"),
        Verdict.SKIPPED: _("skipped"),
        Verdict.GRADER_ERROR: _("grader error"),
    }[verdict]


def status_label(status: Status) -> str:
    return {
        Status.PASSED: _("passed"),
        Status.PARTIAL: _("partly right"),
        Status.FAILED: _("failed"),
        Status.MISSING: _("missing"),
        Status.NEEDS_REVIEW: _("needs review"),
        Status.GRADER_ERROR: _("grader error"),
    }[status]


def points(value: float) -> str:
    return f"{rounded(value):.2f}".rstrip("0").rstrip(".")


def out_of(score: float, most: float) -> str:
    return f"{points(score)}/{points(most)}"


def name_with_id(name: str, id_: str) -> str:
    """Name a student in a way that tells namesakes apart."""
    return id_ if name in ("", id_) else f"{name} ({id_})"


def folded_frames(frame: Frame) -> str:
    """Describe the frames that are left out after this one, if any are."""
    if frame.left_out:
        count = frame.left_out + frame.repeats * frame.cycle
        return _("… and {count} more calls").format(count=count)
    if frame.cycle > 1:
        message = _("… these {cycle} calls repeat {count} more times")
        return message.format(cycle=frame.cycle, count=frame.repeats)
    return _("… {count} more times").format(count=frame.repeats) if frame.repeats else ""


def profile_sentences(profile: SearchProfile) -> list[str]:
    if not profile.function:
        return [_("No function called itself, so look at the loop around this line.")]
    share = round(100 * profile.repeated_calls / max(profile.calls, 1))
    counted = _(
        "In a short, separate run, {function} was called {calls} times, to a depth of {depth}. "
        "{share}% of the calls met the same arguments and board as an earlier one."
    ).format(function=profile.function, calls=profile.calls, depth=profile.depth, share=share)
    advice = _(
        "The search seems to cover the same ground again: remember the positions that it has tried."
    )
    return [counted, advice] if share >= 30 else [counted]


def _size(case: CaseInfo) -> int:
    return input_size(case.stdin, case.call + "".join(case.args), case.files)


def first_to_read(info: ExerciseInfo, result: ExerciseResult) -> int | None:
    """Return the index of the smallest failed public case, or else of the first hidden one."""
    failed = [
        (case.hidden, 0 if case.hidden else _size(case), index)
        for index, (case, outcome) in enumerate(zip(info.cases, result.cases, strict=False))
        if outcome.verdict not in (Verdict.PASSED, Verdict.SKIPPED)
    ]
    return min(failed)[-1] if failed else None


def leading_case(info: ExerciseInfo, result: ExerciseResult) -> int | None:
    """Return the index of the failed case to show the student, unless only hidden ones fail."""
    index = first_to_read(info, result)
    return None if index is None or info.cases[index].hidden else index
