import pytest

from tests.cli.classroom import HALF, RIGHT
from tests.cli.conftest import classroom

__all__ = ["classroom"]


@pytest.fixture
def room(classroom):
    """Ada has a written answer to be marked, and Bo half of the points for a program."""
    ada = {"double.py": RIGHT, "essay.py": RIGHT, "essay.md": "So."}
    classroom.write({f"class/ada/{name}": text for name, text in ada.items()})
    classroom.write({"class/bo/double.py": HALF})
    return classroom
