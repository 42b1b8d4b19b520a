"""The sample class's points, with 8.7x after 8.7. The installation tests grade all of it."""

import json

import pytest

from tests.support import cli

POINTS = {
    "Ada Exempel": "10 6 6 10 10 10 10 3 10 10 10 10 10 10 10",
    "Bo Påhittad": "10 6 6 10 10 10 10 - 10 10 10 10 10 10 10",
    "Cilla Fiktiv": "10 6 6 10 8 10 10 - 10 10 10 1.13 10 10 10",
    "Dag Låtsas": "10 - 6 8 8 4 10 - 5.5 0 7 4.5 10 3 10",
    "Eva Sagolik": "10 0 1 8.5 0 10 2.5 1 10 10 9.5 1.13 10 9 0",
    "Frej Uppdiktad": "10 0 - - - - 2.5 - - - 10 1.13 - - 0",
    "Gun Provsson": "0 1.5 - 0.5 - 0 0.71 - 0 10 0 0 0 10 0",
    "Hugo Testberg": "0 6 - - - - 1 - - - - - - 2 -",
    "Iris Skenbar": "10 - - - - - 10 - - - - - - 10 -",
    "Jon Tänkt": "10 6 6 - - 10 10 - 10 10 - - 10 - 10",
    "Kim Övning": "- - - - - - 10 - - 1 7 - - - -",
    "Lo Ingenting": "- - - - - - - - - - - - - - -",
}


def points(report):
    students = json.loads((report / "results.json").read_bytes())["students"]
    return {
        student["id"]: " ".join(
            "-" if result["status"] == "missing" else f"{result['score']:g}"
            for result in student["exercises"]
        )
        for student in students
    }


@pytest.mark.slow
def test_the_islands(tmp_path, needs):
    needs("gcc", "clang")
    assert cli("grade", "submissions", "--only=8.7", "--out", tmp_path).returncode == 0
    assert points(tmp_path) == {name: row.split()[6] for name, row in POINTS.items()}
