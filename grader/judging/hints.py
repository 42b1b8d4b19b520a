"""What to try next: for the crashes that beginners meet, and as the exercise's spec says."""

import re
import sys
from collections.abc import Iterator

from grader.course.model import Case, Exercise
from grader.course.spec import HintSpec
from grader.results import Frame, Verdict
from grader.running.observation import Crash
from grader.translation import _


def _about_input(crash: Crash) -> str:
    if crash.during == "import":
        return _(
            "The module reads input as soon as it is imported. "
            'Put the main program under `if __name__ == "__main__":`.'
        )
    return _("The program asks for more input than the case has. Compare with the statement.")


def _about_file(crash: Crash, case: Case) -> str:
    if case.files:
        hint = _("There is no file “{name}” here. This case has {files}; open it with no folder.")
        return hint.format(name=crash.subject, files=", ".join(case.files))
    return _("This case has no input files. Does the statement use standard input?")


def _about_missing_name(crash: Crash, case: Case, frames: list[Frame]) -> str:
    if "ModuleNotFoundError" in crash.classes and crash.subject not in sys.stdlib_module_names:
        return _("Only the standard library and your own files are here. Hand in any of yours.")
    if "NameError" in crash.classes and case.call and not frames:
        return _("The module must define {name}, spelt just so.").format(name=crash.subject)
    return ""


def for_crash(crash: Crash, case: Case, frames: list[Frame], shadowed: list[str]) -> Iterator[str]:
    classes = crash.classes
    if "RecursionError" in classes:
        yield _(
            "The recursion does not end: check the base case, and that each call marks or changes "
            "something before it goes deeper. If it must go this deep, use sys.setrecursionlimit."
        )
    elif "EOFError" in classes:
        yield _about_input(crash)
    elif "FileNotFoundError" in classes and crash.subject:
        yield _about_file(crash, case)
    elif "PermissionError" in classes:
        yield _("A program may use only its own folder: no other files, and no network.")
    elif "IndexError" in classes:
        yield _("An index is outside its list. Test that a place is within bounds before using it.")
    elif "ValueError" in classes and re.search(r"int\(\)|unpack", crash.message):
        yield _("Does the program read the input in the form that this case shows?")
    elif hint := _about_missing_name(crash, case, frames):
        yield hint
    if crash.during == "import" and "EOFError" not in classes and "SyntaxError" not in classes:
        yield _(
            "This happened while the module was imported. "
            'Put the main program under `if __name__ == "__main__":`.'
        )
    for module in shadowed:
        if f"'{module}'" in crash.message:
            yield shadowing(module)


def shadowing(module: str) -> str:
    hint = _("Your {module}.py hides Python's own module {module}. Give the file another name.")
    return hint.format(module=module)


def from_spec(exercise: Exercise, case: Case, verdict: Verdict, output: str) -> Iterator[HintSpec]:
    group = next((g.name for g in exercise.groups if any(c is case for c in g.cases)), None)
    for hint in exercise.spec.hints:
        answer = rf"(?<![\w-]){re.escape(hint.answer or '')}(?!\w)"
        if (
            hint.case in (None, case.name)
            and hint.group in (None, group)
            and verdict in (hint.verdicts or [verdict])
            and (not hint.answer or re.search(answer, output, re.IGNORECASE))
        ):
            yield hint
