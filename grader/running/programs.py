"""From source files to a program, compiled once, and from a program and an input to a job."""

import re
import sys
from collections.abc import Iterable
from importlib.util import decode_source
from typing import Any

from msgspec import Struct, structs

from grader.languages import HEADER_ENDINGS, Language, language_of
from grader.limits import Limits
from grader.running import packages, preloading
from grader.running.job import Job, Runner
from grader.running.observation import Observation, read_events
from grader.text import decode
lazy from grader.running import native
lazy from grader.running.calls import compile_call
lazy from grader.running.native_program import NativeProgram
lazy from grader.running.unit_tests import with_test

BUILD_LIMITS = Limits(time=30, wall=60, memory=2048, output=64, files=256)
PACED_INPUT = 4096
"""Shorter inputs are always handed out a line at a time, which shows what the prompts are."""
_EVENTS_FOR_DISPLAY = 200
"""As in child/console.py."""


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
    redefined: tuple[str, ...] = ()
    """The built-in names that stand for the student's own functions."""
    may_raise: bool = False
    test: dict[str, Any] | None = None
    """A test of the teacher's, which is run in place of the call."""
    profile: bool = False
    line_buffered: bool = False
    """Slower, but a program that is killed has then shown all that it printed."""
    thorough: bool = False
    """Slower, but every read and every prompt is noted, however long the input is."""
    scrambled: bool = False
    """A compiled program starts with junk on its stack, to show whether it reads unset memory."""

    @property
    def is_paced(self) -> bool:
        return self.dialogue or self.thorough or len(self.stdin) < PACED_INPUT

    def made_thorough(self) -> Stimulus:
        """The usual run has kept to the limits already, so this one gets room for its notes."""
        limits = structs.replace(self.limits.stretched(10), output=16 * self.limits.output)
        return structs.replace(self, thorough=True, limits=limits)


class Program(Struct, kw_only=True):
    """A Python program that is ready to run. native_program.py has the compiled kind."""

    template: Job
    """A job that lacks only its input."""

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        job = self.job(stimulus)
        seen = runner.run(job)
        if seen.exit_status and not seen.exceeded and (pause := read_events(seen.report).pause):
            job.task["enter_from"] = pause.number
            return runner.run(job)
        return seen

    def may_hide_prompts(self, stimulus: Stimulus, seen: Observation) -> bool:
        """Whether a `thorough` run might find prompts that this one did not."""
        if seen.report.count(b"\n") >= _EVENTS_FOR_DISPLAY and b'["prompt"' in seen.report:
            return True
        return not stimulus.is_paced and seen.has_prompt_signs

    def job(self, stimulus: Stimulus) -> Job:
        template = self.template
        task = template.task | {"paced": stimulus.is_paced, "profile": stimulus.profile}
        if stimulus.line_buffered:
            task["line_buffered"] = True
        if stimulus.thorough:
            task["thorough"] = True
        if stimulus.call and not stimulus.test:
            code = stimulus.setup, stimulus.call, stimulus.after
            task["call"] = compile_call(*code, stimulus.redefined)
            task["may_raise"] = stimulus.may_raise
        job = Job(
            task=task,
            limits=stimulus.limits,
            files=_folder_contents(template.files, stimulus),
            executable=template.executable,
            stdin=stimulus.stdin.encode(),
            collect=stimulus.output_files,
            collect_any_case=stimulus.loose_file_names,
            readable=template.readable,
            packages=template.packages,
            preload=template.preload,
        )
        if stimulus.test:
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


def python_task(file: str, code: bytes) -> dict[str, Any]:
    return {
        "kind": "python",
        "file": file,
        "code": code,
        "paced": False,
        "shadows": False,
    }


def _readable_by_python(source: bytes) -> bytes:
    """Python refuses a file that was saved as Windows-1252 and does not say so."""
    try:
        decode_source(source)
    except SyntaxError, ValueError, LookupError:
        return decode(source).encode()
    return source


def _python_files(source: Source) -> dict[str, bytes]:
    return {n: _readable_by_python(d) if n.endswith(".py") else d for n, d in source.files.items()}


def build(runner: Runner, source: Source) -> Observation:
    """Compile under limits, in the sandbox. No code of the student's runs yet."""
    if source.language.compilers:
        return native.build(runner, source)
    files = {source.main: _readable_by_python(source.files[source.main])}
    task = {"kind": "compile", "file": source.main}
    return runner.run(Job(task=task, limits=BUILD_LIMITS, files=files))


def program(source: Source, built: Observation) -> Program:
    if source.language.compilers:
        return NativeProgram.of(source, built)
    task = python_task(source.main, built.stdout)
    task["module"] = source.module
    task["shadows"] = bool(shadowed_modules(source.files))
    files = _python_files(source)
    template = Job(
        task=task,
        limits=Limits(),
        files=files,
        packages=packages.locate(source.packages),
        preload=preloading.modules_for(
            b"\n".join(d for name, d in files.items() if name.endswith(".py"))
        ),
    )
    return Program(template=template)
