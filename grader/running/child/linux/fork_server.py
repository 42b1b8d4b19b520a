"""The fork server forks a child for a run, waits for it, reports how it ended, and forks again.

Each child fetches its own task, so no source, input or output ever enters the server's memory,
which all later children inherit.
"""

import _socket
import gc
import os
import sys
from os import _exit
lazy from typing import NoReturn

from .. import process
from ..python import chance, harness
from ..tasks import CompilePython, Execute, RunPython
from . import confinement, process_pools, protocol, rehearsal


def _take_task(
    control: _socket.socket, lifeline: int, order: int, own_filter: list[bytes]
) -> tuple[CompilePython | RunPython, int]:
    task, rlimits, (stdin, stdout, stderr, report, *ruleset) = protocol.take_order(control, order)
    for target, fd in enumerate((stdin, stdout, stderr)):
        os.dup2(fd, target)
    protocol.set_limits(rlimits)
    confinement.confine(ruleset, own_filter)
    for fd in (stdin, stdout, stderr, order, lifeline, *ruleset):
        os.close(fd)
    if isinstance(task, Execute):
        os.set_inheritable(control.fileno(), False)
        process.execute(task, report)
    return task, report


def _be_child(
    control: _socket.socket, lifeline: int, order: int, own_filter: list[bytes]
) -> NoReturn:
    try:
        task, report = _take_task(control, lifeline, order, own_filter)
    except BaseException as error:
        try:
            protocol.report_failure(control, error)
        finally:
            _exit(1)
    control.close()
    status = 1
    try:
        status = harness.carry_out(task, report)
    finally:
        _exit(status)


def _preload(names: list[str]) -> None:
    """Import the modules among `names`, from the folders among them."""
    path = sys.path.copy()
    for name in names:
        if name.startswith("/"):
            sys.path.append(name)
        else:
            __import__(name)
    sys.path[:] = path


def main() -> None:
    control_fd, lifeline, order = map(int, sys.argv[1:4])
    control = _socket.socket(fileno=control_fd)
    chance.install()
    process_pools.install()
    _preload(sys.argv[4:])
    harness.prepare()
    gc.freeze()  # Else the collector would make each child copy every page that it looks at.
    rehearsal.rehearse()
    (shared_filter, referral, own_filter, user), _ = protocol.take_rules(control)
    if protocol.settle(control, shared_filter, referral, user):
        own_filter = []
    gc.freeze()
    while True:
        child = os.fork()
        if not child:
            _be_child(control, lifeline, order, own_filter)
        protocol.report_ending(control, child)
