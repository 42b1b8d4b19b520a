"""Turn a program's job into one that runs a test of the teacher's on it."""

import ast
from functools import lru_cache

from msgspec import structs

from grader.running import packages
from grader.running.child.tasks import RunPython, RunTest
from grader.running.job import Job
from grader.running.stimulus import UnitTest

_DRIVER = "child.python.unit_test"


def _top_name(path: str) -> str:
    return path.lower().partition("/")[0].removesuffix(".py")


def _first_line(node: ast.FunctionDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno


@lru_cache(maxsize=16)
def _test_functions(source: str) -> list[tuple[str, int, int, int]]:
    """Return the name, indentation, first and last line of each test that no other code names."""
    tree = ast.parse(source)
    bodies = [tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))]
    named = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree)}
    return [
        (
            node.name,
            node.col_offset,
            _first_line(node),
            node.end_lineno or 0,
        )
        for body in bodies
        for node in body
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test")
        if node.name not in named
        and "fixture" not in "".join(map(ast.unparse, node.decorator_list))
    ]


def _with_one_test(source: str, name: str) -> str:
    """Blank out the other tests, which pytest would rewrite and collect on the student's time."""
    lines = source.split("\n")
    for other, indentation, first, last in _test_functions(source):
        if other != name:
            lines[first - 1 : last] = [
                lines[first - 1][:indentation] + "pass",
                *[""] * (last - first),
            ]
    return "\n".join(lines)


def with_test(job: Job, task: RunPython, test: UnitTest) -> Job:
    """Return a job that runs the test on the program, in place of `task`."""
    file, *_classes, function = test.arguments[-1].split("::")
    teachers = dict(test.files)
    teachers[file] = _with_one_test(teachers[file], function)
    taken = {"conftest", "__init__", *map(_top_name, teachers)}
    files = {name: data for name, data in job.files.items() if _top_name(name) not in taken}
    # A test may run the file by the name that the statement gives.
    files[task.file] = files[f"{task.module}.py"] = job.files[task.file]
    testing = RunTest(
        **vars(task),
        arguments=test.arguments,
        index=test.index,
        variants=test.variants,
        teachers_files=tuple(teachers),
    )
    testing.shadows = False
    pytest = packages.locate(("pytest",))
    return structs.replace(
        job,
        task=testing,
        files=files | {name: text.encode() for name, text in teachers.items()},
        packages=job.packages | pytest,
        preload=(*pytest.folders, _DRIVER),
    )
