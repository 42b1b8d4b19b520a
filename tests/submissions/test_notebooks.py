"""A notebook is graded as the plain Python of its code cells."""

import json
import zipfile

import nbformat
import pytest

from grader.authoring.handout import write_handout
from grader.notebook_cells import place_in_notebook
from grader.submissions import gathering
from grader.submissions.notebooks.converting import convert
from grader.submissions.notebooks.magics import plain_cell
from grader.submissions.notebooks.reading import code_cells, without_outputs
from grader.submissions.tree import Unreadable
from tests.support import QUEENS, cli, grade, make_course, write

CALL = "{call: double(4), returns: 8}"
DOUBLE = "def double(x):\n    return 2 * x"


def notebook(*sources, output="", **fields):
    """Return a notebook as Jupyter saves it: a text cell, and then these code cells."""
    shown = {"output_type": "stream", "name": "stdout", "text": output}
    cells = [{"cell_type": "markdown", "metadata": {}, "source": "# Lab\nprint(0)"}]
    for source in sources:
        lines = source.splitlines(keepends=True)
        cells.append({"cell_type": "code", "metadata": {}, "source": lines, "outputs": [shown]})
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 2} | fields)


@pytest.mark.parametrize(
    ("source", "plain"),
    [
        ("%matplotlib inline\n!ls 'a\nx = 1", "# %matplotlib inline\n# !ls 'a\nx = 1"),
        ("for x in y:\n    !echo (\n%who", "for x in y:\n    pass  # !echo (\n# %who"),
        ("!pip install a \\\n  b\nx = 1", "# !pip install a \\\n#   b\nx = 1"),
        ("files = !ls\nlen?\n??len", "# files = !ls\n# len?\n# ??len"),
        ("pip install numpy==2\ncd work", "# pip install numpy==2\n# cd work"),
        ("%time x = f(\n1)\ny = %time f()", "x = f(\n1)\ny = f()"),
        ("#@title A\n%%time\nx = 1", "#@title A\n# %%time\nx = 1"),
        ("\n%%bash\necho 'a", "#\n# %%bash\n# echo 'a"),
        ("  if x:\n      y\r\n  z", "if x:\n    y\nz"),
        (">>> if x:\n...     y", "if x:\n    y"),
    ],
)
def test_magics_and_shell_lines_are_left_out(source, plain):
    assert "\n".join(plain_cell(source).lines) == plain


@pytest.mark.parametrize(
    "source",
    [
        'text = """\n%d apples\n!important\nwhy?\n"""',
        "text = f'''{1}\n\n%s\n'''",
        "rest = (7\n\n  # why?\n  %2\n  != 0)",
        "rest = 7 \\\n%two",
        "text = 'a = !b'\nx = 'a' % b\nx %= 2",
        "cd = 3\nls . sort()\ncat (1)\nx = 1  # really?",
    ],
)
def test_python_that_resembles_a_magic_is_kept(source):
    assert "\n".join(plain_cell(source).lines) == source


def test_each_line_is_found_in_its_cell():
    content = notebook("a = 1", "", "from __future__ import annotations\n%who\nb = 2").encode()
    code = convert("coding: a\n.ipynb", content).code
    compile(code.encode(), "", "exec")
    line = code.split("\n").index("b = 2") + 1
    assert place_in_notebook(code, line) == ("coding a .ipynb", 4, 3)
    assert place_in_notebook("# %% cell 1\nb = 2", 2) is None


