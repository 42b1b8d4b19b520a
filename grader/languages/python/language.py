"""Python programs are run by the same Python as the grader."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator

from grader.languages.language import CompileError, CrashContext, Language, Mutant, Program, Source
from grader.languages.rules.terms import TermKind
from grader.running import interpreter
from grader.running.job import Runner
from grader.running.observation import Crash, Observation, read_events
lazy from grader.languages.python import diagnostics, mutants, program, tokenizer
lazy from grader.languages.python.rules.survey import PythonSurvey
lazy from grader.languages.rules.survey import EntryPoints, Survey
lazy from grader.languages.tokens import Token
lazy from grader.running import packages as installed


class Python(Language, frozen=True):
    def tool(self) -> str:
        return interpreter.EXECUTABLE

    def describe_tool(self) -> str:
        return f"{self.tool()} ({sys.version.split()[0]})"

    def cache_key(self, packages: tuple[str, ...]) -> object:
        return installed.file_stamps(installed.locate(packages))

    def build(self, runner: Runner, source: Source) -> Observation:
        return program.build(runner, source)

    def program(self, source: Source, built: Observation) -> Program:
        return program.PythonProgram.of(source, built)

    def script_command(self, file: str) -> list[str]:
        return [sys.executable, "-X", "utf8", file]

    def tokenize(self, text: str) -> Iterator[Token]:
        return tokenizer.tokenize(text)

    def imported_names(self, text: str) -> Collection[str]:
        return tokenizer.imported_names(text)

    def shadowed_modules(self, files: Iterable[str]) -> list[str]:
        modules = {re.sub(r"(/__init__)?\.py$", "", name) for name in files if name.endswith(".py")}
        return sorted(modules & sys.stdlib_module_names)

    def mutants(self, text: str) -> Iterable[Mutant]:
        return mutants.mutants(text)

    def survey(self, main: str, files: dict[str, bytes], entry: EntryPoints) -> Survey:
        return PythonSurvey(main, files, entry)

    def compile_error(self, built: Observation) -> CompileError | None:
        if crash := read_events(built.report).crash:
            return CompileError(crash.summary, crash.frames[-1] if crash.frames else None)
        return None

    def crash_hints(self, crash: Crash, context: CrashContext) -> list[str]:
        return list(diagnostics.hints(crash, context))

    def crash_doubt(self, crash: Crash, context: CrashContext) -> str:
        return diagnostics.doubt(crash, context)


PYTHON = Python(
    name="python",
    title="Python",
    endings=(".py",),
    line_comment="#",
    self_test="print(2 * int(input()))",
    lexer="PythonLexer",
    needs_installing=False,
    takes_calls=True,
    has_profiler=True,
    term_kinds=frozenset(TermKind) - {TermKind.GOTO},
)
