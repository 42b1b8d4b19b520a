"""Compiled programs share a sandbox with the spawner that starts them, and must not reach it."""

import os
import signal
from contextlib import closing

import psutil
import pytest

from grader.errors import SandboxError
from grader.limits import Limits
from grader.running.job import RunnerError
from grader.running.linux import server_pool
from grader.running.linux.sandbox import supervisor, syscalls
from grader.running.runners import open_runner
from grader.running.stimulus import Stimulus
from tests.running.both_runners import program_of

ATTEMPTS = {
    "read a file": "open(secret, O_RDONLY) >= 0",
    "write a file": "open(secret, O_WRONLY) >= 0",
    "open a socket": "socket(AF_UNIX, SOCK_STREAM, 0) >= 0",
    "signal the server": "!kill(getppid(), 0)",
    "signal the server by a long number": "!syscall(SYS_kill, getppid() + (1L << 32), 0)",
    "signal the server's thread": "!syscall(SYS_tgkill, getppid(), getppid(), 0)",
    "signal the own group": "!kill(0, 0)",
    "signal the group by its number": "!kill(-getpgrp(), 0)",
    "signal the grader": f"!kill({os.getpid()}, 0)",
    "open the server's files": 'open(of_server("fd/0"), O_RDONLY) >= 0',
    "open the server's memory": 'open(of_server("mem"), O_RDONLY) >= 0',
    "leave the group": "!setpgid(0, 0)",
}
PROGRAM = r"""
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>
char secret[999], path[99];
char *of_server(char *name) { sprintf(path, "/proc/%d/%s", getppid(), name); return path; }
int main(void) { scanf("%998[^\n]", secret); BODY }
"""
FACTS = """
struct rlimit size; getrlimit(RLIMIT_FSIZE, &size);
printf("%d %ld", getppid(), (long)size.rlim_max);
for (int fd = 0; fd < 128; fd++) if (fcntl(fd, F_GETFD) >= 0) printf(" %d", fd);
"""


@pytest.fixture
def runner(kernel, needs):
    needs("gcc", "clang")
    with closing(open_runner(sandbox=True)) as opened:
        yield opened


def compiled(runner, body):
    """A function from a stimulus' fields to what the program prints."""
    program = program_of(runner, PROGRAM.replace("BODY", body), "main.c")

    def output(stdin="", **limits):
        return program.run(runner, Stimulus(limits=Limits(**limits), stdin=stdin)).stdout.decode()

    return output


@pytest.mark.slow
@pytest.mark.parametrize("kernel", ["this kernel", "Linux 5.15", "no supervisor"], indirect=True)
def test_nothing_outside_is_in_reach(runner, tmp_path):
    (secret := tmp_path / "secret").touch()
    body = "".join(f'if ({test}) puts("{name}");' for name, test in ATTEMPTS.items())
    assert compiled(runner, body + 'puts("held");')(str(secret)) == "held\n"
    with closing(open_runner(sandbox=False)) as bare:
        worked = compiled(bare, body)(str(secret)).splitlines()
    # Even so, only root may look into the spawner.
    assert set(worked) >= {name for name in ATTEMPTS if "open the server" not in name}


def test_each_run_has_its_own_limits_and_only_its_own_files(runner, monkeypatch):
    monkeypatch.setattr(server_pool, "_MOST_SPAWNERS", 4)
    output = compiled(runner, FACTS)
    for mebibytes in (1, 2, 3, 4, 5, 2, 1):
        _server, size, *open_files = output(output=mebibytes).split()
        assert (int(size), open_files) == (mebibytes * 2**20 + 1, ["0", "1", "2", "99"])


def test_a_killed_server_is_replaced(runner):
    output = compiled(runner, FACTS)
    server = psutil.Process(int(output().split()[0]))
    server.send_signal(signal.SIGKILL)
    for waiting_child in server.children():
        waiting_child.kill()
    with pytest.raises(RunnerError):
        output()
    assert int(output().split()[0]) != server.pid


def test_a_spawner_retires_before_it_meets_its_own_cpu_limit(runner, monkeypatch):
    monkeypatch.setattr(server_pool, "_RUNS_PER_SPAWNER", 2)
    output = compiled(runner, FACTS)
    first, second, third = (output(time=7).split()[0] for _ in range(3))
    assert first == second != third


def test_the_canary_notices_an_unshielded_spawner(runner, monkeypatch):
    monkeypatch.setattr(syscalls, "shield_filter", list)
    monkeypatch.setattr(supervisor, "_objection", lambda target, group: 0)
    for _ in range(2):
        with pytest.raises(SandboxError, match="could signal the server"):
            compiled(runner, "")
