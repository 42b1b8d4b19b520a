"""What an export does to the grades that are in the LMS already."""

import csv
import io
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest

from grader.sheets.reading import read_roster
from tests.classroom import HALF, RIGHT, rows_of
from tests.support import first_is_quick

MOODLE = {
    "en": "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments",
    "sv": "Identifierare,Fullständigt namn,E-postadress,Status,Betyg,Maxbetyg,Betyg kan ändras,"
    "Senast modifierat (inlämning),Senast modifierat (betyg),Återkopplingskommentarer",
    "de": "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,"
    "Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"
    "Feedback als Kommentar",
    "ja": "識別子,氏名,メールアドレス,ステータス,評点,最大評点,評点変更可能,"
    "最終更新日時 (提出),最終更新日時 (評定),フィードバックコメント",
}
WHEN = "Monday, 1 February 2027, 14:02"


def participant(number, name, status="Submitted for grading - ", **cells):
    usual = {"grade": "", "most": "20.00", "open": "Yes", "when": WHEN, "graded": "-", "said": ""}
    return [
        f"Participant {number}",
        name,
        f"s{number}@example.org",
        status,
        *(usual | cells).values(),
    ]


def as_csv(header, rows):
    csv.writer(stream := io.StringIO()).writerows([header, *rows])
    return stream.getvalue()


def worksheet(*rows, language="en"):
    return as_csv(MOODLE[language].split(","), rows)


def gradebook(grades, worth="20.00"):
    rows = [[name, 4711 + n, "A", grade] for n, (name, grade) in enumerate(grades.items())]
    header = ["Student", "ID", "Section", "Labb 1 (5501)"]
    return as_csv(header, [["    Points Possible", "", "", worth], *rows])


def moodle_rows():
    return list(csv.reader(io.StringIO(Path("report/moodle.csv").read_text("utf-8-sig"))))[1:]


def moodle_grades(column=4):
    return {int(row[0].split()[1]): row[column] for row in moodle_rows()}


def canvas_scores():
    return {row["Student"]: row["Labb 1 (5501)"] for row in rows_of("report/canvas.csv")}


@pytest.fixture
def graded(classroom):
    """Åsa has all the points and Bo has half, from Moodle's download."""
    classroom.write(
        {
            "class/Åsa Öberg_31_assignsubmission_file/double.py": RIGHT,
            "class/Bo Ek_32_assignsubmission_file/double.py": HALF,
        }
    )
    classroom.grade("--only", "8.1")
    return classroom


def export(classroom, system, sheet, *options, status=0):
    classroom.write({"sheet.csv": sheet})
    return classroom.run("export", system, "sheet.csv", *options, status=status)


@pytest.mark.parametrize("language", first_is_quick(MOODLE))
@pytest.mark.parametrize("grade", ["", "5,00"])
def test_a_worksheet_is_filled_in_any_language(graded, language, grade):
    graded.type_in(student="Bo Ek", exercise="#8.1", comment="Se\nfall 2")
    rows = [
        participant(n, name, most="20,00", grade=grade)
        for n, name in [(31, "Åsa Öberg"), (32, "Bo Ek")]
    ]
    export(graded, "moodle", worksheet(*rows, language=language))
    sign = "," if language == "sv" else "."
    rows[0][4], rows[1][4], rows[1][9] = f"20{sign}00", f"10{sign}00", "8.1: Se<br>fall 2"
    assert moodle_rows() == rows


def test_an_anonymous_worksheet_with_groups_and_every_option_in_another_language(classroom):
    header = (
        "Tunniste,Tila,Ryhmä,Arvosana,Asteikko,Vaihe,Muutettava,Palautettu,Teksti,Arvioitu,Palaute"
    )
    rows = [
        [f"Osallistuja {n}", "Palautettu - ", group, "", "U\nG", "Uusi", "Kyllä", WHEN, "", "-", ""]
        for n, group in [(31, "A"), (32, "Ä"), (33, "A")]
    ]
    classroom.write({"exercises/course.yaml": "grading: {grades: {U: 0, G: 50}}"})
    classroom.write({"class/A_32_assignsubmission_file/double.py": RIGHT})
    classroom.grade("--only", "8.1")
    export(classroom, "moodle", as_csv(header.split(","), rows))
    assert moodle_grades(3) == {31: "G", 33: "G"}


def test_a_plain_status_in_another_language_is_no_group(tmp_path):
    rows = participant(31, "Åsa Öberg", "Abgegeben"), participant(32, "Bo Ek", "Abgegeben")
    (file := tmp_path / "sheet.csv").write_text(worksheet(*rows, language="de"), "utf-8")
    assert [(p.id, p.group) for p in read_roster(file).people] == [("31", ""), ("32", "")]


