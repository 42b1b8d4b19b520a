"""The class report and a student's own page. Each is one file that needs no other."""

import base64
import zlib
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import msgspec
from markupsafe import Markup

from grader.reports import attention, insights, labels
from grader.reports.files import replacing
from grader.reports.html.rendering import render, stream
from grader.reports.html.work import ClassWork, Work
from grader.results import Results, Status


def _packed(data: bytes) -> Markup:
    """As the page's script unpacks it. Till then it costs the browser nothing."""
    return Markup(base64.b64encode(zlib.compress(data, 3)).decode())


def write_class_report(results: Results, file: Path) -> None:
    work, students = ClassWork(results), results.students
    summaries, matters = insights.summarise(results), attention.matters(results)

    def views() -> Iterator[tuple[str, Markup]]:
        for student in students:
            yield work.base(student), _packed(work.of(student).encode())
        yield (
            "exercises",
            _packed(render("exercises.html", work=work, summaries=summaries).encode()),
        )
        yield "review", _packed(render("review.html", matters=matters).encode())
        yield "parts", _packed(msgspec.json.encode(work.parts))

    page = stream(
        "class.html",
        results=results,
        statuses={status: labels.status_label(status) for status in Status},
        median=median([student.score for student in students] or [0]),
        bins=insights.distribution(students),
        summaries=summaries,
        mistakes=insights.most_common(summaries),
        traps=[summary for summary in summaries if summary.traps],
        matters=matters,
        concerns=attention.concerns(matters),
        views=views(),
    )
    with replacing(file) as output:
        output.writelines(page)


def student_page(results: Results) -> bytes:
    """`results` comes from redaction.for_student. The page runs no script."""
    [student] = results.students
    return b"".join(stream("student.html", results=results, student=student, work=Work(results)))


def write_student_report(results: Results, file: Path) -> None:
    with replacing(file) as output:
        output.write(student_page(results))
