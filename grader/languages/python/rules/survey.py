"""Survey a Python program: by its syntax trees, and by watched runs where they leave doubt."""

import ast
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

import msgspec

from grader.languages.python.rules import constructs
from grader.languages.python.rules.origins import BUILT_INS, Origins
from grader.languages.python.rules.reach import Reach, mentions
from grader.languages.python.rules.tree import FUNCTIONS, FileTree
from grader.languages.rules.survey import EntryPoints, Survey, Use, WatchSubject
from grader.languages.rules.terms import NAMED_KINDS, Term, TermKind
from grader.running.observation import Count, Event, Observation
from grader.text import decode

_REFLECTION = {
    *("eval", "exec", "getattr", "globals", "locals", "vars"),
    *("__import__", "import_module", "__builtins__", "builtins", "modules"),
    *("__dict__", "__getattribute__", "attrgetter", "methodcaller"),
}
"""With these names, a program can get at a function without writing the function's name."""
_TYPE_TESTS = ("isinstance", "issubclass")


class Used(Event, tag="used"):
    """A watched run saw a call, a method, an import or recursion. See child/python/watcher.py."""

    kind: str
    name: str
    file: str
    line: Count


def _used_events(run: Observation) -> Iterator[Used]:
    for line in run.report.splitlines():
        with suppress(msgspec.DecodeError, RecursionError, UnicodeDecodeError):
            yield msgspec.json.decode(line, type=Used)


def _parse(source: bytes) -> ast.Module | None:
    """Parse a file as a run reads it. One that Python cannot parse cannot be run either."""
    with warnings.catch_warnings(action="ignore"):
        for form in (source, decode(source).encode()):
            with suppress(SyntaxError, ValueError):
                return ast.parse(form)
    return None


def _is_function(path: str, wanted: str) -> bool:
    """Tell whether `math.sqrt` is meant by `sqrt` or by `math.sqrt`. Inner modules do not count."""
    package, name = path.partition(".")[0], path.rpartition(".")[2]
    if "." not in wanted:
        return name == wanted and "." in path
    return package.lstrip("_") == wanted.partition(".")[0] and name == wanted.rpartition(".")[2]


def _is_module(path: str, wanted: str) -> bool:
    return f"{path}.".startswith(f"{wanted}.")


def _means_method(term: Term) -> bool:
    """Take `sort` for `.sort` too, since no built-in function has that name."""
    is_bare = term.kind is TermKind.CALL and term.name not in BUILT_INS
    return is_bare or term.kind is TermKind.METHOD


def _is_type_test(tree: FileTree, node: ast.AST) -> bool:
    """Tell whether a name is only compared with, as `set` is in `isinstance(x, set)`."""
    parent = tree.parent(node)
    while isinstance(parent, ast.Tuple | ast.BinOp):
        node, parent = parent, tree.parent(parent)
    if isinstance(parent, ast.Call) and parent.func is not node:
        return getattr(parent.func, "id", "") in _TYPE_TESTS
    return isinstance(parent, ast.Compare | ast.MatchClass)


def _evaluates_input(tree: FileTree, node: ast.AST) -> bool:
    """Tell whether this is the `eval` of `eval(input())`, which runs only what a case types."""
    match tree.parent(node):
        case ast.Call(func=ast.Name(id="eval"), args=[ast.Call(func=ast.Name(id="input") as read)]):
            return not tree.bindings_of(read)
    return False


