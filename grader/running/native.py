"""From C or C++ source to a program, with shim.c linked in."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from grader.limits import Limits
from grader.running import linking, shortcuts, toolchain
from grader.running.backstops import stack_size
from grader.running.job import Job, Runner, RunnerError
from grader.running.observation import Observation
from grader.running.programs import Program, Source
from grader.running.toolchain import find_compiler, run_compiler
from grader.text import decode
from grader.translation import _

PROGRAM = "program.exe"

_SHIM_OBJECT, _LENIENT = "grader-shim.o", "grader-lenient.h"
_VOID_MAIN = re.compile(rb"\bvoid\s+main\s*\(")
# These look into the next line before its prompt has been printed.
_READS_AHEAD = re.compile(rb'scanf\s*\([^"]{0,20}"[^"\n]{0,200}(?: |\\n)"|>>\s*(?:std::)?ws\b')
_WIDE_INPUT = re.compile(rb"\b(?:wcin|f?wscanf|fgetw[cs]|getwc(?:har)?)\b")

# Only on Linux can the stack be enlarged when the program is run.
_STACK = f"{stack_size(Limits()):#x}"
_LINKER_OPTIONS = {
    "linux": ["-Wl,--wrap=freopen,--wrap=freopen64"],
    "darwin": [f"-Wl,-stack_size,{_STACK}"],
    "win32": [f"-Wl,--stack,{_STACK}"],
}

_shims: dict[str, bytes] = {}
_proven: set[str] = set()


def _require(built: Observation, compiler: str) -> None:
    if built.exit_status or not built.written:
        cause = _(
            "The compiler {compiler} does not work here: {why}\n"
            "Put a newer or more complete one first on PATH."
        )
        why = decode(built.stderr)[-1000:].strip()
        raise RunnerError(cause.format(compiler=compiler, why=why))


def _shim(runner: Runner, compiler: str) -> bytes:
    """Building it also shows that the compiler works, before a student is blamed for anything."""
    if compiler not in _shims:
        files = {"shim.c": Path(__file__).with_name("shim.c").read_bytes()}
        built = run_compiler(
            runner, compiler, ["-fPIC", "-c", "-xc", "shim.c"], files, _SHIM_OBJECT
        )
        _require(built, compiler)
        _shims[compiler] = built.written[_SHIM_OBJECT]
    return _shims[compiler]


def _build(runner: Runner, compiler: str, source: Source) -> Observation:
    language = source.language
    files = source.files | {name: text.encode() for name, text in source.texts().items()}
    names = linking.units(source.main, files)
    for name in names:
        files |= {path: files[file] for path, file in linking.included(name, files).items()}
    files[_SHIM_OBJECT] = _shim(runner, compiler)
    units = [f"./{name}" if name[0] in "-@" else name for name in names]
    arguments = [*language.flags, *units, _SHIM_OBJECT, *language.libraries]
    arguments += _LINKER_OPTIONS.get(sys.platform, [])
    if language.name == "c":
        files[_LENIENT] = Path(__file__).with_name("lenient.h").read_bytes()
        arguments += ["-include", _LENIENT]
    if shortcuts.apply_to(compiler):
        with suppress(RunnerError):
            codes = [files[name] for name in names]
            options, aids = shortcuts.prepare(runner, compiler, language, codes)
            built = run_compiler(runner, compiler, options + arguments, files | aids, PROGRAM)
            if shortcuts.is_conclusive(built):
                return built
    built = run_compiler(runner, compiler, arguments, files, PROGRAM)
    if not (built.exit_status or built.exceeded):
        shortcuts.give_up(compiler)
    return built


def build(runner: Runner, source: Source) -> Observation:
    language, compiler = source.language, find_compiler(source.language)
    built = _build(runner, compiler, source)
    if built.exit_status and compiler not in _proven:
        # A compiler that is too old for the flags, or cannot link, is not the student's fault.
        name = f"empty{language.endings[0]}"
        empty = Source(language=language, main=name, module="", files={name: b"int main() {}"})
        _require(_build(runner, compiler, empty), compiler)
        _proven.add(compiler)
    return built


def program(source: Source, built: Observation) -> Program:
    compiler, main = find_compiler(source.language), source.files[source.main]
    task = toolchain.task([os.path.join(os.curdir, PROGRAM)], compiler)
    # The shim needs glibc, and its standard input cannot be read as wide characters.
    paces = b"PACED_INPUT" in built.written[PROGRAM] and not _WIDE_INPUT.search(main)
    template = Job(
        task=task,
        limits=Limits(),
        files=source.files | built.written,
        executable=PROGRAM,
        readable=toolchain.runtime_libraries(compiler),
    )
    return Program(
        template=template,
        lacks_exit_status=bool(_VOID_MAIN.search(main)),
        shim_paces=paces,
        reads_unknown=not paces or bool(_READS_AHEAD.search(main)),
    )
