"""Random terms against a simple model: no mark is lost, and none counts for unseen work."""

import csv
import os
import shutil
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
    run_state_machine_as_test,
)

from grader.marking.store.database import Store
from grader.reports.results_file import read_results
from tests.classroom import HALF, RIGHT, Classroom, rows_of

COURSE = "assignments: {lab1: {exercises: [8.1, 8.10]}, lab2: {exercises: [8.1, 8.10]}}"
PROGRAMS = {RIGHT: 2, HALF: 1, "print(0)": 0}
ANSWERS = ["So.", "Thus.", "Hence."]

# One lab and one student come more often, so that the steps of a term build on each other.
labs = st.sampled_from(["lab1", "lab1", "lab1", "lab2"])
students = st.sampled_from(["ada", "ada", "Łukasz"])
exercises = st.sampled_from(["8.1", "8.10"])


@dataclass
class Model:
    """One student's work on one exercise of one lab."""

    work: str = ""
    marks: dict = field(default_factory=dict)
    """By the work that was seen: the points, and the signature of their row."""
    kept: dict = field(default_factory=dict)
    """By the work that was seen: the points that were given to other work, and kept."""

    def is_reopened(self):
        return bool(self.marks) and self.work not in self.marks and self.work not in self.kept

    def score(self, exercise):
        """Return None unless it is final."""
        points = self.marks[self.work][0] if self.work in self.marks else self.kept.get(self.work)
        if points is not None:
            return points if exercise == "8.1" else 1 + points
        return None if self.marks or exercise == "8.10" else PROGRAMS[self.work]


