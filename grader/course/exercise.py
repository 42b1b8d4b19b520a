"""This module reads one exercise.yaml, and the files beside it, into an Exercise."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec import structs

from grader.course.cases import CaseReader, cases_in_folder, resolve_checker
from grader.course.document import Document, KeyPath, read_text
from grader.course.model import Case, Checker, Exercise, Group
from grader.course.provided import read_provided
from grader.course.spec import (
    CourseSpec,
    ExerciseSpec,
    GeneratedSpec,
    GroupSpec,
    LimitsSpec,
    StyleSpec,
)
from grader.errors import SpecError
from grader.languages.registry import LANGUAGES
from grader.limits import Limits
from grader.points import exact_sum
from grader.translation import _
lazy from grader.course import names
lazy from grader.course.rules import read_rules, read_style
lazy from grader.course.unit_tests.reader import UnitTestReader

GENERATED = "generated.yaml"
SHARED = "shared"
_OTHER_CODE = {"picture.py", "generator.py"}


def resolve_limits(*layers: LimitsSpec | None) -> Limits:
    """Merge layers of limits, of which the later ones override the earlier."""
    given = {
        key: value
        for layer in layers
        if layer
        for key, value in structs.asdict(layer).items()
        if value is not None
    }
    limits = Limits(**given)
    return structs.replace(limits, wall=max(given.get("wall", 2 * limits.time + 1), limits.time))


class ExerciseReader:
    """Fills in an exercise's defaults, reads its cases and checks that all fits together."""

    def __init__(
        self, document: Document[ExerciseSpec], course: CourseSpec, course_folder: Path
    ) -> None:
        self._document, self._spec = document, document.spec
        self._course, self._course_folder = course, course_folder
        self._folder = document.file.parent
        default = Checker("tokens", verbatim=True) if document.spec.verbatim else Checker()
        self._checker = resolve_checker(document, (), document.spec, default)
        self._cases: dict[str, Case] = {}
        self._groups: dict[str, Group] = {}
        self._defines: set[str] = set()

    def read(self, *, complete: bool = True) -> Exercise:
        """Return the exercise. Unless `complete`, what `grader generate` writes may be missing."""
        spec = self._spec
        self._complete = complete
        self._generated = self._read_generated() if complete else None
        if spec.cases or spec.cases_from:
            self._add_group((), GroupSpec(name="", cases=spec.cases, cases_from=spec.cases_from))
        for index, group in enumerate(spec.groups):
            self._add_group(("groups", index), group)
        if not (self._groups or spec.withheld_cases or spec.review):
            raise self._document.error(("cases",), _("the exercise has no cases"))
        if complete:
            self._check_hints()
        self._check_patterns()
        if (spec.rules or spec.style) and not (self._groups or spec.withheld_cases):
            cause = _("only an exercise with cases can have rules or style points")
            raise self._document.error(("rules" if spec.rules else "style",), cause)
        languages = self._languages()
        return Exercise(
            spec=spec,
            folder=self._folder,
            course_folder=self._course_folder,
            languages=languages,
            limits=resolve_limits(self._course.limits, spec.limits),
            checker=self._checker,
            groups=list(self._groups.values()),
            code=self._code(),
            starters={file.suffix: read_text(file) for file in self._folder.glob("starter.*")},
            provided=read_provided(self._document),
            rules=read_rules(self._document, languages) if spec.rules else [],
            style=spec.style and read_style(self._document, self._course.style or StyleSpec()),
            defines=frozenset(self._defines),
        )

    def _read_generated(self) -> Document[GeneratedSpec] | None:
        wanted = [(index, group) for index, group in enumerate(self._spec.groups) if group.generate]
        file = self._folder / GENERATED
        document = Document(file, GeneratedSpec) if wanted and file.exists() else None
        for index, group in wanted:
            if not document or len(document.spec.groups.get(group.name, [])) != len(group.generate):
                cause = _("these cases have not been written yet; run “grader generate”")
                raise self._document.error(("groups", index, "generate"), cause)
        return document

    def _readers(self, key_path: KeyPath, group: GroupSpec) -> list[CaseReader]:
        document = self._document
        readers = [
            CaseReader(document, (*key_path, "cases", i), c) for i, c in enumerate(group.cases)
        ]
        if group.cases_from:
            key_path = (*key_path, "cases_from")
            found = cases_in_folder(document, key_path, group.cases_from)
            readers += [CaseReader(document, key_path, case) for case in found]
        if group.generate and self._generated:
            for index, case in enumerate(self._generated.spec.groups[group.name]):
                readers.append(CaseReader(self._generated, ("groups", group.name, index), case))
        return readers

    @cached_property
    def _unit_tests(self) -> UnitTestReader:
        return UnitTestReader(self._folder, self._spec.module, read_provided(self._document))

    def _read_cases(self, key_path: KeyPath, group: GroupSpec) -> Iterator[tuple[CaseReader, Case]]:
        limits = resolve_limits(self._course.limits, self._spec.limits, group.limits)
        for reader in self._readers(key_path, group):
            case = reader.read(len(self._cases) + 1, limits, self._checker, group.hidden)
            if case.call:
                self._resolve_names(reader, case)
            cases = self._unit_tests.cases(reader, case) if reader.spec.tests else [case]
            yield from ((reader, case) for case in cases)

    @cached_property
    def _reference(self) -> bytes:
        file = self._course_folder / self._course.reference / f"{self._spec.module}.py"
        return file.read_bytes() if file.is_file() else b""

    @cached_property
    def _students_names(self) -> set[str]:
        return {*self._spec.defines, *names.defined_by(self._reference)}

    def _is_described(self, name: str) -> bool:
        files = [*self._folder.glob("starter.*"), *self._folder.glob("statement*.md")]
        texts = [self._reference, *(file.read_bytes() for file in files)]
        return name in self._spec.defines or any(name.encode() in text for text in texts)

    def _resolve_names(self, reader: CaseReader, case: Case) -> None:
        """Decide which built-in names are the student's, and refuse a misspelt exception."""
        case.redefined = names.redefined(case, self._students_names)
        self._defines |= self._students_names.intersection(case.redefined)
        if case.raises and (meant := names.exception_meant_by(case.raises)):
            if not self._is_described(case.raises):
                cause = _(
                    "Python has no exception “{name}”; did you mean “{meant}”? "
                    "If students define it, list it under “defines”"
                )
                raise reader.fault(cause.format(name=case.raises, meant=meant), "raises")
            self._defines.add(case.raises)

    def _add_group(self, key_path: KeyPath, spec: GroupSpec) -> None:
        if spec.name in self._groups:
            cause = _("two groups are named “{name}”").format(name=spec.name)
            raise self._document.error((*key_path, "name"), cause)
        for name in spec.requires:
            named = [earlier for earlier in self._groups if earlier]
            self._document.check_known((*key_path, "requires"), name, named)
        cases = []
        for reader, case in self._read_cases(key_path, spec):
            if self._complete:
                reader.check_expectation(case)
            if case.name in self._cases:
                raise reader.fault(_("two cases are named “{name}”").format(name=case.name), "name")
            self._cases[case.name] = case
            cases.append(case)
        if not (cases or spec.generate):
            raise self._document.error(key_path, _("there are no cases here"))
        weight = float(exact_sum(case.points for case in cases))
        if spec.points and cases and not weight:
            cause = _("the group has points, but each of its cases has none")
            raise self._document.error((*key_path, "points"), cause)
        self._groups[spec.name] = Group(
            name=spec.name,
            points=weight if spec.points is None else spec.points,
            cases=cases,
            all_or_nothing=spec.all_or_nothing,
            hard=spec.hard,
            requires=spec.requires,
        )

    def _check_hints(self) -> None:
        check_known = self._document.check_known
        for index, hint in enumerate(self._spec.hints):
            if hint.case:
                check_known(("hints", index, "case"), hint.case, list(self._cases))
            if hint.group:
                check_known(("hints", index, "group"), hint.group, list(self._groups))

    def _check_patterns(self) -> None:
        for index, pattern in enumerate(self._spec.stored_answers):
            try:
                re.compile(pattern)
            except (re.error, OverflowError, RecursionError) as error:
                cause = _("not a regular expression: {problem}").format(problem=error)
                raise self._document.error(("stored_answers", index), cause) from None

    def _languages(self) -> list[str]:
        for name in self._spec.languages:
            self._document.check_known(("languages",), name, list(LANGUAGES))
        cases = self._cases.values()
        if not any(case.call or case.seed is not None for case in cases):
            return self._spec.languages or list(LANGUAGES)
        with_calls = [name for name, language in LANGUAGES.items() if language.takes_calls]
        if set(self._spec.languages) - set(with_calls):
            if any(case.call for case in cases):
                raise self._document.error(("languages",), _("function calls need Python"))
            raise self._document.error(("languages",), _("a seed needs Python"))
        return self._spec.languages or with_calls

    def _code(self) -> dict[str, str]:
        checkers = {self._checker, *(case.checker for case in self._cases.values())}
        custom = {checker.name for checker in checkers if checker.is_custom}
        if not custom and not any((self._folder / name).exists() for name in _OTHER_CODE):
            return {}
        files = [*self._folder.glob("*.py"), *(self._course_folder / SHARED).glob("*.py")]
        sources = {file: read_text(file) for file in files if not file.name.startswith(".")}
        for name in custom - _OTHER_CODE:
            file = self._folder / name
            try:
                compile(sources.get(file, ""), name, "exec")
            except SyntaxError as error:
                raise SpecError(file, error.lineno or 1, error.msg) from None
        return {f.relative_to(self._course_folder).as_posix(): s for f, s in sources.items()}
