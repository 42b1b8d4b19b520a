"""A survey tells where one student's source uses each term. Each language makes its own."""

from functools import cached_property
from typing import Literal, NamedTuple

from grader.languages.rules.terms import Term
from grader.running.observation import Observation

WatchSubject = Literal["calls", "recursion"]


class EntryPoints(NamedTuple):
    """This tells how an exercise's cases get into the student's code."""

    words: frozenset[str]
    """Every word in the teacher's calls, tests and provided files."""
    runs_main: bool
    """Some case runs the source as a program."""


class Use(NamedTuple):
    """This is one place where a source uses a term."""

    file: str
    line: int
    is_reached: bool = True
    """The cases can lead to it."""
    is_certain: bool = True
    """Otherwise only a run can tell whether the line means this term."""
    is_own: bool = False
    """The student defined what is called, so the use can meet a rule but cannot break one."""


class Evidence(NamedTuple):
    """This is all that a source shows about one term. The methods of Survey explain each part."""

    uses: list[Use]
    omissions: list[Use]
    may_hide: bool


class Survey:
    """A subclass implements `uses`. The other methods have usable defaults."""

    @cached_property
    def _evidence(self) -> dict[Term, Evidence]:
        return {}

    def evidence(self, term: Term) -> Evidence:
        """Return what the source shows about the term, which is worked out only once."""
        if term not in self._evidence:
            found = Evidence(self.uses(term), self.omissions(term), self.may_hide(term))
            self._evidence[term] = found
        return self._evidence[term]

    def uses(self, term: Term) -> list[Use]:
        """Return the places that use the term, as far as the source shows."""
        raise NotImplementedError

    def omissions(self, term: Term) -> list[Use]:
        """Return the places that lack a term which, if it is required, must be in all of them."""
        return []

    def may_hide(self, term: Term) -> bool:
        """Tell whether the program could use the term in a way that its source does not show."""
        return False

    def watch_subject(self, term: Term) -> WatchSubject | None:
        """Return what a run must watch to see the term in use, or None if no run can."""
        return None

    def uses_in_run(self, term: Term, run: Observation) -> list[Use]:
        """Return the uses that a watched run reported."""
        return []
