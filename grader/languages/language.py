"""This is the protocol that every language implements. docs/languages.md shows how to add one."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, structs
lazy import pygments.lexers

from grader.languages.rules.terms import TermKind
from grader.limits import Limits
from grader.running.child.tasks import Execute
from grader.running.job import Job, Runner
from grader.running.observation import CodeLocation, Crash, Observation
from grader.running.stimulus import Stimulus
from grader.text import decode
from grader.translation import _
lazy from grader.languages import tokens
lazy from grader.languages.rules.survey import EntryPoints, Survey
lazy from grader.languages.tokens import Token

BUILD_LIMITS = Limits(time=30, wall=60, memory=2048, output=64, files=256)


def shadowing_hint(module: str) -> str:
    hint = _("Your {module}.py hides Python's own module {module}. Give the file another name.")
    return hint.format(module=module)


class Source(Struct, kw_only=True):
    """A source is the files that one student handed in for one exercise."""

    language: Language
    main: str
    module: str
    """The name that `main` is imported under."""
    files: dict[str, bytes]
    packages: tuple[str, ...] = ()

    def texts(self) -> dict[str, str]:
        """Return the code among the files, as text for people to read."""
        code = filter(self.language.is_code, self.files)
        return {name: re.sub("\r\n?", "\n", decode(self.files[name])) for name in code}


class Program(Struct, kw_only=True):
    """A program has been built, and can be run on any stimulus."""

    template: Job
    """A job that lacks only its limits and its input."""

    def job(self, stimulus: Stimulus) -> Job:
        task = self.template.task
        if isinstance(task, Execute):
            task = Execute(command=[*task.command, *stimulus.args], environment=task.environment)
        return structs.replace(
            self.template,
            task=task,
            limits=stimulus.limits,
            files=stimulus.folder_with(self.template.files),
            stdin=stimulus.stdin.encode(),
            collect=stimulus.output_files,
            collect_any_case=stimulus.loose_file_names,
        )

    def run(self, runner: Runner, stimulus: Stimulus) -> Observation:
        """Run the program. A language that can report when input is read overrides this."""
        seen = runner.run(self.job(stimulus))
        seen.reads_unknown = True
        return seen

    def may_hide_prompts(self, stimulus: Stimulus, seen: Observation) -> bool:
        """Tell whether a thorough run might find prompts that this one did not."""
        return False


class CompileError(NamedTuple):
    message: str
    location: CodeLocation | None = None


class Mutant(NamedTuple):
    line: int
    label: str
    """Made of the code itself, so that it outlasts changes elsewhere in the file."""
    source: str


class Language(Struct, frozen=True, kw_only=True):
    """A subclass implements `tool` and `program`. All other methods have a usable default."""

    name: str
    """As specs write it."""
    title: str
    endings: tuple[str, ...]
    """Those of its programs, the usual one first."""
    line_comment: str
    self_test: str
    """A program that reads a whole number and prints its double, for `grader doctor`."""
    lexer: str = "TextLexer"
    """The name of a class in pygments.lexers."""
    header_endings: tuple[str, ...] = ()
    is_compiled: bool = False
    needs_installing: bool = True
    """Its tool may be missing on a machine where the grader is sound."""
    takes_calls: bool = False
    """Its programs can be run on a stimulus with a `call` or a `test`."""
    has_profiler: bool = False
    term_kinds: frozenset[TermKind] = frozenset()
    """What its programs can have, and a rule can so require."""

    # Building and running

    def tool(self) -> str:
        """Return the path of the compiler or interpreter, or raise RunnerError if it is missing."""
        raise NotImplementedError

    def describe_tool(self) -> str:
        return self.tool()

    def cache_key(self, packages: tuple[str, ...]) -> object:
        """Return what on this machine can change an observation, in a form that msgspec encodes."""
        path = os.path.realpath(self.tool())
        status = os.stat(path)
        return path, status.st_size, status.st_mtime_ns

    def build(self, runner: Runner, source: Source) -> Observation:
        """Compile the source through the runner. An exit status other than 0 is a compile error."""
        return Observation()

    def program(self, source: Source, built: Observation) -> Program:
        """Return the program that a successful `build` gave."""
        raise NotImplementedError

    def compile_command(self, files: Sequence[str], output: str) -> list[str]:
        """Return a command that compiles files of the teacher's, if the language is compiled."""
        raise NotImplementedError

    def script_command(self, file: str) -> list[str]:
        """Return a command that runs a file of the teacher's, if the language is interpreted."""
        return [self.tool(), file]

    # Reading source

    def has_ending(self, file: str) -> bool:
        return file.lower().endswith(self.endings)

    def is_code(self, file: str) -> bool:
        """Tell whether a file can be part of a program's source."""
        return self.has_ending(file) or file.endswith(self.header_endings)

    def pygments_lexer(self) -> Any:
        return getattr(pygments.lexers, self.lexer)()

    def tokenize(self, text: str) -> Iterator[Token]:
        """Yield tokens whose texts add up to `text`, even if the code is faulty."""
        return tokens.from_pygments(self.pygments_lexer(), text)

    def linked_files(self, main: str, files: dict[str, bytes]) -> set[str]:
        """Return the other files that are built together with `main`."""
        return set()

    def imported_names(self, text: str) -> Collection[str]:
        """Return the words by which the code may load other files or folders as modules."""
        return ()

    def shadowed_modules(self, files: Iterable[str]) -> list[str]:
        """Return the standard modules that are hidden by files of the same name."""
        return []

    def mutants(self, text: str) -> Iterable[Mutant]:
        """Return copies of a program with one small change each."""
        return ()

    def survey(self, main: str, files: dict[str, bytes], entry: EntryPoints) -> Survey | None:
        """Survey the student's own files for the rules. With None, a teacher must judge them."""
        return None

    # Explaining failures

    def compile_error(self, built: Observation) -> CompileError | None:
        """Return the first error of a failed build, if its output names one."""
        return None

    def crash_hints(self, crash: Crash, context: CrashContext) -> list[str]:
        """Return advice for the student whose program crashed."""
        return []

    def crash_doubt(self, crash: Crash, context: CrashContext) -> str:
        """Return why the crash may be the grader's fault, or an empty text."""
        return ""


class CrashContext(NamedTuple):
    """This is what is known of a crashed run's case, and of the student's files."""

    input_files: Collection[str]
    output_files: Collection[str]
    is_call: bool
    handed_in: Sequence[str]
    """The paths of all the student's files, used or not."""
    shadowed: Sequence[str]
