"""This module reads the tree of test cases under data/, with the settings that each inherits."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from grader.authoring.kattis import settings
from grader.authoring.kattis.problem import Problem
from grader.authoring.kattis.settings import CaseSettings, GroupSettings, LegacyGroup
from grader.errors import InputError
from grader.translation import _

SAMPLE, SECRET = "sample", "secret"
MAX_CASES = 10_000


class DataCase(Struct, kw_only=True):
    name: str
    """This is its path from data/, without an ending."""
    number: int
    flags: tuple[str, ...]
    """These are passed to the output validator."""
    hint: str
    files: dict[str, str]
    """This maps each file that the program is given to its path in the package."""

    @property
    def is_sample(self) -> bool:
        return self.name.startswith(f"{SAMPLE}/")


class Folder(Struct, kw_only=True):
    name: str
    """This is its path from data/."""
    legacy: LegacyGroup
    group: GroupSettings | None
    """It is None if the folder has no test_group.yaml."""
    items: list[DataCase | Folder]

    def cases(self) -> Iterator[DataCase]:
        for item in self.items:
            yield from item.cases() if isinstance(item, Folder) else [item]


class DataTree:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._count = 0
        self._children: dict[str, set[str]] = defaultdict(set)
        self._inputs: dict[str, dict[str, str]] = defaultdict(dict)
        for name in problem.package.under("data"):
            case, is_input, file = name.partition(".files/")
            if is_input:
                self._inputs[case][file] = f"data/{name}"
            elif (parts := name.split("/"))[0] in (SAMPLE, SECRET):
                for depth, part in enumerate(parts):
                    self._children["/".join(parts[:depth])].add(part)
        self.unsupported: dict[str, str] = {}
        """This maps each feature that cannot be carried over to the first file that uses it."""
        self.has_legacy_scores = problem.is_legacy
        self.asks_full_feedback = False
        self.root = self._folder("", {}, {})
        if all(case.is_sample for case in self.root.cases()):
            raise InputError(_("The package has no test cases in data/secret."))

    def _legacy_keys(self, prefix: str) -> dict[str, Any]:
        file = f"data/{prefix}testdata.yaml"
        keys = self._problem.keys(file)
        if keys and not (self._problem.is_legacy or self._problem.is_draft):
            cause = _("{file} belongs to an earlier version of the format; use test_group.yaml.")
            raise InputError(cause.format(file=file))
        self.has_legacy_scores |= bool(keys)
        if settings.convert(file, keys, LegacyGroup).grading == "custom":
            self.unsupported.setdefault(_("a custom grader"), file)
        return keys

    def _folder(self, name: str, legacy_keys: dict[str, Any], case_keys: dict[str, Any]) -> Folder:
        problem = self._problem
        prefix = f"{name}/" if name else ""
        legacy_keys = legacy_keys | self._legacy_keys(prefix)
        legacy = settings.convert(name, legacy_keys, LegacyGroup)
        folder = Folder(name=name, legacy=legacy, group=None, items=[])
        if (file := f"data/{prefix}test_group.yaml") in problem.package.files:
            if problem.is_legacy:
                cause = _("{file} needs “problem_format_version: 2025-09” in problem.yaml.")
                raise InputError(cause.format(file=file))
            keys = problem.keys(file)
            folder.group = settings.convert(file, keys, GroupSettings)
            inherited = keys.keys() & CaseSettings.__struct_fields__
            case_keys = case_keys | {key: keys[key] for key in inherited}
        children = self._children[name]
        for child in sorted(children, key=lambda child: (child.removesuffix(".in"), child)):
            if prefix + child in self._children:
                if (inner := self._folder(prefix + child, legacy_keys, case_keys)).items:
                    folder.items.append(inner)
            elif child.endswith(".in"):
                stem = child.removesuffix(".in")
                folder.items.append(self._case(prefix + stem, legacy, case_keys))
        return folder

    def _case(self, name: str, legacy: LegacyGroup, keys: dict[str, Any]) -> DataCase:
        problem = self._problem
        path = f"data/{name}"
        if self._count == MAX_CASES:
            raise InputError(_("The package has more than {most} cases.").format(most=MAX_CASES))
        if f"{path}.ans" not in problem.package.files:
            raise InputError(_("{name}.in has no answer file (.ans) beside it.").format(name=path))
        own_keys = {} if problem.is_legacy else problem.keys(f"{path}.yaml")
        own = settings.convert(f"{path}.yaml", keys | own_keys, CaseSettings)
        if own.args:
            self.unsupported.setdefault(_("program arguments"), path)
        flags = f"{problem.metadata.validator_flags} {legacy.output_validator_flags}".split()
        hint = problem.text(f"{path}.hint") if f"{path}.hint" in problem.package.files else own.hint
        case = DataCase(
            name=name,
            number=self._count,
            flags=(*flags, *own.output_validator_args),
            hint=hint.strip(),
            files=self._inputs[name],
        )
        self._count += 1
        self.asks_full_feedback |= own.full_feedback and not case.is_sample
        return case
