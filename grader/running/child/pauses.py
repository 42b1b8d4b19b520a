"""Telling `input("Press Enter")` from an `input()` whose answer the program needs."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


def _names(argument: object) -> tuple[object, ...]:
    """One instruction can have two variables."""
    return argument if isinstance(argument, tuple) else (argument,)


def _is_read(name: object, code: CodeType) -> bool:
    import dis

    loads = (step for step in dis.get_instructions(code) if "LOAD" in step.opname)
    inner = (constant for constant in code.co_consts if isinstance(constant, type(code)))
    return any(name in _names(step.argval) for step in loads if "CONST" not in step.opname) or any(
        _is_read(name, function) for function in inner
    )


def is_pause(code: CodeType, offset: int) -> bool:
    """Whether the value of the call at `offset` is dropped, or kept under a name that none read."""
    import dis

    later = (step for step in dis.get_instructions(code) if step.offset > offset)
    step = next((step for step in later if step.opname not in ("CALL", "EXTENDED_ARG")), None)
    if step and step.opname in ("STORE_FAST", "STORE_NAME"):
        return not _is_read(step.argval, code)
    return bool(step and step.opname == "POP_TOP")
