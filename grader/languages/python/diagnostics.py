"""Explain Python's errors: to the student as hints, and to the teacher as doubts."""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence

from grader.languages.language import CrashContext, shadowing_hint
from grader.running.observation import Crash
from grader.translation import _

_ONLY_IN_NOTEBOOKS = {"IPython", "display", "get_ipython", "google", "google.colab", "ipywidgets"}


def _about_input(crash: Crash) -> str:
    if crash.during == "import":
        return _(
            "The module reads input as soon as it is imported. "
            'Put the main program under `if __name__ == "__main__":`.'
        )
    return _("The program asks for more input than the case has. Compare with the statement.")


def _about_file(crash: Crash, context: CrashContext) -> str:
    if context.input_files:
        hint = _("There is no file “{name}” here. This case has {files}; open it with no folder.")
        return hint.format(name=crash.subject, files=", ".join(context.input_files))
    return _("This case has no input files. Does the statement use standard input?")


def _about_missing_name(crash: Crash, context: CrashContext) -> str:
    if "ModuleNotFoundError" in crash.classes and crash.subject not in sys.stdlib_module_names:
        return _("Only the standard library and your own files are here. Hand in any of yours.")
    if "NameError" in crash.classes and context.is_call and not crash.frames:
        return _("The module must define {name}, spelt just so.").format(name=crash.subject)
    return ""


def hints(crash: Crash, context: CrashContext) -> Iterator[str]:
    classes = crash.classes
    if "RecursionError" in classes:
        yield _(
            "The recursion does not end: check the base case, and that each call marks or changes "
            "something before it goes deeper. If it must go this deep, use sys.setrecursionlimit."
        )
    elif "EOFError" in classes:
        yield _about_input(crash)
    elif "FileNotFoundError" in classes and crash.subject:
        yield _about_file(crash, context)
    elif "PermissionError" in classes:
        yield _("A program may use only its own folder: no other files, and no network.")
    elif "IndexError" in classes:
        yield _("An index is outside its list. Test that a place is within bounds before using it.")
    elif "ValueError" in classes and re.search(r"int\(\)|unpack", crash.message):
        yield _("Does the program read the input in the form that this case shows?")
    elif hint := _about_missing_name(crash, context):
        yield hint
    if crash.during == "import" and "EOFError" not in classes and "SyntaxError" not in classes:
        yield _(
            "This happened while the module was imported. "
            'Put the main program under `if __name__ == "__main__":`.'
        )
    for module in context.shadowed:
        if f"'{module}'" in crash.message:
            yield shadowing_hint(module)


def _handed_in_as(module: str, handed_in: Sequence[str]) -> str:
    """Return a path that has the module's name as a file or a folder, in any letter case."""
    name = module.rpartition(".")[2].lower()
    found = (path for path in handed_in if name in path.lower().removesuffix(".py").split("/"))
    return next(found, "")


def _doubt_about_import(crash: Crash, handed_in: Sequence[str]) -> str:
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


def _doubt_about_file(crash: Crash, context: CrashContext) -> str:
    name = posixpath.basename(crash.subject.replace("\\", "/")).lower()
    if name in (
        posixpath.basename(path).lower() for path in (*context.input_files, *context.output_files)
    ):
        return ""
    for path in context.handed_in:
        if posixpath.basename(path).lower() == name:
            doubt = _("The program did not find {name}, though {file} was handed in.")
            return doubt.format(name=crash.subject, file=path)
    return ""


def doubt(crash: Crash, context: CrashContext) -> str:
    """Return a doubt if the program missed a file that it has at home, or was never called."""
    is_missing = not {"NameError", "ModuleNotFoundError"}.isdisjoint(crash.classes)
    has_notebook = any(".ipynb" in path.lower() for path in context.handed_in)
    if is_missing and has_notebook and crash.subject in _ONLY_IN_NOTEBOOKS:
        doubt = _("The program needs {name}, which only Jupyter or Colab has.")
        return doubt.format(name=crash.subject)
    if "ImportError" in crash.classes:
        return _doubt_about_import(crash, context.handed_in)
    if "FileNotFoundError" in crash.classes:
        return _doubt_about_file(crash, context)
    modules = [file for file, _line, function in crash.frames if function == "<module>"]
    is_main_program = not {"EOFError", "SystemExit"}.isdisjoint(crash.classes)
    if crash.during == "import" and is_main_program and len(modules) > 1:
        doubt = _("{file} has a main program, which stopped the import before any call.")
        return doubt.format(file=modules[-1])
    return ""
