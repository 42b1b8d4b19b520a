"""Write events on the report channel. running/observation.py reads them."""

from os import write

_channel = -1
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), *b'"\\')}


def open_channel(fd: int) -> None:
    global _channel
    _channel = fd


def quote(text: str) -> str:
    """Return the text as a JSON string. The json module would make every fork slower."""
    return f'"{str.translate(text, _ESCAPES)}"'


class Encoded(str):
    """This marks a text that is JSON already."""


def _encode(value: object) -> str:
    if isinstance(value, Encoded):
        return value
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_encode, value))}]"
    return "null" if value is None else repr(value)


def report(*fields: object) -> None:
    line = memoryview(f"\n{_encode(fields)}".encode("utf-8", "replace"))
    try:
        while line:
            line = line[write(_channel, line) :]
    except OSError:
        pass  # The program closed the channel, which is its own loss.
