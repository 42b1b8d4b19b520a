"""Tell `input("Press Enter")` from an `input()` whose answer the program needs."""

lazy from types import CodeType


def _is_read(name: object, code: CodeType) -> bool:
    import dis

    for step in dis.get_instructions(code):
        # One instruction can have two variables.
        names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
        loaded = names[1:] if step.opname.startswith("STORE") else names
        if "LOAD" in step.opname and "CONST" not in step.opname and name in loaded:
            return True
    inner = (constant for constant in code.co_consts if isinstance(constant, type(code)))
    return any(_is_read(name, function) for function in inner)


def is_pause(code: CodeType, offset: int) -> bool:
    """Tell whether the value of the call at `offset` is dropped, or stored but never read."""
    import dis

    later = (step for step in dis.get_instructions(code) if step.offset > offset)
    step = next(step for step in later if step.opname != "EXTENDED_ARG")
    if step.opname.startswith(("STORE_FAST", "STORE_NAME")):
        return not _is_read(step.argval[0] if isinstance(step.argval, tuple) else step.argval, code)
    return step.opname == "POP_TOP"
