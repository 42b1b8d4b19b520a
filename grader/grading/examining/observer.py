"""Observations of one program: from the cache where it has them, else by running it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b

import msgspec
from msgspec import structs

from grader.errors import SandboxError
from grader.grading.examining import cache_key
from grader.languages.language import Language, Program, Source
from grader.running.job import Runner, RunnerError
from grader.running.observation import KILLED, Observation
from grader.running.runners import open_runner
from grader.running.stimulus import Stimulus

Observations = dict[bytes, Observation]


def digest(value: object) -> bytes:
    return blake2b(msgspec.msgpack.encode(value), digest_size=16).digest()


def short_digest(*values: object) -> str:
    return digest(values).hex()[:10]


class LazyRunner:
    """A runner that is opened when it is first needed, and replaced when it fails."""

    def __init__(self, *, sandbox: bool | None, private: tuple[str, ...] = ()) -> None:
        """With `sandbox` None, it is used where it can be had."""
        self.sandbox, self._private = sandbox, private
        self._runner: Runner | None = None
        self._tools: dict[tuple[Language, tuple[str, ...]], bytes] = {}

    def tools_for(self, source: Source) -> bytes:
        """Return a digest of the grader, the compiler and the packages that `source` runs with."""
        key = source.language, source.packages
        if key not in self._tools:
            self._tools[key] = digest(cache_key.tools_key(*key))
        return self._tools[key]

    def runner(self) -> Runner:
        if not self._runner and self.sandbox is None:
            with suppress(SandboxError):
                self._runner = open_runner(sandbox=True, private=self._private)
            self.sandbox = self._runner is not None
        if not self._runner:
            self._runner = open_runner(sandbox=bool(self.sandbox), private=self._private)
        return self._runner

    def attempt(self, action: Callable[[Runner], Observation]) -> Observation:
        """Twice, if the first ends in a way that need not be the program's doing."""
        try:
            seen = action(self.runner())
            if seen.exceeded or seen.exit_status != KILLED:
                return seen
        except RunnerError:
            self.close()
        return action(self.runner())

    def close(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            runner.close()


class Observer:
    def __init__(
        self, machine: LazyRunner, source: Source, known: Observations | None = None
    ) -> None:
        self._machine, self.source = machine, source
        self.known: Observations = known or {}
        self.runs = 0
        """How many observations are new."""

    def build(self) -> Observation:
        """Call this first. It forgets what was observed with another compiler, Python or grader."""
        key = self._machine.tools_for(self.source)
        if key not in self.known:
            language = self.source.language
            built = self._machine.attempt(lambda runner: language.build(runner, self.source))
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
            self.known[key] = self._machine.attempt(lambda runner: program.run(runner, stimulus))
            self.runs += 1
        return self.known[key]

    def observe_thoroughly(self, stimulus: Stimulus) -> Observation | None:
        """Run again and note every read, if the usual run may have taken prompts for answers."""
        seen = self.observe(stimulus)
        if not self._program.may_hide_prompts(stimulus, seen):
            return None
        again = self.observe(stimulus.made_thorough())
        return structs.replace(again, time=seen.time, memory=seen.memory)

    def depends_on_unset_memory(self, stimulus: Stimulus) -> bool:
        """Whether the run could have gone another way, as a warning or a second run shows."""
        seen = self.observe(stimulus)
        if not seen.may_vary or self.build().reads_unset_locals:
            return seen.may_vary
        if seen.exceeded:
            return False
        again = self.observe(structs.replace(stimulus, scrambled=True))
        outcomes = [(run.exit_status, run.stdout, run.written) for run in (seen, again)]
        return outcomes[0] != outcomes[1]
