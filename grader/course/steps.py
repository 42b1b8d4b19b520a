"""This module reads the steps of a conversation, with the replies that were recorded for them."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import json

from grader.course.document import Document, KeyPath
from grader.course.model import Case
from grader.course.spec import CaseSpec, RepliesSpec, StepSpec
from grader.translation import _

REPLIES = "replies.yaml"
_LINE_END = re.compile(r"[\n\r\0]")


def typed_lines(steps: list[StepSpec]) -> list[str]:
    return [step.type for step in steps if step.type is not None]


def typed_input(steps: list[StepSpec]) -> str:
    """Return the standard input that the steps type."""
    return "".join(line + "\n" for line in typed_lines(steps))


def expects_replies(steps: list[StepSpec]) -> bool:
    return any(step.expect or step.reject for step in steps)


def may_wait(case: Case) -> bool:
    """Tell whether a program may still be waiting for input when the steps are over."""
    has_ending = case.exit_status is not None or case.returns is not None or case.raises
    return bool(case.steps) and not (has_ending or case.after or case.output_files)


def _fault(step: StepSpec, index: int) -> str:
    if step.type is None and (index or not (step.expect or step.reject)):
        return _("a step needs “type”; only the first may judge the opening without it")
    if step.type and _LINE_END.search(step.type):
        return _("a step types one line; write a step for each")
    if not all(text.strip() for text in (*step.expect, *(step.reject or ()))):
        return _("this text is empty; leave the key out if any reply will do")
    return ""


def input_of(case: CaseSpec) -> CaseSpec:
    """Return only what decides a conversation's replies. A recording is found by this."""
    return CaseSpec(
        args=case.args,
        seed=case.seed,
        files=case.files,
        setup=case.setup,
        call=case.call,
        steps=[StepSpec(type=step.type) for step in case.steps],
    )


@lru_cache(maxsize=1)
def _parse_recordings(file: Path, _content: bytes) -> dict[bytes, list[StepSpec]]:
    cases = Document(file, RepliesSpec).spec.cases
    return {json.encode(input_of(case)): case.steps for case in cases}


def recorded_replies(folder: Path, case: CaseSpec) -> list[StepSpec] | None:
    file = folder / REPLIES
    recordings = _parse_recordings(file, file.read_bytes()) if file.exists() else {}
    return recordings.get(json.encode(input_of(case)))


def read_steps(document: Document[Any], key_path: KeyPath, spec: CaseSpec) -> list[StepSpec]:
    """Check a case's steps. If they expect nothing, return the recorded ones in their place."""
    if not spec.steps:
        return []
    for key in ("stdin", "stdout", "tests"):
        if getattr(spec, key):
            cause = _("a case with “steps” has no use for “{key}”").format(key=key)
            raise document.error((*key_path, key), cause)
    for index, step in enumerate(spec.steps):
        if cause := _fault(step, index):
            raise document.error((*key_path, "steps", index), cause)
    if expects_replies(spec.steps):
        return spec.steps
    return recorded_replies(document.file.parent, spec) or spec.steps
