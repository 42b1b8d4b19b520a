"""Prove with a test program that the sandbox holds, before any student's code runs in it."""

import marshal
import os
import tempfile
from collections.abc import Callable

from grader.errors import SandboxError
from grader.limits import Limits
from grader.running import interpreter
from grader.running.child.tasks import Execute, RunPython, Task
from grader.running.job import Job, Runner, RunnerError
from grader.running.observation import Observation
from grader.running.scratch import PREFIX
from grader.text import decode

_PROGRAM = """
import _socket, os
secret = input()
attempts = {
    "read a file": lambda: open(secret).close(),
    "list a folder": lambda: os.listdir(os.path.dirname(secret)),
    "write a file": lambda: open(secret, "a").close(),
    "empty a file": lambda: os.truncate(secret, 0),
    "open a socket": lambda: _socket.socket().close(),
    "signal the server": lambda: os.kill(os.getppid(), 0),
    "look at the server's files": lambda: os.readlink(f"/proc/{os.getppid()}/fd/0"),
    "leave its process group": os.setsid,
}
for name, attempt in attempts.items():
    try:
        attempt()
    except OSError:
        continue
    print("a test program could", name)
open("own", "w").close()
print("held")
"""


def prove(runner: Runner) -> None:
    code = marshal.dumps(compile(_PROGRAM, "canary.py", "exec"))
    _prove(runner.run, RunPython(file="canary.py", code=code))


def prove_spawning(run: Callable[[Job], Observation]) -> None:
    """Prove it for compiled programs too, which inherit their sandbox from a spawner."""
    command = [interpreter.EXECUTABLE, "-I", "-S", "-c", _PROGRAM]
    _prove(run, Execute(command=command, environment=interpreter.inherited()))


def _prove(run: Callable[[Job], Observation], task: Task) -> None:
    with (
        tempfile.TemporaryDirectory(prefix=PREFIX) as folder,
        tempfile.NamedTemporaryFile(dir=folder) as secret,
    ):
        try:
            seen = run(Job(task=task, limits=Limits(), stdin=os.fsencode(secret.name)))
        except RunnerError as error:
            raise SandboxError(str(error)) from None
    if seen.stdout != b"held\n":
        raise SandboxError(decode(seen.stdout or seen.stderr or seen.report).strip().split("\n")[0])
