"""This module runs collector.py on a teacher's test file, and caches the list in __pycache__."""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from grader.errors import SpecError
from grader.text import clip, decode
from grader.translation import _

_TIMEOUT_SECONDS = 60
_MAX_TESTS = 1000

_UNUSED_PLUGINS = (
    *("cacheprovider", "doctest", "faulthandler", "junitxml", "pastebin"),
    *("stepwise", "threadexception", "unraisableexception"),
)
PYTEST_ARGUMENTS = (
    # No configuration file or installed plugin may change how the tests run.
    *(f"--config-file={os.devnull}", "--rootdir=.", "--confcutdir=.", "--disable-plugin-autoload"),
    *("--capture=no", "--basetemp=.pytest-tmp", "--override-ini=truncation_limit_lines=20"),
    *(f"-pno:{plugin}" for plugin in _UNUSED_PLUGINS),
)

_COLLECTOR = Path(__file__).with_name("collector.py")


class ListedTest(Struct):
    function: str
    """This is pytest's id for the test, without any parameters."""
    parameters: str
    index: int
    variants: int
    source: str

    @property
    def id(self) -> str:
        return self.function + self.parameters


class _Fault(Struct):
    kind: Literal["raised", "dependent", "undefined", "fixture", "async"]
    file: str
    line: int
    detail: str


class Listing(Struct):
    tests: list[ListedTest]
    faults: list[_Fault]
    pytest: str


def _describe(fault: _Fault) -> str:
    return {
        "raised": _("the tests cannot be listed: {detail}"),
        "dependent": _("the list of tests must not depend on a value in the student's module"),
        "undefined": _("the name “{detail}” is not defined"),
        "fixture": _("there is no fixture “{detail}”"),
        "async": _("an async test needs unittest.IsolatedAsyncioTestCase, or asyncio.run"),
    }[fault.kind].format(detail=clip(fault.detail, 500))


def _collect(folder: Path, name: str, module: str, files: dict[str, str]) -> Listing:
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    with tempfile.TemporaryDirectory(prefix="grader-tests-") as scratch:
        for path, text in files.items():
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(text.encode())
        try:
            ended = subprocess.run(
                [sys.executable, "-PB", "-Xutf8", _COLLECTOR, module, name, *PYTEST_ARGUMENTS],
                cwd=scratch,
                env=environment | {"PYTHONHASHSEED": "0"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            cause = _("listing the tests took more than {seconds} seconds")
            raise SpecError(folder / name, 1, cause.format(seconds=_TIMEOUT_SECONDS)) from None
        if (file := Path(scratch, "listing.json")).exists():
            listing = msgspec.json.decode(file.read_bytes(), type=Listing)
            if listing.faults:
                fault = listing.faults[0]
                raise SpecError(folder / fault.file, fault.line, _describe(fault))
            if listing.tests:
                return listing
    detail = decode(ended.stderr).strip().rpartition("\n")[2].removeprefix("E ").strip()
    cause = _describe(_Fault("raised", name, 1, detail)) if detail else _("there are no tests here")
    raise SpecError(folder / name, 1, cause)


def _tools() -> list[object]:
    pytest = find_spec("pytest")
    installed = os.stat(pytest.origin).st_mtime if pytest and pytest.origin else None
    return [sys.version, installed, PYTEST_ARGUMENTS, _COLLECTOR.read_bytes()]


def list_tests(folder: Path, name: str, module: str, files: dict[str, str]) -> Listing:
    """List the tests in the file `name`. `files` holds it and all else that the tests may use."""
    key = blake2b(msgspec.msgpack.encode([_tools(), name, module, files]), digest_size=8)
    cached = (folder / name).parent / "__pycache__" / f"{Path(name).stem}.{key.hexdigest()}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(cached.read_bytes(), type=Listing)
    listing = _collect(folder, name, module, files)
    if len(listing.tests) > _MAX_TESTS:
        cause = _("more than {count} tests; split the file").format(count=_MAX_TESTS)
        raise SpecError(folder / name, 1, cause)
    with suppress(OSError):
        cached.parent.mkdir(exist_ok=True)
        cached.write_bytes(msgspec.json.encode(listing))
    return listing
