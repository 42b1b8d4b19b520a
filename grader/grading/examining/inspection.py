"""This module holds a program to its exercise's rules and style, after its cases."""

import re
from collections.abc import Iterator

from grader.course.model import Case, Exercise
from grader.course.spec import StyleSpec
from grader.grading.examining.case_grader import CaseGrader
from grader.grading.examining.stimuli import stimulus_of
from grader.judging.deadline import DeadlineExceeded, deadline
from grader.judging.rules import RuleJudge, WatchedRun
from grader.judging.tracebacks import frame_at
from grader.languages.rules.survey import EntryPoints, Survey, WatchSubject
from grader.languages.rules.terms import Term, TermKind
from grader.notebook_cells import place_in_notebook
from grader.results import ExerciseResult, LineNote, RuleResult, StyleResult, Verdict
from grader.running.observation import Observation
from grader.text import decode
lazy from grader.languages.linters import LINTERS, LinterSettings, suits_notebooks

LARGEST_SOURCE = 500_000
"""A source of more bytes than this is left to the teacher, since it is parsed unconfined."""
MOST_NOTES = 50
_SURVEY_SECONDS = 10
_WATCH_SLOWDOWN = 3
_RAN_TO_ITS_END = (Verdict.PASSED, Verdict.WRONG_ANSWER)
_STARTS_PROGRAMS = {"runpy", "subprocess"}


def _is_named(term: Term, advice: str) -> bool:
    """Tell whether a linter's advice names the term, as code or as the thing to use."""
    if term.kind is TermKind.COMPREHENSIONS:
        return bool(re.search("comprehension|generator", advice))
    if not term.name:
        return False
    name = re.escape(term.name.rpartition(".")[2])
    return bool(re.search(rf"\b{name}(?:\(|\.\w)|(?:[`'.]|::|[Uu]se |using ){name}\b", advice))


def _teachers_code(case: Case) -> list[str]:
    return [case.setup, case.call, *case.after, *(case.test.files.values() if case.test else ())]


def _entry_points(exercise: Exercise) -> EntryPoints:
    texts = {text for case in exercise.cases for text in _teachers_code(case)}
    texts.update(map(decode, exercise.provided.values()))
    words = frozenset(re.findall(r"\w+", " ".join(texts)))
    runs_main = not all(case.call for case in exercise.cases) or bool(words & _STARTS_PROGRAMS)
    return EntryPoints(words, runs_main)


def _flag(outcome: RuleResult) -> str:
    note = outcome.notes[0]
    flag = f"{note.place}: {note.message}" if note.place else note.message
    return f"{flag} {outcome.rule.text}".rstrip()


class Inspection:
    """An inspection looks at how a program is written. `result` holds its cases' verdicts."""

    def __init__(self, grader: CaseGrader, result: ExerciseResult) -> None:
        self._grader, self._result = grader, result
        self._exercise, self._source = grader.judge.exercise, grader.observer.source
        self._own_files = {
            name: data
            for name, data in self._source.files.items()
            if self._source.language.is_code(name) and name not in self._exercise.provided
        }

    def run(self) -> None:
        """Add the outcomes to the result, unscored. Raise RunnerError if a run cannot be made."""
        self._check_rules()
        if style := self._exercise.style:
            self._result.style = self._lint(style)

    def _lint(self, style: StyleSpec) -> StyleResult:
        language, most = self._source.language, self._exercise.style_points
        fitting = [name for name in style.linter if language.name in LINTERS[name].languages]
        if not fitting:
            return StyleResult("", most)
        linter, settings = LINTERS[fitting[0]], LinterSettings()
        if linter.name == style.linter[0]:
            settings = LinterSettings(style.select, style.ignore, style.line_length)
        texts = self._source.texts()
        job = linter.job(settings, language, {name: texts[name] for name in self._own_files})
        found = linter.findings(self._grader.observer.observe_tool(job, linter.cache_key()))
        if any(path.lower().endswith(".ipynb") for path in self._grader.judge.handed_in):
            notebooks = {name for name, text in texts.items() if place_in_notebook(text, len(text))}
            found = [n for n in found if n.file not in notebooks or suits_notebooks(n)]
        found = [note for note in found if not self._advises_forbidden(note)]
        return StyleResult(linter.name, most, findings=len(found), notes=self._located(found))

    def _advises_forbidden(self, finding: LineNote) -> bool:
        """Tell whether a finding names what a rule forbids. Keeping a rule must cost nothing."""
        language = self._source.language.name
        rules = (r for r in self._exercise.rules if r.spec.forbid and language in r.languages)
        terms = (term for rule in rules if not rule.spec.flag for term in rule.terms)
        return any(_is_named(term, finding.message) for term in terms)

    def _check_rules(self) -> None:
        language, result = self._source.language, self._result
        rules = [rule for rule in self._exercise.rules if language.name in rule.languages]
        if not rules:
            return
        survey = self._survey([term for rule in rules for term in rule.terms])
        judge = RuleJudge(self._grader.judge, survey, self._watch)
        for rule in rules:
            if rule.spec.flag and not result.score:
                continue
            outcome = judge.judge(rule)
            outcome.notes = self._located(outcome.notes)
            if not rule.spec.flag:
                result.rules.append(outcome)
            elif outcome.is_broken:
                result.flags.append(_flag(outcome))

    def _survey(self, terms: list[Term]) -> Survey | None:
        """Survey the source for the terms. Return None if it is too large or too tangled."""
        if sum(map(len, self._own_files.values())) > LARGEST_SOURCE:
            return None
        entry = _entry_points(self._exercise)
        try:
            with deadline(_SURVEY_SECONDS):
                survey = self._source.language.survey(self._source.main, self._own_files, entry)
                if survey:
                    for term in terms:
                        survey.evidence(term)
        except RecursionError, MemoryError, DeadlineExceeded:
            return None
        return survey

    def _watch(self, subject: WatchSubject) -> Iterator[WatchedRun]:
        """Yield a watched run of each case: public ones first, and larger inputs before smaller."""
        pairs = list(zip(self._exercise.cases, self._result.cases, strict=True))
        pairs.sort(key=lambda pair: (pair[0].hidden, -pair[0].size))
        for case, outcome in pairs:
            if outcome.verdict not in (*_RAN_TO_ITS_END, Verdict.RUNTIME_ERROR):
                yield WatchedRun(Observation(), case.hidden, is_complete=False)
                continue
            stimulus = stimulus_of(self._exercise, case, self._grader.speed_factor)
            stimulus.limits = stimulus.limits.stretched(_WATCH_SLOWDOWN)
            stimulus.watch = subject, tuple(self._own_files)
            run = self._grader.observer.observe(stimulus)
            yield WatchedRun(
                run, case.hidden, outcome.verdict in _RAN_TO_ITS_END and not run.exceeded
            )

    def _located(self, notes: list[LineNote]) -> list[LineNote]:
        """Return the first of the notes, with their places and their lines of code."""
        kept = notes[:MOST_NOTES]
        for note in kept:
            if note.line:
                frame = frame_at((note.file, note.line, ""), self._grader.judge.sources)
                note.place, note.code = frame.place, frame.code
        return kept
