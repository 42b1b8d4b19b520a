"""The store under a kill, a full disk, several writers and damage."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import structs

from grader.marking.store.database import Store
from grader.marking.store.records import Decision, DecisionKind, Subject, Withdrawal

WRITER = """
import os, sys
from pathlib import Path
from grader.errors import GraderError
from grader.marking.store.records import Decision, DecisionKind, Subject
from grader.marking.store.database import Store

def write(text, count=1):
    with Store(Path(sys.argv[1])).writing() as history:
        for _ in range(count):
            kind = DecisionKind.COMMENT
            history.add(Decision(by="", scope="", subject=Subject(), kind=kind, value=text))
"""


def writer(folder, code):
    return subprocess.Popen([sys.executable, "-c", WRITER + code, folder])


def values(folder):
    return [decision.value for decision in Store(folder).read().decisions]


def test_writers_at_once_lose_nothing(tmp_path):
    runs = [writer(tmp_path, f"for n in range(20): write(f'{who}{{n}}')") for who in "abc"]
    assert [run.wait(120) for run in runs] == [0, 0, 0]
    assert sorted(values(tmp_path)) == sorted(f"{who}{n}" for who in "abc" for n in range(20))


def test_an_earlier_history_catches_up_with_another_writer(tmp_path):
    assert writer(tmp_path, "write('first')").wait(60) == 0
    known = Store(tmp_path).read()
    assert writer(tmp_path, "write('second')").wait(60) == 0
    with Store(tmp_path).writing(known) as history:
        history.add(structs.replace(history.decisions[0], value="third", batch=0))
    assert known.decisions == Store(tmp_path).read().decisions
    assert [(d.batch, d.value) for d in known.decisions] == list(
        enumerate(["first", "second", "third"], 1)
    )


def test_a_kill_in_the_middle_of_a_write_leaves_what_was_there(tmp_path):
    code = """
write("kept")
import msgspec
encode, left = msgspec.json.encode, iter(range(90, -1, -1))
msgspec.json.encode = lambda record: encode(record) if next(left) else os._exit(9)
write("x" * 100_000, 100)
"""
    assert writer(tmp_path, code).wait(60) == 9
    assert Store(tmp_path).file.stat().st_size > 1_000_000  # Part of the write reached the file.
    assert values(tmp_path) == ["kept"]


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on the size of files")
def test_a_full_disk_is_an_error_and_leaves_what_was_there(tmp_path):
    code = """
import resource
write("kept")
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
try:
    write("x" * 100_000, 5)
except GraderError as error:
    sys.exit(7 if "It keeps all that it held" in str(error) else 1)
"""
    assert writer(tmp_path, code).wait(60) == 7
    assert values(tmp_path) == ["kept"]


@pytest.mark.parametrize("change", ["UPDATE log SET record = ''", "DELETE FROM log"])
def test_no_record_can_be_changed(room, change):
    room.grade()
    database = sqlite3.connect("report/decisions.sqlite")
    with closing(database), pytest.raises(sqlite3.IntegrityError, match="never changed"):
        database.execute(change)


def test_a_damaged_store_is_never_replaced(room):
    room.grade()
    room.type_in(2, written="2")
    store = Path("report/decisions.sqlite")
    store.write_bytes(b"damaged" * 100)
    assert "is damaged" in room.grade(status=2)
    assert store.read_bytes() == b"damaged" * 100
    store.unlink()
    assert "is gone" in room.run("export", "csv", status=2)
    room.grade()
    assert room.standing("ada")[1] == ("passed", 3)


def test_a_decision_written_straight_to_the_store_replaces_a_files(room):
    room.grade()
    room.type_in(2, written="1")
    room.run("export", "csv")
    with Store(Path("report")).writing() as history:
        [typed] = history.decisions
        history.add(Withdrawal(by="Tove", decision=typed.number))
        history.add(
            Decision(
                by="Tove",
                scope=typed.scope,
                subject=Subject("ada", exercise="8.10"),
                kind=DecisionKind.WRITTEN,
                value=2.0,
                hand_in=typed.hand_in,
                version=typed.version,
            )
        )
    for _ in range(2):
        room.run("export", "csv")
        assert room.standing("ada")[1] == ("passed", 3)
