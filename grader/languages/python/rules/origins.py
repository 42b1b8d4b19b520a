"""Follow a name through imports and assignments to what it stands for, such as `math.sqrt`."""

import ast
import builtins

from grader.languages.python.rules.tree import FileTree

BUILT_INS = frozenset(vars(builtins))
IMPORTERS = frozenset({"builtins.__import__", "importlib.__import__", "importlib.import_module"})

_LONGEST_CHAIN = 30
_MOST_MEANINGS = 20


def text_of(node: ast.AST) -> str:
    """Return the text of a string literal, or an empty text for any other node."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


class Origins:
    """Gives the dotted paths that an expression may stand for. The student's own have none."""

    def __init__(self, tree: FileTree) -> None:
        self._tree = tree
        self._known: dict[ast.AST, set[str]] = {}
        imports = tree.nodes(ast.ImportFrom)
        self._starred = {node.module for node in imports if node.names[0].name == "*"}

    def of(self, node: ast.AST, depth: int = 0) -> set[str]:
        if node not in self._known:
            self._known[node] = set()  # Assignments can go round in a circle.
            if depth < _LONGEST_CHAIN:
                self._known[node] = self._find(node, depth + 1)
        return self._known[node]

    def attribute_name(self, node: ast.AST) -> str:
        """Return the "sort" of `x.sort` and of `getattr(x, "sort")`, or else an empty text."""
        match node:
            case ast.Attribute(ctx=ast.Load()):
                return node.attr
            case ast.Call(func=ast.Name(id="getattr"), args=[_, name, *_]):
                return text_of(name)
        return ""

    def imported_by_call(self, node: ast.Call, depth: int = 0) -> str:
        """Return the "math" of `__import__("math")`, or else an empty text."""
        name = text_of(node.args[0]) if node.args else ""
        return name if name and self.of(node.func, depth) & IMPORTERS else ""

    def _find(self, node: ast.AST, depth: int) -> set[str]:
        if isinstance(node, ast.Name):
            return self._of_name(node, depth)
        if isinstance(node, ast.alias):
            return {self._imported(node)}
        if isinstance(node, ast.Attribute):
            return {f"{path}.{node.attr}" for path in self.of(node.value, depth)}
        if isinstance(node, ast.Call) and (name := self.attribute_name(node)):
            return {f"{path}.{name}" for path in self.of(node.args[0], depth)}
        if isinstance(node, ast.Call) and (module := self.imported_by_call(node, depth)):
            return {module}
        return set()

    def _imported(self, alias: ast.alias) -> str:
        statement = self._tree.parent(alias)
        if isinstance(statement, ast.ImportFrom):
            return f"{'.' * statement.level}{statement.module or ''}.{alias.name}"
        return alias.name if alias.asname else alias.name.partition(".")[0]

    def _of_name(self, name: ast.Name, depth: int) -> set[str]:
        tree = self._tree
        if isinstance(name.ctx, ast.Store):
            statement = tree.parent(name)
            if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
                return self.of(statement.value, depth)
            return set()
        bindings = tree.bindings_of(name)
        if bindings and not self._is_read_before_binding(name, bindings[0]):
            found = (self.of(binding, depth) for binding in bindings[:_MOST_MEANINGS])
            return set(sorted(set().union(*found))[:_MOST_MEANINGS])
        if name.id == "__builtins__":
            return {"builtins"}
        paths = {f"{module}.{name.id}" for module in self._starred}
        return paths | {f"builtins.{name.id}"} if name.id in BUILT_INS else paths

    def _is_read_before_binding(self, name: ast.Name, first: ast.AST) -> bool:
        """Tell whether this is the built-in function of a top-level `sum = sum(numbers)`."""
        tree = self._tree
        is_taken = tree.is_called(name) or isinstance(tree.parent(name), ast.Assign)
        if not is_taken or tree.around[name].namespace is not tree.module:
            return False
        if tree.around[first].namespace is not tree.module:
            return False
        statement = tree.parent(first)
        if isinstance(statement, ast.Assign):
            end = statement.end_lineno or 0, statement.end_col_offset or 0
            return (name.lineno, name.col_offset) < end
        return name.lineno < getattr(first, "lineno", 0)
