"""This runner has a small server start each run, which is confined before it begins."""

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
from grader.running.linux.sandbox.interface import Sandbox
from grader.running.linux.server_pool import ServerPool
from grader.running.linux.server_process import RunEnding, ServerProcess
from grader.running.monitor import StderrTail, UsageMonitor
from grader.running.observation import KILLED, Observation
from grader.running.resource_limits import rlimits
lazy from grader.running.linux.sandbox import canary
lazy from grader.running.linux.sandbox.sandboxes import choose_sandbox
lazy from grader.running.linux.sandbox.supervisor import Supervisor
lazy from grader.running.linux.streams import Streams


def _follow(
    job: Job,
    server: ServerProcess,
    streams: Streams,
    folder: RunFolder,
    monitor: UsageMonitor,
    supervisor: Supervisor,
) -> tuple[RunEnding | None, bytes]:
    """Wait until the run ends or breaks a limit. Return its ending, if any, and standard error."""
    usage, tail, poller = monitor.usage, StderrTail(), select.poll()
    poller.register(server.control, select.POLLIN)
    poller.register(streams.stderr, select.POLLIN)
    if server.listener is not None:
        poller.register(server.listener, select.POLLIN)
    ending: RunEnding | None = None
    while not (ending or usage.exceeded(job.limits)):
        for fd, event in poller.poll(monitor.pause() * 1000):
            if fd == streams.stderr:
                tail.add(os.read(fd, MIB))
            elif fd != server.listener:
                ending = server.ending()
            elif event & select.POLLIN:
                supervisor.answer(fd)
        if not ending and not monitor.pause():
            monitor.look(process_group.samples(server.group, job.limits.processes))
            usage.output = streams.output_size()
            usage.files = folder.bytes_written(job.limits.files)
    return ending, tail.kept


class ForkRunner:
    def __init__(self, private: Iterable[str] | None) -> None:
        """Start the first server. `private` has the folders to close, or None for no sandbox."""
        self._folder = RunFolder()
        self._sandbox = Sandbox()
        self._must_prove_spawning = private is not None
        # The first server starts up on another core while the rules are worked out.
        self._environments = Environments()
        plain = self._environments.with_packages(Packages())
        self._servers = ServerPool(self._folder.path, plain.variables)
        try:
            if private is not None:
                self._sandbox = choose_sandbox(self._folder.path, self._environments.path, private)
            self._servers.configure(self._sandbox)
        except BaseException:
            self.close()
            raise

    def run(self, job: Job) -> Observation:
        if self._must_prove_spawning and self._servers.would_spawn(job):
            canary.prove_spawning(self._carry_out)
            self._must_prove_spawning = False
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
                rulesets = self._sandbox.admit(job)
                server, rulesets = self._servers.for_job(job, rulesets)
                server.start_run(self._order(job), streams.open(job.stdin) + rulesets)
                return self._observe(job, server, streams)
            except BaseException:
                if server:
                    self._servers.stop(server)
                raise
            finally:
                streams.close()
                self._sandbox.dismiss()
                self._folder.empty()
        except OSError as error:
            raise could_not_run(error) from None

    def _observe(self, job: Job, server: ServerProcess, streams: Streams) -> Observation:
        monitor = UsageMonitor(job)
        supervisor = Supervisor(server.group, self._folder.path, self._sandbox)
        ending, stderr = _follow(job, server, streams, self._folder, monitor, supervisor)
        if ending:
            left = []
            if ending.left_processes:
                left = list(process_group.samples(server.group, job.limits.processes))
            monitor.finish(ending.time, ending.kibibytes / 1024, left)
        if not ending or ending.left_processes:
            self._servers.stop(server)
        status = os.waitstatus_to_exitcode(ending.wait_status) if ending else KILLED
        seen = Observation(exit_status=status, stderr=stderr, refusals=supervisor.refusals)
        seen.stdout, seen.report = streams.written()
        if status == -signal.SIGXFSZ:
            monitor.usage.output = int(job.limits.output * MIB) + 1
        return self._folder.conclude(job, seen, monitor.usage)

    def close(self) -> None:
        self._servers.close()
        self._sandbox.close()
        self._environments.remove()
        self._folder.remove()
