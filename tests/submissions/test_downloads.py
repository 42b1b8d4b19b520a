import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.submissions.lms_names import likeliest_entry
from tests.submissions.archives import CODE, by_id, layout, zipped
from tests.support import write

UUID = "3f2b8c1e-7d4a-4e59-9a10-5c6d7e8f9a0b"


@pytest.fixture(params=["packed", "unpacked"])
def download(request, tmp_path):
    if request.param == "packed":
        return lambda files: write(tmp_path, {"all.zip": zipped(files)}) / "all.zip"
    return lambda files: write(tmp_path, files)


@pytest.mark.parametrize(
    ("entry", "id_", "name", "file"),
    [
        ("öbergåsa_4711_900101_my_lab.py", "4711", "öbergåsa", "my_lab.py"),
        ("per_LATE_4712_900230_8_7_x.py", "4712", "per", "8_7_x.py"),
        ("per_late_4712_900230_a.py", "4712", "per", "a.py"),
        ("12_4720_900305_x.py", "4720", "12", "x.py"),
        ("grupp_7_4720_900305_x.py", "4720", "grupp_7", "x.py"),
        ("yılmazi\u0307pek_4714_900306_x.py", "4714", "yılmazi\u0307pek", "x.py"),
        ("शर्माराम_LATE_4715_900307_x.py", "4715", "शर्माराम", "x.py"),
        ("_4716_900308_x.py", "4716", "", "x.py"),
        ("_LATE_4716_900308_x.py", "4716", "", "x.py"),
        ("eva_4713_text.html", "4713", "eva", ""),
        ("LATE_anon_k7Qx2_900412_a.py", "k7Qx2", "anon_k7Qx2", "a.py"),
        ("Åsa Öberg_30215_assignsubmission_file", "30215", "Åsa Öberg", ""),
        ("Åsa Öberg_30215_assignsubmission_file_", "30215", "Åsa Öberg", ""),
        ("Grupp 7_88_assignsubmission_file_a_b.py", "88", "Grupp 7", "a_b.py"),
        ("Standardgrupp_assignsubmission_file", "Standardgrupp", "Standardgrupp", ""),
    ],
)
def test_an_entry_names_its_student_and_file(entry, id_, name, file):
    assert likeliest_entry(entry)[1:4] == (id_, name, file)


NUMBERS = st.integers(1000, 10**9).map(str)
FILES = st.text("abö_-. 019", min_size=1).map("{}.py".format)


@given(st.text("abåö", min_size=1), st.booleans(), NUMBERS, NUMBERS, FILES)
def test_any_canvas_or_moodle_name_is_read_back(name, late, id_, upload, file):
    canvas = likeliest_entry(f"{name}_{'LATE_' * late}{id_}_{upload}_{file}")
    assert (canvas.name, canvas.late, canvas.id, canvas.file) == (name, late, id_, file)
    assert likeliest_entry(f"{name}_{id_}_assignsubmission_file_{file}")[:4] == (
        "moodle",
        id_,
        name,
        file,
    )


def test_canvas(download):
    files = {
        "bergann_11_901_queens-2.py": "import helper\nopen('data-1.txt')",
        f"bergann_11_902_helper-{UUID}.py": CODE,
        "bergann_11_903_data-1.txt": "1",
        "bergann_LATE_12_904_lab-1.zip": zipped({"queens.py": CODE}),
        "eva_13_link.html": "<a>",
    }
    found = by_id(download(files))
    assert sorted(found["11"].files) == ["data-1.txt", "helper.py", "queens.py"]
    assert list(found["12"].files) == ["lab-1.zip/queens.py"]
    assert [s.origin.late for s in found.values()] == [False, True, False]
    assert [s.incomplete for s in found.values()] == [False, False, True]


def test_a_number_that_belongs_to_the_exercise_is_no_suffix(tmp_path):
    write(tmp_path, {"ann_11_901_task-1.py": CODE, "ann_11_902_task-2-1.py": CODE})
    assert layout(tmp_path, modules=["task_1", "task_2"]) == {"11": ["task-1.py", "task-2.py"]}
    assert by_id(tmp_path, modules=["task", "task_1"])["11"].incomplete


