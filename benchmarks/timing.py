"""Timing whole commands, as installed from the wheel."""

import os
import statistics
import subprocess
import sys
import time
import venv
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent
Command = list[str | Path]


class Timing(NamedTuple):
    seconds: float
    memory: float
    """MiB in the largest process."""
    output: str


def clean_install(folder: Path, *others: str) -> Path:
    """A new virtual environment, since an editable install starts more slowly. Returns its bin/."""
    venv.create(folder, with_pip=True, symlinks=True)
    install: Command = [folder / "bin/pip", "install", "--quiet", PROJECT, *others]
    subprocess.run(install, check=True, capture_output=True)
    subprocess.run([folder / "bin/pip", "uninstall", "-qy", "setuptools"], capture_output=True)
    return folder / "bin"


def timed(command: Command, cwd: Path) -> Timing:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(f"{command} failed:\n{output}")
    return Timing(seconds, usage.ru_maxrss / 1024, output)


def in_turns(commands: list[Command], cwd: Path, rounds: int) -> list[list[Timing]]:
    """Round by round. The commands take turns, since a machine's speed drifts."""
    return [[timed(command, cwd) for command in commands] for _ in range(rounds)]


def side_by_side(commands: list[Command], cwd: Path, rounds: int) -> list[Timing]:
    return medians(in_turns(commands, cwd, rounds))


def medians(timings: list[list[Timing]]) -> list[Timing]:
    return [statistics.median_low(column) for column in zip(*timings, strict=True)]
