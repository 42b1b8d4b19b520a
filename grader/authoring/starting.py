"""This module starts a small exercise that works, for the teacher to rewrite."""

import re
from pathlib import Path

import msgspec

from grader.authoring.pipelines import TEMPLATES
from grader.course.loading import COURSE_FILE, EXERCISE_FILE, CourseFolder
from grader.course.schema import exercise_schema
from grader.errors import InputError
from grader.toolkit import fold
from grader.translation import _

SCHEMA_FILE = "exercise.schema.json"
EXAMPLES = TEMPLATES / "kinds"
"""Each kind of exercise has a folder here. Its spec lacks the id, the title and the module."""

_SOLUTION = "solution.py"


def slug(id_: str) -> str:
    """Return the id's letters and digits, in lower case and joined by underscores."""
    return "_".join(re.findall(r"[a-z0-9]+", fold(id_)))


def _module_for(id_: str) -> str:
    module = slug(id_)
    return module if module[:1].isalpha() else f"exercise_{module}".rstrip("_")


def _example_files(kind: str) -> dict[str, bytes]:
    """Return the files of the kind's example, by their paths within an exercise's folder."""
    example = EXAMPLES / kind
    files = {}
    for file in sorted(example.rglob("*.*")):
        # The extra ending keeps tools from taking the examples for modules of the grader.
        path = file.relative_to(example).as_posix().replace(".py.txt", ".py")
        files[path] = file.read_bytes()
    return files


def _spec_heading(id_: str, title: str, module: str) -> bytes:
    lines = [f"# yaml-language-server: $schema=../{SCHEMA_FILE}"]
    for key, value in {"id": id_, "title": title, "module": module}.items():
        lines.append(f"{key}: {msgspec.json.encode(value).decode()}")
    return "".join(f"{line}\n" for line in lines).encode()


def start_exercise(
    course: Path, id_: str, title: str | None, module: str | None, kind: str
) -> list[Path]:
    """Write a new exercise, and return the files to edit. Nothing that exists is overwritten."""
    module = module or _module_for(id_)
    files = _example_files(kind)
    solution = files.pop(_SOLUTION)
    if not module.isidentifier() or f"{module}.py" in files:
        raise InputError(_("“{module}” cannot be the name of a module.").format(module=module))
    folder = course / module
    existing = CourseFolder(course)
    taken = any(course.glob(f"*/{EXERCISE_FILE}")) and id_ in existing.modules
    if taken or folder.exists():
        raise InputError(_("The course has that exercise already."))
    files[EXERCISE_FILE] = _spec_heading(id_, title or id_, module) + files[EXERCISE_FILE]
    reference = (course / existing.spec.reference).resolve() / f"{module}.py"
    to_edit = {folder / path: content for path, content in files.items()} | {reference: solution}
    others = {course / COURSE_FILE: b"title: Exercises\n", course / SCHEMA_FILE: exercise_schema()}
    for file, content in (to_edit | others).items():
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    return list(to_edit)
