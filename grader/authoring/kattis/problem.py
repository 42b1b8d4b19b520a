"""This module reads problem.yaml, and tells which of its features an exercise cannot have."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.authoring.kattis import settings
from grader.authoring.kattis.package import METADATA, Package, Unsupported
from grader.authoring.kattis.settings import as_list
from grader.course.document import read_text
from grader.errors import InputError, SpecError
from grader.languages.language import Language
from grader.languages.registry import LANGUAGES, language_of
from grader.translation import _

LANGUAGE_CODES = {"python3": LANGUAGES["python"], "c": LANGUAGES["c"], "cpp": LANGUAGES["cpp"]}

_LEGACY = ("legacy", "legacy-icpc")
_DRAFTS = ("2023-07-draft", "2023-07", "2025-09-draft")
_OTHER_ENDINGS = {".py3": LANGUAGES["python"], ".C": LANGUAGES["cpp"], ".c++": LANGUAGES["cpp"]}


def language_for(name: str, source: bytes) -> Language | None:
    """Return the language that Kattis takes a file for, or None if the grader lacks it."""
    if re.match(rb"#!.*(python2|pypy2)", source):
        return None
    return _OTHER_ENDINGS.get(Path(name).suffix) or language_of(name)


class Problem:
    def __init__(self, package: Package) -> None:
        self.package = package
        data = settings.parse_settings(METADATA, self.text(METADATA))
        version = data.get("problem_format_version", "legacy")
        if version not in (*_LEGACY, *_DRAFTS, "2025-09"):
            raise Unsupported(_("the format's version “{version}”").format(version=version))
        self.metadata = metadata = settings.convert(METADATA, data, settings.Metadata)
        self.is_legacy, self.is_draft = version in _LEGACY, version in _DRAFTS
        self.is_scoring = "scoring" in as_list(metadata.type)
        self.notes: list[str] = []
        """These tell the teacher what to know about the import."""
        codes = as_list(metadata.languages)
        self._codes = [code for code in LANGUAGE_CODES if code in codes or "all" in codes]
        self.languages = [LANGUAGE_CODES[code] for code in self._codes]
        self._constants = {
            f"{name}.{variant}".encode(): text.encode()
            for name, value in metadata.constants.items()
            for variant, text in ({"value": value} if isinstance(value, str) else value).items()
        }

    def text(self, name: str) -> str:
        try:
            return read_text(self.package.files[name])
        except SpecError as error:
            raise SpecError(Path(name), error.line, error.cause) from None

    def with_constants(self, source: bytes) -> bytes:
        def value(match: re.Match[bytes]) -> bytes:
            return self._constants.get(match[1] + (match[2] or b".value"), match[0])

        return re.sub(rb"\{\{(\w+)(\.\w+)?\}\}", value, source)

    def keys(self, name: str) -> dict[str, Any]:
        """Return the keys and values of a YAML file, or none if it does not exist."""
        text = self.text(name) if name in self.package.files else ""
        return settings.parse_settings(name, self.with_constants(text.encode()).decode())

    def program(self, path: str) -> dict[str, bytes]:
        files = self.package.program(path)
        return {name: self.with_constants(file.read_bytes()) for name, file in files.items()}

    def unsupported(self) -> Iterator[str]:
        metadata, package = self.metadata, self.package
        features = {
            "interactive": _("an interactive problem"),
            "multi-pass": _("a multi-pass problem"),
            "submit-answer": _("a submit-answer problem"),
            "score": _("scores from the output validator"),
        }
        for word in as_list(metadata.type) + as_list(metadata.validation):
            if word in features:
                yield features[word]
            elif word not in ("pass-fail", "scoring", "default", "custom"):
                cause = _("problem.yaml: “{word}” is no known type or validation.")
                raise InputError(cause.format(word=word))
        if (objective := metadata.grading or metadata.scoring) and objective.objective == "min":
            yield _("a score that is to be minimised")
        if not self.languages:
            yield _("a problem that allows none of Python 3, C and C++")
        for code in package.children("include"):
            if code in ("default", *self._codes):
                yield _("include files ({name})").format(name=f"include/{code}")
        if package.under("static_validator"):
            yield _("a static validator")