@pytest.mark.parametrize("group", [[], ["Gruppe 7"]])
@pytest.mark.parametrize("dates", [[], ["", WHEN, ""], [WHEN] * 3])
@pytest.mark.parametrize("marks", [[], ["", ""], ["7,00", ""]])
def test_neither_a_date_nor_a_markers_mark_is_taken_for_the_group(tmp_path, group, dates, marks):
    extra = [*dates, *group, *marks]
    header = MOODLE["de"].split(",")
    header[4:4] = [f"Spalte {n}" for n in range(len(extra))]
    rows = [[*r[:4], *extra, *r[4:]] for r in (participant(31, "Åsa"), participant(32, "Bo"))]
    (file := tmp_path / "sheet.csv").write_text(as_csv(header, rows), "utf-8")
    roster = read_roster(file)
    assert [person.group for person in roster.people] == ["".join(group)] * 2
    assert roster.worksheet.grade == 4 + len(extra)


def test_a_total_below_a_worksheet_does_not_hide_its_columns(graded):
    rows = participant(31, "Åsa Öberg"), participant(32, "Bo Ek"), ["Summe", "", "", "", "0"]
    export(graded, "moodle", worksheet(*rows, language="de"))
    assert moodle_grades() == {31: "20.00", 32: "10.00"}


def test_a_list_with_numbered_ids_and_a_constant_column_is_no_worksheet(graded):
    sheet = "id,name,a,b,year,c,d\ns31,Åsa Öberg,x,,2,y,z\ns32,Bo Ek,x,,2,y,z"
    assert "expected a Moodle grading worksheet" in export(graded, "moodle", sheet, status=2)


def test_a_worksheet_that_excel_has_saved_gives_the_same_grades(graded):
    rows = [participant(31, "Åsa Öberg", most=20), participant(32, "Bo Ek", most=20, grade=10.5)]
    book = openpyxl.Workbook()
    for row in (MOODLE["sv"].split(","), *rows):
        book.active.append(row)
    book.save("sheet.xlsx")
    assert "Bo Ek (32): 10.5 → 10.00" in graded.run("export", "moodle", "sheet.xlsx")
    assert moodle_grades() == {31: "20.00"}
    rows = [
        participant(31, "Åsa Öberg", most="20,00"),
        participant(32, "Bo Ek", most="20,00", grade="10,5"),
    ]
    assert "10,5 → 10.00" in export(graded, "moodle", worksheet(*rows).encode("cp1252"))
    assert [(row[1], row[4]) for row in moodle_rows()] == [("Åsa Öberg", "20.00")]


@pytest.mark.parametrize("language", ["en", "de"])
def test_moodle_gets_a_zero_only_for_those_with_no_grade_and_no_hand_in(graded, language):
    rows = [
        participant(31, "Åsa Öberg"),
        participant(32, "Bo Ek"),
        participant(33, "Cia Al", "No submission - Graded - ", when="-", grade="18.00"),
        participant(34, "Dan Alm"),
        participant(35, "Eva Ask", "Draft (not submitted) - "),
        participant(36, "Filip En", "No submission - ", when="-"),
    ]
    said = export(
        graded, "moodle", worksheet(*rows, language=language), "--zero-absent", "--allow-lower"
    )
    assert moodle_grades() == {31: "20.00", 32: "10.00", 36: "0.00"}
    assert "left alone:\n  Cia Al (33): 18.00" in said
    assert "shows a hand-in that was not graded): Dan Alm (34); Eva Ask (35)" in said
    assert "Given a zero for handing in nothing: Filip En (36)" in said


def test_the_status_alone_shows_a_hand_in(graded):
    rows = [participant(31, "Åsa Öberg"), participant(32, "Bo Ek"), participant(33, "C", when="-")]
    export(graded, "moodle", worksheet(*rows), "--zero-absent")
    assert moodle_grades().keys() == {31, 32}


def test_moodles_grade_is_lowered_only_on_request_and_every_change_is_named(graded):
    sheet = worksheet(
        participant(31, "Åsa Öberg", grade="5.00"), participant(32, "Bo Ek", grade="18.00")
    )
    said = export(graded, "moodle", sheet)
    assert moodle_grades() == {31: "20.00"}
    assert "Raised:\n  Åsa Öberg (31): 5.00 → 20.00" in said
    assert "--allow-lower writes it):\n  Bo Ek (32): 18.00 → 10.00" in said
    said = export(graded, "moodle", sheet, "--allow-lower")
    assert moodle_grades() == {31: "20.00", 32: "10.00"}
    assert "Lowered:\n  Bo Ek (32): 18.00 → 10.00" in said


