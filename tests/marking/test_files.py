"""Marks files as a way into the store: several at once, as Excel saves them, and damaged."""

from pathlib import Path

import pytest
from xlsxwriter import Workbook

from tests.classroom import RIGHT, rows_of

HEADER = "student,exercise,written,override,comment\n"


def test_several_files_all_count_and_are_remembered(room):
    room.grade()
    room.write({"a.csv": HEADER + "ada,#8.10,2,,Clear", "b.csv": HEADER + "bo,#8.1,,2,"})
    room.grade("--marks", "a.csv", "--marks", "b.csv")
    room.write({"b.csv": HEADER + "bo,#8.1,,0,\nada,#8.10,2,,Short"})
    Path("report/results.json").write_text("{")
    room.grade()
    assert (room.standing("ada")[1], room.standing("bo")[0]) == (("passed", 3), ("failed", 0))
    assert room.student("ada").exercises[1].mark.comment == "Clear\nShort"


@pytest.mark.parametrize("order", [("a.csv", "b.csv"), ("b.csv", "a.csv")])
@pytest.mark.parametrize("other", ["1,", ",1"])
def test_a_disagreement_is_shown_and_never_decided_by_order(room, order, other):
    room.grade()
    room.write({"a.csv": HEADER + "ada,#8.10,2,,", "b.csv": f"{HEADER}ada,#8.10,{other},"})
    said = room.grade("--marks", order[0], "--marks", order[1])
    assert "These marks disagree" in said and "written 2 (a.csv" in said and "1 (b.csv" in said
    assert room.standing("ada")[1] == ("needs_review", 1)
    room.write({"b.csv": HEADER + "ada,#8.10,,,"})
    room.run("export", "csv")
    assert room.standing("ada")[1] == ("passed", 3)


def test_an_assistants_file_that_comes_after_new_work_is_asked_about(room):
    room.grade()
    room.write({"class/bo/double.py": "print(5)"})
    room.grade()
    room.write({"a.csv": HEADER + "bo,#8.1,,2,"})
    room.grade("--marks", "a.csv")
    assert room.standing("bo")[0] == ("needs_review", 2)


def test_a_copy_of_the_marks_file_says_what_the_original_does(room):
    room.grade()
    room.write({"class/bo/double.py": "print(5)"})
    room.grade()
    room.type_in(student="bo", exercise="#8.1", override="2", comment="A slip")
    room.grade()
    room.write({"a.csv": room.marks.read_bytes()})
    assert "do not count" not in room.grade("--marks", "a.csv")
    room.type_in(3, override="1")
    assert "These marks disagree" in room.grade()


def test_the_marks_of_a_file_that_is_gone_move_to_the_first(room):
    room.write({"a.csv": HEADER, "b.csv": HEADER + "bo,#8.1,,2,A slip"})
    room.grade("--marks", "a.csv", "--marks", "b.csv")
    Path("b.csv").unlink()
    assert "Its marks are now in" in room.run("export", "csv")
    assert "b.csv" not in room.grade()
    assert room.standing("bo")[0] == ("passed", 2)
    assert rows_of("a.csv")[-1]["comment"] == "A slip"


def test_a_renamed_file_keeps_what_its_rows_were_about(room):
    room.grade()
    room.type_in(student="bo", exercise="#8.1", override="2")
    room.grade()
    room.marks.rename("mine.csv")
    typed = Path("mine.csv").read_bytes()
    room.grade("--marks", "mine.csv")
    assert (room.standing("bo")[0], Path("mine.csv").read_bytes()) == (("passed", 2), typed)
    assert not room.marks.exists()


