"""`grader new` gives an exercise of each kind that works as it stands."""

import json
import re
import shutil

import jsonschema
import pytest
import yaml

from grader.authoring.starting import EXAMPLES, SCHEMA_FILE, start_exercise
from grader.cli.authoring.new import KINDS
from grader.course.loading import CourseFolder
from grader.errors import InputError
from tests.support import ROOT, cli, write


def start(root, kind, id_="lab 2"):
    return start_exercise(root / "exercises", id_, None, None, kind)


def test_the_command_offers_every_example():
    assert set(KINDS) == {folder.name for folder in EXAMPLES.iterdir()}


def test_the_guide_shows_every_kind_as_the_examples_have_it():
    guide = (ROOT / "docs/authoring.md").read_text("utf-8")
    section = guide.partition("## Kinds of exercise\n")[2].partition("\n## ")[0]
    assert [kind for kind in KINDS if f"`{kind}`" not in section] == []
    specs = "".join(file.read_text("utf-8") for file in EXAMPLES.glob("*/exercise.yaml"))
    shown = re.findall(r"(?s)```yaml\n(.*?)```", section)
    assert shown and [block for block in shown if block not in specs] == []


def test_all_kinds_load_in_one_course_and_fit_the_schema(tmp_path):
    for kind in KINDS:
        assert all(file.is_file() for file in start(tmp_path, kind, kind))
    course = CourseFolder(tmp_path / "exercises").load(complete=False)
    assert {exercise.id for exercise in course.exercises} == set(KINDS)
    schema = json.loads((course.folder / SCHEMA_FILE).read_bytes())
    validator = jsonschema.Draft202012Validator(schema)
    for exercise in course.exercises:
        assert ".py" in exercise.starters
        validator.validate(yaml.safe_load((exercise.folder / "exercise.yaml").read_bytes()))


def test_a_reference_that_exists_is_kept(tmp_path):
    start(write(tmp_path, {"reference/lab_2.py": "mine"}), "function")
    assert (tmp_path / "reference/lab_2.py").read_text() == "mine"


def test_a_module_cannot_have_the_name_of_an_examples_file(tmp_path):
    with pytest.raises(InputError, match="“starter” cannot be the name of a module"):
        start(tmp_path, "program", "starter")
    assert not any(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_works_from_new_to_the_students_check(tmp_path, kind):
    for command in (["new", "lab2", "--kind", kind], ["generate"], ["verify"], ["handout", "kit"]):
        done = cli(*command, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
    kit = tmp_path / "kit"
    assert "not begun" in cli("check", "lab2", cwd=kit).stdout
    write(kit, {"lab2.py": (kit / "lab2.py").read_text() + "begun = True\n"})
    begun = cli("check", "lab2", cwd=kit)
    assert begun.returncode == 1 and "✗" in begun.stdout
    shutil.copy(tmp_path / "reference/lab2.py", kit)
    assert cli("check", "lab2", cwd=kit).returncode == 0
