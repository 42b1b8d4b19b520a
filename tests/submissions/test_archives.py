import stat
import struct
import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import InputError
from grader.limits import MIB
from grader.submissions import gathering
from tests.submissions.archives import CODE, by_id, layout, read, zipped, zipped_with_raw_name
from tests.support import write

GOOD = zipped({"queens.py": CODE})


def annas(tmp_path, archive, name="anna.zip"):
    """Anna's submission, in a class where Bo's must come to no harm."""
    found = by_id(write(tmp_path, {name: archive, "bo.zip": GOOD}))
    assert (found["bo"].files, found["bo"].notes) == ({"queens.py": CODE.encode()}, [])
    return found["anna"]


def nested(archive, times):
    return nested(zipped({"inner.zip": archive}), times - 1) if times else archive


def link():
    info = zipfile.ZipInfo("queens.py")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({info: "../bo/queens.py"})


def with_header_field(archive, offset, value):
    at = archive.rindex(b"PK\1\2") + offset
    return archive[:at] + value + archive[at + len(value) :]


def test_the_twins_that_macos_adds_are_no_submission(tmp_path):
    write(tmp_path, {"anna.zip": zipped({"lab/queens.py": CODE, "__MACOSX/lab/._queens.py": "x"})})
    assert layout(tmp_path) == {"anna": ["lab/queens.py"]}
    assert list(layout(tmp_path / "anna.zip").values()) == [["queens.py"]]


@pytest.mark.parametrize(
    "name", ["lö.py".encode("cp850"), "lö.py".encode(), "lo\u0308.py".encode()]
)
def test_swedish_letters_survive_any_encoding(tmp_path, name):
    assert list(annas(tmp_path, zipped_with_raw_name(name)).files) == ["lö.py"]


def test_backslashes_separate_folders(tmp_path):
    assert list(annas(tmp_path, zipped_with_raw_name(rb"lab\queens.py")).files) == ["lab/queens.py"]


def test_zips_in_zips_are_opened(tmp_path):
    assert list(annas(tmp_path, nested(GOOD, 2)).files) == ["inner.zip/inner.zip/queens.py"]


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (lambda: GOOD[:40], "damaged"),
        (lambda: b"", "damaged"),
        (lambda: with_header_field(GOOD, 16, b"\0\0\0\0"), "damaged"),
        (lambda: with_header_field(GOOD, 8, b"\1"), "password"),
        (lambda: zipped({"queens.py": CODE}, zipfile.ZIP_BZIP2), "another method"),
        (lambda: zipped({"../queens.py": CODE}), "leads out"),
        (lambda: zipped({"lab/../../queens.py": CODE}), "leads out"),
        (lambda: zipped({"/tmp/queens.py": CODE}), "leads out"),
        (lambda: zipped({"C:/queens.py": CODE}), "leads out"),
        (link, "link"),
        (lambda: nested(GOOD, 5), "nested too deeply"),
        (lambda: zipped({"a/" * 20 + "queens.py": CODE}), "nested too deeply"),
        (lambda: zipped({"a/" * 9000 + "queens.py": CODE}), "nested too deeply"),
        (lambda: zipped({"queens.py": b" " * (8 * MIB + 1)}), "limit of 8 MiB"),
        (lambda: with_header_field(nested(GOOD, 1), 24, b"\0\0\0\x70"), "limit of 256 MiB"),
    ],
)
def test_a_bad_archive_costs_its_owner_a_message(tmp_path, archive, cause):
    anna = annas(tmp_path, archive())
    assert (anna.files, anna.incomplete) == ({}, True)
    assert cause in anna.notes[0]


def test_another_kind_of_archive_is_not_taken_for_nothing(tmp_path):
    anna = annas(tmp_path, b"Rar!", "anna.rar")
    assert anna.incomplete
    assert anna.notes == ["anna.rar could not be read: only zip archives are opened."]


def test_a_bomb_that_lies_about_its_size_is_not_unpacked(tmp_path):
    bomb = with_header_field(zipped({"queens.py": b" " * 32 * MIB}), 24, struct.pack("<I", 10))
    tracemalloc.start()
    anna = annas(tmp_path, bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert anna.incomplete and peak < 4 * MIB


def test_the_total_size_is_limited(tmp_path):
    anna = annas(tmp_path, zipped({f"{n}.py": b" " * 7 * MIB for n in range(5)}))
    assert len(anna.files) == 4 and "more than 32 MiB" in anna.notes[0]


def test_the_code_is_kept_when_there_are_too_many_files(tmp_path):
    anna = annas(tmp_path, zipped({f"{n}.dat": "" for n in range(2100)} | {"queens.py": CODE}))
    assert "queens.py" in anna.files and anna.incomplete
    assert len(anna.notes) == 1 and "more than 2000 files" in anna.notes[0]


def test_a_huge_table_of_contents_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_LISTING", 5000)
    anna = annas(tmp_path, zipped({f"{n}.dat": "" for n in range(200)}))
    assert "lists too many files" in anna.notes[0]
    small = zipped({f"{n}.dat": "" for n in range(60)})
    anna = annas(tmp_path, zipped({"a.zip": small, "b.zip": small}))
    assert anna.notes == ["b.zip could not be read: the archive lists too many files."]


def test_two_entries_of_one_name_are_both_kept(tmp_path):
    twice = zipped({"queens.py": "1", "qXeens.py": "2"}).replace(b"qXeens", b"queens")
    assert sorted(annas(tmp_path, twice).files.values()) == [b"1", b"2"]


SOUND = zipped({"anna/queens.py": CODE, "anna/å.zip": GOOD, "bo/queens.py": CODE})


@given(st.lists(st.tuples(st.integers(0, len(SOUND) - 1), st.integers(0, 255)), max_size=6))
def test_any_damage_gives_a_result_or_a_clear_error(tmp_path_factory, changes):
    archive = bytearray(SOUND)
    for position, byte in changes:
        archive[position] = byte
    folder = write(tmp_path_factory.mktemp("class"), {"anna.zip": bytes(archive), "cia.zip": GOOD})
    assert by_id(folder)["cia"].files == {"queens.py": CODE.encode()}
    try:
        assert read(folder / "anna.zip").submissions
    except InputError as error:
        assert "anna.zip" in str(error)


PARTS = ["/", "\\", "..", ".", "_", "1", "4711", "LATE", "anon", "å", "queens", ".py", ".zip", "-1"]
PARTS += ["_assignsubmission_file", "_attempt_2025-03-03-14-02-11", "_text.html", ".txt", " "]


@given(st.sets(st.lists(st.sampled_from(PARTS), min_size=1, max_size=9).map("".join), max_size=6))
def test_any_names_give_distinct_students_with_safe_paths(tmp_path_factory, names):
    archive = zipped(dict.fromkeys(sorted(names), CODE) | {"bo/islands.py": CODE})
    submissions = read(
        write(tmp_path_factory.mktemp("c"), {"a.zip": archive}) / "a.zip"
    ).submissions
    assert len({submission.id for submission in submissions} - {""}) == len(submissions)
    for path in (path for submission in submissions for path in submission.files):
        assert not {"", ".", ".."} & set(path.split("/"))