class PythonSurvey(Survey):
    def __init__(self, main: str, files: dict[str, bytes], entry: EntryPoints) -> None:
        parsed = {name: _parse(source) for name, source in files.items()}
        self._trees = [FileTree(name, root) for name, root in parsed.items() if root]
        self._reach = Reach(self._trees, main, entry)
        self._origins = {tree: Origins(tree) for tree in self._trees}
        modules = {name.partition("/")[0].removesuffix(".py") for name in files}
        self._own_modules = modules.difference(sys.builtin_module_names)

    @cached_property
    def _reflects(self) -> bool:
        return any(
            name in _REFLECTION and not _evaluates_input(tree, node)
            for tree in self._trees
            for node, name in mentions(tree)
        )

    def _use(self, tree: FileTree, node: ast.AST) -> Use:
        # In a chain of calls over several lines, the method's name is on the last.
        line = getattr(node, "end_lineno" if isinstance(node, ast.Attribute) else "lineno")
        if self._reach.includes(tree, node):
            return Use(tree.file, line)
        # A decorator or reflection can call a function that nothing mentions.
        owner = tree.around[node].owner
        if owner and (self._reflects or getattr(owner, "decorator_list", None)):
            return Use(tree.file, line, is_certain=False)
        return Use(tree.file, line, is_reached=False)

    def _is_own(self, path: str) -> bool:
        return path.startswith(".") or path.partition(".")[0] in self._own_modules

    @cached_property
    def _own_attributes(self) -> set[str]:
        """Return the names of the student's own methods and fields."""
        names = set()
        for tree in self._trees:
            names |= {n.attr for n in tree.nodes(ast.Attribute) if isinstance(n.ctx, ast.Store)}
            for node in tree.nodes(ast.ClassDef):
                names.update(tree.around[node.body[0]].namespace.bindings)
        return names

    def _function_uses(self, tree: FileTree, wanted: str) -> Iterator[Use]:
        for node in tree.nodes(ast.Name, ast.Attribute, ast.Call):
            if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
                continue
            paths = {p for p in self._origins[tree].of(node) if _is_function(p, wanted)}
            if not all(map(self._is_own, paths)):
                if not _is_type_test(tree, node):
                    yield self._use(tree, node)
            elif paths or (isinstance(node, ast.Name) and node.id == wanted):
                yield from self._own_function_uses(tree, node)

    def _own_function_uses(self, tree: FileTree, node: ast.AST) -> Iterator[Use]:
        use = self._use(tree, node)
        bindings = tree.bindings_of(node) if isinstance(node, ast.Name) else []
        if tree.is_called(node) or any(isinstance(binding, FUNCTIONS) for binding in bindings):
            yield use._replace(is_own=True)
            # The name may be the library's still, as it is after `del` or under a false condition.
            if not isinstance(node, ast.Name) or tree.home_of(node) in (tree.module, None):
                yield use._replace(is_certain=False)

    def _method_uses(self, tree: FileTree, wanted: str) -> Iterator[Use]:
        origins = self._origins[tree]
        for node in tree.nodes(ast.Attribute, ast.Call):
            if origins.attribute_name(node) != wanted:
                continue
            use, paths = self._use(tree, node), origins.of(node)
            if wanted in self._own_attributes or (paths and all(map(self._is_own, paths))):
                yield use._replace(is_own=True)
                yield use._replace(is_certain=False)
            else:
                yield use

    def _import_uses(self, tree: FileTree, wanted: str) -> Iterator[Use]:
        origins = self._origins[tree]
        found: list[tuple[ast.AST, str]] = []
        for alias in tree.nodes(ast.alias):
            is_plain = isinstance(tree.parent(alias), ast.Import)
            found += ((alias, path) for path in ([alias.name] if is_plain else origins.of(alias)))
        found += ((call, origins.imported_by_call(call)) for call in tree.nodes(ast.Call))
        for node, path in found:
            if _is_module(path, wanted):
                yield self._use(tree, node)._replace(is_own=self._is_own(path))

    def _uses_in(self, tree: FileTree, term: Term) -> Iterator[Use]:
        if term.kind is TermKind.IMPORT:
            yield from self._import_uses(tree, term.name)
        elif term.kind in NAMED_KINDS:
            if term.kind is TermKind.CALL:
                yield from self._function_uses(tree, term.name)
            if _means_method(term):
                yield from self._method_uses(tree, term.name)
        else:
            uses = (self._use(tree, node) for node in constructs.find(tree, term.kind))
            if term.kind in (TermKind.DOCSTRINGS, TermKind.MAIN_GUARD):
                uses = (Use(use.file, use.line) for use in uses)
            yield from uses

    def uses(self, term: Term) -> list[Use]:
        return [use for tree in self._trees for use in self._uses_in(tree, term)]

    def omissions(self, term: Term) -> list[Use]:
        finders = {
            TermKind.DOCSTRINGS: constructs.lacking_docstrings,
            TermKind.MAIN_GUARD: constructs.outside_main_guard,
        }
        if not (find := finders.get(term.kind)):
            return []
        return [self._use(tree, node) for tree in self._trees for node in find(tree)]

    def may_hide(self, term: Term) -> bool:
        if self.watch_subject(term) == "recursion":
            is_split = len(self._trees) > 1
            return (
                self._reflects or is_split or any(map(constructs.may_hide_recursion, self._trees))
            )
        return term.kind in NAMED_KINDS and self._reflects

    def watch_subject(self, term: Term) -> WatchSubject | None:
        if term.kind in (TermKind.RECURSION, TermKind.SEARCH):
            return "recursion"
        return "calls" if term.kind in NAMED_KINDS else None

    def _is_term(self, event: Used, term: Term) -> bool:
        match event.kind:
            case "call":
                is_wanted = term.kind is TermKind.CALL and _is_function(event.name, term.name)
                return is_wanted and not self._is_own(event.name)
            case "method":
                return _means_method(term) and event.name == term.name
            case "import":
                is_wanted = term.kind is TermKind.IMPORT and _is_module(event.name, term.name)
                return is_wanted and not self._is_own(event.name)
        return self.watch_subject(term) == "recursion"

    def uses_in_run(self, term: Term, run: Observation) -> list[Use]:
        uses, trees = [], {tree.file: tree for tree in self._trees}
        for event in _used_events(run):
            if event.file in trees and self._is_term(event, term):
                is_aside = self._reach.is_demonstration(trees[event.file], event.line)
                is_reached = event.kind != "recursion on import" and not is_aside
                uses.append(Use(event.file, event.line, is_reached))
        return uses
