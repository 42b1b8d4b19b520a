"""Why a failed case may not be the student's fault. A teacher then decides the score."""

import errno
import posixpath
import sys
from collections.abc import Sequence

from grader.course.model import Case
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


def private_path(seen: Observation) -> str:
    """Return a path that the run tried, if it leads to the answers or to others' work."""
    return next((refusal.subject for refusal in seen.refusals if refusal.is_private), "")


def _about_sandbox(seen: Observation, crash: Crash | None) -> str:
    if seen.refusals:
        return _describe(seen.refusals[0])
    if crash and crash.message.startswith(_REFUSAL_MESSAGES):
        sign = crash.message
    else:
        lines = seen.stderr.splitlines()
        signs = (line for line in lines if line.endswith(_REFUSALS_ON_STDERR))
        sign = next(signs, b"").decode(errors="replace")
    doubt = _("The program was refused something, perhaps by the sandbox: {message}")
    return doubt.format(message=clip(sign, 200)) if sign else ""


def _handed_in_as(module: str, handed_in: Sequence[str]) -> str:
    """Return a path that has the module's name as a file or a folder, in any letter case."""
    name = module.rpartition(".")[2].lower()
    found = (path for path in handed_in if name in path.lower().removesuffix(".py").split("/"))
    return next(found, "")


def _about_import(crash: Crash, handed_in: Sequence[str]) -> str:
    if "relative import" in crash.message:
        return _("The program imports as part of a package, but it was run as a file by itself.")
    if "ModuleNotFoundError" not in crash.classes or not crash.subject:
        return ""
    if path := _handed_in_as(crash.subject, handed_in):
        doubt = _("The program could not import {module}, though {file} was handed in.")
        return doubt.format(module=crash.subject, file=path)
    if crash.subject in sys.stdlib_module_names:
        doubt = _("{module} belongs to Python's standard library, but this system lacks it.")
        return doubt.format(module=crash.subject)
    return ""


def _about_file(crash: Crash, case: Case, handed_in: Sequence[str]) -> str:
    name = posixpath.basename(crash.subject.replace("\\", "/")).lower()
    if name in (posixpath.basename(path).lower() for path in (*case.files, *case.output_files)):
        return ""
    for path in handed_in:
        if posixpath.basename(path).lower() == name:
            doubt = _("The program did not find {name}, though {file} was handed in.")
            return doubt.format(name=crash.subject, file=path)
    return ""


def about_run(case: Case, seen: Observation, crash: Crash | None, handed_in: Sequence[str]) -> str:
    """Return the doubt about a failed run, or nothing. `handed_in` has all the student's paths."""
    if private_path(seen):
        return ""
    if doubt := _about_sandbox(seen, crash):
        return doubt
    if crash and "ImportError" in crash.classes:
        return _about_import(crash, handed_in)
    if crash and "FileNotFoundError" in crash.classes:
        return _about_file(crash, case, handed_in)
    return ""
