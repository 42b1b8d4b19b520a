"""Find a compiler, and run it in the sandbox."""

import os
import shutil
import sys
from functools import cache
from pathlib import Path

from grader.languages.c.dialect import Dialect
from grader.languages.language import BUILD_LIMITS
from grader.limits import Limits
from grader.running import interpreter
from grader.running.child.tasks import Execute
from grader.running.job import Job, Runner, RunnerError
from grader.running.observation import Observation
from grader.translation import _
lazy from grader.running.linux.sandbox.paths import shared_libraries

_INSTALL = {
    "darwin": "xcode-select --install",
    "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
}
_ENVIRONMENT = {
    "LC_MESSAGES": "C",
    # A heap in huge pages takes a quarter off the time for linking.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608",
}


def find_compiler(language: Dialect) -> str:
    return _find_compiler(language, os.environ.get("PATH", ""))


@cache
def _find_compiler(language: Dialect, path: str) -> str:
    for name in language.compilers:
        for folder in path.split(os.pathsep):
            found = shutil.which(name, path=folder)
            # ccache would need to write in the teacher's home folder.
            if found and Path(found).resolve().stem != "ccache":
                return os.path.abspath(found)
    cause = _("No {language} compiler was found. Install {names} (as with “{command}”).")
    names = _(" or ").join(language.compilers[:2])
    command = _INSTALL.get(sys.platform, f"apt install {language.debian_package}")
    raise RunnerError(cause.format(language=language.title, names=names, command=command))


def _prefix(compiler: str) -> str:
    return str(Path(compiler).resolve().parent.parent)


@cache
def _folders(compiler: str) -> tuple[str, ...]:
    prefixes = ("", "/usr", _prefix(compiler))
    folders = ("bin", "include", "lib", "lib64", "libexec")
    targets = [str(path) for prefix in prefixes[1:] for path in Path(prefix).glob("*-linux-*")]
    return (*(f"{prefix}/{folder}" for prefix in prefixes for folder in folders), *targets)


@cache
def runtime_libraries(compiler: str) -> tuple[str, ...]:
    return tuple(shared_libraries(_prefix(compiler)))


def search_path(compiler: str) -> str:
    return os.pathsep.join([os.path.dirname(compiler), interpreter.SYSTEM_PATH])


def run_compiler(
    runner: Runner,
    compiler: str,
    arguments: list[str],
    files: dict[str, bytes],
    output: str,
    limits: Limits = BUILD_LIMITS,
) -> Observation:
    command = [compiler, "-pipe", *arguments, "-o", output]
    job = Job(
        task=Execute(command=command, environment=_ENVIRONMENT | {"PATH": search_path(compiler)}),
        limits=limits,
        files=files,
        collect=(output,),
        readable=_folders(compiler),
        listable=_folders(compiler),  # gold lists the folders that it searches.
        is_compiler=True,
    )
    return runner.run(job)
