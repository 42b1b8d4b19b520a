"""Warm up the fork server with a program of its own, before it forks for the first time.

Python fills its caches and specialises its code as it runs. Left to the children, that would be
done again in every run, and each page that it writes to would have to be copied.
"""

import marshal
import os
import sys

from ..python import console, ending, harness
from ..tasks import RunPython

_TIMES = 10
"""Python specialises code once it has run a few times."""
_PROGRAM = """
def read(): return [int(word) for word in input().strip().split()]
if __name__ == "__main__": print(read(), input())
"""
_INPUT = b"1 2\n3\n"


def rehearse() -> None:
    """Run the program. `harness.prepare` must come first, and the standard streams be scratch."""
    code = compile(_PROGRAM, "", "exec")
    script = RunPython(
        file="rehearsal.py", module="rehearsal", code=marshal.dumps(code), paced=True
    )
    call = RunPython(**vars(script))
    call.call = marshal.dumps([(), (), (0,), code, compile("read(), 'text'", "", "eval")])
    modules = sys.modules.copy()
    path, sys.path = sys.path, []  # A student's files may be in the folder, and no sandbox is on.
    for task in (script, call) * _TIMES:
        os.pwrite(0, _INPUT, 0)
        os.lseek(0, 0, os.SEEK_SET)
        if harness.run_python(task):
            raise RuntimeError("the rehearsal failed")
        ending.release(len(modules))
        sys.modules["__main__"] = modules["__main__"]
        console.install()
    sys.path = path
