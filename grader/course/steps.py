"""This module reads the steps of a conversation, with the replies that were recorded for them."""

from pathlib import Path
from typing import Any

from grader.course.document import Document, KeyPath
from grader.course.spec import CaseSpec, RepliesSpec, StepSpec
from grader.translation import _

REPLIES = "replies.yaml"


def typed_lines(steps: list[StepSpec]) -> list[str]:
    return [step.type for step in steps if step.type is not None]


def typed_input(steps: list[StepSpec]) -> str:
    """Return the standard input that the steps type."""
    return "".join(line + "\n" for line in typed_lines(steps))


def expects_replies(steps: list[StepSpec]) -> bool:
    return any(step.expect or step.reject for step in steps)


def _fault(step: StepSpec, index: int) -> str:
    if step.type is None and (index or not (step.expect or step.reject)):
        return _("a step needs “type”; only the first may judge the opening without it")
    if step.type and not step.type.isprintable():
        return _("a step types one line; write a step for each")
    if not all(text.strip() for text in (*step.expect, *(step.reject or ()))):
        return _("this text is empty; leave the key out if any reply will do")
    return ""


def _recorded(folder: Path, steps: list[StepSpec]) -> list[StepSpec]:
    file = folder / REPLIES
    conversations = Document(file, RepliesSpec).spec.conversations if file.exists() else []
    return next((c for c in conversations if typed_lines(c) == typed_lines(steps)), steps)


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
    return _recorded(document.file.parent, spec.steps)
