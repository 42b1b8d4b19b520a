import pytest

from tests.cli.classroom import Classroom


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Classroom()
