"""The spawner starts compiled programs and compilers, without copying itself as a fork would.

Nothing can be done in a spawned process before the program starts. So the spawner puts on the
runs' sandbox and limits itself, for them to inherit, and shields itself from them.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import sys

from .. import process
from ..tasks import Execute
from . import confinement, protocol


def main() -> None:
    control_fd, lifeline, order = map(int, sys.argv[1:4])
    for fd in (control_fd, lifeline, order):
        os.set_inheritable(fd, False)
    control = _socket.socket(fileno=control_fd)
    rules, rulesets = protocol.take_rules(control)
    shared_filter, referral, own_filter, _user, shield, rlimits = rules
    confinement.close_proc_entry()
    if not protocol.settle(control, shared_filter, referral, user=0) and own_filter:
        raise OSError("signals cannot be referred to the grader")
    protocol.set_limits(rlimits)
    confinement.confine(rulesets, shield)
    process.forget_loader_settings()
    environment = dict(os.environ)
    signals = _signal.valid_signals() - {_signal.SIGKILL, _signal.SIGSTOP}
    while True:
        task, _rlimits, files = protocol.take_order(control, order)
        assert isinstance(task, Execute)
        targets = 0, 1, 2, process.REPORT_FD
        actions = [(os.POSIX_SPAWN_DUP2, *pair) for pair in zip(files, targets, strict=True)]
        command, variables = task.command, environment | task.environment
        try:
            child = os.posix_spawn(
                command[0], command, variables, file_actions=actions, setsigdef=signals
            )
        except OSError as error:
            return protocol.report_failure(control, error)
        for fd in files:
            os.close(fd)
        protocol.report_ending(control, child)
