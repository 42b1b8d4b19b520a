"""How the grader reaches the students' machines and pipelines. It is in no package index."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.errors import InputError
from grader.translation import _

_TEMPLATES = Path(__file__).with_name("templates")
_WORKFLOWS = {".github/workflows/check.yml": "github.yml", ".gitlab-ci.yml": "gitlab.yml"}
# Nothing that a shell, YAML or either CI system would act on within double quotes.
_URL = re.compile(r"[a-z+]+://[\w.~:/?#@&+,;=%-]+", re.ASCII)
_WHEEL = re.compile(r"[\w.+-]+\.whl", re.ASCII)


class Installation:
    def __init__(self, source: str) -> None:
        """`source` is a URL or a wheel. Without one, the pipelines read a CI variable."""
        self._source, self._wheel = source, None
        if not source or _URL.fullmatch(source):
            return
        wheel = Path(source)
        if not (_WHEEL.fullmatch(wheel.name) and wheel.is_file()):
            cause = _("“{source}” is neither a wheel nor a plain URL, such as git+https://….")
            raise InputError(cause.format(source=source))
        self._source, self._wheel = f"exercises/{wheel.name}", wheel

    @property
    def command(self) -> str:
        source = self._source or _("THE ADDRESS THAT YOUR TEACHER GIVES YOU")
        return f'python -m pip install "{source}"'

    def files(self) -> Iterator[tuple[str, bytes]]:
        if self._wheel:
            yield self._source, self._wheel.read_bytes()
        for name, template in _WORKFLOWS.items():
            text = (_TEMPLATES / template).read_text("utf-8")
            yield name, text.replace("@SOURCE@", self._source).encode()