class RandomTerm(RuleBasedStateMachine):
    def __init__(self, root):
        super().__init__()
        os.chdir(mkdtemp(dir=root))
        self.room, self.models = Classroom(), defaultdict(Model)
        self.room.write({"exercises/course.yaml": COURSE})
        self.steps, self.signatures = 0, defaultdict(set)

    def folder(self, lab):
        self.room.marks = Path("report", lab, "marks.csv")
        return self.room.marks.parent

    def grade(self, lab, *download):
        self.room.run("grade", *download, "--assignment", lab, "--jobs", "1")
        self.check(lab)

    def check(self, lab):
        expected = {
            (student, exercise): model.score(exercise)
            for (own, student, exercise), model in self.models.items()
            if own == lab
        }
        assert expected == {
            (student.id, result.id): result.score if result.status.is_final else None
            for student in read_results(self.folder(lab)).students
            for result in student.exercises
        }
        recorded = {decision.by for decision in Store(self.folder(lab)).read().decisions}
        assert recorded == self.signatures[lab]

    def download(self, lab, work):
        self.steps += 1
        folder = f"download{self.steps}"
        for (student, exercise), text in work.items():
            self.models[lab, student, exercise].work = text
            files = (
                {"double.py": text} if exercise == "8.1" else {"essay.md": text, "essay.py": RIGHT}
            )
            # A download that is the same as an earlier one would be taken for that one.
            files[f"log{self.steps}.csv"] = str(self.steps)
            self.room.write({f"{folder}/{student}/{name}": own for name, own in files.items()})
        self.grade(lab, folder)
        shutil.rmtree(folder)

    @initialize()
    def hand_in(self):
        first = {"8.1": HALF, "8.10": ANSWERS[0]}
        for lab in ("lab1", "lab2"):
            self.download(lab, {(s, e): first[e] for s in ("ada", "Łukasz") for e in first})
        # From the start, there are marks to lose: in rows of the grader's, and in added ones.
        for student, exercise in (("ada", "8.1"), ("ada", "8.10"), ("Łukasz", "8.10")):
            self.mark("lab1", student, exercise, 2)

    @rule(lab=labs, student=students, exercise=exercises, choice=st.integers(0, 2))
    def resubmit(self, lab, student, exercise, choice):
        work = list(PROGRAMS if exercise == "8.1" else ANSWERS)[choice]
        self.download(lab, {(student, exercise): work})

    def open_row(self, lab, student, exercise):
        """Return the number of the empty row that the grader has for the present work, if any."""
        results = read_results(self.folder(lab))
        [result] = [
            r for s in results.students if s.id == student for r in s.exercises if r.id == exercise
        ]
        hand_in = Store(self.folder(lab)).read().hand_ins[result.attempt.hand_in]
        version = f"v{hand_in.works[exercise].version}"
        rows = enumerate(rows_of(self.room.marks), 2)
        return next((n for n, row in rows if row["version"] == version and not row["by"]), None)

    def sign(self, lab):
        self.steps += 1
        self.signatures[lab].add(f"marker {self.steps}")
        return f"marker {self.steps}"

    @rule(lab=labs, student=students, exercise=exercises, points=st.integers(0, 2))
    def mark(self, lab, student, exercise, points):
        model = self.models[lab, student, exercise]
        row = self.open_row(lab, student, exercise)
        if model.work in model.marks:
            if model.marks[model.work][0] == points:
                return
            self.export(lab)
            signatures = [row["by"] for row in rows_of(self.room.marks)]
            row = 2 + signatures.index(model.marks[model.work][1])
        model.kept.clear()  # An ok keeps no mark that was given after it.
        model.marks.pop(model.work, None)
        model.marks[model.work] = points, self.sign(lab)
        cells = {"override" if exercise == "8.1" else "written": str(points)}
        cells |= {} if row else {"student": student, "exercise": f"#{exercise}"}
        self.room.type_in(row, by=model.marks[model.work][1], **cells)

    @rule(lab=labs)
    def keep_old_marks(self, lab):
        for (own, student, exercise), model in self.models.items():
            if own == lab and model.is_reopened():
                row = self.open_row(lab, student, exercise)
                assert row, "Reopened work is not asked about."
                model.kept[model.work] = list(model.marks.values())[-1][0]
                self.room.type_in(row, override="ok", by=self.sign(lab))

    @rule(lab=labs)
    def regrade(self, lab):
        self.grade(lab)

    @rule(lab=labs)
    def export(self, lab):
        self.room.run("export", "csv", "--assignment", lab)
        self.check(lab)
        for row in rows_of(self.folder(lab) / "grades.csv"):
            scores = [self.models[lab, row["ID"], e].score(e) for e in ("8.1", "8.10")]
            assert row["Score"] == ("" if None in scores else str(sum(scores)))

    @rule(
        lab=labs, damage=st.sampled_from(["results.json", "marks.csv", "*"]), is_torn=st.booleans()
    )
    def lose_files(self, lab, damage, is_torn):
        self.export(lab)  # A mark that no command has read is only in the marks file.
        for file in self.folder(lab).glob(damage):
            if is_torn and file.name in ("results.json", "marks.csv"):
                file.write_bytes(file.read_bytes()[:200] if file.name == "results.json" else b"")
            elif file.name != "decisions.sqlite":
                file.unlink()
        self.grade(lab)

    @rule(lab=labs, random=st.randoms(use_true_random=True), lost=st.sampled_from([1, 0.5, 0]))
    def shuffle_rows(self, lab, random, lost):
        """Sort the file anew, and lose that share of the grader's rows."""
        if lost:
            self.export(lab)
        rows = rows_of(self.folder(lab) / "marks.csv")
        headings = list(rows[0])
        rows = [r for r in rows if not (r["version"] and random.random() < lost)]
        random.shuffle(rows)
        with self.room.marks.open("w", encoding="utf-8-sig", newline="") as stream:
            writer = csv.DictWriter(stream, headings)
            writer.writeheader()
            writer.writerows(rows)
        self.export(lab)

    def teardown(self):
        self.room.run("gradebook")
        for row in rows_of("report/term.csv"):
            scores = [m.score(e) for (_lab, s, e), m in self.models.items() if s == row["ID"]]
            assert row["Score"] == ("" if None in scores else str(sum(scores)))


@pytest.mark.parametrize("terms", [2, pytest.param(100, marks=pytest.mark.slow)])
def test_no_mark_is_lost_or_counts_for_unseen_work(tmp_path, monkeypatch, terms):
    monkeypatch.chdir(tmp_path)
    options = settings(
        max_examples=terms,
        stateful_step_count=25,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # To shrink a term takes too long.
    )
    run_state_machine_as_test(lambda: RandomTerm(tmp_path), settings=options)
