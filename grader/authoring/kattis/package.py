"""This module lists the files of a package, a folder or an archive, following symbolic links."""

import re
import stat
import zipfile
import zlib
from pathlib import Path

from grader.errors import InputError
from grader.limits import MIB
from grader.translation import _

MAX_ENTRIES = 100_000
MAX_MEBIBYTES = 4096
MAX_PACKAGE_DEPTH = 20
METADATA = "problem.yaml"

_LONGEST_LINK = 4096
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_COUNTED_NAME = re.compile(r"[a-zA-Z0-9_][a-zA-Z0-9_.+-]*")
_PARTS = (
    *(METADATA, "data", "submissions", "statement", "problem_statement", "attachments"),
    *("output_validator", "output_validators", "include", "static_validator"),
)


class Unsupported(InputError):
    """The package needs something that an exercise cannot do."""

    def __init__(self, *features: str) -> None:
        listed = "".join(f"\n  - {feature}" for feature in features)
        super().__init__(_("Nothing was imported. This cannot be carried over:") + listed)


def _check_size(entries: int, size: int) -> None:
    if entries > MAX_ENTRIES or size > MAX_MEBIBYTES * MIB:
        cause = _("The package holds more than {entries} files or {size} MiB.")
        raise InputError(cause.format(entries=MAX_ENTRIES, size=MAX_MEBIBYTES))


def _unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    members = archive.infolist()
    _check_size(len(members), sum(member.file_size for member in members))
    links = {}
    for member in members:
        if ".." in member.filename.split("/") or member.filename.startswith("/"):
            raise InputError(_("{name} leads out of the package.").format(name=member.filename))
        file = Path(archive.extract(member, folder))
        if stat.S_ISLNK(member.external_attr >> 16) and member.file_size <= _LONGEST_LINK:
            links[file] = file.read_text("utf-8")
    # Links are made last, in the place of plain files, so nothing is ever written through one.
    for file, target in links.items():
        file.unlink()
        file.symlink_to(target)


class Package:
    def __init__(self, source: Path, scratch: Path) -> None:
        """An archive is unpacked into `scratch`."""
        root, self.name = source.resolve(), source.resolve().name
        if not source.is_dir():
            root, self.name = scratch.resolve(), source.stem
            try:
                with zipfile.ZipFile(source) as archive:
                    _unpack(archive, root)
            except _DAMAGE as error:
                cause = _("{name} cannot be read as a zip archive: {why}")
                raise InputError(cause.format(name=source, why=error)) from None
            inner = [f.parent for f in root.glob(f"*/{METADATA}") if not f.parent.is_symlink()]
            if len(inner) == 1 and not (root / METADATA).exists():
                root, self.name = inner[0], inner[0].name
        if not (root / METADATA).is_file():
            cause = _("{name} is not one Kattis problem package: it has no problem.yaml.")
            raise InputError(cause.format(name=source))
        self.files: dict[str, Path] = {}
        """This maps each path within the package to the real file."""
        self.ignored: list[str] = []
        self._root = root
        self._entries = 0
        for path in root.iterdir():
            if path.name in _PARTS:
                self._visit(path.name, path, (root,))
        _check_size(0, sum(file.stat().st_size for file in set(self.files.values())))

    def _visit(self, name: str, path: Path, above: tuple[Path, ...]) -> None:
        self._entries += 1
        _check_size(self._entries, 0)
        real = path.resolve() if path.exists() else None
        if real and not real.is_relative_to(self._root):
            raise InputError(_("{name} leads out of the package.").format(name=name))
        if not real or real in above or len(above) > MAX_PACKAGE_DEPTH:
            cause = _("{name} leads nowhere, in a circle or more than {depth} folders deep.")
            raise InputError(cause.format(name=name, depth=MAX_PACKAGE_DEPTH))
        if real.is_file():
            self.files[name] = real
        children = sorted(real.iterdir()) if real.is_dir() else []
        for child in children:
            if _COUNTED_NAME.fullmatch(child.name):
                self._visit(f"{name}/{child.name}", child, (*above, real))
            elif not child.name.startswith((".", "-")):
                self.ignored.append(f"{name}/{child.name}")

    def under(self, folder: str) -> dict[str, Path]:
        """Return the files at any depth below `folder`, by their paths from there."""
        prefix = f"{folder}/"
        return {n.removeprefix(prefix): f for n, f in self.files.items() if n.startswith(prefix)}

    def children(self, folder: str) -> list[str]:
        return sorted({name.partition("/")[0] for name in self.under(folder)})

    def program(self, path: str) -> dict[str, Path]:
        """Return the files of a program, which is one file or one folder."""
        return {Path(path).name: self.files[path]} if path in self.files else self.under(path)
