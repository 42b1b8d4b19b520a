"""A teacher's folder, with a course of two exercises whose ids a spreadsheet would confuse."""

import csv
import io
from pathlib import Path

from click.testing import CliRunner

from grader.cli import grader
from grader.reports.results_file import read_results
from tests.support import write

RIGHT = "print(2 * int(input()))"
HALF = "print(4)"
COURSE = {
    "exercises/double/exercise.yaml": """
id: 8.1
title: Double
module: double
cases:
  - {name: two, stdin: 2, stdout: 4}
  - {name: secret, stdin: 31337, stdout: 62674, hidden: true}
""",
    "exercises/essay/exercise.yaml": """
id: 8.10
title: Essay
module: essay
cases: [{stdin: 2, stdout: 4}]
review: {file: essay.md, rubric: [{points: 2, text: Explains why}]}
""",
}


def rows_of(file, separator=","):
    text = Path(file).read_bytes().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator))


class Classroom:
    """It lies in the current folder."""

    marks = Path("report/marks.csv")

    def __init__(self):
        self.write(COURSE)

    def write(self, files):
        write(Path(), files)

    def run(self, *arguments, status=0):
        ran = CliRunner().invoke(grader, arguments, catch_exceptions=False)
        assert ran.exit_code == status, ran.output
        return ran.output

    def grade(self, *arguments, submissions="class", status=0):
        return self.run("grade", submissions, "--jobs", "1", *arguments, status=status)

    def student(self, id_):
        return next(student for student in read_results("report").students if student.id == id_)

    def standing(self, id_):
        return [(result.status.value, result.score) for result in self.student(id_).exercises]

    def type_in(self, row=None, **cells):
        """Into that row of the marks file, as a spreadsheet counts; else into a new one."""
        headings = self.marks.read_text("utf-8-sig").split("\n")[0].split(",")
        rows = rows_of(self.marks) + [{}] * (row is None)
        rows[row - 2 if row else -1] |= {k.replace("_", " "): v for k, v in cells.items()}
        with self.marks.open("w", encoding="utf-8-sig", newline="") as stream:
            writer = csv.DictWriter(stream, headings)
            writer.writeheader()
            writer.writerows(rows)
