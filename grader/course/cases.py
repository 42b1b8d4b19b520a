"""This module turns a case as the teacher wrote it into one that is ready to run."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import structs

from grader.course.document import Document, KeyPath, nearest, read_text
from grader.course.expected import literals
from grader.course.model import Case, Checker
from grader.course.spec import CaseSpec, CheckerSpec, Content, FileReference
from grader.course.steps import expects_replies, read_steps, typed_input
from grader.errors import SpecError
from grader.limits import MIB, Limits
from grader.text import natural_order
from grader.toolkit import Sentence, Wrong, lines
from grader.translation import _
lazy from grader.course.expected.doctests import cases_in_doctest
lazy from grader.course.expected.patterns import pattern_fault

SEARCHING_CHECKERS = ("contains", "pattern")
BUILT_IN_CHECKERS = ["text", "tokens", "exact", "lines", "numbers", "sentence", "doctest"]
BUILT_IN_CHECKERS += SEARCHING_CHECKERS
_TOLERANCE_OF_NUMBERS = 1e-6
_LONGEST_ARGS = 8000

_IGNORED_FILE = re.compile(r"\..*|readme.*|.*~|.*\.py|__pycache__|thumbs\.db|desktop\.ini", re.I)
_MISNAMED_CASE = re.compile(r"\.(in|out|ans)\.", re.I)
_PLAIN_PATH = re.compile(r"(?!.*(^|/)\.\.?(/|$))[^/\\:\0]{1,120}(/[^/\\:\0]{1,120}){0,8}", re.S)


def _checker_name(spec: CheckerSpec, inherited: Checker) -> str:
    if spec.checker or inherited.is_custom:
        return spec.checker or inherited.name
    if spec.sentences:
        return "sentence"
    if spec.tolerance is not None and inherited.name in ("exact", "sentence"):
        return "tokens"
    return inherited.name


def _tolerance(spec: CheckerSpec, inherited: Checker) -> float | None:
    if spec.tolerance is not None or spec.checker in ("text", "tokens", "exact"):
        return spec.tolerance
    if spec.checker == "numbers" and inherited.tolerance is None:
        return _TOLERANCE_OF_NUMBERS
    return inherited.tolerance


def resolve_checker(
    document: Document[Any], key_path: KeyPath, spec: CheckerSpec, inherited: Checker
) -> Checker:
    """Return the checker that a spec's keys give, where they override the inherited one."""
    name = _checker_name(spec, inherited)
    checker = Checker(
        "tokens" if name == "numbers" else name,
        _tolerance(spec, inherited),
        inherited.ignore_case if spec.ignore_case is None else spec.ignore_case,
        tuple(spec.sentences) or inherited.sentences,
        inherited.verbatim,
        inherited.relative if spec.relative is None else spec.relative,
    )
    has_unused_tolerance = spec.tolerance is not None and name in ("exact", "pattern")
    cause = ""
    if checker.is_custom:
        is_plain_name = Path(name).name == name
        if spec.checker and not (is_plain_name and (document.file.parent / name).exists()):
            cause = _("the exercise's folder has no file “{name}”").format(name=name)
    elif name not in BUILT_IN_CHECKERS:
        cause = _("unknown checker “{name}”; {advice}")
        cause = cause.format(name=name, advice=nearest(name, [*BUILT_IN_CHECKERS, "checker.py"]))
    elif name == "sentence" and not checker.sentences:
        cause = _("the sentence checker needs “sentences”")
    elif has_unused_tolerance or (spec.sentences and name != "sentence"):
        cause = _("the checker “{name}” has no use for “tolerance” or “sentences”")
        cause = cause.format(name=name)
    if cause:
        raise document.error((*key_path, "checker"), cause)
    return checker


def _refuse_stray_files(document: Document[Any], folder: Path, stems: set[str]) -> None:
    """Raise a SpecError for a file of no case, since it may be a case that is misnamed."""
    own = {stem + ending for stem in stems for ending in (".in", ".out", ".ans", ".files")}
    for path in sorted(folder.iterdir()):
        if path.name.lower() in own or _IGNORED_FILE.fullmatch(path.name):
            continue
        if folder == document.file.parent and not _MISNAMED_CASE.search(path.name):
            continue
        # The spec may use it in another way: as a file to read, or as another group's folder.
        if not re.search(rf"[/\\]{re.escape(path.name)}['\"/\\]", repr(document.spec)):
            cause = _(
                "this is no part of a case; name it NAME.in, NAME.out or NAME.ans, or move it "
                "out of the folder that “cases_from” names"
            )
            raise SpecError(path, 1, cause)


