import datetime
import zipfile

import openpyxl
import pytest
import xlsxwriter

from grader.errors import InputError
from grader.sheets.faults import Faults, SheetError
from grader.sheets.reading import read_roster, read_table


def table_of(file):
    faults = Faults()
    table = read_table(file, lambda row: "student" in row.words, "expected “student”", faults)
    faults.raise_if_any()
    return table


def workbook(file, **tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
        tab.sheet_state = "hidden" if name == "hidden" else "visible"
    book.save(file)
    return file


def test_excels_plain_windows_csv_keeps_every_character(tmp_path):
    file = tmp_path / "marks.csv"
    file.write_bytes('student;comment\r\nÅsa Öberg;"Läs “svar.md” –\nigen…"\r\n'.encode("cp1252"))
    assert table_of(file).rows[0].cells == ["Åsa Öberg", "Läs “svar.md” –\nigen…"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7, "General", "7"),
        (7, "000", "007"),
        (0.1 + 0.2, "General", "0.3"),
        (2.25, "0.0", "2.25"),
        (199901011234, "General", "199901011234"),
        (1234567890123456789, "General", "1.23457E+18"),
        (0.5, "0%", "50%"),
        (datetime.datetime(2027, 5, 2), "d-mmm", "2027-05-02"),
        (True, "General", "TRUE"),
        ("a\r\nb", "@", "a\r\nb"),
    ],
)
def test_a_workbooks_cell_is_read_as_the_teacher_meant_it(tmp_path, value, number_format, text):
    with xlsxwriter.Workbook(file := tmp_path / "marks.xlsx") as book:
        tab = book.add_worksheet()
        tab.write(2, 1, "student")
        tab.write(4, 1, value, book.add_format({"num_format": number_format}))
    [row] = table_of(file).rows
    assert (row.number, row.cells) == (5, ["", text])


def test_a_formula_gives_its_value_and_is_never_taken_for_a_blank(tmp_path):
    with xlsxwriter.Workbook(file := tmp_path / "computed.xlsx") as book:
        tab = book.add_worksheet()
        tab.write(0, 0, "student")
        tab.write_formula(1, 0, "=1+2", None, 3)
    assert table_of(file).rows[0].cells == ["3"]
    uncomputed = workbook(tmp_path / "typed.xlsx", marks=[["student"], ["=1+2"]])
    assert table_of(uncomputed).rows[0].cells == ["=1+2"]


def test_the_tab_with_the_headings_is_read_and_two_such_tabs_are_refused(tmp_path):
    rows = [["student"], ["asa"]]
    file = workbook(tmp_path / "a.xlsx", notes=[["to do"]], hidden=rows, lab1=rows)
    assert table_of(file).tab == "lab1"
    with pytest.raises(InputError, match="“lab1”, “lab2”"):
        table_of(workbook(file, lab1=rows, lab2=rows))


def test_a_file_is_read_by_its_content_whatever_its_name(tmp_path):
    (tmp_path / "text.xlsx").write_text("student\nasa")
    workbook(tmp_path / "book.csv", marks=[["student"], ["asa"]])
    for name in ("text.xlsx", "book.csv"):
        assert table_of(tmp_path / name).rows[0].cells == ["asa"]


def test_a_damaged_or_swollen_workbook_is_refused(tmp_path):
    file = workbook(tmp_path / "a.xlsx", marks=[["student"], ["asa"]])
    file.write_bytes(file.read_bytes()[:500])
    with pytest.raises(InputError, match="damaged"):
        table_of(file)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(65 * 2**20))
    with pytest.raises(InputError, match="larger than 64 MiB"):
        table_of(file)


def test_all_faults_of_a_file_are_reported_at_once(tmp_path):
    file = tmp_path / "roster.csv"
    file.write_text("id,name\n1,Åsa\n1,Bo\n2,Ek, Cia\n1.99901E+11,Dan\n", "utf-8")
    with pytest.raises(SheetError) as caught:
        read_roster(file)
    assert [fault.line for fault in caught.value.faults] == [3, 4, 5]
    assert len(str(caught.value).splitlines()) == 3
