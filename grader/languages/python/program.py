"""A Python program is compiled once, and its code is then run on each stimulus."""

from copy import replace
from importlib.util import decode_source

from msgspec import structs

from grader.languages.language import BUILD_LIMITS, Program, Source
from grader.languages.python import preloading
from grader.running import packages
from grader.running.child.tasks import CompilePython, RunPython
from grader.running.job import Job, Runner
from grader.running.observation import Observation, read_events
from grader.running.stimulus import Stimulus
from grader.text import decode
lazy from grader.languages.python.calls import compile_call, compile_examples
lazy from grader.languages.python.unit_tests import with_test

_EVENTS_FOR_DISPLAY = 200
"""As in running/child/python/console.py."""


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


class PythonProgram(Program, kw_only=True):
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

    def _job(self, stimulus: Stimulus, enter_from: int = 0) -> Job:
        task = replace(
            self.task,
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

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        """Run the program. If it failed while waiting for Enter, run it again and press Enter."""
        seen = runner.run(self._job(stimulus))
        if seen.exit_status and not seen.exceeded and (pause := read_events(seen.report).pause):
            return runner.run(self._job(stimulus, enter_from=pause.number))
        return seen

    def may_hide_prompts(self, stimulus: Stimulus, seen: Observation) -> bool:
        if seen.report.count(b"\n") >= _EVENTS_FOR_DISPLAY and b'["prompt"' in seen.report:
            return True
        return not stimulus.is_paced and seen.has_prompt_signs
