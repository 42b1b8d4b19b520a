"""The baseline: a two-worker subprocess loop with no sandbox, no feedback and no report.

It reads a list of programs as JSON, and prints how many runs gave the expected words.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def run(command: list[str], case: Any, folder: str | None = None) -> bool:
    if case.get("files") and not folder:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in case["files"].items():
                with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
                    file.write(text)
            return run(command, case, folder)
    try:
        done = subprocess.run(
            command + case.get("arguments", []),
            input=case["stdin"].encode(),
            capture_output=True,
            cwd=folder,
            timeout=case.get("timeout"),  # Waiting with a timeout is slower, so few cases have one.
        )
    except subprocess.TimeoutExpired:
        return False
    return bool(done.stdout.split() == case["stdout"].encode().split())


def build(program: Any) -> bool:
    return (
        "build" not in program
        or not subprocess.run(program["build"], capture_output=True).returncode
    )


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        work = json.load(file)
    with ThreadPoolExecutor(2) as pool:
        built = [
            p
            for p, ok in zip(work["programs"], pool.map(build, work["programs"]), strict=True)
            if ok
        ]
        runs = [
            pool.submit(run, p["command"], c) for p in built for c in work["cases"][p["exercise"]]
        ]
        print(sum(done.result() for done in runs))


if __name__ == "__main__":
    main()
