"""Choose the server for each job, and start and stop servers as they are needed."""

from collections.abc import Hashable

from grader.running.child.tasks import Execute
from grader.running.job import Job
from grader.running.linux import locales
from grader.running.linux.sandbox.interface import Sandbox, Supervision
from grader.running.linux.server_process import ServerProcess
from grader.running.resource_limits import rlimits
lazy from grader.running.linux.sandbox import syscalls

_MOST_SPAWNERS = 16
_RUNS_PER_SPAWNER = 2000
"""It is held to the runs' CPU limit itself, and each run costs it a little."""


class ServerPool:
    def __init__(self, folder: str, variables: dict[str, str]) -> None:
        """Start the first server, which then waits for `configure`."""
        self._folder, self._locales = folder, locales.stand_ins()
        self._variables = variables | {"LOCPATH": self._locales.path}
        self._sandbox = Sandbox()
        self._can_spawn = True
        self._spawners: dict[Hashable, ServerProcess] = {}
        self._fork_servers: dict[Hashable, ServerProcess] = {(): self._start("linux.fork_server")}

    def _start(self, entry: str, preload: tuple[str, ...] = ()) -> ServerProcess:
        return ServerProcess(entry, self._folder, self._variables, preload)

    def configure(self, sandbox: Sandbox) -> None:
        """Give the first server its rules. Later ones get theirs as they start."""
        self._sandbox = sandbox
        rules = sandbox.rules(Supervision.PYTHON)
        first = self._fork_servers[()]
        first.configure(rules)
        # A filter of the run's own can only be loaded after a fork.
        needs_own_filter = rules.own_filter and first.listener is None
        self._can_spawn = not (needs_own_filter or rules.user)

    def would_spawn(self, job: Job) -> bool:
        return isinstance(job.task, Execute) and self._can_spawn

    def for_job(self, job: Job, rulesets: list[int]) -> tuple[ServerProcess, list[int]]:
        """Return the job's server, and the rulesets that the run still has to put on."""
        if self.would_spawn(job) and (spawner := self._spawner(job, rulesets)):
            return spawner, []
        if job.preload not in self._fork_servers:
            self._fork_servers[job.preload] = self._start("linux.fork_server", job.preload)
            self._fork_servers[job.preload].configure(self._sandbox.rules(Supervision.PYTHON))
        return self._fork_servers[job.preload], rulesets

    def _spawner(self, job: Job, rulesets: list[int]) -> ServerProcess | None:
        limits = rlimits(job.limits, returns_value=False)
        key = job.is_compiler, *rulesets, *limits
        if (spawner := self._spawners.get(key)) and spawner.runs == _RUNS_PER_SPAWNER:
            self.stop(spawner)
        if key not in self._spawners and len(self._spawners) < _MOST_SPAWNERS:
            self._spawners[key] = self._start("linux.spawner")
            rules = self._sandbox.rules(
                Supervision.NONE if job.is_compiler else Supervision.COMPILED
            )
            shield = syscalls.shield_filter() if rules.shared_filter else []
            self._spawners[key].configure(rules, shield, limits, rulesets=rulesets)
        return self._spawners.get(key)

    def stop(self, server: ServerProcess) -> None:
        for servers in (self._fork_servers, self._spawners):
            for key in [key for key, other in servers.items() if other is server]:
                servers.pop(key).stop()

    def close(self) -> None:
        for server in [*self._fork_servers.values(), *self._spawners.values()]:
            self.stop(server)
        self._locales.remove()
