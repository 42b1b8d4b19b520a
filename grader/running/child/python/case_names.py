"""Look up the names in a case's `setup`, `call` and `after`."""

import builtins
lazy from collections.abc import Collection
lazy from typing import Any

_ORIGINAL_BUILT_INS = dict(vars(builtins))
# The harness has its own, and a setup may replace them on purpose.
_REPLACEABLE = ("input", "open", "print")


class CaseNames(dict):  # type: ignore[type-arg]
    """This is a live view of the student's module, under the teacher's names and the built-ins.

    The dictionary itself holds a copy, which only `globals()` and `dir()` look at.
    """

    def __init__(
        self, module: dict[str, Any], shared: Collection[str], redefined: Collection[str]
    ) -> None:
        """View `module`. What the setup assigns to a `shared` name is set in the module."""
        super().__init__(module, __builtins__=vars(builtins))
        self._module, self._shared, self._redefined = module, shared, redefined
        self._teachers: dict[str, Any] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        super().__setitem__(name, value)
        would_hide_function = callable(self._module.get(name)) and not callable(value)
        if name in self._shared and not would_hide_function:
            self._module[name] = value
        else:
            self._teachers[name] = value

    def __getitem__(self, name: str) -> Any:
        if name in self._teachers:
            return self._teachers[name]
        is_built_in = name in _ORIGINAL_BUILT_INS and not name.startswith("__")
        if is_built_in and name not in self._redefined:
            return (vars(builtins) if name in _REPLACEABLE else _ORIGINAL_BUILT_INS)[name]
        if name in self._module:
            return self._module[name]
        if is_built_in and self._module.keys().isdisjoint(self._redefined):
            raise NameError(f"name {name!r} is not defined", name=name)
        return super().__getitem__(name)
