"""Whose work a submission is, where names are alike."""

import pytest

from tests.submissions.test_roster import enrolled

CANVAS = "Student,ID,Section,Lab (1)\n"


def worksheet(*groups):
    rows = (
        f"Participant {n},Student {name},Submitted,{group},,10.00\n"
        for n, name, group in zip((31, 32, 33), "ABC", groups, strict=False)
    )
    return "Identifier,Full name,Status,Group,Grade,Maximum Grade\n" + "".join(rows)


def owners(intake):
    present = [s for s in intake.submissions if not (s.origin and s.origin.absent)]
    return {s.id: list(s.origin.people) if s.origin else [] for s in present}


@pytest.mark.parametrize(
    ("group", "other", "in_download"),
    [
        ("Grupp 1-11", "Grupp 11-1", "Grupp 1-11"),
        ("A", "Ä", "A"),
        ("Ä", "A", "A\u0308"),
        ("a", "A", "a"),
        ("C++", "C#", "C++"),
        ("Lag_1", "Lag 2", "Lag 1"),
        ("Ek & Al", "Ek Al", "Ek amp; Al"),
    ],
)
def test_a_moodle_group_is_not_merged_with_one_that_looks_like_it(
    tmp_path, group, other, in_download
):
    entry = f"{in_download}_32_assignsubmission_file/queens.py"
    assert owners(enrolled(tmp_path, [entry], worksheet(group, other))) == {"32": ["31"]}


@pytest.mark.parametrize(
    ("groups", "in_download"),
    [(("Lag_1", "Lag 1"), "Lag 1"), (("A", "B"), "Ä"), (("A", "B"), "Students")],
)
def test_a_moodle_group_that_is_not_certain_goes_to_nobody(tmp_path, groups, in_download):
    entries = [f"{name}_assignsubmission_file/queens.py" for name in (f"{in_download}_32", "Z_9")]
    intake = enrolled(tmp_path, entries, worksheet(*groups, "Z"))
    assert owners(intake) == {"32": [], "9": ["33"]}
    assert f"“{in_download}” fits nobody on the roster, or more than one." in intake.notes


def test_canvas_groups_with_one_file_name_are_told_apart_by_their_member(tmp_path):
    roster = "id,name,group\n1,A,Grupp 1-11\n2,B,Grupp 1-11\n3,C,Grupp 11-1\n4,D,Grupp 11-1"
    entries = ["grupp111_3_901_queens.py", "grupp111_77_902_queens.py"]
    assert owners(enrolled(tmp_path, entries, roster)) == {"3": ["3", "4"], "77": []}


@pytest.mark.parametrize(
    ("name", "in_download"),
    [
        ("Yılmaz, İpek", "yılmazi\u0307pek"),
        ("शर्मा, राम", "शर्माराम"),
        ("-", ""),
        ("von Essen-Ek, Åsa Li", "vonessenekåsali"),
        ("von Essen-Ek, Åsa Li", "åsalivonessenek"),
    ],
)
def test_any_canvas_name_is_its_students_own(tmp_path, name, in_download):
    intake = enrolled(tmp_path, [f"{in_download}_4711_901_queens.py"], f'{CANVAS}"{name}",4711,A,')
    [submission] = intake.submissions
    assert (submission.name, submission.origin.is_group, intake.notes) == (name, False, [])
    assert list(submission.files) == ["queens.py"]


@pytest.mark.parametrize("group", ["öberglind", "öbergåsalindper", "åsaochper"])
@pytest.mark.parametrize("header", [CANVAS, "name,id,a,b\n"])
def test_a_canvas_group_that_is_named_after_its_members_is_a_group(tmp_path, group, header):
    roster = f'{header}"Öberg, Åsa",4711,,\n"Lind, Per",4712,,'
    intake = enrolled(tmp_path, [f"{group}_4711_901_queens.py"], roster)
    by_id = {submission.id: submission for submission in intake.submissions}
    assert by_id["4711"].origin.has_unknown_members
    assert "only Öberg, Åsa is known" in intake.notes[0]
    assert "owners are not all known" in by_id["4712"].notes[0]


def test_a_middle_name_that_the_roster_lacks_makes_no_group(tmp_path):
    intake = enrolled(tmp_path, ["öbergåsamaria_4711_901_queens.py"], "id,name\n4711,Åsa Öberg")
    assert [(s.name, s.origin.is_group) for s in intake.submissions] == [("Åsa Öberg", False)]


@pytest.mark.parametrize(
    ("roster", "folder", "people"),
    [
        ("id,login\n1,ann.a\n2,anna", "anna", ["2"]),
        ("id,login\n1,ann.a\n2,anna", "Ann.A", ["1"]),
        ("id,login\n1,ann.a\n2,anna", "an_na", []),
        ("id,name\n1,Åsa Ek\n2,Asa Ek", "Ek Åsa", ["1"]),
        ("id,name\n1,राम शर्मा\n2,रमा शर्मा", "शर्मा रमा", ["2"]),
        ("id,name,login\n1,Bo Ek,be\n2,Bo Ekman,boek", "Bo Ek", ["1"]),
        ("id,group\n1,Grupp 1-11\n2,Grupp 11-1", "grupp 11_1", ["2"]),
        ("id,group\n1,Grupp 1-11\n2,Grupp 2", "grupp 11_1", []),
        ("id,group\n1,Grupp 7\n2,grupp7", "GRUPP 7", ["1", "2"]),
        ("id,group\n1,A\n2,Ä", "ä", ["2"]),
    ],
)
def test_an_exact_match_comes_before_a_loose_one(tmp_path, roster, folder, people):
    intake = enrolled(tmp_path, [f"{folder}/queens.py", "99/queens.py"], f"{roster}\n99")
    assert owners(intake)[folder] == people


def test_two_submissions_that_fit_one_student_are_noted(tmp_path):
    intake = enrolled(tmp_path, ["Åsa Ek/queens.py", "Asa Ek/queens.py"], "id,name\n1,Åsa Ek")
    assert intake.notes == ["More than one submission fits Åsa Ek."]