def test_a_grade_on_a_scale_is_not_lowered_either(classroom):
    classroom.write({"exercises/course.yaml": "grading: {grades: {U: 0, G: 50, VG: 90}}"})
    classroom.write({"class/Åsa Öberg/double.py": HALF, "class/Bo Ek/double.py": HALF})
    classroom.grade("--only", "8.1")
    rows = [
        participant(31, "Åsa Öberg", grade="U", most="U\nG\nVG"),
        participant(32, "Bo Ek", grade="VG", most="U\nG\nVG"),
    ]
    said = export(classroom, "moodle", worksheet(*rows).replace("Maximum grade", "Scale"))
    assert moodle_grades() == {31: "G"}
    assert "Bo Ek (32): VG → G" in said


def test_what_moodle_has_or_would_skip_is_named(graded):
    graded.type_in(student="Åsa Öberg", exercise="#8.1", comment="Fint")
    rows = [
        participant(31, "Åsa Öberg", said="- Se ovan", graded="måndag, 1 februari 2027, 14:02"),
        participant(32, "Bo Ek", open="Nej"),
    ]
    said = export(graded, "moodle", worksheet(*rows, language="sv"))
    assert [(row[4], row[9]) for row in moodle_rows()] == [("20.00", "&#45; Se ovan")]
    assert "Moodle has a comment already: Åsa Öberg (31)" in said
    assert "or it skips these: Åsa Öberg (31)" in said
    assert "(locked in Moodle): Bo Ek (32)" in said


@pytest.mark.parametrize(
    ("language", "status"), [("en", "Draft (not submitted)"), ("sv", "Utkast (ej inlämnad) - ")]
)
def test_a_draft_is_noted(graded, language, status):
    rows = participant(31, "Åsa Öberg", status), participant(32, "Bo Ek")
    said = export(graded, "moodle", worksheet(*rows, language=language))
    assert "Moodle has the work as a draft: Åsa Öberg (31)\n" in said
    graded.grade("--only", "8.1", "--roster", "sheet.csv")
    assert ["draft" in " ".join(graded.student(id_).notes) for id_ in ("31", "32")] == [True, False]


def test_a_comment_in_moodle_is_not_uploaded_again_without_need(graded):
    rows = [
        participant(31, "Åsa Öberg", said="'- See the link"),
        participant(32, "Bo Ek", grade="18.00", said="Appealed"),
        participant(33, "Cia Al", said="Ill"),
    ]
    said = export(graded, "moodle", worksheet(*rows))
    assert [(row[1], row[9]) for row in moodle_rows()] == [("Åsa Öberg", "&#45; See the link")]
    assert "out of Moodle's comment: Åsa Öberg (31)\n" in said


def test_moodle_is_never_given_its_own_rounded_grades_back(graded):
    """With no decimals shown, Moodle's 10.4 and 7.4 are 10 and 7 in the sheet."""
    graded.type_in(student="Bo Ek", exercise="#8.1", comment="Fint")
    rows = [
        participant(n, name, most="20", grade=grade)
        for n, name, grade in [(31, "Åsa Öberg", "20"), (32, "Bo Ek", "10"), (33, "Cia Al", "7")]
    ]
    said = export(graded, "moodle", worksheet(*rows))
    assert [(row[1], row[4], row[9]) for row in moodle_rows()] == [("Bo Ek", "", "8.1: Fint")]
    assert "Moodle has this grade already: Åsa Öberg (31); Bo Ek (32)\n" in said


def test_our_own_comment_keeps_its_lines_through_a_second_upload(graded):
    graded.type_in(student="Bo Ek", exercise="#8.1", comment="a < b\nholds")
    rows = participant(31, "Åsa Öberg"), participant(32, "Bo Ek", said="8.1: a < bholds")
    assert "comment" not in export(graded, "moodle", worksheet(*rows))
    assert moodle_rows()[1][9] == "8.1: a &lt; b<br>holds"


def test_no_backslash_hides_the_end_of_a_cell_from_moodle(graded):
    graded.type_in(student="Bo Ek", exercise="#8.1", comment="Not \\n, but \\")
    export(graded, "moodle", worksheet(participant(32, "Bo Ek")))
    assert moodle_rows()[0][9] == "8.1: Not \\n, but &#92;"


def test_both_moodle_exports_say_which_upload_goes_first(graded):
    order = "Upload the worksheet first"
    assert order in export(graded, "moodle", worksheet(participant(31, "Åsa Öberg")))
    assert order in graded.run("export", "feedback")


def test_groups_that_look_alike_keep_their_own_grades_and_feedback(classroom):
    sheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
    sheet += "Participant 31,Åsa,Submitted,Grupp 1-11,,10\nParticipant 32,Bo,,Grupp 11-1,,10"
    classroom.write({"class/Grupp 1-11_7_assignsubmission_file/double.py": RIGHT, "w.csv": sheet})
    classroom.grade("--only", "8.1", "--roster", "w.csv")
    export(classroom, "moodle", sheet)
    assert moodle_grades() == {31: "10.00"}
    classroom.run("export", "feedback")
    assert b"_32_" not in Path("report/feedback.zip").read_bytes()


