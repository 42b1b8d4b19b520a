"""The runner for Linux: a small server starts each run, which is confined before it begins."""

import marshal
import os
import select
import signal
from collections.abc import Iterable
from copy import replace

from grader.limits import MIB
from grader.running.child.tasks import RunPython, pack
from grader.running.environments import Environments
from grader.running.folder import RunFolder
from grader.running.job import Job, Packages, could_not_run
from grader.running.linux import process_group
from grader.running.linux.sandbox import canary
from grader.running.linux.sandbox.supervisor import Supervisor
from grader.running.linux.server_pool import ServerPool
from grader.running.linux.server_process import RunEnding, ServerProcess
from grader.running.linux.streams import Streams
from grader.running.monitor import StderrTail, UsageMonitor
from grader.running.observation import KILLED, Observation
from grader.running.resource_limits import rlimits
lazy from grader.running.linux.sandbox.sandboxes import choose_sandbox


def _follow(
    job: Job,
    server: ServerProcess,
    streams: Streams,
    folder: RunFolder,
    watch: UsageMonitor,
    referee: Supervisor,
) -> tuple[RunEnding | None, bytes]:
    """Until the run ends or breaks a limit. Also returns what is kept of standard error."""
    usage, tail, poller = watch.usage, StderrTail(), select.poll()
    poller.register(server.control, select.POLLIN)
    poller.register(streams.stderr, select.POLLIN)
    if server.listener is not None:
        poller.register(server.listener, select.POLLIN)
    ending: RunEnding | None = None
    while not (ending or usage.exceeded(job.limits)):
        for fd, event in poller.poll(watch.pause() * 1000):
            if fd == streams.stderr:
                tail.add(os.read(fd, MIB))
            elif fd != server.listener:
                ending = server.ending()
            elif event & select.POLLIN:
                referee.answer(fd)
        if not ending and not watch.pause():
            watch.look(process_group.samples(server.group, job.limits.processes))
            usage.output = streams.output_size()
            usage.files = folder.bytes_written(job.limits.files)
    return ending, tail.kept


class ForkRunner:
    def __init__(self, private: Iterable[str] | None) -> None:
        """`private` names the folders to keep closed wherever they lie. None is no sandbox."""
        self._folder, self._policy = RunFolder(), None
        self._spawning_is_proven = False
        # The first server starts up on another core while the rules are worked out.
        self._environments = Environments()
        plain = self._environments.with_packages(Packages())
        self._servers = ServerPool(self._folder.path, plain.variables)
        try:
            if private is not None:
                self._policy = choose_sandbox(self._folder.path, self._environments.path, private)
            self._servers.configure(self._policy.rules if self._policy else None)
        except BaseException:
            self.close()
            raise

    def run(self, job: Job) -> Observation:
        if self._policy and not self._spawning_is_proven and self._servers.would_spawn(job):
            canary.prove_spawning(self._carry_out)
            self._spawning_is_proven = True
        return self._carry_out(job)

    def _order(self, job: Job) -> bytes:
        """Return the task and its limits, as the run's process reads them."""
        task = job.task
        if isinstance(task, RunPython) and job.packages.contents:
            variables, folders = self._environments.with_packages(job.packages)
            task = replace(task, environment=variables, package_folders=folders)
        return marshal.dumps((pack(task), rlimits(job.limits, job.returns_value)))

    def _carry_out(self, job: Job) -> Observation:
        streams, server = Streams(), None
        try:
            try:
                self._folder.fill(job)
                rulesets = self._policy.admit(job) if self._policy else []
                server, rulesets = self._servers.for_job(job, rulesets)
                server.start_run(self._order(job), streams.open(job.stdin) + rulesets)
                return self._observe(job, server, streams)
            except BaseException:
                if server:
                    self._servers.stop(server)
                raise
            finally:
                streams.close()
                if self._policy:
                    self._policy.dismiss()
                self._folder.empty()
        except OSError as error:
            raise could_not_run(error) from None

    def _observe(self, job: Job, server: ServerProcess, streams: Streams) -> Observation:
        watch = UsageMonitor(job)
        referee = Supervisor(server.group, self._folder.path, self._policy)
        ending, stderr = _follow(job, server, streams, self._folder, watch, referee)
        if ending:
            left = []
            if ending.left_processes:
                left = list(process_group.samples(server.group, job.limits.processes))
            watch.finish(ending.time, ending.kibibytes / 1024, left)
        if not ending or ending.left_processes:
            self._servers.stop(server)
        status = os.waitstatus_to_exitcode(ending.wait_status) if ending else KILLED
        seen = Observation(exit_status=status, stderr=stderr, refusals=referee.refusals)
        seen.stdout, seen.report = streams.written()
        if status == -signal.SIGXFSZ:
            watch.usage.output = int(job.limits.output * MIB) + 1
        return self._folder.conclude(job, seen, watch.usage)

    def close(self) -> None:
        self._servers.close()
        if self._policy:
            self._policy.close()
        self._environments.remove()
        self._folder.remove()
