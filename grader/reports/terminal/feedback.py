"""`grader check` prints each exercise's verdicts, and explains the one failure to start with."""

from collections import Counter
from collections.abc import Callable

from click import style

from grader.reports import labels
from grader.reports.labels import STATUS_SIGNS, VERDICT_SIGNS, verdict_label
from grader.reports.terminal import cases
from grader.reports.terminal.rules import explain_writing
from grader.reports.terminal.styles import block, coloured, indented, one_line, paragraph
from grader.results import ExerciseInfo, ExerciseResult, Results, Status, Verdict
from grader.translation import _

CaseCommand = Callable[[ExerciseResult, str], str]
"""Gives the command line that runs one case of an exercise."""


def _headline(info: ExerciseInfo, result: ExerciseResult) -> str:
    passed = sum(case.verdict is Verdict.PASSED for case in result.cases)
    status = Status.PASSED if result.is_right else result.status
    if status is Status.NEEDS_REVIEW and not result.files_in_doubt:
        status = Status.PARTIAL if result.score else Status.FAILED
    public = _("{passed} of {count} public cases passed")
    tally = public if info.withheld_cases else _("{passed} of {count} cases passed")
    tally = tally.format(passed=passed, count=len(result.cases))
    title = coloured(one_line(f"{STATUS_SIGNS[status]} {info.id} {info.title}"), status, bold=True)
    if not result.cases:
        is_begun = result.is_right or result.file or result.doubt
        return title if is_begun else f"{title}  {_('not begun')}"
    return f"{title}  {one_line(result.file)}  {style(tally, dim=True)}"


def _groups(info: ExerciseInfo, result: ExerciseResult) -> list[str]:
    rows = []
    for group in result.groups:
        pairs = zip(info.cases, result.cases, strict=True)
        own = [(case, outcome) for case, outcome in pairs if case.group == group.name]
        name = one_line(group.name) or _("cases")
        if all(case.hidden for case, _result in own):
            name = _("{group} (hidden)").format(group=name)
        signs = "".join(coloured(VERDICT_SIGNS[r.verdict], r.verdict) for _case, r in own[:60])
        counts = Counter(r.verdict for _case, r in own if r.verdict is not Verdict.PASSED)
        summary = ", ".join(f"{n} {verdict_label(verdict)}" for verdict, n in counts.items())
        rows.append((name, labels.out_of(group.score, group.max_score), signs, summary))
    widths = [max((len(row[column]) for row in rows), default=0) for column in (0, 1)]
    return [
        f"{name:<{widths[0]}}  {score:>{widths[1]}}  {signs}  {style(summary, dim=True)}"
        for name, score, signs, summary in rows
    ]


def _known_result_hint(result: ExerciseResult) -> list[str]:
    """Return the hint of any case whose wrong answer the exercise knows, even a larger case."""
    for case in result.cases:
        if case.is_known_result:
            hint = _("(case {name}) {hint}").format(name=case.name, hint=case.hints[0])
            return [*paragraph(hint, _("Hint: ")), ""]
    return []


def _explanation(info: ExerciseInfo, result: ExerciseResult, command: CaseCommand) -> list[str]:
    lines, lead = [], labels.leading_case(info, result)
    if lead is not None:
        case, outcome = info.cases[lead], result.cases[lead]
        if outcome.verdict is Verdict.COMPILE_ERROR:
            return cases.explain(result.file, case, outcome)
        lines = cases.explain(_("Case {name}").format(name=case.name), case, outcome)
        if not outcome.hints:
            lines += _known_result_hint(result)
    if example := result.counterexample:
        lines += cases.explain(_("A small input that fails too"), example.case, example.result)
    elif lead is None:
        advice = _("Only hidden cases fail. Try the edges of the ranges that the statement gives.")
        lines += paragraph(advice)
    lines += cases.describe_profile(result.profile)
    if lead is not None:
        lines += [_("Run just this case:"), f"  {one_line(command(result, info.cases[lead].name))}"]
    return lines


def _remarks(info: ExerciseInfo, result: ExerciseResult) -> list[str]:
    notes = [result.doubt, *result.notes]
    if info.review and result.written_answer is not None:
        notes.append(_("Your teacher marks {file}.").format(file=info.review.file))
    elif info.review and not info.review.file and result.file:
        notes.append(_("Your teacher marks {file}.").format(file=result.file))
    lines = [line for note in notes if note for line in paragraph(note, _("Note: "))]
    if result.compiler_output:
        lines += block(_("The compiler says"), result.compiler_output, 16)
    pairs = zip(info.cases, result.cases, strict=False)
    unjudged = (outcome for case, outcome in pairs if case.expected_stderr is None)
    warned = (case for case in unjudged if case.stderr and case.verdict is Verdict.PASSED)
    if result.is_right and (case := next(warned, None)):
        lines += block(_("Standard error, which costs no marks"), case.stderr, 6)
    return lines


def describe_exercise(
    info: ExerciseInfo, result: ExerciseResult, command: CaseCommand
) -> list[str]:
    remarks, writing = _remarks(info, result), explain_writing(result)
    if result.is_all_passed:
        body = [*remarks, *writing]
    else:
        explanation = _explanation(info, result, command)
        body = [*_groups(info, result), *remarks, "", *writing, *explanation, ""]
    return [_headline(info, result), *indented(body)]


def _conclusion(results: Results) -> str:
    [student] = results.students
    pairs = list(zip(results.exercises, student.exercises, strict=True))
    right = sum(result.is_right for result in student.exercises)
    withheld = sum(info.withheld_cases for info in results.exercises)
    if not pairs:
        return _("No exercise is begun yet: the files are still as they were handed out.")
    if right < len(pairs):
        public = _("{right} of {count} exercises pass their public cases.")
        counted = public if withheld else _("{right} of {count} exercises pass.")
        return style(counted.format(right=right, count=len(pairs)), bold=True)
    if withheld:
        message = _("The public cases pass. Hidden cases remain, which your teacher runs: {count}.")
        return coloured(message.format(count=withheld), Status.PASSED, bold=True)
    return coloured(_("All cases passed."), Status.PASSED, bold=True)


def summary(results: Results, command: CaseCommand) -> str:
    """Return the feedback on every exercise. `results` must come from `for_student`."""
    [student] = results.students
    pairs = zip(results.exercises, student.exercises, strict=True)
    lines = [line for pair in pairs for line in describe_exercise(*pair, command)]
    lines += [line for note in student.notes for line in paragraph(note, _("Note: "))]
    while lines and not lines[-1]:
        lines.pop()
    return "\n".join([*lines, "", _conclusion(results)])


def in_full(results: Results) -> str:
    """Return each case with all that it printed, for debugging."""
    lines = []
    for info, result in zip(results.exercises, results.students[0].exercises, strict=True):
        for case, outcome in zip(info.cases, result.cases, strict=False):
            title = f"{result.file}, " + _("Case {name}").format(name=case.name)
            lines += cases.explain(title, case, outcome, in_full=True)
        lines += cases.describe_profile(result.profile)
        lines += [*_remarks(info, result), *explain_writing(result)]
    return "\n".join(lines).rstrip()
