"""A Python program is compiled once, and its code is then run on each stimulus."""

import re
from contextlib import suppress
from copy import replace
from functools import cached_property
from importlib.util import decode_source

from msgspec import structs

from grader.languages.language import BUILD_LIMITS, Program, Source
from grader.languages.python import preloading
from grader.running import packages
from grader.running.child.tasks import CompilePython, RunPython
from grader.running.job import Job, Runner
from grader.running.observation import Crash, Observation, TopLevel, read_events
from grader.running.stimulus import WHOLE_SCRIPT, Stimulus
from grader.text import decode
lazy from grader.languages.python.calls import compile_call, compile_examples
lazy from grader.languages.python.scripts.readings import Readings
lazy from grader.languages.python.scripts.script import Script, parse_script
lazy from grader.languages.python.unit_tests import with_test

_EVENTS_FOR_DISPLAY = 200
"""As in running/child/python/console.py."""

_CODE_AT_TOP_LEVEL = re.compile(
    rb"^(?!(?:def|class|import|from) |if __name__|[\s#@)]|\"{3}|$)", re.MULTILINE
)
"""A file in which this finds nothing needs no parsing to be known as no script."""


def _readable_by_python(source: bytes) -> bytes:
    """Convert a file to UTF-8 if Python would refuse it, as one saved as Windows-1252."""
    try:
        decode_source(source)
    except SyntaxError, ValueError, LookupError:
        return decode(source).encode()
    return source


def build(runner: Runner, source: Source) -> Observation:
    """Compile the main file. This is done in the sandbox, since a source can be hostile."""
    files = {source.main: _readable_by_python(source.files[source.main])}
    return runner.run(Job(task=CompilePython(file=source.main), limits=BUILD_LIMITS, files=files))


def _crash_on_import(run: Observation, file: str) -> Crash | None:
    """Return the crash that a statement at the top level of the file ended the run with."""
    crash = read_events(run.report).crash if run.exit_status or b'"import"' in run.report else None
    if crash and crash.frames and not run.exceeded:
        first_file, _line, function = crash.frames[0]
        return crash if (first_file, function) == (file, "<module>") else None
    return None


def _lacks_a_name(run: Observation, bound: set[str]) -> bool:
    """Tell whether the run crashed for want of a name that the top level was to bind."""
    if not (crash := read_events(run.report).crash):
        return False
    is_about_name = not {"NameError", "AttributeError"}.isdisjoint(crash.classes)
    may_be_bound = crash.subject in bound or "*" in bound
    return "ImportError" in crash.classes or (is_about_name and may_be_bound)


class PythonProgram(Program, kw_only=True, dict=True):
    task: RunPython

    @classmethod
    def of(cls, source: Source, built: Observation) -> PythonProgram:
        shadows = bool(source.language.shadowed_modules(source.files))
        task = RunPython(file=source.main, code=built.stdout, module=source.module, shadows=shadows)
        code = {
            n: _readable_by_python(data) for n, data in source.files.items() if n.endswith(".py")
        }
        template = Job(
            task=task,
            files=source.files | code,
            packages=packages.locate(source.packages),
            preload=preloading.modules_for(b"\n".join(code.values())),
        )
        return cls(template=template, task=task)

    def _job(self, task: RunPython, stimulus: Stimulus, enter_from: int = 0) -> Job:
        task = replace(
            task,
            args=stimulus.args,
            seed=stimulus.seed,
            conversation=stimulus.conversation,
            may_wait=stimulus.may_wait,
            paced=stimulus.is_paced,
            thorough=stimulus.thorough,
            line_buffered=stimulus.line_buffered,
            profile=stimulus.profile,
            watch=stimulus.watch,
            enter_from=enter_from,
        )
        if stimulus.test:
            return with_test(self.job(stimulus), task, stimulus.test)
        if stimulus.call:
            setup, call, redefined = stimulus.setup, stimulus.call, stimulus.redefined
            if stimulus.interactive:
                task.call = compile_examples(setup, call, redefined)
            else:
                task.call = compile_call(setup, call, stimulus.after, redefined, stimulus.draws)
            task.may_raise = stimulus.may_raise
        return structs.replace(self.job(stimulus), task=task)

    def _run_task(self, runner: Runner, task: RunPython, stimulus: Stimulus) -> Observation:
        """Run the task. If it failed while waiting for Enter, run it again and press Enter."""
        seen = runner.run(self._job(task, stimulus))
        if seen.exit_status and not seen.exceeded and (pause := read_events(seen.report).pause):
            return runner.run(self._job(task, stimulus, enter_from=pause.number))
        return seen

    @cached_property
    def _script(self) -> Script | None:
        return parse_script(self.template.files[self.task.file], self.task.module)

    @cached_property
    def _may_be_script(self) -> bool:
        return bool(_CODE_AT_TOP_LEVEL.search(self.template.files[self.task.file]))

    def _readings(self, stimulus: Stimulus) -> Readings | None:
        """Return the ways to read the top level, or None if the file must be imported whole."""
        with suppress(RecursionError, MemoryError):
            return self._script.readings_for(stimulus) if self._script else None
        return None

    def _run_reading(
        self, runner: Runner, stimulus: Stimulus, readings: Readings, *, forgiving: bool
    ) -> Observation:
        task = replace(self.task, saves_input=stimulus.reading != WHOLE_SCRIPT)
        top_level = readings.describe(stimulus.reading)
        if top_level or forgiving:
            # Code that is too deeply nested to compile again is imported whole.
            with suppress(SyntaxError, RecursionError, MemoryError):
                task.code = readings.code(stimulus.reading, forgiving=forgiving)
        if stimulus.reading == WHOLE_SCRIPT and stimulus.test:
            task.saves_input = True  # Only then does a test's run use the task's code.
        seen = self._run_task(runner, task, stimulus)
        seen.top_level = top_level
        return seen

    def _call(self, runner: Runner, stimulus: Stimulus) -> Observation:
        """Import the module without its main program, and call it. Skip statements that fail."""
        if not self._may_be_script:
            seen = self._run_task(runner, replace(self.task, saves_input=True), stimulus)
        elif readings := self._readings(stimulus):
            seen = self._run_reading(runner, stimulus, readings, forgiving=False)
        else:
            return self._run_task(runner, self.task, stimulus)
        crash = _crash_on_import(seen, self.task.file)
        if not (crash and (readings := self._readings(stimulus))):
            return seen
        again = self._run_reading(runner, stimulus, readings, forgiving=True)
        if _lacks_a_name(again, readings.bound_names) or _crash_on_import(again, self.task.file):
            return seen
        again.top_level = structs.replace(
            again.top_level or TopLevel(),
            failed_line=crash.frames[0][1],
            error=crash.classes[0][:100],
        )
        return again

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        if stimulus.call:
            return self._call(runner, stimulus)
        return self._run_task(runner, self.task, stimulus)

    def may_hide_prompts(self, stimulus: Stimulus, seen: Observation) -> bool:
        if seen.report.count(b"\n") >= _EVENTS_FOR_DISPLAY and b'["prompt"' in seen.report:
            return True
        return not stimulus.is_paced and seen.has_prompt_signs
