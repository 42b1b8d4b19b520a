"""A file's lock is held by one run at a time."""

import pytest

from grader import locking
from grader.errors import GraderError


def test_a_held_lock_is_refused_once_the_wait_is_over(tmp_path, monkeypatch):
    monkeypatch.setattr(locking, "_TIMEOUT_SECONDS", 0.05)
    file = tmp_path / "report" / "results.json"
    refusal = pytest.raises(GraderError, match="cannot be locked")
    with locking.locked(file), refusal, locking.locked(file):
        pass
    with locking.locked(file):
        file.write_text("free again")


def test_an_error_in_the_block_is_not_blamed_on_the_lock(tmp_path):
    with pytest.raises(FileNotFoundError), locking.locked(tmp_path / "results.json"):
        (tmp_path / "missing").read_text()