@pytest.mark.slow
@pytest.mark.parametrize("version", [3, 4])
def test_what_nbformat_writes_is_read_and_stays_valid_without_its_outputs(version, caplog):
    v4 = nbformat.v4
    code = v4.new_code_cell("å = 1\nb = 2", outputs=[v4.new_output("stream", text="shown")])
    cells = [v4.new_markdown_cell("# Lab"), v4.new_raw_cell("raw"), code]
    bare = without_outputs(nbformat.writes(v4.new_notebook(cells=cells), version).encode())
    assert b"shown" not in bare
    nbformat.validate(json.loads(bare))
    assert code_cells(bare) == {3: "å = 1\nb = 2"}
    assert not caplog.records


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + notebook("x = 1").encode(),
        notebook("x = 1", output="?").replace('"?"', "NaN").encode(),
        notebook("x = 1", output="\ud83d").encode(),
        notebook("x = 1", metadata={"colab": {}, "kernelspec": {"name": "python3"}}).encode(),
    ],
    ids=["byte order mark", "NaN", "half a surrogate pair", "Colab"],
)
def test_other_ways_to_save_it(content):
    assert code_cells(content) == {2: "x = 1"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "line 1 is not JSON"),
        ('{\n<<<<<<< HEAD\n"cells": []}', "line 2 is not JSON"),
        ("[" * 100_000, "damaged"),
        ('{"cells": [1]}', "damaged"),
        ("{}", "format 3 or 4"),
        (notebook("x", nbformat=5), "format 3 or 4"),
        (notebook("x", metadata={"kernelspec": {"language": "R"}}), "are in R"),
        (notebook(" "), "no code"),
        (notebook(*"x" * 5000), "more than 5000 cells"),
        (notebook("#" * 2_100_000), "more than 2 MiB of code"),
    ],
    ids=range(10),
)
def test_a_notebook_that_cannot_be_graded_says_why(content, cause):
    with pytest.raises(Unreadable, match=cause):
        convert("a.ipynb", content.encode())


def test_a_traceback_names_the_cell(graded):
    work = {"add.ipynb": notebook("%who", "def double(x):\n    return x / 0", "print(double(1))")}
    result = graded(CALL, work)
    [frame] = result.cases[0].traceback
    assert (result.status, result.file) == ("failed", "add.ipynb")
    assert (frame.place, frame.code) == ("add.ipynb, cell 3, line 2", "return x / 0")
    assert result.sources[frame.file].split("\n")[frame.line - 1].strip() == frame.code
    assert result.notes == [
        "Your functions were called without running the main program (add.ipynb, cell 4, line 1)."
    ]


@pytest.mark.slow
def test_a_compile_error_names_the_cell_and_needs_review(graded):
    result = graded(CALL, {"add.ipynb": notebook(DOUBLE, "x = 1\nprint(x")})
    assert result.cases[0].message.startswith("add.ipynb, cell 3, line 2: SyntaxError")
    assert (result.status, result.score) == ("needs_review", 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "work",
    [
        {"Copy of add.ipynb": notebook(DOUBLE)},
        {"add-Copy1.IPYNB": notebook(DOUBLE)},
        {"add.ipynb.json": notebook(DOUBLE)},
        {"add.py": notebook(DOUBLE)},
        {"add/Untitled.ipynb": notebook(DOUBLE)},
        {"add.ipynb": notebook("from google.colab import drive\ndrive.mount('/a')", DOUBLE)},
        {"add.ipynb": notebook("from tools import double"), "tools.py": DOUBLE},
        {"add.ipynb": notebook(f"%%writefile tools.py\n{DOUBLE}", "from tools import double")},
        {"add.ipynb": notebook(f"%%writefile add.py\n{DOUBLE}", "!python add.py")},
        {"add.ipynb": notebook("double = 0"), "add.py": DOUBLE},
        {"add.ipynb": "torn", "add.py": DOUBLE},
    ],
)
def test_right_work_passes(graded, work):
    assert graded(CALL, work).status == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("work", "doubt"),
    [
        ({"add.ipynb": notebook("%run tools.py", "print(two)")}, "cell 2: a magic"),
        ({"add.ipynb": notebook("%%writefile ../a.py\ntwo = 2", "import a")}, "cell 2: a magic"),
        ({"add.ipynb": notebook("two = 2\ntwo")}, "cell 2 ends with a value"),
        ({"add.ipynb": notebook("display(2)\nprint()")}, "needs display"),
        ({"add.ipynb": notebook("print(2)")[:-9]}, "add.ipynb could not be read"),
        ({"add.ipynb": notebook("print(2)"), "add.py": "print(3)"}, "Both add.py and add.ipynb"),
        ({"Untitled.ipynb": notebook("print(2)"), "add.py": "", "b.ipynb": ""}, "would earn more"),
    ],
)
def test_a_failure_that_may_not_be_the_students_needs_review(graded, work, doubt):
    result = graded("{stdout: 2}", work)
    assert result.status == "needs_review"
    assert doubt in result.doubt


