"""This module writes the class report and a student's own page. Each is one self-contained file."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.reports import attention, insights, labels
from grader.reports.files import replacing
from grader.reports.html.packing import View, pack, student_views
from grader.reports.html.readers import Reader, Teacher
from grader.reports.html.rendering import render, stream
from grader.reports.html.work import WorkView
from grader.results import Results, Status

_ANY_STUDENT = Reader()


def write_class_report(results: Results, file: Path) -> None:
    reader = Teacher(results.exercises)
    summaries = insights.summarise(results)
    needs = attention.attention_items(results)
    present = [student for student in results.students if not student.is_absent]

    def views() -> Iterator[View]:
        yield View("parts", pack(msgspec.json.encode(reader.parts)))
        exercises = render("exercises.html", reader=reader, summaries=summaries)
        yield View("exercises", pack(exercises.encode()))
        review = render("review.html", needs=needs, marking=results.marking)
        yield View("review", pack(review.encode()))
        yield from student_views(results, file, WorkView(results.exercises, reader).of)

    page = stream(
        "class.html",
        results=results,
        statuses={status: labels.status_label(status) for status in Status},
        median=insights.median_score(present),
        bins=insights.distribution(present),
        summaries=summaries,
        mistakes=insights.most_common(summaries),
        hardest=insights.hardest(summaries),
        traps=[summary for summary in summaries if summary.traps],
        needs=needs,
        flagged=attention.flagged_cells(needs),
        views=views(),
    )
    with replacing(file) as output:
        output.writelines(page)


def student_page(results: Results) -> bytes:
    """Return a page that runs no script. `results` must come from `for_student`."""
    [student] = results.students
    work = WorkView(results.exercises, _ANY_STUDENT).of(student)
    return render("student.html", results=results, work=work).encode()


def write_student_report(results: Results, file: Path) -> None:
    with replacing(file) as output:
        output.write(student_page(results))
