"""Make gcc build the same program sooner. If a shortcut may have spoilt a build, it is redone."""

import os
import re
import shutil
import sys
from collections import Counter

from msgspec import structs

from grader.languages.c import toolchain
from grader.languages.c.dialect import Dialect
from grader.languages.c.outline import tokens_of
from grader.languages.language import BUILD_LIMITS
from grader.running.job import Runner
from grader.running.observation import Observation

_SPECS, _HEADER, _PRECOMPILED = "grader.specs", "grader-common.h", "grader-common.h.gch"

_ERROR_IN_CODE = re.compile(rb":\d+:\d+: error: ")

_SLOW_HEADERS = (b"bits/stdc++.h", b"iostream")
_STANDARD_HEADER = re.compile(r"<(\w+(?:\.h)?|bits/stdc\+\+\.h)>")
_WORTH_PRECOMPILING = 4
"""Precompiling a header takes about as long as it saves in this many builds."""
_PRECOMPILING_LIMITS = structs.replace(BUILD_LIMITS, output=256, files=512)

_specs: dict[str, bytes] = {}
_precompiled: dict[tuple[str, bytes], dict[str, bytes]] = {}
_wanted: Counter[tuple[str, bytes]] = Counter()
_given_up: set[str] = set()


def apply_to(compiler: str) -> bool:
    is_gcc = re.search(r"\b(gcc|g\+\+)", os.path.basename(os.path.realpath(compiler)))
    return sys.platform == "linux" and bool(is_gcc) and compiler not in _given_up


def is_conclusive(built: Observation) -> bool:
    """Tell whether a build without shortcuts would have ended in the same way."""
    is_plain_error = _ERROR_IN_CODE.search(built.stderr) and _HEADER.encode() not in built.stderr
    return not built.exceeded and bool(not built.exit_status or is_plain_error)


def give_up(compiler: str) -> None:
    """Stop using shortcuts with a compiler, so that not every program is compiled twice."""
    _given_up.add(compiler)


def _linker_specs(runner: Runner, compiler: str) -> bytes:
    """Have gcc start the linker itself, and name each library folder once: gold reads them all."""
    if compiler not in _specs:
        listing = toolchain.run_compiler(runner, compiler, ["-print-search-dirs"], {}, "none")
        folders = os.fsdecode(listing.stdout).partition("libraries: =")[2].strip().split(":")
        distinct = dict.fromkeys(map(os.path.realpath, filter(os.path.isdir, folders)))
        has_gold = shutil.which("ld.gold", path=toolchain.search_path(compiler))
        linker, options = "ld.gold" if has_gold else "ld", " ".join(f"-L{f}" for f in distinct)
        _specs[compiler] = os.fsencode(f"*linker:\n{linker}\n\n*link_libgcc:\n{options}\n\n")
    return _specs[compiler]


def _opening_includes(code: bytes) -> set[bytes]:
    """Return the standard headers at the very top, which may be read in any order."""
    found, tokens = set(), tokens_of(code)
    for sign, directive, header in zip(tokens[::3], tokens[1::3], tokens[2::3], strict=False):
        is_standard = _STANDARD_HEADER.fullmatch(header.text)
        if (sign.text, directive.text) != ("#", "include") or not is_standard:
            break
        found.add(is_standard[1].encode())
    return found


def _header_files(
    runner: Runner, compiler: str, language: Dialect, header: bytes
) -> dict[str, bytes]:
    """Return the header to include first, with its precompiled form once enough builds want it."""
    key, files = (compiler, header), {_HEADER: b"#include <%s>\n" % header}
    _wanted[key] += 1
    if _wanted[key] == _WORTH_PRECOMPILING:
        arguments = [*language.flags, "-xc++-header", _HEADER]
        built = toolchain.run_compiler(
            runner, compiler, arguments, files, _PRECOMPILED, _PRECOMPILING_LIMITS
        )
        _precompiled[key] = {} if built.exit_status else built.written
    return files | _precompiled.get(key, {})


def prepare(
    runner: Runner, compiler: str, language: Dialect, units: list[bytes]
) -> tuple[list[str], dict[str, bytes]]:
    """Return the options and the files to add to a build."""
    options = [f"-specs=./{_SPECS}", "-fno-use-linker-plugin"]
    files = {_SPECS: _linker_specs(runner, compiler)}
    common = set.intersection(*map(_opening_includes, units)) if language.is_cpp else ()
    header = next((name for name in _SLOW_HEADERS if name in common), None)
    if header:
        options += ["-include", _HEADER]
        files |= _header_files(runner, compiler, language, header)
    return options, files
