"""These linters can give style points. Each runs in the sandbox, with only the spec's settings."""

import marshal
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from grader.languages.language import BUILD_LIMITS, Language
from grader.languages.tokens import TokenKind
from grader.results import LineNote
from grader.running import packages
from grader.running.child.tasks import Execute, RunPython
from grader.running.job import Job, RunnerError
from grader.running.observation import Observation
from grader.text import clip, decode
from grader.translation import _

_FOLDER = "work"
"""The student's files lie here, so that none of them can be imported in a linter's place."""
_REPORT = "findings.txt"
_LAUNCHER = "import runpy; runpy.run_module({!r}, run_name='__main__')"
_SUPPRESSION = r"(?i)noqa|nopep8|cppcheck-suppress|\b(?:ruff|flake8|pylint|isort|fmt)(?=\s*:)"
_FINDING = rf"(?m)^{_FOLDER}[/\\](.+?):(\d{{1,9}}):(?:\d+:)? (.+)"
_ONLY_FOR_FILES = re.compile(
    r"(E402|E30\d|W391|I00\d|D100|B01[58]|ERA001|PIE790|C0114|C0305|C041[13]|W010[467])\b"
)
"""These checks object to what is natural in cells: late imports, gaps, and a value at the end."""


def suits_notebooks(finding: LineNote) -> bool:
    """Tell whether the finding would be fair to the author of a notebook."""
    return not _ONLY_FOR_FILES.match(finding.message)


class LinterSettings(NamedTuple):
    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    line_length: int | None = None


def _without_suppressions(language: Language, text: str) -> str:
    """Disarm comments such as `# noqa`. Every line keeps its length."""

    def disarmed(comment: str) -> str:
        return re.sub(_SUPPRESSION, lambda match: "x" * len(match[0]), comment)

    if not re.search(_SUPPRESSION, text):
        return text
    tokens = language.tokenize(text)
    return "".join(disarmed(t.text) if t.kind is TokenKind.COMMENT else t.text for t in tokens)


@cache
def _find_program(name: str, path: str) -> str | None:
    found = shutil.which(name, path=os.pathsep.join([sysconfig.get_path("scripts"), path]))
    return found and os.path.realpath(found)


@cache
def _package_stamps(name: str) -> object:
    return packages.file_stamps(packages.locate((name,)))


class Linter:
    """A subclass sets the attributes, and implements `arguments`."""

    name: str
    languages: tuple[str, ...] = ("python",)
    is_on_pypi = True
    is_module = False
    """It is run by Python, and not as a program of its own."""
    has_line_length = True

    def arguments(self, settings: LinterSettings) -> list[str]:
        """Return options that print `file:line:column: message` lines, and end with status 0."""
        raise NotImplementedError

    def _program(self) -> str:
        if path := _find_program(self.name, os.environ.get("PATH", "")):
            return path
        cause = _("The style points need the linter {name}. Install it (as with “{command}”).")
        command = f"{'pip' if self.is_on_pypi else 'apt'} install {self.name}"
        raise RunnerError(cause.format(name=self.name, command=command))

    def cache_key(self) -> object:
        """Return what tells one version from another, or raise RunnerError if there is none."""
        if self.is_module:
            return _package_stamps(self.name)
        status = os.stat(self._program())
        return status.st_size, status.st_mtime_ns

    def job(self, settings: LinterSettings, language: Language, own: dict[str, str]) -> Job:
        """Return a job that lints these files. No other file of the student's comes along."""
        files = {
            f"{_FOLDER}/{name}": _without_suppressions(language, text).encode()
            for name, text in own.items()
        }
        arguments = [*self.arguments(settings), *files]
        if self.is_module:
            code = marshal.dumps(compile(_LAUNCHER.format(self.name), "lint.py", "exec"))
            task = RunPython(file="lint.py", code=code, args=tuple(arguments))
            needed = packages.locate((self.name,))
            return Job(task=task, limits=BUILD_LIMITS, files=files, packages=needed)
        program = self._program()
        prefix = os.path.dirname(os.path.dirname(program))
        data = tuple(os.path.join(prefix, folder) for folder in ("lib", f"share/{self.name}"))
        return Job(
            task=Execute(command=[program, *arguments], environment={"RAYON_NUM_THREADS": "1"}),
            limits=BUILD_LIMITS,
            files=files,
            readable=(program, *data),
            collect=(_REPORT,),
            is_compiler=True,
        )

    def findings(self, run: Observation) -> list[LineNote]:
        """Return what the linter found, by file and line, or raise RunnerError if it failed."""
        output = decode(run.stdout + run.written.get(_REPORT, b""))
        if run.exit_status or run.exceeded:
            why = (decode(run.stderr) or output).strip() or run.exceeded or run.exit_status
            cause = _("The linter {name} failed: {why}")
            raise RunnerError(cause.format(name=self.name, why=clip(str(why), 1000)))
        found = [
            LineNote(
                clip(message.replace(" [*]", "").strip(), 300), file.replace("\\", "/"), int(line)
            )
            for file, line, message in re.findall(_FINDING, output)
        ]
        return sorted(found, key=lambda note: (note.file, note.line))


def _option(name: str, values: Sequence[object]) -> list[str]:
    given = [str(value) for value in values if value is not None]
    return [f"{name}={','.join(given)}"] if given else []


class Ruff(Linter):
    name = "ruff"

    def arguments(self, settings: LinterSettings) -> list[str]:
        return [
            *("check", "--isolated", "--no-cache", "--exit-zero", "--output-format=concise"),
            f"--target-version=py3{sys.version_info.minor}",
            # Without this, the student's own modules would be sorted as those of a third party.
            f"--config=src=['{_FOLDER}']",
            *_option("--select", settings.select),
            *_option("--ignore", settings.ignore),
            *_option("--line-length", [settings.line_length]),
        ]


class Flake8(Linter):
    name = "flake8"
    is_module = True

    def arguments(self, settings: LinterSettings) -> list[str]:
        return [
            *("--isolated", "--jobs=1", "--exit-zero", "--color=never"),
            *_option("--select", settings.select),
            *_option("--extend-ignore", settings.ignore),
            *_option("--max-line-length", [settings.line_length]),
        ]


class Pylint(Linter):
    name = "pylint"
    is_module = True

    def arguments(self, settings: LinterSettings) -> list[str]:
        chosen = ["--disable=all", *_option("--enable", settings.select)] if settings.select else []
        return [
            *(f"--rcfile={os.devnull}", "--persistent=n", "--exit-zero"),
            "--msg-template={path}:{line}:{column}: {msg_id} {msg}",
            *chosen,
            # The exercise's packages and provided files are not there to be imported.
            *_option("--disable", ["import-error", *settings.ignore]),
            *_option("--max-line-length", [settings.line_length]),
        ]


class Cppcheck(Linter):
    name = "cppcheck"
    languages = ("c", "cpp")
    is_on_pypi = has_line_length = False

    def arguments(self, settings: LinterSettings) -> list[str]:
        return [
            *("--quiet", "--template={file}:{line}:{column}: {id} {message}"),
            f"--output-file={_REPORT}",
            *_option("--enable", settings.select or ["style"]),
            *(f"--suppress={name}" for name in settings.ignore),
        ]


LINTERS = {linter.name: linter for linter in (Ruff(), Flake8(), Pylint(), Cppcheck())}
