"""The runner for Linux: each run is forked from a small server, and confined before it starts."""

import marshal
import os
import select
import signal
from collections.abc import Iterable
from contextlib import ExitStack

from grader.limits import MIB
from grader.running import memory_files, process_group
from grader.running.backstops import rlimits
from grader.running.folder import RunFolder, write_all
from grader.running.fork_server import Ending, ForkServer
from grader.running.job import Job, could_not_run
from grader.running.observation import KILLED, Observation
from grader.running.sandbox import canary
from grader.running.servers import Servers
from grader.running.watch import StderrTail, Watch


def _memory_file(cleanup: ExitStack, content: bytes = b"") -> int:
    fd = memory_files.create("run")
    cleanup.callback(os.close, fd)
    if content:
        write_all(fd, content)
        os.lseek(fd, 0, os.SEEK_SET)
    return fd


def _contents(fd: int) -> bytes:
    size = os.fstat(fd).st_size
    return os.pread(fd, size, 0) if size else b""


class ForkRunner:
    def __init__(self, private: Iterable[str] | None) -> None:
        """`private` names the folders to keep closed wherever they lie. None is no sandbox."""
        self._folder, self._policy = RunFolder(), None
        self._spawning_is_proven = False
        # The first server starts up on another core while the rules are worked out.
        self._servers = Servers(self._folder.path)
        try:
            if private is not None:
                from grader.running.sandbox.policy import choose_policy

                self._policy = choose_policy(self._folder.path, private)
            self._servers.configure(self._policy)
        except BaseException:
            self.close()
            raise

    def run(self, job: Job) -> Observation:
        if self._policy and not self._spawning_is_proven and self._servers.would_spawn(job):
            canary.prove_spawning(self._carry_out)
            self._spawning_is_proven = True
        return self._carry_out(job)

    def _carry_out(self, job: Job) -> Observation:
        try:
            with ExitStack() as cleanup:
                cleanup.callback(self._folder.empty)
                self._folder.fill(job)
                rulesets = []
                if self._policy:
                    cleanup.callback(self._policy.dismiss)
                    rulesets = self._policy.admit(job)
                server, rulesets = self._servers.for_job(job, rulesets)
                try:
                    return self._run(job, server, rulesets, cleanup)
                except BaseException:
                    self._servers.stop(server)
                    raise
        except OSError as error:
            raise could_not_run(error) from None

    def _run(
        self, job: Job, server: ForkServer, rulesets: list[int], cleanup: ExitStack
    ) -> Observation:
        stdin = _memory_file(cleanup, job.stdin)
        stdout, report = _memory_file(cleanup), _memory_file(cleanup)
        order = marshal.dumps((job.task, rlimits(job.limits, "call" in job.task)))
        stderr, stderr_end = os.pipe()
        cleanup.callback(os.close, stderr)
        # Kept open until the run is over, which spares the grader a wake-up when it closes.
        cleanup.callback(os.close, stderr_end)
        server.start_run(order, [stdin, stdout, stderr_end, report, *rulesets])

        watch, tail = Watch(job), StderrTail()
        usage = watch.usage
        poller = select.poll()
        poller.register(server.control, select.POLLIN)
        poller.register(stderr, select.POLLIN)
        ending: Ending | None = None
        while not (ending or usage.exceeded(job.limits)):
            for fd, _event in poller.poll(watch.pause() * 1000):
                if fd == stderr:
                    tail.add(os.read(stderr, MIB))
                else:
                    ending = server.ending()
            if not ending and not watch.pause():
                watch.look(process_group.samples(server.group, job.limits.processes))
                usage.output = os.fstat(stdout).st_size
                usage.files = self._folder.bytes_written(job.limits.files)

        if ending:
            left = []
            if ending.left_processes:
                left = list(process_group.samples(server.group, job.limits.processes))
            watch.finish(ending.time, ending.kibibytes / 1024, left)
        if not ending or ending.left_processes:
            self._servers.stop(server)
        status = os.waitstatus_to_exitcode(ending.wait_status) if ending else KILLED
        seen = Observation(exit_status=status, stdout=_contents(stdout), report=_contents(report))
        seen.stderr = tail.kept
        if status == -signal.SIGXFSZ:
            usage.output = int(job.limits.output * MIB) + 1
        return self._folder.conclude(job, seen, usage)

    def close(self) -> None:
        self._servers.close()
        if self._policy:
            self._policy.close()
        self._folder.remove()
