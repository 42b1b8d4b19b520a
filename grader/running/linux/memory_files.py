"""Create nameless files in memory."""

import os
lazy import ctypes


def create(label: str) -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create(label)
    # Conda's Python is built against a C library that is too old to have it.
    close_on_exec = 1
    fd: int = ctypes.CDLL(None, use_errno=True).memfd_create(label.encode(), close_on_exec)
    if fd < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return fd
