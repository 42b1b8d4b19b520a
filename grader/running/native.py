"""Compiled languages: finding the compiler, and building with it under the same confinement."""

import os
import re
import shutil
import sys
from functools import cache
from pathlib import Path
from typing import Any

from grader.languages import Language
from grader.limits import Limits
from grader.running import interpreter, linking
from grader.running.backstops import stack_size
from grader.running.job import Job, Runner, RunnerError
from grader.running.observation import Observation
from grader.running.programs import BUILD_LIMITS, Program, Source
from grader.text import decode
from grader.translation import _

PROGRAM = "program.exe"

_SHIM_OBJECT = "grader-shim.o"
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

_INSTALL = {
    "darwin": "xcode-select --install",
    "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
}

_shims: dict[str, bytes] = {}
_proven: set[str] = set()


def find_compiler(language: Language) -> str:
    return _find_compiler(language, os.environ.get("PATH", ""))


@cache
def _find_compiler(language: Language, path: str) -> str:
    for name in language.compilers:
        for folder in path.split(os.pathsep):
            found = shutil.which(name, path=folder)
            # ccache would need to write in the teacher's home folder.
            if found and Path(found).resolve().stem != "ccache":
                return os.path.abspath(found)
    cause = _("No {language} compiler was found. Install {names} (as with “{command}”).")
    names = _(" or ").join(language.compilers[:2])
    command = _INSTALL.get(sys.platform, f"apt install {language.install}")
    raise RunnerError(cause.format(language=language.title, names=names, command=command))


def compiler_identity(language: Language) -> tuple[str, int, int]:
    path = os.path.realpath(find_compiler(language))
    status = os.stat(path)
    return path, status.st_size, status.st_mtime_ns


def _prefix(compiler: str) -> str:
    return str(Path(compiler).resolve().parent.parent)


@cache
def _toolchain(compiler: str) -> tuple[str, ...]:
    prefixes = ("", "/usr", _prefix(compiler))
    folders = ("bin", "include", "lib", "lib64", "libexec")
    targets = [str(path) for prefix in prefixes[1:] for path in Path(prefix).glob("*-linux-*")]
    return (*(f"{prefix}/{folder}" for prefix in prefixes for folder in folders), *targets)


def _task(command: list[str], compiler: str) -> dict[str, Any]:
    path = os.pathsep.join([os.path.dirname(compiler), interpreter.SYSTEM_PATH])
    return {"kind": "execute", "command": command, "environment": {"PATH": path}}


def _compile(
    runner: Runner, compiler: str, arguments: list[str], files: dict[str, bytes], output: str
) -> Observation:
    task = _task([compiler, "-pipe", *arguments, "-o", output], compiler)
    readable = _toolchain(compiler)
    return runner.run(
        Job(task=task, limits=BUILD_LIMITS, files=files, collect=(output,), readable=readable)
    )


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
        built = _compile(runner, compiler, ["-fPIC", "-c", "-xc", "shim.c"], files, _SHIM_OBJECT)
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
    return _compile(runner, compiler, arguments, files, PROGRAM)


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
    task = _task([os.path.join(os.curdir, PROGRAM)], compiler)
    # The shim's standard input cannot be read as wide characters.
    task["may_pace"] = not _WIDE_INPUT.search(main)
    has_shim = b"PACED_INPUT" in built.written[PROGRAM]  # It needs glibc.
    template = Job(
        task=task,
        limits=Limits(),
        files=source.files | built.written,
        executable=PROGRAM,
        readable=_runtime_libraries(compiler),
    )
    return Program(
        template=template,
        lacks_exit_status=bool(_VOID_MAIN.search(main)),
        reads_unknown=not (has_shim and task["may_pace"]) or bool(_READS_AHEAD.search(main)),
    )


@cache
def _runtime_libraries(compiler: str) -> tuple[str, ...]:
    from grader.running.sandbox.paths import shared_libraries

    return tuple(shared_libraries(_prefix(compiler)))
