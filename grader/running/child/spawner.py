"""A server for compiled programs and compilers, which starts them without copying itself.

Nothing can be done in a spawned process before the program starts. So the spawner puts on the
runs' sandbox and limits itself, for them to inherit, and shields itself from them.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import sys

from . import confinement, harness, serving


def main() -> None:
    control_fd, lifeline, order = map(int, sys.argv[1:4])
    for fd in (control_fd, lifeline, order):
        os.set_inheritable(fd, False)
    control = _socket.socket(fileno=control_fd)
    rules, rulesets = serving.take_rules(control)
    shared_filter, referral, own_filter, _user, shield, rlimits = rules
    confinement.close_proc_entry()
    if not serving.settle(control, shared_filter, referral, user=0) and own_filter:
        raise OSError("signals cannot be referred to the grader")
    serving.set_limits(rlimits)
    confinement.confine(rulesets, shield)
    harness.forget_loader_settings()
    environment = dict(os.environ)
    signals = _signal.valid_signals() - {_signal.SIGKILL, _signal.SIGSTOP}
    while True:
        (task, _), files = serving.take_order(control, order)
        targets = 0, 1, 2, harness.NATIVE_REPORT_FD
        actions = [(os.POSIX_SPAWN_DUP2, *pair) for pair in zip(files, targets, strict=True)]
        command, variables = task["command"], environment | task["environment"]
        try:
            child = os.posix_spawn(
                command[0], command, variables, file_actions=actions, setsigdef=signals
            )
        except OSError as error:
            return serving.report_failure(control, error)
        for fd in files:
            os.close(fd)
        serving.report_ending(control, child)
