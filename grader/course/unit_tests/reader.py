"""This module expands a case that names a pytest or unittest file into one case for each test."""

import ast
import textwrap
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from msgspec import structs

from grader.course.cases import CaseReader
from grader.course.document import nearest, read_text
from grader.course.model import Case, Checker
from grader.course.spec import CaseSpec
from grader.course.unit_tests.listing import PYTEST_ARGUMENTS, ListedTest, list_tests
from grader.errors import SpecError
from grader.running.stimulus import UnitTest
from grader.text import decode
from grader.translation import _

_LONGEST_PARAMETERS = 60
_KEYS = ("tests", "name", "points", "hidden", "stdin", "files")


def _imported(path: PurePosixPath, tree: ast.AST) -> Iterator[PurePosixPath]:
    """Yield the paths, without an ending, that the imports in a file could mean."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = (getattr(node, "module", None) or "").split(".")
            level = getattr(node, "level", 0)
            for base in path.parents[level - 1 : level] if level else path.parents:
                for alias in node.names:
                    module = base.joinpath(*package, *alias.name.split("."))
                    yield from (module, *module.parents[:-1])


def _with_helpers(folder: Path, name: str, module: str) -> dict[str, str]:
    """Read the file, each conftest.py above it, and what they import from the exercise's folder."""
    files = {}
    first = PurePosixPath(name)
    waiting = [first, *(parent / "conftest.py" for parent in first.parents)]
    waiting += [parent / "__init__.py" for parent in first.parents[:-1]]
    while waiting:
        path = waiting.pop()
        # A solution that lies beside the tests is no helper.
        is_solution = path.stem == module or path.parent.name == module
        if str(path) in files or (is_solution and path != first) or not (folder / path).is_file():
            continue
        files[str(path)] = read_text(folder / path)
        try:
            tree = ast.parse(files[str(path)])
        except SyntaxError as error:
            raise SpecError(folder / path, error.lineno or 1, error.msg) from None
        for found in _imported(path, tree):
            waiting += [PurePosixPath(f"{found}.py"), found / "__init__.py"]
    return dict(sorted(files.items()))


def _name(test: ListedTest, hidden: bool) -> str:
    # pytest makes its ids from the parameters, which for a hidden case are secret.
    numbered = test.parameters and (hidden or len(test.parameters) > _LONGEST_PARAMETERS)
    function = ".".join(test.function.split("::")[1:])
    return function + (f"[#{test.index + 1}]" if numbered else test.parameters)


class UnitTestReader:
    """Reads the test files of one exercise."""

    def __init__(self, folder: Path, module: str, provided: dict[str, bytes]) -> None:
        self._folder, self._module = folder, module
        self._provided = {name: decode(content) for name, content in provided.items()}
        self._taken: set[str] = set()
        self._names: set[str] = set()
        self._hidden_files: set[str] = set()
        self._public_files: set[str] = set()

    def _file(self, reader: CaseReader, hidden: bool) -> tuple[str, dict[str, str]]:
        path = PurePosixPath(reader.spec.tests.partition("::")[0].replace("\\", "/"))
        inside = not path.is_absolute() and ".." not in path.parts
        if not (inside and path.suffix == ".py" and (self._folder / path).is_file()):
            cause = _("the exercise's folder has no Python file “{name}”").format(name=path)
            raise reader.fault(cause, "tests")
        if path.stem == self._module:
            raise reader.fault(_("the test file must not be named as the module"), "tests")
        files = _with_helpers(self._folder, str(path), self._module)
        if hidden:
            self._hidden_files.add(str(path))
        else:
            self._public_files.update(files)
        if exposed := self._hidden_files & self._public_files:
            cause = _(
                "{name} has hidden tests, but public ones need it too, so students could read it; "
                "keep the hidden tests in a file of their own"
            )
            raise reader.fault(cause.format(name=min(exposed)), "tests")
        return str(path), files

    def _chosen(self, reader: CaseReader, file: str, tests: list[ListedTest]) -> list[ListedTest]:
        """Return the tests that the case names, except those that an earlier case took."""
        wanted = "".join([file, *reader.spec.tests.partition("::")[1:]])
        ids = {test.id: test for test in tests}
        named = [i for i in ids if i == wanted or i.startswith((f"{wanted}::", f"{wanted}["))]
        if not named:
            cause = _("there is no test “{name}”; {advice}")
            advice = nearest(wanted, list(dict.fromkeys(test.function for test in tests)))
            raise reader.fault(cause.format(name=wanted, advice=advice), "tests")
        if not (chosen := [ids[id_] for id_ in named if id_ not in self._taken]):
            raise reader.fault(_("an earlier case has taken all of these tests"), "tests")
        if reader.spec.name and len(chosen) > 1:
            raise reader.fault(_("a name fits one test only, and here are several"), "name")
        self._taken.update(named)
        return chosen

    def cases(self, reader: CaseReader, shared: Case) -> Iterator[Case]:
        """Yield a case for each test. `shared` holds what they all have in common."""
        for key, default in structs.asdict(CaseSpec()).items():
            if key not in _KEYS and getattr(reader.spec, key) != default:
                raise reader.fault(_("“{key}” cannot go with “tests”").format(key=key), key)
        file, files = self._file(reader, shared.hidden)
        listing = list_tests(
            self._folder, file, self._module, self._provided | shared.files | files
        )
        for test in self._chosen(reader, file, listing.tests):
            name = _name(test, shared.hidden)
            name = reader.spec.name or (f"{file}: {name}" if name in self._names else name)
            self._names.add(name)
            yield structs.replace(
                shared,
                name=name,
                checker=Checker(),
                call=f"# {test.id}\n{textwrap.dedent(test.source).rstrip()}",
                test=UnitTest(
                    id=test.id,
                    arguments=(*PYTEST_ARGUMENTS, "-pno:terminal", test.function),
                    index=test.index,
                    variants=test.variants,
                    files=files,
                    pytest=listing.pytest,
                ),
            )