def test_a_workbook_is_read_and_never_written(room):
    assert "A new marks file is CSV" in room.grade("--marks", "new.xlsx", status=2)
    with Workbook("new.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["student", "exercise", "override"], ["bo", "#8.1", 1.5]]):
            sheet.write_row(number, 0, row)
    saved = Path("new.xlsx").read_bytes()
    assert "marks.csv. Rows to fill in: 2" in room.grade("--marks", "new.xlsx")
    assert (room.standing("bo")[0], Path("new.xlsx").read_bytes()) == (("partial", 1.5), saved)


def test_excels_plain_csv_keeps_every_mark(room):
    room.write({"class/Łukasz/essay.py": RIGHT, "class/Łukasz/essay.md": "Tak."})
    room.grade()
    room.type_in(2, written="2", comment="Väl “rutet”")
    room.type_in(3, written="1")
    room.marks.write_bytes(room.marks.read_text("utf-8-sig").encode("cp1252", "replace"))
    room.write({"class/Åsa/essay.py": RIGHT})
    room.grade()
    assert (room.standing("ada")[1], room.standing("Łukasz")[1]) == (("passed", 3), ("partial", 2))
    rows = rows_of(room.marks)
    assert (rows[0]["comment"], rows[2]["student"]) == ("Väl “rutet”", "#Åsa")


def test_all_faults_of_all_files_are_reported_at_once(room):
    room.write({"a.csv": HEADER + "boo,#8.1,,1,\nbo,#8.1,,x,\nbo,#8.1,,9,\nbo,#8.1,,1,a,b"})
    room.write({"b.csv": HEADER + "ada,#8.1,1,,\nada,#9,,1,"})
    said = room.grade("--marks", "a.csv", "--marks", "b.csv", status=2)
    places = [Path(line.partition(": ")[0]).name for line in said.splitlines()]
    assert places == ["a.csv:2", "a.csv:3", "a.csv:4", "a.csv:5", "b.csv:2", "b.csv:3"]


def test_sorting_rows_ties_no_mark_to_newer_work(room):
    room.grade()
    room.type_in(student="bo", exercise="#8.1", override="2")
    room.write({"class/bo/double.py": "print(5)"})
    room.grade()
    header, *rows = room.marks.read_text("utf-8").splitlines()
    room.write({room.marks: "\n".join([header, *reversed(rows)]).replace("\nbo,", "\n#bo,")})
    room.grade()
    assert room.standing("bo")[0] == ("needs_review", 2)


@pytest.fixture
def marked(room):
    room.grade()
    room.type_in(2, written="1,5", comment="Clear")
    room.type_in(student="bo", exercise="#8.1", override="2")
    room.grade()
    return room


def keep_lines(file, *numbers):
    lines = file.read_bytes().splitlines(keepends=True)
    file.write_bytes(b"".join(lines[number - 1] for number in numbers))


def test_a_row_of_the_graders_that_is_gone_is_put_back(marked):
    keep_lines(marked.marks, 1, 3)
    assert "put back: 2" in marked.run("export", "csv")
    assert marked.standing("ada")[1] == ("partial", 2.5)
    marked.type_in(3, written="")
    marked.run("export", "csv")
    assert marked.standing("ada")[1] == ("needs_review", 1)


@pytest.mark.parametrize(("answer", "standing"), [("ok", ("partial", 1)), ("2", ("passed", 2))])
def test_an_own_row_that_is_gone_is_asked_about(marked, answer, standing):
    keep_lines(marked.marks, 1, 2)
    assert "Rows to fill in: 3" in marked.run("export", "csv")
    assert marked.standing("bo")[0] == ("needs_review", 1)
    marked.type_in(3, override=answer)
    marked.run("export", "csv")
    assert marked.standing("bo")[0] == standing


def test_a_column_that_is_gone_takes_no_marks_with_it(marked):
    marked.write({marked.marks: "student,exercise,override\nbo,#8.1,2\n#ada,#8.10,"})
    marked.grade()
    assert marked.standing("ada")[1] == ("partial", 2.5)


def test_an_unreadable_file_is_left_as_it_is(marked):
    marked.marks.write_bytes(b"\0" * 100)
    assert "neither CSV nor .xlsx" in marked.grade(status=2)
    assert marked.marks.read_bytes() == b"\0" * 100


def test_the_store_alone_brings_back_the_whole_folder(marked):
    marked.type_in(exercise="#8.1", case="secret", worth="3", comment="Harder")
    marked.grade()
    before = marked.standing("ada"), marked.standing("bo")
    for file in Path("report").iterdir():
        if file.name != "decisions.sqlite":
            file.unlink()
    marked.grade()
    assert (marked.standing("ada"), marked.standing("bo")) == before
    assert [row["comment"] for row in rows_of(marked.marks)] == ["Clear", "", "Harder"]
    assert "put back" not in marked.grade()
