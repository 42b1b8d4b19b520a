import pytest

from grader.reports.html.work import WorkView
from grader.reports.results_file import read_results
from grader.running import speed
from tests.classroom import RIGHT


@pytest.mark.parametrize(
    "first, second, factor, runs",
    [(1.45, 1.55, 1, 0), (1.55, 1.45, 1.5, 0), (1.0, 2.1, 2, 2), (2.1, 1.0, 1, 2)],
)
def test_a_regrade_keeps_its_limits_unless_the_machine_is_another(
    classroom, monkeypatch, first, second, factor, runs
):
    monkeypatch.delenv("GRADER_SPEED_FACTOR", raising=False)
    monkeypatch.setattr(speed, "_measure", speed._measure.__wrapped__)
    classroom.write({"class/bo/double.py": RIGHT})
    for ratio in (first, second):
        monkeypatch.setattr(speed, "_probe", lambda ratio=ratio: ratio * speed.NOMINAL_SECONDS)
        output = classroom.grade()
    assert read_results("report").speed_factor == factor
    assert f"Runs: {runs}." in output


def test_the_first_regrade_renders_only_the_new_student(classroom, monkeypatch):
    monkeypatch.delenv("GRADER_SPEED_FACTOR", raising=False)
    monkeypatch.setattr(speed, "_measure", speed._measure.__wrapped__)
    monkeypatch.setattr(speed, "_probe", lambda: speed.NOMINAL_SECONDS / 2)
    classroom.write({"class/bo/double.py": RIGHT})
    classroom.grade()
    rendered, render = [], WorkView.of
    monkeypatch.setattr(WorkView, "of", lambda self, s: rendered.append(s.id) or render(self, s))
    classroom.write({"class/cilla/double.py": RIGHT})
    classroom.grade()
    assert rendered == ["cilla"]
