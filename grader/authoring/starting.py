"""This module starts a small exercise that works, for the teacher to rewrite."""

import re
from pathlib import Path

import msgspec

from grader.authoring.pipelines import TEMPLATES
from grader.course.loading import COURSE_FILE, CourseFolder
from grader.course.schema import exercise_schema
from grader.errors import InputError
from grader.toolkit import fold
from grader.translation import _

SCHEMA_FILE = "exercise.schema.json"


def slug(id_: str) -> str:
    """Return the id's letters and digits, in lower case and joined by underscores."""
    return "_".join(re.findall(r"[a-z0-9]+", fold(id_)))


def _module_for(id_: str) -> str:
    module = slug(id_)
    return module if module[:1].isalpha() else f"exercise_{module}".rstrip("_")


def start_exercise(course: Path, id_: str, title: str | None, module: str | None) -> list[Path]:
    """Write a new exercise, and return the files to edit. Nothing that exists is overwritten."""
    module = module or _module_for(id_)
    if not module.isidentifier():
        raise InputError(_("“{module}” cannot be the name of a module.").format(module=module))
    folder = course / module
    existing = CourseFolder(course)
    taken = any(course.glob("*/exercise.yaml")) and id_ in existing.modules
    if taken or folder.exists():
        raise InputError(_("The course has that exercise already."))
    spec = (TEMPLATES / "exercise.yaml").read_text("utf-8")
    values = {"id": id_, "title": title or id_, "module": module}
    quoted = {key: msgspec.json.encode(value).decode() for key, value in values.items()}
    reference = (course / existing.spec.reference).resolve() / f"{module}.py"
    to_edit = {
        folder / "exercise.yaml": spec.format(**quoted).encode(),
        folder / "statement.md": (TEMPLATES / "statement.md").read_bytes(),
        reference: (TEMPLATES / "solution.py.txt").read_bytes(),
    }
    others = {
        folder / "hidden" / "1.in": b"-7 7\n",
        course / COURSE_FILE: b"title: Exercises\n",
        course / SCHEMA_FILE: exercise_schema(),
    }
    for file, content in (to_edit | others).items():
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    return [*to_edit, folder / "hidden"]
