"""This module decides whether a program keeps a rule, from a survey of it and from watched runs."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from grader.course.model import Rule
from grader.judging.tracebacks import frame_at
from grader.judging.verdicts import Judge
from grader.languages.rules.survey import Survey, Use, WatchSubject
from grader.languages.rules.terms import NAMED_KINDS, Term, TermKind
from grader.results import LineNote, RuleResult
from grader.running.observation import Observation
from grader.translation import _


class WatchedRun(NamedTuple):
    """This is one case, run again under watch."""

    run: Observation
    is_hidden: bool
    is_complete: bool
    """The program got to its end, so what was not seen did not happen."""


class _Breach(NamedTuple):
    """This tells what is wrong with one term. A doubt without notes costs no points."""

    notes: list[LineNote]
    doubt: str = ""


def _notes(uses: Iterable[Use], message: str) -> list[LineNote]:
    return [LineNote(message, file, line) for file, line in sorted({use[:2] for use in uses})]


def _omission(term: Term) -> str:
    if term.kind is TermKind.MAIN_GUARD:
        return _('This runs on import. Move it under if __name__ == "__main__":')
    return _("This has no docstring.")


def _absence(term: Term) -> str:
    if term.kind is TermKind.MAIN_GUARD:
        return _('Start the program under if __name__ == "__main__":')
    if term.kind is TermKind.SEARCH:
        return _("No search was found: no recursion, and no loop that works through what it adds.")
    return _("The program must use “{term}”, but does not.").format(term=term.text)


class RuleJudge:
    """Judges one program by each rule. `watch` yields a run of each case, made only when needed."""

    def __init__(
        self,
        case_judge: Judge,
        survey: Survey | None,
        watch: Callable[[WatchSubject], Iterator[WatchedRun]],
    ) -> None:
        self._exercise, self._language = case_judge.exercise, case_judge.language
        self._sources = case_judge.sources
        self._survey, self._watch = survey, watch

    def judge(self, rule: Rule) -> RuleResult:
        breaches = [breach for term in rule.terms if (breach := self._breach(rule, term))]
        is_certain = any(breach.notes and not breach.doubt for breach in breaches)
        return RuleResult(
            rule=rule.info,
            notes=[note for breach in breaches for note in breach.notes],
            doubt="" if is_certain else " ".join(dict.fromkeys(b.doubt for b in breaches)),
        )

    def _place(self, use: Use) -> str:
        return frame_at((use.file, use.line, ""), self._sources).place

    def _breach(self, rule: Rule, term: Term) -> _Breach | None:
        survey, language = self._survey, self._language
        if not survey or (rule.spec.require and term.kind not in language.term_kinds):
            doubt = _("The rule on “{term}” cannot be checked in this {language} program.")
            return _Breach([], doubt.format(term=term.text, language=language.title))
        if rule.spec.forbid:
            return self._forbidden(survey, term)
        breach = self._required(survey, term)
        if breach and term.kind in NAMED_KINDS and language.name != rule.languages[0]:
            doubt = _(
                "“{term}” is required and was not found, but {language} may have no such name."
            )
            return _Breach([], doubt.format(term=term.text, language=language.title))
        return breach

    def _forbidden(self, survey: Survey, term: Term) -> _Breach | None:
        message = _("“{term}” is not allowed in this exercise.").format(term=term.text)
        uses = [use for use in survey.evidence(term).uses if not use.is_own]
        certain = [use for use in uses if use.is_certain]
        if any(use.is_reached for use in certain):
            return _Breach(_notes(certain, message))
        subject = survey.watch_subject(term)
        is_settled = subject is not None
        if subject and (uses or survey.evidence(term).may_hide):
            for watched in self._watch(subject):
                if seen := [u for u in survey.uses_in_run(term, watched.run) if u.is_reached]:
                    # The line that a hidden case led to could tell of its input.
                    return _Breach(
                        [LineNote(message)] if watched.is_hidden else _notes(seen, message)
                    )
                if watched.run.exceeded:
                    is_settled = False
                    break
        if certain:
            doubt = _("“{term}” is forbidden, and stands in code that no case uses: {place}.")
            doubt = doubt.format(term=term.text, place=self._place(certain[0]))
            return _Breach(_notes(certain, message), doubt)
        if uses and not is_settled:
            doubt = _("“{term}” is forbidden, and may be used here: {place}.")
            return _Breach([], doubt.format(term=term.text, place=self._place(uses[0])))
        if not subject and survey.evidence(term).may_hide:
            doubt = _("“{term}” is forbidden, and the source does not show all that it calls.")
            return _Breach([], doubt.format(term=term.text))
        return None

    def _required(self, survey: Survey, term: Term) -> _Breach | None:
        if omissions := survey.evidence(term).omissions:
            return _Breach(_notes(omissions, _omission(term)))
        uses = survey.evidence(term).uses
        reached = [use for use in uses if use.is_reached]
        subject = survey.watch_subject(term)
        is_written = any(use.is_certain for use in reached)
        # A function that can call itself need not ever do so.
        if is_written and not (subject and term.kind is TermKind.RECURSION):
            return None
        if subject and (uses or survey.evidence(term).may_hide):
            return self._required_in_runs(survey, term, subject, uses)
        if reached:
            doubt = _("“{term}” is required, and it is unclear whether this is it: {place}.")
            return _Breach([], doubt.format(term=term.text, place=self._place(reached[0])))
        return self._unmet(term, uses)

    def _required_in_runs(
        self, survey: Survey, term: Term, subject: WatchSubject, uses: list[Use]
    ) -> _Breach | None:
        saw_all = not self._exercise.spec.withheld_cases
        on_import: list[Use] = []
        for watched in self._watch(subject):
            seen = survey.uses_in_run(term, watched.run)
            if any(use.is_reached for use in seen):
                return None
            if not watched.is_hidden:
                on_import += seen
            saw_all = saw_all and watched.is_complete
            if watched.run.exceeded:
                break
        if not saw_all and any(use.is_reached for use in uses):
            return None
        breach = self._unmet(term, uses or on_import)
        if on_import:
            doubt = _("“{term}” is required, but happens only while the file is imported: {place}.")
            return _Breach(
                breach.notes, doubt.format(term=term.text, place=self._place(on_import[0]))
            )
        if not saw_all and survey.evidence(term).may_hide and not uses:
            doubt = _("“{term}” is required and was not seen, but not every case ran to its end.")
            return _Breach(breach.notes, doubt.format(term=term.text))
        return breach

    def _unmet(self, term: Term, idle: list[Use]) -> _Breach:
        if not idle:
            return _Breach([LineNote(_absence(term))])
        message = _("The program must use “{term}”. It is here, but no case gets to use it.")
        notes = _notes(idle, message.format(term=term.text))
        if self._exercise.spec.withheld_cases:
            return _Breach(
                notes, _("A hidden case may get to use “{term}”.").format(term=term.text)
            )
        return _Breach(notes)
