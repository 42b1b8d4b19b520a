"""This module makes the spec and the data files of an imported exercise."""

from pathlib import Path

from grader.authoring.kattis.checkers import write_checkers
from grader.authoring.kattis.grouping import scored_groups
from grader.authoring.kattis.package import Unsupported
from grader.authoring.kattis.problem import Problem
from grader.authoring.kattis.statements import title, write_statements
from grader.authoring.kattis.testdata import SAMPLE, DataCase, DataTree
from grader.course.spec import CaseSpec, ExerciseSpec, FileReference, HintSpec, LimitsSpec
from grader.errors import InputError
from grader.languages.registry import LANGUAGES
from grader.translation import _

_DISPLAY_ENDINGS = (".out", ".statement", ".download", ".interaction")


class _DataFiles:
    """Copies the cases' files. A file that several cases link to is written once."""

    def __init__(self, problem: Problem, folder: Path) -> None:
        self._problem, self._folder = problem, folder
        self._written: dict[Path, FileReference] = {}
        self.with_carriage_return: list[str] = []

    def _refer(self, name: str) -> FileReference:
        real = self._problem.package.files[name]
        if real not in self._written:
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(self._problem.text(name).encode())
            if b"\r" in real.read_bytes():
                self.with_carriage_return.append(name)
            self._written[real] = FileReference(name)
        return self._written[real]

    def case(self, case: DataCase, checker: str | None) -> CaseSpec:
        return CaseSpec(
            name=case.name,
            checker=checker,
            stdin=self._refer(f"data/{case.name}.in"),
            stdout=self._refer(f"data/{case.name}.ans"),
            files={name: self._refer(path) for name, path in case.files.items()},
        )


def _note_losses(problem: Problem, tree: DataTree, data: _DataFiles) -> None:
    package = problem.package
    samples = package.under(f"data/{SAMPLE}")
    pictures = package.under("statement") | package.under("problem_statement")
    losses = {
        _("Ignored, since the format forbids their names: {names}."): package.ignored,
        _("Carriage returns became line feeds in: {names}."): data.with_carriage_return,
        _("Attachments and statements' other files are left out: {names}."): [
            *package.under("attachments"),
            *(name for name in pictures if not name.startswith("problem.")),
        ],
        _("Students see each sample's .in and .ans, in the place of: {names}."): [
            name for name in samples if name.endswith(_DISPLAY_ENDINGS)
        ],
    }
    for note, names in losses.items():
        if names:
            shown = [*names[:5], "…"] if len(names) > 5 else names
            problem.notes.append(note.format(names=", ".join(shown)))
    if tree.asks_full_feedback:
        problem.notes.append(_("Secret cases stay hidden, also those with full_feedback."))


def write_exercise(problem: Problem, id_: str, folder: Path) -> ExerciseSpec:
    """Write every file but the spec, and return the spec, which still lacks its time limit."""
    features = list(problem.unsupported())
    try:
        tree = DataTree(problem)
    except InputError as error:
        # The data of a kind of problem that is refused anyway may well look faulty.
        raise Unsupported(*features) if features else error from None
    features += [f"{what} ({where})" for what, where in tree.unsupported.items()]
    if features:
        raise Unsupported(*features)
    groups = scored_groups(tree, problem.is_scoring)
    cases = list(tree.root.cases())
    folder.mkdir(parents=True)
    checkers = write_checkers(problem, cases, folder)
    data = _DataFiles(problem, folder)
    usual = checkers[cases[0].flags]
    unusual = {flags: checker for flags, checker in checkers.items() if checker != usual}
    for group in groups:
        group.spec.cases = [data.case(case, unusual.get(case.flags)) for case in group.cases]
    languages = [language.name for language in problem.languages]
    limits = problem.metadata.limits
    spec = ExerciseSpec(
        id=id_,
        title=title(problem),
        module=folder.name,
        checker=usual,
        verbatim=True,
        languages=languages if len(languages) < len(LANGUAGES) else [],
        limits=LimitsSpec(memory=limits.memory, output=limits.output),
        groups=[group.spec for group in groups],
        hints=[HintSpec(case=case.name, text=case.hint) for case in cases if case.hint],
    )
    write_statements(problem, folder)
    _note_losses(problem, tree, data)
    return spec
