import re
import subprocess
import sys

from grader import api
from tests.support import QUEENS, ROOT, write


def test_the_example_in_the_docs(tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)[1]
    spec = QUEENS.replace("id: queens", "id: 8.7")
    files = {"submissions/ada/queens.py": "print(2)", "submissions/bo/queens.py": "print(3)"}
    write(tmp_path, {"exercises/q/exercise.yaml": spec, "example.py": example, **files})
    printed = subprocess.check_output([sys.executable, "example.py"], cwd=tmp_path, text=True)
    assert printed == "ada 1.0\nbo 0.0\n"
    ada, bo = api.read_results(tmp_path / "report").students
    assert (ada.exercises[0].status, bo.exercises[0].cases[0].verdict) == ("passed", "wrong_answer")


def test_a_common_mistake_is_named_after_the_known_wrong_solution(tmp_path):
    files = {
        # A hard group is slow to run, and so it is left out of the comparison.
        "exercises/q/exercise.yaml": QUEENS
        + "groups: [{name: big, hard: yes, cases: [{stdin: 8, stdout: 92}]}]",
        "reference/wrong/queens/a.py": "# wrong_answer: Counts mirror images once.\nprint(1)",
        "reference/wrong/queens/b.py": "# wrong_answer: Prints n.\nprint(input())",
        "class/ada/queens.py": "print(input('n: '))",
        "class/bo/queens.py": "print(' 4')",
        "class/cilla/queens.py": "print(7)",
    }
    course = api.load_course(write(tmp_path, files) / "exercises")
    students = api.grade_class(tmp_path / "class", course, tmp_path / "report").results.students
    assert [student.exercises[0].resembles for student in students] == ["Prints n."] * 2 + [""]
