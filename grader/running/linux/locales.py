"""Provide the locales that programs ask for by name, whichever the machine has installed."""

import os

from grader.running.scratch import ScratchFolder

_PLAIN_UTF8 = "/usr/lib/locale/C.utf8"
# The C library falls back from sv_SE.UTF-8 to sv. The others are Windows' names.
_NAMES = ("sv", "en", "sv-SE", "Swedish", "swedish")


def stand_ins() -> ScratchFolder:
    """Return a new folder of locales, for LOCPATH."""
    folder = ScratchFolder()
    os.chmod(folder.path, 0o755)
    for name in _NAMES:
        os.symlink(_PLAIN_UTF8, f"{folder.path}/{name}")
    return folder
