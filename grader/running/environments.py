"""Make small virtual environments, which link to an exercise's packages and to no others.

A run uses one, and so does any Python that the run starts, as `python3` or as `sys.executable`.
"""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from grader.running import interpreter
from grader.running.job import Packages
from grader.running.scratch import ScratchFolder


class Environment(NamedTuple):
    variables: dict[str, str]
    package_folders: tuple[str, ...]
    """For sys.path."""


def _without_links(packages: Packages) -> Environment:
    """Put the packages' folders on the path, since Windows allows links only to administrators."""
    path = os.pathsep.join([os.path.dirname(interpreter.EXECUTABLE), interpreter.SYSTEM_PATH])
    variables = {"PATH": path, "PYTHONPATH": os.pathsep.join(packages.folders)}
    return Environment(variables, packages.folders)


def _create(root: Path, packages: Packages) -> Environment:
    site = root / "lib" / os.path.basename(os.path.dirname(os.__file__)) / "site-packages"
    for folder in (root, root / "bin", root / "lib", site.parent, site):
        folder.mkdir()
        folder.chmod(0o755)  # The runs may belong to another user.
    (root / "pyvenv.cfg").write_text(
        f"home = {os.path.dirname(interpreter.EXECUTABLE)}\ninclude-system-site-packages = false\n"
    )
    (root / "pyvenv.cfg").chmod(0o644)
    for name in ("python", "python3"):
        (root / "bin" / name).symlink_to(interpreter.EXECUTABLE)
    for name, target in {os.path.basename(path): path for path in packages.contents}.items():
        (site / name).symlink_to(target)
    variables = {"VIRTUAL_ENV": str(root), "PATH": f"{root}/bin:{interpreter.SYSTEM_PATH}"}
    return Environment(variables, (str(site),) if packages.contents else ())


class Environments(ScratchFolder):
    def __init__(self) -> None:
        super().__init__()
        os.chmod(self.path, 0o755)
        self._made: dict[Packages, Environment] = {}

    def with_packages(self, packages: Packages) -> Environment:
        if sys.platform == "win32":
            return _without_links(packages)
        if packages not in self._made:
            self._made[packages] = _create(Path(self.path, f"{len(self._made):03}"), packages)
        return self._made[packages]
