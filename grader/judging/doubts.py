"""This module finds signs that the sandbox made a case fail. A teacher then decides the score."""

import errno

from grader.running.observation import Access, Crash, Observation, Refusal
from grader.text import clip
from grader.translation import _

# These show a refusal where the kernel cannot report one to the grader.
_REFUSAL_MESSAGES = (
    *(f"[Errno {number}]" for number in (errno.EPERM, errno.EACCES, errno.ENOSYS, errno.EMFILE)),
    "not allowed to raise maximum limit",
)
_REFUSALS_ON_STDERR = (b": Permission denied", b": Operation not permitted")


def _describe(refusal: Refusal) -> str:
    return {
        Access.READ: _("The sandbox did not let the program read {subject}."),
        Access.LIST: _("The sandbox did not let the program list {subject}."),
        Access.WRITE: _("The sandbox did not let the program write {subject}."),
        Access.RUN: _("The sandbox did not let the program start {subject}."),
        Access.CALL: _("The sandbox did not let the program make the system call {subject}."),
    }[refusal.access].format(subject=refusal.subject)


def private_path(run: Observation) -> str:
    """Return a path that the run tried, if it leads to the answers or to others' work."""
    return next((refusal.subject for refusal in run.refusals if refusal.is_private), "")


def about_sandbox(run: Observation, crash: Crash | None) -> str:
    """Return a doubt if the sandbox refused the run something, or else an empty text."""
    if run.refusals:
        return _describe(run.refusals[0])
    if crash and crash.message.startswith(_REFUSAL_MESSAGES):
        sign = crash.message
    else:
        lines = run.stderr.splitlines()
        signs = (line for line in lines if line.endswith(_REFUSALS_ON_STDERR))
        sign = next(signs, b"").decode(errors="replace")
    doubt = _("The program was refused something, perhaps by the sandbox: {message}")
    return doubt.format(message=clip(sign, 200)) if sign else ""
