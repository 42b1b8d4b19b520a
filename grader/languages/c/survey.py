"""Survey a C or C++ program by its tokens."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from grader.languages.c import functions
from grader.languages.c.functions import TAGS, Lexeme, Part, closing_index
from grader.languages.rules.call_graph import edges_in_cycles, reachable
from grader.languages.rules.survey import EntryPoints, Survey, Use
from grader.languages.rules.terms import Term, TermKind
from grader.languages.tokens import TokenKind
from grader.text import decode

_KEYWORDS = {
    TermKind.LOOPS: ("for", "while"),
    TermKind.FOR: ("for",),
    TermKind.WHILE: ("while",),
    TermKind.BREAK: ("break",),
    TermKind.CONTINUE: ("continue",),
    TermKind.GOTO: ("goto",),
}
_BEFORE_A_VALUE = {"return", "else", "do", "case", "sizeof", "new", "throw", "co_return"}
_NO_VARIABLE = {"typedef", "using", "template", "extern", "static_assert", "friend", "namespace"}
_CONSTANT = {"const", "constexpr"}
_STREAMS = ("cin", "cout", "cerr")
_NOTHING = Lexeme("", 0)


class _Word(NamedTuple):
    """This is one name or keyword, with what stands around it."""

    file: str
    part: Part
    code: list[Lexeme]
    position: int

    def at(self, offset: int) -> Lexeme:
        index = self.position + offset
        return self.code[index] if 0 <= index < len(self.code) else _NOTHING

    @property
    def text(self) -> str:
        return self.at(0).text

    @property
    def before(self) -> str:
        """Return the two tokens before it, as one text."""
        return self.at(-2).text + self.at(-1).text

    @property
    def is_member(self) -> bool:
        return self.at(-1).text == "." or self.before == "->"

    @property
    def is_called(self) -> bool:
        return self.at(1).text == "("

    @property
    def is_declared(self) -> bool:
        """Tell whether it follows a type, as in `int count`."""
        previous = self.at(-1)
        return previous.kind is TokenKind.WORD and previous.text not in _BEFORE_A_VALUE

    @property
    def is_aliased(self) -> bool:
        """Tell whether it is the `qsort` of `#define S qsort`, or of `void (*s)() = qsort`."""
        is_whole_macro = self.part.is_macro and len(self.code) == 1
        return is_whole_macro or self.before == ")=" or self.at(-3).text == "auto"

    @property
    def is_used_as_variable(self) -> bool:
        is_listed = self.at(-1).text in (",", "*", "&", ">") and self.at(1).text in (",", ";", ")")
        return self.is_declared or is_listed or self.at(1).text in ("=", "[", "+", "-", ".")


def _words(file: str, part: Part) -> Iterator[_Word]:
    """Yield the words that run: not those of a prototype, nor the name in a definition."""
    texts = [lexeme.text for lexeme in part.head]
    if part.name and not part.is_macro:
        code = part.head[texts.index(part.name) + 1 :] + part.body
    else:
        code = part.body or (part.head if "=" in texts else [])
    for position, lexeme in enumerate(code):
        if lexeme.kind is TokenKind.WORD:
            yield _Word(file, part, code, position)


def _is_global_variable(part: Part) -> bool:
    texts = [lexeme.text for lexeme in part.head]
    declared = texts[: texts.index("=")] if "=" in texts else texts
    if part.name or part.member_of or len(declared) < 2 or _NO_VARIABLE.intersection(declared):
        return False
    if _CONSTANT.intersection(declared) or declared[-1] == "}":
        return False
    if "(" in declared:
        # This is a prototype, unless it has a value in its brackets, as `vector<int> v(9)` has.
        inside = part.head[declared.index("(") + 1]
        return inside.text[0].isdigit() or inside.kind is TokenKind.STRING
    return not (declared[0] in (*TAGS, "enum") and len(declared) == 2)


def _lambda_calls_itself(word: _Word) -> bool:
    """Tell whether this is the `f` of `f = [&](int n) { f(n - 1); }`, or of `f(f, n - 1)`."""
    if word.is_called and word.at(2).text == word.text and word.at(3).text in (",", ")"):
        return not word.is_member
    if (word.at(1).text, word.at(2).text) != ("=", "["):
        return False
    code = word.code
    start = next((i for i in range(word.position, len(code)) if code[i].text == "{"), None)
    body = code[start : closing_index(code, start)] if start else []
    return any((a.text, b.text) == (word.text, "(") for a, b in pairwise(body))


def _statement_end(code: list[Lexeme], index: int) -> int:
    """Return the index of the last token of the statement that begins at `index`."""
    while index < len(code) - 1 and code[index].text not in ";{":
        index = closing_index(code, index) + 1 if code[index].text == "(" else index + 1
    index = min(index, len(code) - 1)
    return closing_index(code, index) if code[index].text == "{" else index


def _is_changed_in_place(word: _Word) -> bool:
    """Tell whether this is the `queue` of `queue[tail++]`, `queue[n] = x` or `queue.push(x)`."""
    if word.at(1).text == ".":
        return word.at(2).text.startswith(("push", "emplace", "insert"))
    end = word.position
    while word.at(end - word.position + 1).text == "[":
        end = closing_index(word.code, end + 1)
    texts = [lexeme.text for lexeme in word.code[word.position + 1 : end + 1]]
    after = "".join(lexeme.text for lexeme in word.code[end + 1 : end + 3])
    is_assigned = (after[:1] == "=" and after != "==") or after in ("+=", "|=")
    return bool(texts) and (is_assigned or ("+", "+") in pairwise(texts))


class CSurvey(Survey):
    def __init__(self, files: dict[str, bytes], entry: EntryPoints, *, is_cpp: bool) -> None:
        self._entry, self._is_cpp = entry, is_cpp
        self._parts: list[tuple[str, Part]] = []
        self._headers: list[tuple[str, Lexeme]] = []
        for file, source in files.items():
            code, directives = functions.code_and_directives(decode(source))
            parts = *functions.parts_of(code), *functions.macros_of(directives)
            self._parts += ((file, part) for part in parts)
            lexemes = (lexeme for directive in directives for lexeme in directive)
            self._headers += ((file, each) for each in lexemes if each.kind is TokenKind.HEADER)
        self._words = [word for file, part in self._parts for word in _words(file, part)]
        self._definitions = Counter(part.name for _file, part in self._parts if part.name)

    @cached_property
    def _reached_names(self) -> set[str]:
        """Return the names that running code may mention. The top level is the empty name."""
        graph = defaultdict(set)
        for word in self._words:
            graph[word.part.name].add(word.text)
        # Operators, constructors and destructors are called without their names.
        unnamed = [part.name for _file, part in self._parts if part.name == part.member_of]
        return reachable(graph, ["", "main", "operator", *unnamed, *self._entry.words])

    def _use(self, word: _Word) -> Use:
        return Use(word.file, word.at(0).line, word.part.name in self._reached_names)

    def _named(self, *names: str) -> list[_Word]:
        return [word for word in self._words if word.text in names]

    def _is_variable(self, name: str, words: list[_Word]) -> bool:
        heads = (part.head for _file, part in self._parts if not part.name)
        declared = (pair for head in heads for pair in pairwise([*head, _NOTHING]))
        is_declared_outside = any(a.text == name and b.text in ("", ",", "[") for a, b in declared)
        return is_declared_outside or any(word.is_used_as_variable for word in words)

    def _function_uses(self, name: str) -> Iterator[Use]:
        words = [word for word in self._named(name) if not word.is_member]
        is_variable = self._is_variable(name, words)
        for word in words:
            use = self._use(word)
            if word.before == "::" and word.at(-3).text in ("std", "ranges"):
                yield use
            elif name in self._definitions:
                yield use._replace(is_own=True)
                # In C++, the library's function of the same name may fit the arguments better.
                if self._is_cpp and word.is_called and word.at(4).text == "begin":
                    yield use._replace(is_certain=False)
            elif not is_variable:
                is_template = self._is_cpp and word.at(1).text == "<"
                is_stream = self._is_cpp and name in _STREAMS
                is_certain = word.is_called or word.is_aliased or is_template or is_stream
                yield use._replace(is_certain=is_certain)
            elif word.is_called and not word.is_declared:
                # In C++, this may be a lambda of the student's, or a variable with a constructor.
                yield use._replace(is_certain=not self._is_cpp)

    def _method_uses(self, name: str) -> Iterator[Use]:
        for word in self._named(name):
            if word.is_member and word.is_called:
                use = self._use(word)
                if name in self._definitions or not self._is_cpp:
                    yield use._replace(is_own=True)
                if self._is_cpp:
                    yield use._replace(is_certain=name not in self._definitions)

    def _recursive_calls(self) -> Iterator[Use]:
        def is_certain(word: _Word) -> bool:
            """Tell whether the call can mean only the one function of the student's."""
            is_on_other = word.is_member and word.at(-3).text != "this"
            is_library = word.before == "::" and word.at(-3).text == "std"
            is_only = self._definitions[word.text] == 1 or not self._is_cpp
            return word.is_called and is_only and not (is_on_other or is_library)

        def edge(word: _Word) -> tuple[str, str]:
            return word.part.name, word.text

        calls = [
            word
            for word in self._words
            if word.text in self._definitions
            and not word.is_declared
            and (word.is_called or word.at(1).text in (",", ")", ";", "<", ""))
            and not (word.part.is_macro and word.part.name == word.text)
        ]
        possible = edges_in_cycles(map(edge, calls))
        certain = edges_in_cycles(edge(word) for word in calls if is_certain(word))
        for word in calls:
            if edge(word) in possible:
                yield self._use(word)._replace(
                    is_certain=edge(word) in certain and is_certain(word)
                )
        if self._is_cpp:
            yield from (self._use(word) for word in self._words if _lambda_calls_itself(word))

    def _searches(self, keyword: _Word) -> bool:
        """Tell whether the loop repeats an own function, or adds to what it works through."""
        code, start = keyword.code, keyword.position
        head_end = closing_index(code, start + 1) if keyword.is_called else start
        end = _statement_end(code, head_end + 1)
        inside = [keyword._replace(position=index) for index in range(start + 1, end + 1)]
        is_open_ended = keyword.text != "for" or keyword.at(2).text == ";"
        if is_open_ended and any(w.is_called and w.text in self._definitions for w in inside):
            return True
        if not (is_open_ended or any(word.text in ("for", "while") for word in inside)):
            return False
        counts = Counter(word.text for word in inside)
        return any(counts[word.text] > 1 and _is_changed_in_place(word) for word in inside)

    def _search_steps(self) -> Iterator[Use]:
        yield from (use._replace(is_certain=True) for use in self._recursive_calls())
        loops = filter(self._searches, self._named("for", "while", "do"))
        yield from map(self._use, [*loops, *self._named("next_permutation")])

    def _lambdas(self) -> Iterator[Use]:
        for file, part in self._parts:
            for before, bracket in pairwise([*part.head, *part.body]):
                if bracket.text == "[" and before.text in ("=", "(", ",", "return"):
                    yield Use(file, bracket.line, part.name in self._reached_names)

    def _keyword_uses(self, kind: TermKind) -> Iterator[Use]:
        for word in self._named(*_KEYWORDS.get(kind, ())):
            # `do { } while (0)` only groups statements.
            if [word.at(offset).text for offset in range(4)] != ["while", "(", "0", ")"]:
                yield self._use(word)

    def uses(self, term: Term) -> list[Use]:
        match term.kind:
            case TermKind.CALL:
                return list(self._function_uses(term.name))
            case TermKind.METHOD:
                return list(self._method_uses(term.name))
            case TermKind.IMPORT:
                stem = term.name.removesuffix(".h")
                names = term.name, f"{stem}.h", f"c{stem}"
                return [Use(file, h.line) for file, h in self._headers if h.text[1:-1] in names]
            case TermKind.RECURSION:
                return list(self._recursive_calls())
            case TermKind.SEARCH:
                return list(self._search_steps())
            case TermKind.LAMBDA:
                return list(self._lambdas()) if self._is_cpp else []
            case TermKind.GLOBALS:
                return [Use(f, p.head[0].line) for f, p in self._parts if _is_global_variable(p)]
            case TermKind.CLASSES:
                methods = {p.member_of: (f, p) for f, p in reversed(self._parts) if _is_method(p)}
                return [Use(file, part.head[0].line) for file, part in methods.values()]
        return list(self._keyword_uses(term.kind))

    def may_hide(self, term: Term) -> bool:
        """Tell whether a macro pastes tokens together, which can make any name."""
        bodies = (part.body for _file, part in self._parts if part.is_macro)
        pastes = any(a.text == b.text == "#" for body in bodies for a, b in pairwise(body))
        return pastes and term.kind is TermKind.CALL


def _is_method(part: Part) -> bool:
    """Tell whether this defines or declares a member function. A function pointer is none."""
    texts = [lexeme.text for lexeme in part.head]
    declares = "(" in texts and "=" not in texts and ("(", "*") not in pairwise(texts)
    return bool(part.member_of and (part.name or declares))
