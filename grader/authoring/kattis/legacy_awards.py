"""This module works out testdata.yaml's default grader for every outcome of the cases at once."""

from typing import NamedTuple

from grader.authoring.kattis.awards import (
    Award,
    CaseSet,
    case_set,
    lowest,
    union,
    unsupported_scoring,
)
from grader.authoring.kattis.package import Unsupported
from grader.authoring.kattis.testdata import DataCase, Folder
from grader.errors import InputError
from grader.translation import _

_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")
_SCORE_MODES = ("sum", "avg", "min", "max")
_SWITCHES = ("ignore_sample", "accept_if_any_accepted")


class _Accepted(NamedTuple):
    """The verdict is Accepted when `needs` passes, and so does one set from each choice."""

    needs: CaseSet = 0
    choices: tuple[list[CaseSet], ...] = ()

    def together_with(self, other: _Accepted) -> _Accepted:
        return _Accepted(self.needs | other.needs, self.choices + other.choices)

    def gate(self, awards: list[Award], folder: str) -> list[Award]:
        """Return the awards, changed so that they are given only with this verdict."""
        gated = [Award(points, needs | self.needs) for points, needs in awards]
        for choice in self.choices:
            if not all(any(not option & ~award.needs for option in choice) for award in gated):
                raise unsupported_scoring(folder)
        return gated


class _Result(NamedTuple):
    accepted: _Accepted
    awards: list[Award]


def _any_accepted(results: list[_Result], folder: str) -> _Accepted:
    options: list[CaseSet] = []
    for (needs, choices), _awards in results:
        if len(choices) > 1:
            raise unsupported_scoring(folder)
        options += [needs | option for option in (choices[0] if choices else [0])]
    return _Accepted(options[0]) if len(options) == 1 else _Accepted(0, (options,))


def _case(case: DataCase, folder: Folder) -> _Result:
    if folder.legacy.reject_score:
        feature = _("a reject_score other than 0 ({name})")
        raise Unsupported(feature.format(name=f"data/{case.name}"))
    points = folder.legacy.accept_score
    needs = case_set([case])
    return _Result(_Accepted(needs), [Award(points, needs)] if points else [])


def _scores(results: list[_Result], mode: str, folder: Folder) -> list[Award]:
    """Combine the parts' awards. With `on_reject: break`, none after a rejected part counts."""
    parts = [result.awards for result in results]
    breaks = folder.legacy.on_reject == "break"
    if len(parts) == 1 or not any(parts):
        return parts[0]
    if mode == "min":
        for accepted, awards in results[:-1] if breaks else ():
            # A rejected part that has points would keep them, whatever comes after it.
            if accepted.gate(awards, folder.name) != awards:
                raise unsupported_scoring(folder.name)
        return lowest(parts, folder.name)
    if mode == "max" or (mode == "avg" and breaks):
        raise unsupported_scoring(folder.name)
    total = []
    reached = _Accepted()
    for accepted, awards in results:
        total += reached.gate(awards, folder.name)
        if breaks:
            reached = reached.together_with(accepted)
    return [Award(points / (len(parts) if mode == "avg" else 1), needs) for points, needs in total]


def _last_of(flags: list[str], modes: tuple[str, ...]) -> str:
    """Return the last of the modes that the flags name. The first mode is the default."""
    return next((flag for flag in reversed(flags) if flag in modes), modes[0])


def _folder(folder: Folder) -> _Result:
    flags = folder.legacy.grader_flags.split()
    breaks = folder.legacy.on_reject == "break"
    if unknown := [f for f in flags if f not in (*_VERDICT_MODES, *_SCORE_MODES, *_SWITCHES)]:
        cause = _("{folder}: unknown grader flag “{flag}”.")
        raise InputError(cause.format(folder=f"data/{folder.name}", flag=unknown[0]))
    results = [_folder(i) if isinstance(i, Folder) else _case(i, folder) for i in folder.items]
    always = _last_of(flags, _VERDICT_MODES) == "always_accept"
    if "ignore_sample" in flags and not folder.name and len(results) > 1:
        sample, secret = results
        if breaks and always and sample.awards:
            raise unsupported_scoring(folder.name)
        # Even an ignored sample ends the judging when it fails.
        reached = sample.accepted if breaks else _Accepted()
        results = [_Result(secret.accepted, reached.gate(secret.awards, folder.name))]
    if always:
        accepted = _Accepted()
    elif "accept_if_any_accepted" in flags:
        accepted = results[0].accepted if breaks else _any_accepted(results, folder.name)
    else:
        choices = tuple(choice for result in results for choice in result.accepted.choices)
        accepted = _Accepted(union(result.accepted.needs for result in results), choices)
    mode = _last_of(flags, _SCORE_MODES)
    return _Result(accepted, _scores(results, mode, folder))


def legacy_awards(root: Folder) -> list[Award]:
    """Return the awards that testdata.yaml gives. They need the whole to be accepted."""
    accepted, awards = _folder(root)
    return accepted.gate(awards, root.name)
