"""Compile a script without its main program, in each way that its top level can be read."""

import ast
import marshal
import warnings
from collections.abc import Iterator

from grader.languages.python.scripts.functions import OwnFunctions
from grader.languages.python.scripts.roles import Role, RoleFinder, Statement
from grader.running.observation import TopLevel
from grader.running.stimulus import WHOLE_SCRIPT

_MOST_READINGS = 5


def _forgiving(node: ast.stmt) -> ast.stmt:
    """Return the statement inside a `try` that lets the module go on, whatever it raises."""
    match node:
        case ast.ImportFrom("__future__") | ast.Expr(ast.Constant()):
            return node
        case ast.Import(is_lazy=1) | ast.ImportFrom(is_lazy=1):  # These may not stand in a `try`.
            return node
    handler = ast.copy_location(ast.ExceptHandler(body=[ast.copy_location(ast.Pass(), node)]), node)
    return ast.copy_location(ast.Try(body=[node], handlers=[handler]), node)


class Readings:
    """A reading chooses the statements that run before a call.

    Reading 0 runs every statement whose role is unsure. Setting up comes before demonstrating, so
    each later reading runs only the first few of those: none, one, two and so on.
    """

    def __init__(self, tree: ast.Module, functions: OwnFunctions, wanted: frozenset[str]) -> None:
        self._roles = RoleFinder(tree, functions, wanted)
        self._statements = statements = self._roles.statements
        unneeded = [s for s in statements if s.role in (Role.MAIN, Role.IDLE)]
        self._main_program = [s for s in unneeded if s.role is Role.MAIN or s.calls_own]
        self._left_out = unneeded if self._main_program else []
        unsure = [s for s in statements if s.role is Role.UNSURE]
        self._unsure = unsure if self._main_program or any(s.calls_own for s in unsure) else []
        self._may_matter = any(self._roles.matters(s) or s.writes_files for s in self._left_out)
        self._compiled: dict[tuple[int, bool], bytes] = {}
        self.bound_names = {name for s in statements for name in s.direct.binds}
        kept = (s for s in statements if s.role in (Role.DEFINITION, Role.UNSURE))
        self.set_only_by_main = self.bound_names - {n for s in kept for n in s.direct.binds}
        self.set_only_by_main -= functions.names

    def _skipped(self, reading: int) -> set[Statement]:
        if reading == WHOLE_SCRIPT:
            return set()
        return {*self._left_out, *(self._unsure[reading - 1 :] if reading else ())}

    def _nodes(self, reading: int) -> Iterator[ast.stmt]:
        skipped = self._skipped(reading)
        for statement in self._statements:
            # A menu's loop may have functions and imports inside it.
            yield from statement.declarations if statement in skipped else [statement.node]

    def code(self, reading: int, *, forgiving: bool) -> bytes:
        """Return the marshalled module. If it is `forgiving`, it goes on after an exception."""
        if (key := (reading, forgiving)) not in self._compiled:
            nodes = [_forgiving(node) if forgiving else node for node in self._nodes(reading)]
            with warnings.catch_warnings(action="ignore"):  # The build has shown them.
                code = compile(ast.Module(nodes), "", "exec", dont_inherit=True, optimize=0)
            self._compiled[key] = marshal.dumps(code)
        return self._compiled[key]

    def describe(self, reading: int) -> TopLevel | None:
        """Return what the reading leaves out, or None for a module that is no script."""
        if not (self._left_out or self._unsure):
            return None
        skipped = self._skipped(reading).difference(self._left_out).union(self._main_program)
        return TopLevel(
            first_left_out=min((statement.node.lineno for statement in skipped), default=0),
            readings=min(1 + len(self._unsure), _MOST_READINGS),
            may_matter=self._may_matter,
            unset=sorted(self.set_only_by_main),
            mistaken_for_parameters=sorted(self._roles.mistaken_for_parameters),
        )
