"""Choose the runner for this machine."""

import os
import sys
from collections.abc import Iterable

from grader.errors import SandboxError
from grader.running.job import Runner
from grader.translation import _
lazy from grader.running.linux.runner import ForkRunner
lazy from grader.running.linux.sandbox import canary
lazy from grader.running.portable.runner import PortableRunner


def open_runner(*, sandbox: bool, private: Iterable[str] = ()) -> Runner:
    """Return a runner. With `sandbox`, it has passed the canary, or SandboxError says why not."""
    if sys.platform == "linux" and (sandbox or os.environ.get("GRADER_RUNNER") != "portable"):
        runner = ForkRunner(private if sandbox else None)
        try:
            if sandbox:
                canary.prove(runner)
        except BaseException:
            runner.close()
            raise
        return runner
    if sandbox:
        raise SandboxError(_("the sandbox needs Linux"))
    return PortableRunner()
