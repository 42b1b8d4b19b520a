"""Decide, for each statement at the top of a module, whether its functions need it."""

import ast
import builtins
from collections.abc import Iterator
from enum import Enum, auto

from grader.languages.python.scripts.effects import FILE_WRITING, IMPORTS, STDIN, effects_of
from grader.languages.python.scripts.functions import (
    OwnFunctions,
    defined_name,
    is_constant,
    outermost,
)

_ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
_REFLECTION = {"delattr", "exec", "globals", "setattr", "vars"}
_WRITES_FILES = {FILE_WRITING, ".to_csv", ".unlink", ".write_bytes", ".write_text"}
_INTERFERES = {
    *(STDIN, "breakpoint", "done", "exitonclick", "getpass", "input", "mainloop"),
    *(".done", ".exitonclick", ".getpass", ".mainloop", ".main", ".testmod", *_WRITES_FILES),
}
"""These calls would use up or spoil a case's input, or never return."""
_SHOWS = {
    *("display", "exit", "help", "pprint", "print", "quit", "sleep"),
    *("._exit", ".exit", ".pprint", ".show", ".sleep", ".system"),
}
"""These calls mark a main program, but do no harm on the way to a value that is needed."""


class Role(Enum):
    DEFINITION = auto()
    """The functions need it."""
    UNSURE = auto()
    """It quietly changes what the functions use. It may set that up, or be a demonstration."""
    IDLE = auto()
    """It is quiet, and nothing that the functions use comes of it."""
    MAIN = auto()
    """It belongs to the main program."""


def _is_declaration(node: ast.AST) -> bool:
    return bool(defined_name(node)) or isinstance(node, IMPORTS)


def _is_always_kept(node: ast.stmt) -> bool:
    match node:
        case ast.If(test) if "__name__" in effects_of([test]).reads:
            return True
        case ast.Assign(value=ast.Attribute() as value):
            # `read = sys.stdin.readline` reads nothing yet.
            return STDIN in effects_of([value]).calls
        case ast.Expr(ast.Constant()) | ast.Global() | ast.TypeAlias():
            return True
    return _is_declaration(node)


def _is_endless(node: ast.AST) -> bool:
    match node:
        case ast.While(ast.Constant(value)) if value:
            return not any(isinstance(inner, ast.Break) for inner in outermost(node))
    return False


class Statement:
    """This is one statement at the top of a module, with what running it may do."""

    def __init__(self, node: ast.stmt, functions: OwnFunctions) -> None:
        self.node = node
        self.role = Role.DEFINITION
        self.direct = effects_of([node])
        self.calls_own = functions.has_any(self.direct.calls)
        self.through_calls = functions.effects_of(self.direct.calls)
        self.is_assignment = isinstance(node, _ASSIGNMENTS) and bool(self.direct.binds)
        self.is_always_kept = _is_always_kept(node)
        inside = list(outermost(node))
        self.declarations = [n for n in inside if isinstance(n, ast.stmt) and _is_declaration(n)]
        calls = self.through_calls.calls
        self.writes_files = bool(calls & _WRITES_FILES)
        self.interferes = bool(calls & _INTERFERES) or any(map(_is_endless, inside))
        # A loop that builds a table may check its rows, but one that calls a function is a test.
        tested = inside if self.calls_own else [node]
        checks = any(isinstance(inner, ast.Assert | ast.Raise) for inner in tested)
        self.shows = checks or bool(calls & _SHOWS)


