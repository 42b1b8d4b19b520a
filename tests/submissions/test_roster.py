import pytest

from grader.errors import InputError
from grader.sheets.reading import read_roster
from grader.submissions.enrolment import enrol
from tests.submissions.archives import CODE, read
from tests.support import write

ROSTER = (
    "id,name,email,group\n007,Åsa Öberg,asa@example.org,Grupp 7\n8,Bo Ek,bo@example.org,Grupp 7\n"
)


def people(tmp_path, content):
    roster = read_roster(write(tmp_path, {"roster.csv": content}) / "roster.csv")
    return [(person.id, person.name, person.group) for person in roster.people]


def enrolled(tmp_path, entries, roster=ROSTER):
    intake = read(write(tmp_path / "class", dict.fromkeys(entries, CODE)))
    enrol(intake, read_roster(write(tmp_path, {"roster.csv": roster}) / "roster.csv"))
    return intake


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + ROSTER.replace("\n", "\r\n"),
        ROSTER.replace(",", ";").encode("cp1252"),
        "Namn,,,\n" + ROSTER,
        "sep=;\n" + ROSTER.replace(",", ";"),
        ROSTER.replace(",", "\t").replace("\n", "\r"),
        "Class list\n\n" + ROSTER.replace("\n", ",,\n,,,,,\n"),
        ROSTER.replace("id,name,email,group", " ID , Namn, E-post ,GRUPP"),
        ROSTER.replace("007", '="007"').replace("\n8,", "\n8.0,").replace("Å", "A\u030a"),
        "Efternamn;Förnamn;Id;Grupp\nÖberg;Åsa;007;Grupp 7\nEk;Bo;8;Grupp 7",
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert people(tmp_path, saved) == [("007", "Åsa Öberg", "Grupp 7"), ("8", "Bo Ek", "Grupp 7")]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (ROSTER.encode("utf-16"), "perhaps UTF-16"),
        ("1,Åsa\n2,Bo", "no row of headings"),
        ("id,name\n", "no students"),
        ("id,name\n1,Öberg, Åsa", ":2: this row has more cells"),
        ("id,name\n1,Åsa\n1,Bo", ":3: “1” is also in row 2"),
        ("name\nBo Ek\nBo Ek", "an id of their own"),
        ("id;name\n1,99901E+11;Åsa", "rounded"),
        ("id,name,Name\n1,a,b", "two columns"),
    ],
)
def test_a_bad_roster_names_its_fault(tmp_path, saved, cause):
    with pytest.raises(InputError, match=cause):
        people(tmp_path, saved)


@pytest.mark.parametrize(
    "entry",
    [
        "007/queens.py",
        "7/queens.py",
        "asa/queens.py",
        "Oberg, Asa/queens.py",
        "öbergåsa_4711_901_queens.py",
        "Åsa Öberg_8_assignsubmission_file/queens.py",
    ],
)
def test_a_roster_gives_the_name_and_shows_who_is_absent(tmp_path, entry):
    submissions = enrolled(tmp_path, [entry]).submissions
    assert [(s.name, s.origin.absent) for s in submissions] == [
        ("Bo Ek", True),
        ("Åsa Öberg", False),
    ]
    assert submissions[0].id != submissions[1].id


@pytest.mark.parametrize(
    "entry", ["grupp7_8_901_queens.py", "Grupp 7/queens.py", "asa-bo/queens.py"]
)
def test_a_groups_members_are_not_absent(tmp_path, entry):
    [group] = enrolled(tmp_path, [entry]).submissions
    assert group.origin.members == ["Åsa Öberg", "Bo Ek"]


def test_clones_are_known_by_the_login_in_their_names(tmp_path):
    intake = enrolled(tmp_path, ["lab-1-asa/queens.py", "lab-1-bo/queens.py"])
    assert [(s.id, s.name) for s in intake.submissions] == [
        ("lab-1-bo", "Bo Ek"),
        ("lab-1-asa", "Åsa Öberg"),
    ]


def test_a_name_that_two_people_have_is_given_to_neither(tmp_path):
    intake = enrolled(tmp_path, ["Bo Ek/queens.py", "asa/queens.py"], ROSTER + "9,Bo Ek,,\n")
    assert intake.notes == ["“Bo Ek” fits nobody on the roster, or more than one."]


def test_another_classes_roster_is_refused(tmp_path):
    with pytest.raises(InputError, match="None of the submissions"):
        enrolled(tmp_path, ["cia/queens.py"])
