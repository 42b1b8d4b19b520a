"""This runner starts a new process for each run, with limits but with no sandbox."""

import marshal
import os
import sys
import threading
from contextlib import ExitStack, suppress
from copy import replace
from pathlib import Path

from grader.running import addresses, interpreter, resource_limits
from grader.running.child.tasks import Execute, RunPython, pack
from grader.running.environments import Environment, Environments
from grader.running.folder import RunFolder
from grader.running.job import Job, could_not_run
from grader.running.monitor import Sample, StderrTail, UsageMonitor
from grader.running.observation import KILLED, Observation
from grader.running.portable.process_tree import Ending, ProcessTree
from grader.text import decode

if sys.platform == "win32":
    from grader.running.portable.windows_tree import WindowsTree as Tree
else:
    from grader.running.portable.posix_tree import PosixTree as Tree

_STARTING = Sample(pid=0, time=0, children_time=0, memory=0, threads=0, busy=True)
"""The wait for a new Python is not the program's sleep."""


def _drain(pipe: int, tail: StderrTail) -> None:
    with open(pipe, "rb", buffering=0) as stream:
        while data := stream.read(65_536):
            tail.add(data)


def _start_of(file: Path, size: int) -> bytes:
    with file.open("rb") as stream:
        return stream.read(size + 1)


class _Run:
    def __init__(self, job: Job, folder: RunFolder, streams: Path, python: Environment) -> None:
        self._job, self._folder, self._python = job, folder, python
        # Files and not pipes, since the harness seeks in them.
        self._stdin, self._stdout = streams / "stdin", streams / "stdout"
        self._order, self._report = streams / "order", streams / "report"
        self._largest_file = resource_limits.largest_file(job.limits, job.returns_value)

    def _command(self) -> tuple[list[str], dict[str, str]]:
        job, task = self._job, self._job.task
        environment = interpreter.environment(self._folder.path) | self._python.variables
        if sys.platform == "win32" and isinstance(task, Execute):
            self._report.touch()
            program, *arguments = task.command
            command = [os.path.join(self._folder.path, program), *arguments]
            return command, environment | task.environment
        if isinstance(task, RunPython):
            task = replace(task, package_folders=self._python.package_folders)
        # A large stack takes a thread, which is poor at signals, so only those that need it get it.
        may_recurse_deeply = any(b"setrecursionlimit" in data for data in job.files.values())
        stack = resource_limits.stack_size(job.limits) if may_recurse_deeply else 0
        rlimits = resource_limits.rlimits(job.limits, job.returns_value)
        self._order.write_bytes(marshal.dumps((pack(task), rlimits, stack)))
        return interpreter.command("portable", str(self._order), str(self._report)), environment

    def _start(self, stderr: int) -> ProcessTree:
        command, environment = self._command()
        self._folder.fill(self._job)
        self._stdin.write_bytes(self._job.stdin)
        with self._stdin.open("rb") as stdin, self._stdout.open("wb") as stdout, addresses.fixed():
            streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
            return Tree(command, cwd=self._folder.path, env=environment, **streams)

    def _output_size(self) -> int:
        """Return the size to hold against the output limit, which Windows cannot enforce itself."""
        files = self._folder.largest_written(self._job)
        with suppress(FileNotFoundError):
            files = max(files, self._report.stat().st_size)
        return files if files > self._largest_file else self._stdout.stat().st_size

    def _follow(self, tree: ProcessTree, monitor: UsageMonitor) -> Ending | None:
        limits, usage = self._job.limits, monitor.usage
        ending = None
        while not (ending or usage.exceeded(limits)):
            if ending := tree.wait(monitor.pause()):
                monitor.finish(ending.time, ending.memory, tree.samples(limits.processes))
            else:
                starting = [] if self._report.exists() else [_STARTING]
                monitor.look([*tree.samples(limits.processes), *starting])
                usage.files = self._folder.bytes_written(limits.files)
            usage.time = max(usage.time, tree.total_time())
            usage.output = self._output_size()
        return ending

    def observe(self) -> Observation:
        tail = StderrTail()
        stderr, stderr_end = os.pipe()
        reader = threading.Thread(target=_drain, args=(stderr, tail), daemon=True)
        reader.start()
        try:
            tree = self._start(stderr_end)
        finally:
            os.close(stderr_end)
        monitor = UsageMonitor(self._job, longest_gap=1)  # On Windows, a look can take a while.
        try:
            ending = self._follow(tree, monitor)
        finally:
            tree.kill()
            reader.join(1)  # A process that has left the group may hold the pipe for ever.
        if not self._report.exists():  # It is made just before the program's own code starts.
            raise could_not_run(decode(tail.kept).strip().rpartition("\n")[2])
        seen = Observation(exit_status=ending.exit_status if ending else KILLED)
        seen.stderr = tail.kept.replace(os.linesep.encode(), b"\n")
        seen.stdout = _start_of(self._stdout, self._largest_file)
        seen.report = _start_of(self._report, self._largest_file)
        return self._folder.conclude(self._job, seen, monitor.usage)


class PortableRunner:
    def run(self, job: Job) -> Observation:
        # New folders each time: on Windows, a virus scanner may hold on to an old one's files.
        try:
            with ExitStack() as cleanup:
                cleanup.callback((folder := RunFolder()).remove)
                cleanup.callback((streams := RunFolder()).remove)
                cleanup.callback((environments := Environments()).remove)
                python = environments.with_packages(job.packages)
                return _Run(job, folder, Path(streams.path), python).observe()
        except OSError as error:
            raise could_not_run(error) from None

    def close(self) -> None:
        """Do nothing, since nothing is kept from one run to the next."""
