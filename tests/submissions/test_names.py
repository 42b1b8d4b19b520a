import pytest

from grader.submissions.sorting import matching_modules

MODULES = [*(f"uppgift_8_{n}" for n in range(1, 15)), "uppgift_8_7x", "flood_fill"]


@pytest.mark.parametrize(
    "name, module",
    [
        ("uppgift8.7.py", "uppgift_8_7"),
        ("Uppgift 8-7.PY", "uppgift_8_7"),
        ("uppgift_8_7 (1).py", "uppgift_8_7"),
        ("uppgift_8_7 - kopia.c", "uppgift_8_7"),
        ("uppgift_8_7.py.txt", "uppgift_8_7"),
        ("uppgift_8_7.py.py", "uppgift_8_7"),
        ("uppgift_8_07.cpp", "uppgift_8_7"),
        ("uppgift87.py", "uppgift_8_7"),
        ("uppg8_7.py", "uppgift_8_7"),
        ("8.7.py", "uppgift_8_7"),
        ("ada_uppgift_8_7_klar.py", "uppgift_8_7"),
        ("uppgift8.7X.py", "uppgift_8_7x"),
        ("ada_uppgift_8_7x.py", "uppgift_8_7x"),
        ("uppgift8.1.py", "uppgift_8_1"),
        ("uppgift8.10.py", "uppgift_8_10"),
        ("uppgift810.py", "uppgift_8_10"),
        ("uppgift_8_1-1.py", "uppgift_8_1"),
        ("uppgift_8_1 2.py", "uppgift_8_1"),
        ("ada_uppgift_8_10.py", "uppgift_8_10"),
        ("FloodFill.py", "flood_fill"),
        ("test_uppgift_8_7.py", None),
        ("uppgift_8_15.py", None),
        ("uppgift_8.py", None),
        ("uppgift_8_7.pdf", None),
        ("main.py", None),
        ("_.py", None),
    ],
)
def test_names_as_students_type_them(name, module):
    assert matching_modules(name, MODULES) == ([module] if module else [])


def test_an_ambiguous_name():
    assert matching_modules("lab111.py", ["lab_1_11", "lab_11_1"]) == ["lab_1_11", "lab_11_1"]
