"""Set up .venv if need be, then run the grader or its tests in it.

python3 run.py grade submissions
python3 run.py test
"""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VERSION = (3, 15)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install the project, unless this pyproject.toml has been installed already."""
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes(), VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}", file=sys.stderr)
    is_older = f"import sys; sys.exit(sys.version_info < {VERSION})"
    if PYTHON.exists() and subprocess.call([PYTHON, "-c", is_older]):
        sys.exit(f"{VENV} was made with an older Python. Delete it, and run this again.")
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        if not find_spec("ensurepip"):
            sys.exit("This Python cannot set up .venv. On Debian or Ubuntu, install python3-venv.")
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("The installation failed.")
    stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < VERSION:
        # A system's own python3 is often older than the one that its user has installed.
        wanted = ".".join(map(str, VERSION))
        if python := shutil.which(f"python{wanted}"):
            return subprocess.call([python, __file__, *arguments])
        sys.exit(f"The grader needs Python {wanted} or later. This is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "loadfile", *arguments[1:]], cwd=ROOT
        )
    install("")
    return subprocess.call([PYTHON, "-m", "grader", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