@pytest.mark.slow
def test_a_wrong_notebook_simply_fails(graded):
    work = {"add.ipynb": notebook("!pip install a", "def main(): print(3)", "main()")}
    assert graded("{stdout: 2}", work).status == "failed"


@pytest.mark.slow
def test_a_rule_reads_the_code_cells(graded):
    work = {"add.ipynb": notebook("!sorted(a)", "print(sorted([2])[0])")}
    [rule] = graded("{stdout: 2}", work, "rules: [{forbid: sorted}]").rules
    assert [note.code for note in rule.notes] == ["print(sorted([2])[0])"]


def test_outputs_count_to_no_limit_of_code(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_SUBMITTED_FILE_SIZE", 1000)
    monkeypatch.setattr(gathering, "MAX_NOTEBOOK_SIZE", 5000)
    files = {
        "a.ipynb": notebook("x", output="o" * 2000),
        "b.ipynb": notebook("x", output="o" * 5000),
    }
    found = gathering.read_folder(write(tmp_path, files), [])
    assert list(found.files) == ["a.ipynb"]
    assert found.notes[0].startswith("b.ipynb could not be read: it is larger")


def test_a_starter_notebook_goes_into_the_kit_and_is_no_work(tmp_path):
    course = make_course(tmp_path, QUEENS, {"starter.ipynb": notebook("n = 4")})
    write_handout(course, tmp_path / "kit")
    assert (tmp_path / "kit/queens.ipynb").read_text() == notebook("n = 4")
    assert grade(course, {"queens.ipynb": notebook("n = 4", output="run")}).status == "missing"


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["", "portable"])
def test_a_student_checks_a_notebook(tmp_path, runner):
    make_course(tmp_path)
    write(tmp_path, {"work/queens.ipynb": notebook("n = input()", "print(n / 2)")})
    checked = cli("check", "work/queens.ipynb", cwd=tmp_path, GRADER_RUNNER=runner)
    assert "queens.ipynb, cell 3, line 1" in checked.stdout
    write(tmp_path, {"work/queens.ipynb": notebook("n = input()", "print(int(n) // 2)")})
    assert cli("check", "work", cwd=tmp_path, GRADER_RUNNER=runner).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "öbergåsa_4711_900101_queens-1.ipynb",
        "Åsa Öberg_30215_assignsubmission_file/queens.ipynb",
        "Lab 1_asaob_attempt_2025-03-03-14-02-11_queens.ipynb",
        "Åsa/lab/queens.ipynb",
    ],
)
def test_a_download_with_a_notebook_of_large_outputs(tmp_path, name):
    make_course(tmp_path)
    with zipfile.ZipFile(tmp_path / "class.zip", "w", zipfile.ZIP_DEFLATED) as download:
        download.writestr(name, notebook("print(2)", output="o" * 40_000_000))
    assert cli("grade", "class.zip", cwd=tmp_path).returncode == 0
    [student] = json.loads((tmp_path / "report/results.json").read_bytes())["students"]
    assert student["exercises"][0]["status"] == "passed"


@pytest.mark.slow
def test_a_teachers_solutions_may_be_notebooks(tmp_path):
    make_course(tmp_path)
    solutions = {
        "queens.ipynb": notebook("%who", "print(2)"),
        "alternatives/queens/other.ipynb": notebook("print(1 + 1)"),
        "wrong/queens/three.ipynb": notebook("# wrong_answer: Says three.\nprint(3)"),
    }
    write(tmp_path / "reference", solutions)
    verified = cli("verify", cwd=tmp_path)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    write(tmp_path / "reference", {"alternatives/queens/other.ipynb": notebook("print(1)")})
    verified = cli("verify", cwd=tmp_path)
    assert (verified.returncode, "other.ipynb" in verified.stdout) == (1, True)