def cases_in_folder(document: Document[Any], key_path: KeyPath, name: str) -> Iterator[CaseSpec]:
    """Yield the cases that `cases_from` names."""
    folder = document.file.parent / name
    if name.partition("::")[0].endswith(".py"):
        yield CaseSpec(tests=name)
        return
    if folder.is_file():
        yield from cases_in_doctest(folder)
        return
    if not folder.is_dir() and folder.suffix:
        raise document.error(key_path, _("there is no file “{name}”").format(name=name))
    if not folder.is_dir():
        raise document.error(key_path, _("there is no folder “{name}”").format(name=name))
    entries = {path.name.lower(): path for path in folder.iterdir() if path.name[0] != "."}

    def refer(path: Path) -> FileReference:
        return FileReference(str(path.absolute()))

    stems = {key.rpartition(".")[0] for key in entries if key.endswith((".in", ".out", ".ans"))}
    _refuse_stray_files(document, folder, stems)
    for stem in sorted(stems, key=natural_order):
        stdin, files = entries.get(f"{stem}.in"), entries.get(f"{stem}.files")
        stdout = entries.get(f"{stem}.out") or entries.get(f"{stem}.ans")
        found = stdin or stdout
        assert found
        if not (stdin or files):
            raise SpecError(found, 1, _("this answer has no input file (.in) beside it"))
        inputs = sorted(path for path in files.rglob("*") if path.is_file()) if files else []
        yield CaseSpec(
            name=f"{folder.name}/{found.stem}",
            stdin=refer(stdin) if stdin else "",
            stdout=refer(stdout) if stdout else None,
            files={path.relative_to(files or "").as_posix(): refer(path) for path in inputs},
        )


