"""This module gets the observations of one program, from the cache or by running it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b

import msgspec
from msgspec import structs

from grader.errors import SandboxError
from grader.grading.examining import cache_key
from grader.languages.language import Language, Program, Source
from grader.running.job import Job, Runner, RunnerError
from grader.running.observation import KILLED, Observation
from grader.running.runners import open_runner
from grader.running.stimulus import Stimulus

Observations = dict[bytes, Observation]


def digest(value: object) -> bytes:
    return blake2b(msgspec.msgpack.encode(value), digest_size=16).digest()


def short_digest(*values: object) -> str:
    return digest(values).hex()[:10]


class LazyRunner:
    """Opens a runner when it is first needed, and replaces it when it fails."""

    def __init__(self, *, sandbox: bool | None, private: tuple[str, ...] = ()) -> None:
        """If `sandbox` is None, the sandbox is used where this machine has one."""
        self.sandbox, self._private = sandbox, private
        self._open: Runner | None = None
        self._tools: dict[tuple[Language, tuple[str, ...]], bytes] = {}

    def tools_for(self, source: Source) -> bytes:
        """Return a digest of the grader, the compiler and the packages that `source` runs with."""
        key = source.language, source.packages
        if key not in self._tools:
            self._tools[key] = digest(cache_key.tools_key(*key))
        return self._tools[key]

    def _runner(self) -> Runner:
        if not self._open and self.sandbox is None:
            with suppress(SandboxError):
                self._open = open_runner(sandbox=True, private=self._private)
            self.sandbox = self._open is not None
        if not self._open:
            self._open = open_runner(sandbox=bool(self.sandbox), private=self._private)
        return self._open

    def run(self, action: Callable[[Runner], Observation]) -> Observation:
        """Run the action. Retry once if the runner failed or something else killed the run."""
        try:
            run = action(self._runner())
            if run.exceeded or run.exit_status != KILLED:
                return run
        except RunnerError:
            self.close()
        return action(self._runner())

    def close(self) -> None:
        runner, self._open = self._open, None
        if runner:
            runner.close()


class Observer:
    """An observer runs one program, and never makes the same run twice."""

    def __init__(
        self, runner: LazyRunner, source: Source, known: Observations | None = None
    ) -> None:
        self._runner, self.source = runner, source
        self.known: Observations = known or {}
        self.runs = 0
        """This counts the observations that are new."""

    def build(self) -> Observation:
        """Build the program, before any run. Forget what another compiler or grader observed."""
        key = self._runner.tools_for(self.source)
        if key not in self.known:
            language = self.source.language
            built = self._runner.run(lambda runner: language.build(runner, self.source))
            self.known = {key: built}
            self.runs += 1
        return self.known[key]

    @cached_property
    def _program(self) -> Program:
        return self.source.language.program(self.source, self.build())

    def observe(self, stimulus: Stimulus) -> Observation:
        key = digest(stimulus)
        if key not in self.known:
            program = self._program
            self.known[key] = self._runner.run(lambda runner: program.run(runner, stimulus))
            self.runs += 1
        return self.known[key]

    def observe_tool(self, job: Job, version: object) -> Observation:
        """Run a tool, such as a linter, on the source. A run that fails is not remembered."""
        key = digest([vars(job.task), job.files, version])
        if key in self.known:
            return self.known[key]
        run = self._runner.run(lambda runner: runner.run(job))
        self.runs += 1
        if not (run.exit_status or run.exceeded):
            self.known[key] = run
        return run

    def observe_thoroughly(self, stimulus: Stimulus) -> Observation | None:
        """Run again and note every read, if the usual run may have taken prompts for answers."""
        run = self.observe(stimulus)
        if stimulus.conversation or not self._program.may_hide_prompts(stimulus, run):
            return None
        again = self.observe(stimulus.made_thorough())
        return structs.replace(again, time=run.time, memory=run.memory)

    def depends_on_unset_memory(self, stimulus: Stimulus) -> bool:
        """Tell whether the run could have gone another way, as a warning or a rerun shows."""
        run = self.observe(stimulus)
        if not run.may_vary or self.build().reads_unset_locals:
            return run.may_vary
        if run.exceeded:
            return False
        again = self.observe(structs.replace(stimulus, scrambled=True))
        first, second = ((r.exit_status, r.stdout, r.written) for r in (run, again))
        return first != second
