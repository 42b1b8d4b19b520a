"""C and C++ programs are built with gcc or clang."""

import re
from collections.abc import Iterator, Sequence

from grader.languages.c.dialect import Dialect
from grader.languages.language import CompileError, Program, Source
from grader.languages.rules.terms import TermKind
from grader.running.job import Runner
from grader.running.observation import Observation
from grader.text import decode
lazy from grader.languages.c import building, linking, tokenizer, toolchain
lazy from grader.languages.c.program import CompiledProgram
lazy from grader.languages.c.survey import CSurvey
lazy from grader.languages.rules.survey import EntryPoints, Survey
lazy from grader.languages.tokens import Token
lazy from grader.running import addresses

_COMPILER_ERROR = r"(?m)^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)"
_LINKER_ERROR = r"(?:undefined reference|multiple definition).*"

# Some compilers refuse what others only warn of, and a mark must not depend on which one is here.
_ONLY_WARNINGS = (
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-type",
)
_HEADERS = (".h", ".hpp")
_ONLY_IN_PYTHON = {TermKind.COMPREHENSIONS, TermKind.DOCSTRINGS, TermKind.MAIN_GUARD}
_CPP_TERMS = frozenset(TermKind) - _ONLY_IN_PYTHON
_C_TERMS = _CPP_TERMS - {TermKind.METHOD, TermKind.CLASSES, TermKind.LAMBDA}


class CFamily(Dialect, frozen=True):
    def tool(self) -> str:
        return toolchain.find_compiler(self)

    def cache_key(self, packages: tuple[str, ...]) -> object:
        return super().cache_key(packages), addresses.can_be_fixed()

    def build(self, runner: Runner, source: Source) -> Observation:
        return building.build(runner, self, source)

    def program(self, source: Source, built: Observation) -> Program:
        return CompiledProgram.of(self, source, built)

    def compile_command(self, files: Sequence[str], output: str) -> list[str]:
        return [self.tool(), "-w", *building.arguments(self, files), "-o", output]

    def is_code(self, file: str) -> bool:
        """Accept both dialects, since a program in either may include a file in the other."""
        return C.has_ending(file) or CPP.has_ending(file) or file.endswith(self.header_endings)

    def tokenize(self, text: str) -> Iterator[Token]:
        return tokenizer.tokenize(text)

    def linked_files(self, main: str, files: dict[str, bytes]) -> set[str]:
        return linking.with_included(linking.units(self, main, files), files) - {main}

    def survey(self, main: str, files: dict[str, bytes], entry: EntryPoints) -> Survey:
        return CSurvey(files, entry, is_cpp=self.is_cpp)

    def compile_error(self, built: Observation) -> CompileError | None:
        output = decode(built.stderr)
        if match := re.search(_COMPILER_ERROR, output):
            return CompileError(match[3], (match[1].removeprefix("./"), int(match[2][:9]), ""))
        if match := re.search(_LINKER_ERROR, output):
            return CompileError(match[0])
        return None


C = CFamily(
    name="c",
    title="C",
    endings=(".c",),
    header_endings=_HEADERS,
    line_comment="//",
    self_test='#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }',
    lexer="CLexer",
    is_compiled=True,
    compilers=("gcc", "clang", "cc"),
    flags=("-std=gnu11", "-O2", "-Wall", "-pthread", *_ONLY_WARNINGS),
    libraries=("-lm",),
    debian_package="gcc",
    term_kinds=_C_TERMS,
)

CPP = CFamily(
    name="cpp",
    title="C++",
    endings=(".cpp", ".cc", ".cxx"),
    header_endings=_HEADERS,
    line_comment="//",
    self_test="#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
    lexer="CppLexer",
    is_compiled=True,
    compilers=("g++", "clang++", "c++"),
    flags=("-std=gnu++20", "-O2", "-Wall", "-pthread"),
    debian_package="g++",
    term_kinds=_CPP_TERMS,
    is_cpp=True,
)
