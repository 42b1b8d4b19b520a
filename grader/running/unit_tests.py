"""From a program's job to one that runs a test of the teacher's on it."""

from typing import Any

from msgspec import structs

from grader.running import packages
from grader.running.job import Job

_DRIVER = "child.unit_test"


def _top_name(path: str) -> str:
    return path.lower().partition("/")[0].removesuffix(".py")


def with_test(job: Job, test: dict[str, Any]) -> Job:
    """`test` has the fields of a course's UnitTest."""
    task, teachers = job.task, test["files"]
    taken = {"conftest", "__init__", *map(_top_name, teachers)}
    files = {name: data for name, data in job.files.items() if _top_name(name) not in taken}
    # A test may run the file by the name that the statement gives.
    files[task["file"]] = files[f"{task['module']}.py"] = job.files[task["file"]]
    pytest = packages.locate(("pytest",))
    return structs.replace(
        job,
        task=task
        | {
            "test": {key: test[key] for key in ("arguments", "index", "variants")}
            | {"teachers_files": tuple(teachers)},
            "package_folders": (*pytest.folders, *task["package_folders"]),
            "shadows": False,
        },
        files=files | {name: text.encode() for name, text in teachers.items()},
        readable=(*job.readable, *pytest.contents),
        listable=(*job.listable, *pytest.folders),
        preload=(*pytest.folders, _DRIVER),
    )