def test_canvas_keeps_its_grades_and_names_every_student_however_many(classroom):
    names = [f"Student {chr(65 + n)}" for n in range(15)]
    classroom.write({f"class/{name}/double.py": HALF for name in [*names, "Same", "New", "Low"]})
    classroom.grade("--only", "8.1")
    grades = dict.fromkeys(names, "18.00") | {"Same": "10,00", "New": "", "Low": "2.00"}
    sheet = gradebook(grades | {"Paper": "18.00", "Absent": ""})
    said = export(classroom, "canvas", sheet, "--zero-absent")
    assert canvas_scores() == {"New": "50%", "Low": "50%", "Absent": "0%"}
    assert all(name in said for name in [*names, "Low (4728): 2.00 → 10", "Paper (4729): 18.00"])
    export(classroom, "canvas", sheet, "--zero-absent", "--allow-lower")
    assert canvas_scores().keys() == {*names, "New", "Low", "Absent"}


@pytest.mark.parametrize(
    ("old", "worth", "options"),
    [("B+", "20.00", []), ("4", "20.00", []), ("0.00", "0.00", ["--points", "pass-fail"])],
)
def test_a_canvas_grade_that_cannot_be_compared_is_left_alone(classroom, old, worth, options):
    classroom.write({"class/Bo/double.py": HALF})
    classroom.write({"exercises/course.yaml": "grading: {pass_percent: 60}"})
    classroom.grade("--only", "8.1")
    assert f"Bo (4711): {old} →" in export(
        classroom, "canvas", gradebook({"Bo": old}, worth), *options
    )
    assert canvas_scores() == {}


@pytest.mark.parametrize(("worth", "points"), [("20", "raw"), ("3", "raw"), ("20", "scaled")])
def test_canvas_gets_a_percentage_that_no_scheme_takes_for_a_grade(classroom, worth, points):
    classroom.write({"class/Bo/double.py": HALF})
    classroom.grade("--only", "8.1")
    export(classroom, "canvas", gradebook({"Bo": ""}, worth), "--points", points)
    cell = canvas_scores()["Bo"]
    in_canvas = Fraction(cell.removesuffix("%")) / 100 * int(worth)
    assert cell.endswith("%")
    assert 0 <= in_canvas - (1 if points == "raw" else 10) < 1e-6


@pytest.mark.parametrize("roster", [[], ["--roster", "sheet.csv"]])
def test_the_partner_in_a_canvas_group_gets_no_zero(classroom, roster):
    sheet = gradebook({"Öberg, Åsa": "", "Lind, Per": ""})
    classroom.write({"class/öberglind_4711_901_double.py": RIGHT, "sheet.csv": sheet})
    classroom.grade("--only", "8.1", *roster)
    assert "only one member is known: öberglind" in export(classroom, "canvas", sheet)
    assert canvas_scores() == {"Öberg, Åsa": "100%"}
    assert "nobody can be given a zero" in export(
        classroom, "canvas", sheet, "--zero-absent", status=2
    )


@pytest.mark.parametrize(("partners", "is_named"), [("", False), ("18.00", True), ("EX", True)])
def test_a_canvas_group_whose_members_differ_is_named(classroom, partners, is_named):
    roster = "id,name,group\n4711,Åsa,G\n4712,Per,G"
    classroom.write({"class/g_4711_901_double.py": HALF, "roster.csv": roster})
    classroom.grade("--only", "8.1", "--roster", "roster.csv")
    said = export(classroom, "canvas", gradebook({"Åsa": "", "Per": partners}))
    assert ("members differ: G (Åsa, Per)" in said) == is_named


def test_a_canvas_name_with_marks_gets_its_score_and_its_page(classroom):
    classroom.write({"class/शर्माराम_4711_901_double.py": RIGHT, "class/_4712_902_double.py": HALF})
    classroom.grade("--only", "8.1")
    export(classroom, "canvas", gradebook({"शर्मा, राम": "", ".": ""}), "--zero-absent")
    assert canvas_scores() == {"शर्मा, राम": "100%", ".": "50%"}
    assert "cannot place" not in classroom.run("export", "feedback")


@pytest.mark.parametrize("option", ["--out", "--report"])
def test_the_report_folder_has_the_name_that_grade_uses(classroom, option):
    classroom.write({"class/Bo/double.py": RIGHT})
    classroom.grade("--only", "8.1", "--out", "week1")
    classroom.run("export", "csv", option, "week1")
    assert rows_of("week1/grades.csv")[0]["Score"] == "2"
