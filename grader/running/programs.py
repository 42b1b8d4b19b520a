"""From source files to a program, compiled once, and from a program and an input to a job."""

import marshal
import re
import sys
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import decode_source
from typing import Any

from msgspec import Struct

from grader.languages import HEADER_ENDINGS, Language, language_of
from grader.limits import Limits
from grader.running import packages, preloading
from grader.running.job import Job, Runner
from grader.running.observation import Observation
from grader.text import decode

BUILD_LIMITS = Limits(time=30, wall=60, memory=2048, output=64, files=256)
PACED_INPUT = 4096
"""Shorter inputs are always handed out a line at a time, which shows what the prompts are."""


class Source(Struct, kw_only=True):
    """What one student handed in for one exercise."""

    language: Language
    main: str
    module: str
    """The name that `main` is imported under."""
    files: dict[str, bytes]
    packages: tuple[str, ...] = ()

    def texts(self) -> dict[str, str]:
        """The code among the files, for people to read."""
        code = (name for name in self.files if language_of(name) or name.endswith(HEADER_ENDINGS))
        return {name: re.sub("\r\n?", "\n", decode(self.files[name])) for name in code}


def shadowed_modules(file_names: Iterable[str]) -> list[str]:
    """The standard modules that one of the files hides."""
    modules = {
        re.sub(r"(/__init__)?\.py$", "", name) for name in file_names if name.endswith(".py")
    }
    return sorted(modules & sys.stdlib_module_names)


class Stimulus(Struct, kw_only=True):
    """The half of a case that a program may know."""

    limits: Limits
    stdin: str = ""
    files: dict[str, str] = {}
    output_files: tuple[str, ...] = ()
    loose_file_names: bool = False
    dialogue: bool = False
    setup: str = ""
    call: str = ""
    after: tuple[str, ...] = ()
    may_raise: bool = False
    test: dict[str, Any] | None = None
    """A test of the teacher's, which is run in place of the call."""
    profile: bool = False
    line_buffered: bool = False
    """Slower, but a program that is killed has then shown all that it printed."""


class Program(Struct, kw_only=True):
    template: Job
    """A job that lacks only its input."""
    lacks_exit_status: bool = False
    """As with `void main()`, which ends with whatever a register happens to hold."""
    shim_paces: bool = False
    reads_unknown: bool = False

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        seen = runner.run(self.job(stimulus))
        if self.lacks_exit_status and 0 < seen.exit_status < 2**31:
            seen.exit_status = 0
        seen.reads_unknown = self.reads_unknown
        return seen

    def job(self, stimulus: Stimulus) -> Job:
        template, stdin = self.template, stimulus.stdin.encode()
        paced = stimulus.dialogue or len(stdin) < PACED_INPUT
        task: dict[str, Any] = template.task | {"paced": paced, "profile": stimulus.profile}
        if paced and self.shim_paces:
            like = "terminal" if stimulus.dialogue else "file"
            task["environment"] = task["environment"] | {"PACED_INPUT": like}
        if stimulus.line_buffered:
            task["line_buffered"] = True
        if stimulus.call and not stimulus.test:
            task["call"] = _compile_call(stimulus.setup, stimulus.call, stimulus.after)
            task["may_raise"] = stimulus.may_raise
        job = Job(
            task=task,
            limits=stimulus.limits,
            files=_folder_contents(template.files, stimulus),
            executable=template.executable,
            stdin=stdin,
            collect=stimulus.output_files,
            collect_any_case=stimulus.loose_file_names,
            readable=template.readable,
            listable=template.listable,
            preload=template.preload,
        )
        if stimulus.test:
            from grader.running.unit_tests import with_test

            return with_test(job, stimulus.test)
        return job


def _folder_contents(own: dict[str, bytes], stimulus: Stimulus) -> dict[str, bytes]:
    if not (stimulus.files or stimulus.output_files):
        return own
    # The student's copy of an input must not be read instead, nor an old output be judged.
    taken = {name.lower().partition("/")[0] for name in (*stimulus.files, *stimulus.output_files)}
    files = {
        name: data for name, data in own.items() if name.lower().partition("/")[0] not in taken
    }
    for name, text in stimulus.files.items():
        spellings = (name.lower(), name.upper(), name) if stimulus.loose_file_names else (name,)
        files |= dict.fromkeys(spellings, text.encode())
    return files


@lru_cache(maxsize=4096)
def _compile_call(setup: str, call: str, after: tuple[str, ...]) -> bytes:
    expressions = [compile(source, "<call>", "eval") for source in (call, *after)]
    return marshal.dumps([compile(setup, "<setup>", "exec"), *expressions])


def python_task(file: str, code: bytes) -> dict[str, Any]:
    return {
        "kind": "python",
        "file": file,
        "code": code,
        "paced": False,
        "shadows": False,
        "package_folders": (),
    }


def _readable_by_python(source: bytes) -> bytes:
    """Python refuses a file that was saved as Windows-1252 and does not say so."""
    try:
        decode_source(source)
    except (SyntaxError, ValueError, LookupError):
        return decode(source).encode()
    return source


def _python_files(source: Source) -> dict[str, bytes]:
    return {n: _readable_by_python(d) if n.endswith(".py") else d for n, d in source.files.items()}


def build(runner: Runner, source: Source) -> Observation:
    """Compile under limits, in the sandbox. No code of the student's runs yet."""
    if source.language.compilers:
        from grader.running import native

        return native.build(runner, source)
    files = {source.main: _readable_by_python(source.files[source.main])}
    task = {"kind": "compile", "file": source.main}
    return runner.run(Job(task=task, limits=BUILD_LIMITS, files=files))


def program(source: Source, built: Observation) -> Program:
    if source.language.compilers:
        from grader.running import native

        return native.program(source, built)
    found = packages.locate(source.packages)
    task = python_task(source.main, built.stdout)
    task |= {"module": source.module, "package_folders": found.folders}
    task["shadows"] = bool(shadowed_modules(source.files))
    files = _python_files(source)
    template = Job(
        task=task,
        limits=Limits(),
        files=files,
        readable=found.contents,
        listable=found.folders,
        preload=preloading.modules_for(
            b"\n".join(d for name, d in files.items() if name.endswith(".py"))
        ),
    )
    return Program(template=template)