class RoleFinder:
    """Gives each statement its role. `wanted` holds the module's variables that a case reads."""

    def __init__(self, tree: ast.Module, functions: OwnFunctions, wanted: frozenset[str]) -> None:
        self._functions = functions
        self.statements = [Statement(node, functions) for node in tree.body]
        self._code = [statement for statement in self.statements if not statement.is_always_kept]
        imports = (node for node in outermost(tree) if isinstance(node, IMPORTS))
        self._foreign = effects_of(imports).binds | _REFLECTION
        self._variables = {name for statement in self._code for name in statement.direct.binds}
        self._variables -= functions.names | self._foreign
        self.mistaken_for_parameters = set(self._mistaken_for_parameters()) - wanted
        constants = set(filter(str.isupper, self._variables))  # Another module may read these.
        self._needed = functions.reads | functions.names | wanted | constants
        for statement in self.statements:
            if statement.is_always_kept and not isinstance(statement.node, ast.If):
                self._needed |= statement.direct.reads
        if self._needed & _REFLECTION:
            self._needed |= self._variables
        self._state = set(functions.with_state)
        self._follow_dependencies()
        self._assign_roles()

    def _mistaken_for_parameters(self) -> Iterator[str]:
        """Yield each variable that is passed to a function which also reads it as a global.

        Such a function seems right in its demonstration, so that variable must not be left to it.
        """
        nodes = (node for s in self._code if s.calls_own for node in ast.walk(s.node))
        for call in nodes:
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                passed = {argument.id for argument in call.args if isinstance(argument, ast.Name)}
                read = self._functions.effects_of([call.func.id]).reads
                yield from (name for name in passed & read & self._variables if not name.isupper())

    def _touches_state(self, statement: Statement) -> bool:
        direct, through_calls = statement.direct, statement.through_calls
        # A call may change what it is handed, as in `extend(Stack)`.
        handed_over = direct.reads - direct.calls if direct.calls else set()
        if (direct.changes | handed_over) & self._functions.names:
            return True
        mentioned = direct.reads | through_calls.reads | through_calls.binds
        return bool(direct.changes or statement.calls_own) and bool(mentioned & self._state)

    def matters(self, statement: Statement) -> bool:
        """Tell whether running the statement may change what the functions do."""
        if statement.direct.binds & self._needed or self._touches_state(statement):
            return True
        direct = statement.direct
        if statement.is_assignment or (direct.calls and direct.calls <= _SHOWS | _INTERFERES):
            return False
        # It may be a setting, such as `sys.setrecursionlimit(9999)`.
        return bool((direct.calls | direct.changes) & self._foreign)

    def _is_main_program(self, statement: Statement) -> bool:
        if statement.interferes or statement.direct.binds & self.mistaken_for_parameters:
            return True
        # An import may stand with a message for when it fails.
        if statement.declarations or isinstance(statement.node, ast.Delete):
            return False
        if overwritten := statement.direct.binds & self._functions.names:
            # `fib = cache(fib)` wraps a function, but `area = area(2)` loses it.
            value = getattr(statement.node, "value", None)
            if overwritten & statement.direct.calls or not isinstance(value, ast.Call | ast.Name):
                return True
        gives_needed_value = statement.is_assignment and statement.direct.binds & self._needed
        return statement.shows and not gives_needed_value

    def _follow_dependencies(self) -> None:
        """Grow the needed names, and those that may hold state, until nothing is added."""
        size = -1
        while size != (new_size := len(self._needed) + len(self._state)):
            size = new_size
            for statement in reversed(self._code):
                node, direct = statement.node, statement.direct
                if not (isinstance(node, _ASSIGNMENTS) and is_constant(node.value)):
                    self._state |= direct.binds & self._needed & self._variables
                if self._is_main_program(statement):
                    continue
                if direct.reads & self._state - self._functions.names:  # As in `row = grid[0]`.
                    self._state |= direct.binds
                if statement.declarations or self.matters(statement):
                    self._needed |= direct.reads

    def _quiet_role(self, statement: Statement, bound: set[str], last_definition: int) -> Role:
        if statement.declarations:
            return Role.DEFINITION
        if not self.matters(statement):
            # A literal costs nothing, and another module may read it.
            is_literal = statement.is_assignment and not statement.direct.reads
            return Role.DEFINITION if is_literal else Role.IDLE
        is_new_name = statement.is_assignment and not statement.direct.binds & bound
        if is_new_name and not statement.calls_own and statement.direct.binds & self._needed:
            return Role.DEFINITION
        if statement.calls_own:
            is_sure = is_new_name and not self._touches_state(statement)
        else:
            is_sure = statement.node.lineno < last_definition
        return Role.DEFINITION if is_sure else Role.UNSURE

    def _assign_roles(self) -> None:
        definitions = (s.node.lineno for s in self.statements if defined_name(s.node))
        last_definition = max(definitions, default=0)
        bound = set(vars(builtins))
        set_by_main: set[str] = set()
        for statement in self.statements:
            direct = statement.direct
            if statement.is_always_kept:
                statement.role = Role.DEFINITION
            elif self._is_main_program(statement) or (direct.reads - direct.binds) & set_by_main:
                statement.role = Role.MAIN
            else:
                statement.role = self._quiet_role(statement, bound, last_definition)
            if statement.role is Role.MAIN:
                set_by_main |= direct.binds & self._variables
            else:
                set_by_main -= direct.binds
                bound |= direct.binds
