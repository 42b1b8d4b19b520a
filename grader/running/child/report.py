"""The child's end of the report channel. observation.py reads the other end."""

from _json import encode_basestring_ascii
from os import write

_channel = -1


def open_channel(fd: int) -> None:
    global _channel
    _channel = fd


class Encoded(str):
    """Text that is JSON already."""


def _encode(value: object) -> str:
    if isinstance(value, Encoded):
        return value
    if isinstance(value, str):
        return encode_basestring_ascii(str.encode(value, "utf-8", "replace").decode())
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_encode, value))}]"
    return "null" if value is None else repr(value)


def report(*fields: object) -> None:
    line = memoryview(f"\n{_encode(fields)}".encode())
    try:
        while line:
            line = line[write(_channel, line) :]
    except OSError:
        pass  # The program closed the channel, which is its own loss.