def test_students_own_names_are_not_taken_for_canvas(tmp_path):
    archive = zipped({"queens.py": CODE})
    write(tmp_path / "zips", {"lab_2025_11_ann.zip": archive, "lab_2025_11_bo.zip": archive})
    assert list(layout(tmp_path / "zips")) == ["lab_2025_11_ann", "lab_2025_11_bo"]
    write(tmp_path / "ann", {"task_8_7_ann.py": CODE})
    assert layout(tmp_path / "ann", modules=["task_8_7"]) == {"ann": ["task_8_7_ann.py"]}


TIMED = "my_backup_2025-03-03-14-02-11_v2.py"


@pytest.mark.parametrize(
    ("prefix", "file"),
    [
        ("ann_4711_901_", TIMED),
        ("ann_4711_901_", "Lab 1_ann_attempt_2025-03-03-14-02-11_queens.py"),
        ("ann_4711_901_", "Ann_31_assignsubmission_file_queens.py"),
        ("Ann_4711_assignsubmission_file_", TIMED),
    ],
)
def test_the_layout_is_decided_for_the_whole_download(download, prefix, file):
    other = prefix.replace("4711", "4712").replace("901", "902")
    path = download({prefix + file: CODE, f"{other}queens.py": CODE})
    assert layout(path) == {"4711": [file], "4712": ["queens.py"]}


def test_a_lone_canvas_file_with_a_time_in_its_name_is_from_canvas(download):
    assert layout(download({f"ann_4711_901_{TIMED}": CODE})) == {"4711": [TIMED]}


def test_blackboard_names_that_fit_canvas_too_are_from_blackboard(download):
    files = {f"lab_1_{n}_attempt_2025-03-03-14-02-11_queens.py": CODE for n in (2001, 2002)}
    assert layout(download(files)) == {"2001": ["queens.py"], "2002": ["queens.py"]}


@pytest.mark.parametrize("stray", [TIMED, "results_2027_11_final.csv"])
def test_a_stray_file_beside_the_students_is_no_student(download, stray):
    path = download({"ann/queens.py": CODE, "bo/queens.py": CODE, stray: CODE})
    assert list(layout(path)) == ["ann", "bo"]


def test_moodle(download):
    files = {
        "Ann Berg_1_assignsubmission_file/src/queens.py": CODE,
        "Ann Berg_1_assignsubmission_onlinetext/onlinetext.html": "Hello",
        "Ann Berg_2_assignsubmission_file_/queens.py": CODE,
        "Eva Ek_3_assignsubmission_file_queens.py": CODE,
        "by mail/queens.py": CODE,
    }
    path = download(files)
    assert layout(path) == {
        "1": ["src/queens.py"],
        "2": ["queens.py"],
        "3": ["queens.py"],
        "by mail": ["queens.py"],
    }
    assert "typed into the LMS" in by_id(path)["1"].notes[0]


def test_blackboard_grades_the_last_attempt(download):
    first, last = (f"Lab_1_asa_o_attempt_2025-03-0{day}-14-02-11" for day in (3, 4))
    receipt = "Name: Åsa Öberg (asa_o)\r\nFiles:\r\n\tOriginal filename: hjälp.py\r\n"
    files = {
        f"{first}_islands.py": "old",
        f"{last}.txt": f"{receipt}\tFilename: {last}_hjc3a4lp.py\r\n",
        f"{last}_hjc3a4lp.py": CODE,
        f"{last}_queens.py": CODE,
        "Lab_1_per_attempt_2025-03-03-10-00-00_queens.py": CODE,
    }
    path = download(files)
    assert layout(path) == {
        "per": ["queens.py"],
        "asa_o": ["hjälp.py", "queens.py"],
    }
    asa = by_id(path)["asa_o"]
    assert (asa.name, asa.origin.submitted_at) == ("Åsa Öberg", "2025-03-04T14:02:11")
    assert list(asa.unread) == ["2025-03-03T14:02:11/islands.py"]