class CaseReader:
    """Reads and checks one case, and reports each fault at its line."""

    def __init__(self, document: Document[Any], key_path: KeyPath, spec: CaseSpec) -> None:
        self._document, self._place, self.spec = document, key_path, spec

    def read(self, number: int, limits: Limits, checker: Checker, hidden: bool) -> Case:
        spec = self.spec
        steps = read_steps(self._document, self._place, spec)
        case = Case(
            name=spec.name or str(number),
            points=spec.points,
            hidden=hidden or spec.hidden,
            limits=limits,
            checker=resolve_checker(self._document, self._place, spec, checker),
            args=tuple(spec.args),
            seed=spec.seed,
            steps=steps,
            stdin=typed_input(steps) or self._content(spec.stdin, "stdin"),
            files=self._files(spec.files, "files"),
            setup=spec.setup,
            call=spec.call.strip(),
            stdout=None if spec.stdout is None else self._content(spec.stdout, "stdout"),
            stderr=None if spec.stderr is None else self._content(spec.stderr, "stderr"),
            exit_status=spec.exit_status,
            output_files=self._files(spec.output_files, "output_files"),
            returns=spec.returns,
            raises=spec.raises,
            after=spec.after,
        )
        self._check_call(case)
        self._check_command(case)
        longest = max(len(text or "") for text in (case.stdout, *case.output_files.values()))
        # The output limit is raised if a right answer might come near it.
        if (room := math.ceil(4 * longest / MIB)) > max(limits.output, 1):
            case.limits = structs.replace(limits, output=room, files=max(limits.files, room))
        return case

    def fault(self, cause: str, *keys: str) -> SpecError:
        return self._document.error((*self._place, *keys), cause)

    def _content(self, content: Content, *keys: str) -> str:
        if isinstance(content, str):
            return content
        file = self._document.file.parent / content.file.replace("\\", "/")
        if not file.is_file():
            raise self.fault(_("there is no file “{name}”").format(name=content.file), *keys)
        return read_text(file)

    def _files(self, files: dict[str, Content], key: str) -> dict[str, str]:
        for name in files:
            if not _PLAIN_PATH.fullmatch(name):
                cause = _("“{name}” must be a plain name within the program's folder")
                raise self.fault(cause.format(name=name), key, name)
        return {name: self._content(content, key, name) for name, content in files.items()}

    def _check_command(self, case: Case) -> None:
        if any("\0" in word for word in case.args) or len(" ".join(case.args)) > _LONGEST_ARGS:
            cause = _("the arguments may hold at most {most} characters, and no NUL")
            raise self.fault(cause.format(most=_LONGEST_ARGS), "args")
        if case.call and case.exit_status is not None:
            cause = _("a call has no exit status; write “raises: SystemExit”")
            raise self.fault(cause, "exit_status")

    def _check_example(self, case: Case) -> None:
        has_others = case.after or case.output_files or case.steps
        if not case.call or has_others or case.returns is not None or case.stderr is not None:
            cause = _("the doctest checker needs a “call”, and judges only “stdout” and “raises”")
            raise self.fault(cause, "checker")

    def _check_call(self, case: Case) -> None:
        is_example = case.checker.name == "doctest"
        if is_example:
            self._check_example(case)
        if not case.call:
            for key in ("setup", "returns", "raises", "after"):
                if getattr(case, key):
                    raise self.fault(_("“{key}” needs a “call”").format(key=key), key)
            return
        if case.raises and case.returns is not None:
            raise self.fault(_("a call either returns or raises, not both"), "raises")
        if case.raises and not case.raises.isidentifier():
            raise self.fault(_("expected the name of an exception, as ValueError"), "raises")
        self._check_python(case.setup, "exec", "setup")
        self._check_python(case.call, "exec" if is_example else "eval", "call")
        if case.returns is not None:
            self._check_literal(case.returns, "returns")
        for expression, literal in case.after.items():
            self._check_python(expression, "eval", "after", expression)
            self._check_literal(literal, "after", expression)

    def _check_python(self, source: str, mode: str, *keys: str) -> None:
        try:
            compile(source, keys[0], mode)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            cause = _("{key}: not valid Python: {problem}")
            raise self.fault(cause.format(key=keys[0], problem=error), *keys) from None

    def _check_literal(self, source: str, *keys: str) -> None:
        try:
            literals.parse(source)
        except literals.LiteralError as error:
            raise self.fault(f"{keys[0]}: {error}", *keys) from None

    def _check_searched(self, checker: Checker, expected: str, *keys: str) -> None:
        if not expected.strip():
            cause = _("every output contains an empty text; to expect none, write “checker: text”")
            raise self.fault(cause, *keys)
        if checker.name == "pattern":
            for line in lines(expected):
                if cause := pattern_fault(line.text):
                    raise self.fault(f"“{line.text[:100]}”: {cause}", *keys)

    def check_expectation(self, case: Case) -> None:
        stated = (case.stdout, case.stderr, case.exit_status, case.returns, case.raises, case.test)
        expects = any(part is not None for part in stated) or case.output_files or case.after
        if case.steps and not (expects or expects_replies(case.steps)):
            cause = _("no step has an “expect”; write them, or let “grader generate” record them")
            raise self.fault(cause, "steps")
        if not (expects or case.steps or case.checker.is_custom):
            cause = _("case “{name}” expects nothing; give it stdout, returns or the like")
            if isinstance(self.spec.stdin, FileReference):
                cause += _(", or let “grader generate” write its .out file")
            raise self.fault(cause.format(name=case.name))
        if case.checker.name in SEARCHING_CHECKERS:
            if case.stdout is not None:
                self._check_searched(case.checker, case.stdout, "stdout")
            if case.stderr and case.stderr.strip():
                self._check_searched(case.checker, case.stderr, "stderr")
            for name, content in case.output_files.items():
                self._check_searched(case.checker, content, "output_files", name)
        if case.checker.name == "sentence":
            for text in (case.stdout, *case.output_files.values()):
                try:
                    if text is not None:
                        Sentence(*case.checker.sentences).read(text)
                except Wrong:
                    cause = _("the expected output must state one answer, as in “sentences”")
                    raise self.fault(cause, "stdout") from None
