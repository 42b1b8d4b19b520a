"""Build a program from C or C++ source, with shim.c linked in."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from grader.languages.c import linking, shortcuts
from grader.languages.c.dialect import Dialect
from grader.languages.c.toolchain import find_compiler, run_compiler
from grader.languages.language import Source
from grader.limits import Limits
from grader.running import addresses
from grader.running.job import Runner, RunnerError
from grader.running.observation import Observation
from grader.running.resource_limits import stack_size
from grader.text import decode
from grader.translation import _

PROGRAM = "program.exe"

_SHIM_OBJECT, _LENIENT = "grader-shim.o", "grader-lenient.h"
# Locals start at zero with gcc 12 and clang 16. Older clangs ask for the second flag too.
_ZEROING = "-ftrivial-auto-var-init=zero"
_WAYS_TO_ZERO = (
    (_ZEROING,),
    (_ZEROING, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"),
    (),
)
_WRAPPED = "freopen freopen64 srand srandom srand48 _ZNSt13random_device9_M_getvalEv"

# Only on Linux can the stack be enlarged when the program is run.
_STACK = f"{stack_size(Limits()):#x}"
_LINKER_OPTIONS = {
    "linux": [f"-Wl,--wrap={name}" for name in _WRAPPED.split()],
    "darwin": [f"-Wl,-stack_size,{_STACK}"],
    "win32": [f"-Wl,--stack,{_STACK}"],
}


class _Shim(NamedTuple):
    code: bytes
    zeroing: tuple[str, ...]
    """The flags that make its compiler zero all locals; none if it cannot."""


_shims: dict[str, _Shim] = {}
_proven: set[str] = set()


def _require(built: Observation, compiler: str) -> None:
    if built.exit_status or not built.written:
        cause = _(
            "The compiler {compiler} does not work here: {why}\n"
            "Put a newer or more complete one first on PATH."
        )
        why = decode(built.stderr)[-1000:].strip()
        raise RunnerError(cause.format(compiler=compiler, why=why))


def _shim(runner: Runner, compiler: str) -> _Shim:
    """Compile shim.c, once. That shows that the compiler works, before a student is blamed."""
    if compiler not in _shims:
        files = {"shim.c": Path(__file__).with_name("shim.c").read_bytes()}
        for zeroing in _WAYS_TO_ZERO:
            options = [*zeroing, "-fPIC", "-c", "-xc", "shim.c"]
            built = run_compiler(runner, compiler, options, files, _SHIM_OBJECT)
            if not built.exit_status:
                break
        _require(built, compiler)
        _shims[compiler] = _Shim(built.written[_SHIM_OBJECT], zeroing)
    return _shims[compiler]


def arguments(language: Dialect, inputs: Sequence[str]) -> list[str]:
    """Return the compiler's arguments for building one program from these files."""
    files = [f"./{name}" if name[0] in "-@" else name for name in inputs]
    return [*language.flags, *files, *language.libraries]


def _build(
    runner: Runner, language: Dialect, source: Source, flags: tuple[str, ...]
) -> Observation:
    compiler = find_compiler(language)
    language = structs.replace(language, flags=(*language.flags, *flags))
    files = source.files | {name: text.encode() for name, text in source.texts().items()}
    names = linking.units(language, source.main, files)
    for name in names:
        files |= {path: files[file] for path, file in linking.included(name, files).items()}
    files[_SHIM_OBJECT] = _shim(runner, compiler).code
    options = arguments(language, [*names, _SHIM_OBJECT]) + _LINKER_OPTIONS.get(sys.platform, [])
    if not language.is_cpp:
        files[_LENIENT] = Path(__file__).with_name("lenient.h").read_bytes()
        options += ["-include", _LENIENT]
    if shortcuts.apply_to(compiler):
        with suppress(RunnerError):
            codes = [files[name] for name in names]
            quick, aids = shortcuts.prepare(runner, compiler, language, codes)
            built = run_compiler(runner, compiler, quick + options, files | aids, PROGRAM)
            if shortcuts.is_conclusive(built):
                return built
    built = run_compiler(runner, compiler, options, files, PROGRAM)
    if not (built.exit_status or built.exceeded):
        shortcuts.give_up(compiler)
    return built


def build(runner: Runner, language: Dialect, source: Source) -> Observation:
    compiler = find_compiler(language)
    zeroing = _shim(runner, compiler).zeroing
    built = _build(runner, language, source, zeroing)
    if built.exit_status and compiler not in _proven:
        # A compiler that is too old for the flags, or cannot link, is not the student's fault.
        name = f"empty{language.endings[0]}"
        empty = Source(language=language, main=name, module="", files={name: b"int main() {}"})
        _require(_build(runner, language, empty, zeroing), compiler)
        _proven.add(compiler)
    built.may_vary = not (zeroing and addresses.can_be_fixed())
    built.reads_unset_locals = not zeroing and b"uninitialized]" in built.stderr
    return built


def build_without_zeroing(runner: Runner, language: Dialect, source: Source) -> Observation | None:
    """Build as plain gcc would. Return None unless the locals are large enough to matter."""
    warnings = ("-Wframe-larger-than=1024", "-Wvla")
    built = _build(runner, language, source, warnings)
    has_large_locals = b"[-Wframe-larger-than" in built.stderr or b"[-Wvla" in built.stderr
    return built if has_large_locals and built.written and not built.exit_status else None
