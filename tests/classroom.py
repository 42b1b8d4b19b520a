"""A teacher's folder, with a course of two exercises whose ids a spreadsheet would confuse."""

import csv
import io
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import grader
from grader.reports.attention import attention_items
from grader.reports.results_file import read_results
from tests.support import write

RIGHT = "print(2 * int(input()))"
HALF = "print(4)"
WRONG = "print(0)"
ASSIGNMENTS = """
assignments:
  lab1: {title: Labb 1, exercises: [8.1]}
  lab2: {title: Labb 2, exercises: [8.1, 8.10]}
"""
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


def needs():
    return {
        need.value: len(listed) for need, listed in attention_items(read_results("report")).items()
    }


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


class Term(Classroom):
    def rules(self, grading="", assignments=ASSIGNMENTS):
        self.write({"exercises/course.yaml": f"grading: {{{grading}}}\n{assignments}"})

    def add(self, download, files, *options, lab="lab1", status=0):
        """Grade a new download."""
        self.write({f"{download}/{name}": text for name, text in files.items()})
        self.marks = Path("report", lab, "marks.csv")
        return self.grade("--assignment", lab, *options, submissions=download, status=status)

    def regrade(self, *options, lab="lab1"):
        return self.run("grade", "--assignment", lab, "--jobs", "1", *options)

    def student(self, id_):
        return next(s for s in read_results(self.marks.parent).students if s.id == id_)

    def gradebook(self, *columns):
        self.run("gradebook")
        return {r["Name"]: tuple(r[c] for c in columns) for r in rows_of("report/term.csv")}


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Classroom()


@pytest.fixture
def room(classroom):
    """Ada has a written answer to be marked, and Bo half of the points for a program."""
    ada = {"double.py": RIGHT, "essay.py": RIGHT, "essay.md": "So."}
    classroom.write({f"class/ada/{name}": text for name, text in ada.items()})
    classroom.write({"class/bo/double.py": HALF})
    return classroom


@pytest.fixture
def term(classroom):
    term = Term()
    term.rules()
    return term


@pytest.fixture
def pair(term):
    term.write({"roster.csv": "id,name,group\n4711,Åsa,G\n4712,Per,G"})
    files = {"g_4711_901_essay.py": RIGHT, "g_4711_902_essay.md": "So."}
    term.add("first", files, "--roster", "roster.csv", lab="lab2")
    return term
