"""Time each kind of exercise beside a plain one: python -m benchmarks.kinds [KIND…]

Every kind grades the same small guessing game, so that only the way of testing differs.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import yaml
from msgspec import Struct

from benchmarks.timing import Command, clean_install, side_by_side

STUDENTS, CASES, GUESSES, ROUNDS = 150, 20, 6, 5

_FUNCTIONS = '''"""Student {number}'s guessing game."""


def hint(guess, secret):
    if guess > secret:
        return "Too high"
    return "Too low" if guess < secret else "Correct"


def play(secret):
    guess = int(input("Guess, player {number}: "))
    print(hint(guess, secret))
    if guess != secret:
        play(secret)
'''
_SCRIPT = _FUNCTIONS + '\n\nplay(int(input("Secret: ")))\n'
_WITH_ARGS = _FUNCTIONS + "\n\nimport sys\nplay(int(sys.argv[1]))\n"

Game = list[tuple[int, str]]
"""Each guess with its hint. The last guess is the secret."""
Keys = dict[str, Any]


def _game(random: Random) -> Game:
    *guesses, secret = random.sample(range(1, 101), GUESSES)
    hints = [(guess, "Too high" if guess > secret else "Too low") for guess in guesses]
    return [*hints, (secret, "Correct")]


def _guesses(game: Game) -> str:
    return "".join(f"{guess}\n" for guess, _ in game)


def _plain(game: Game) -> Keys:
    return {"stdin": f"{game[-1][0]}\n{_guesses(game)}", "stdout": "\n".join(h for _, h in game)}


def _steps(game: Game) -> Keys:
    return {"steps": [{"type": game[-1][0]}, *({"type": g, "expect": h} for g, h in game)]}


def _args(game: Game) -> Keys:
    ending = {"stderr": "", "exit_status": 0}
    return _plain(game) | {"args": [game[-1][0]], "stdin": _guesses(game)} | ending


def _call(game: Game) -> Keys:
    return {"call": f"hint({game[0][0]}, {game[-1][0]})", "returns": repr(game[0][1])}


class Kind(Struct):
    case: Callable[[Game], Keys]
    keys: Keys = {}
    source: str = _SCRIPT
    file: str = "game.py"


KINDS = {
    "plain": Kind(_plain),
    "steps": Kind(_steps),
    "args": Kind(_args, source=_WITH_ARGS),
    "seed": Kind(lambda game: _plain(game) | {"seed": game[0][0]}),
    "contains": Kind(_plain, {"checker": "contains"}),
    "pattern": Kind(_plain, {"checker": "pattern"}),
    "forbid": Kind(_plain, {"rules": [{"forbid": ["sorted", ".sort", "import itertools"]}]}),
    "recursion": Kind(_plain, {"rules": [{"require": "recursion"}]}),
    "style": Kind(_plain, {"style": {"linter": "ruff", "points": 1}}),
    "notebook": Kind(_plain, file="game.ipynb"),
    "call": Kind(_call, source=_FUNCTIONS),
    "script": Kind(_call),
}


def _notebook(source: str) -> str:
    empty: Keys = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [empty | {"source": part} for part in source.split("\n\n\n")]
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells})


def _write(root: Path, kind: Kind) -> None:
    random = Random(0)
    cases = [kind.case(_game(random)) for _ in range(CASES)]
    spec = {"id": "game", "title": "Game", "module": "game", "cases": cases} | kind.keys
    files = {"exercises/game/exercise.yaml": yaml.safe_dump(spec)}
    for number in range(STUDENTS):
        source = kind.source.format(number=number)
        content = _notebook(source) if kind.file.endswith(".ipynb") else source
        files[f"class/student{number}/{kind.file}"] = content
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


def _command(grader: Path, root: Path) -> Command:
    folders: Command = ["--exercises", root / "exercises", "--out", root / "report"]
    return [grader, "grade", root / "class", "--no-cache", *folders]


def main() -> None:
    names = ["plain", *sys.argv[1:]] if sys.argv[1:] else list(KINDS)
    with tempfile.TemporaryDirectory() as scratch:
        grader = clean_install(Path(scratch, "venv"), "ruff") / "grader"
        roots = [Path(scratch, name) for name in names]
        for root in roots:
            _write(root, KINDS[root.name])
        timings = side_by_side([_command(grader, root) for root in roots], Path(scratch), ROUNDS)
        for root, timing in zip(roots, timings, strict=True):
            students = json.loads((root / "report/results.json").read_bytes())["students"]
            assert len(students) == STUDENTS and all(s["score"] >= CASES for s in students), root
            print(
                f"{root.name:10} {timing.seconds:.2f} s, {timing.seconds / timings[0].seconds:.2f}×"
            )


if __name__ == "__main__":
    main()
