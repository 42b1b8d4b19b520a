"""Start and talk to one fork server or spawner. child/linux/protocol.py is the other end."""

import fcntl
import marshal
import os
import signal
import socket
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from grader.running import addresses, interpreter
from grader.running.folder import write_all
from grader.running.job import RunnerError
from grader.running.linux import memory_files, process_group
from grader.running.linux.sandbox.interface import ServerRules
from grader.text import decode
from grader.translation import _

# Python never recurses deeper than the stack that it was started with allows.
_WITH_LARGE_STACK = ["/bin/sh", "-c", 'ulimit -Ss 196608; exec "$@"', "sh"]


class RunEnding(NamedTuple):
    wait_status: int
    time: float
    kibibytes: int
    left_processes: bool


class ServerProcess:
    """A server leads a process group, which none of its runs can leave."""

    def __init__(
        self, entry: str, folder: str, variables: dict[str, str], preload: Sequence[str] = ()
    ) -> None:
        """Start the module `entry` of child/, with `variables` added to its environment."""
        self.runs = 0
        self.listener: int | None = None
        """Where the kernel asks about the runs' system calls, if it does."""
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        lifeline, self._lifeline = os.pipe()
        # Streams remember what kind of file they were opened on, so they start on the same kind.
        placeholder = memory_files.create("server")
        self._order = memory_files.create("order")
        passed = theirs.fileno(), lifeline, self._order
        try:
            with addresses.fixed():
                self._process = subprocess.Popen(
                    _WITH_LARGE_STACK + interpreter.command(entry, *map(str, passed), *preload),
                    stdin=placeholder,
                    stdout=placeholder,
                    stderr=subprocess.PIPE,
                    pass_fds=passed,
                    cwd=folder,
                    env=interpreter.environment(folder) | variables | {"LD_BIND_NOW": "1"},
                    start_new_session=True,
                )
            self.group = self._process.pid
            # However the grader dies, this pipe closes, and the kernel kills the whole group.
            fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, -self.group)
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
        finally:
            theirs.close()
            os.close(lifeline)
            os.close(placeholder)

    def configure(self, rules: ServerRules, *own: Any, rulesets: Sequence[int] = ()) -> None:
        """Send the rules. `own` and `rulesets` are what a spawner puts on itself besides."""
        socket.send_fds(self.control, [marshal.dumps((*rules, *own))], rulesets)
        if rules.referral:
            with suppress(ConnectionError):  # A dead server shows at its first run.
                self.listener = next(iter(socket.recv_fds(self.control, 16, 1)[1]), None)

    def start_run(self, order: bytes, fds: list[int]) -> None:
        """Hand over an order, which only the child reads, and closes before the program starts."""
        self.runs += 1
        os.lseek(self._order, 0, os.SEEK_SET)
        write_all(self._order, order)
        socket.send_fds(self.control, [len(order).to_bytes(8)], fds)

    def ending(self) -> RunEnding:
        try:
            message = self.control.recv(4096)
        except ConnectionError:
            message = b""
        if not message:
            assert self._process.stderr
            process_group.kill(self.group)
            why = decode(self._process.stderr.read()).strip().rpartition("\n")[2]
            raise RunnerError((_("The fork server stopped.") + " " + why).strip())
        answer = marshal.loads(message)
        if isinstance(answer, str):
            raise RunnerError(_("The program could not be started: {why}").format(why=answer))
        return RunEnding(*answer)

    def stop(self) -> None:
        process_group.kill(self.group)
        self._process.wait()
        assert self._process.stderr
        self._process.stderr.close()
        self.control.close()
        os.close(self._lifeline)
        os.close(self._order)
        if self.listener is not None:
            os.close(self.listener)
