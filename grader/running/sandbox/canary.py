"""Proof that the sandbox holds, before anything of a student's runs in it."""

import marshal
import os
import tempfile

from grader.errors import SandboxError
from grader.limits import Limits
from grader.running.job import Job, Runner, RunnerError
from grader.running.programs import python_task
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
    task = python_task("canary.py", marshal.dumps(compile(_PROGRAM, "canary.py", "exec")))
    with (
        tempfile.TemporaryDirectory(prefix=PREFIX) as folder,
        tempfile.NamedTemporaryFile(dir=folder) as secret,
    ):
        try:
            seen = runner.run(Job(task=task, limits=Limits(), stdin=os.fsencode(secret.name)))
        except RunnerError as error:
            raise SandboxError(str(error)) from None
    if seen.stdout != b"held\n":
        raise SandboxError(decode(seen.stdout or seen.stderr or seen.report).strip().split("\n")[0])
