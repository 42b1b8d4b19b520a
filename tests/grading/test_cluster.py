"""A real Dask scheduler and two worker processes, on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.faults.test_interruptions import wait_for
from tests.support import QUEENS, cli, write

SOURCES = ["print(2)", "print(3)", "1 / 0", "print(2", "print(open('/etc/passwd').read() and 2)"]
CHECKER = """
from grader.toolkit import Wrong
def check(attempt):
    if attempt.output != "2\\n":
        raise Wrong("No.")
"""


def verdicts(folder):
    students = json.loads((folder / "results.json").read_bytes())["students"]
    return [[case["verdict"] for case in student["exercises"][0]["cases"]] for student in students]


@contextmanager
def cluster(root, *environments, scheduler_folder=None):
    """Each worker has a scratch folder of its own. Yields the address and the workers."""
    dask, quiet = [sys.executable, "-m", "dask"], {"stderr": subprocess.DEVNULL}
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    local.append(f"--scheduler-file={root / 'scheduler.json'}")
    scheduler = [*dask, "scheduler", "--port=0", *local]
    started = [subprocess.Popen(scheduler, cwd=scheduler_folder, **quiet)]
    try:
        for number, environment in enumerate(environments):
            (scratch := root / f"worker{number}").mkdir()
            command = [*dask, "worker", "--nthreads=1", "--no-nanny", *local]
            environment = os.environ | environment | {"TMPDIR": str(scratch)}
            started.append(subprocess.Popen(command, cwd=scratch, env=environment, **quiet))
        file = root / "scheduler.json"
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        yield json.loads(file.read_text())["address"], started[1:]
    finally:
        for process in started:
            process.kill()
            process.wait()


@pytest.fixture
def root(tmp_path):
    pytest.importorskip("distributed")
    slowly = "import time\nopen('started', 'w')\ntime.sleep(0.2)\n"
    files = {f"class/{n}/queens.py": slowly + SOURCES[n % 5] for n in range(15)}
    files["exercises/q/exercise.yaml"] = QUEENS + "checker: checker.py"
    return write(tmp_path, files | {"exercises/q/checker.py": CHECKER})


@pytest.mark.slow
def test_verdicts_equal_a_local_runs_though_a_worker_is_killed(root):
    assert cli("grade", "class", "--out=local", "--jobs=8", cwd=root).returncode == 0
    with cluster(root, {}, {"GRADER_SPEED_FACTOR": "20"}) as (address, workers):
        command = [sys.executable, "-m", "grader", "grade", "class", "--scheduler", address]
        with subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL) as grading:
            try:
                wait_for(lambda: list(root.glob("worker0/*/started")))
                (root / "exercises/q/checker.py").unlink()  # Workers need no shared disk.
                workers[0].kill()
                assert grading.wait(120) == 0
            finally:
                grading.kill()
    assert verdicts(root / "report") == verdicts(root / "local")
    assert len({tuple(found) for found in verdicts(root / "report")}) == 4
    assert json.loads((root / "report/results.json").read_bytes())["speed_factor"] == 20


@pytest.mark.slow
def test_a_worker_without_a_sandbox_stops_the_run(root):
    with cluster(root, {"GRADER_LANDLOCK_ABI": "0"}) as (address, _workers):
        done = cli("grade", "class", "--scheduler", address, cwd=root)
    assert done.returncode == 3
    assert "sandbox cannot be set up" in done.stderr


def test_only_loopback_is_used_without_tls():
    pytest.importorskip("distributed")
    from grader.errors import InputError
    from grader.grading.executors.cluster import Cluster

    with pytest.raises(InputError, match="in the clear"):
        Cluster("scheduler.invalid:8786")  # Making one connects to nothing.


@pytest.mark.slow
def test_a_scheduler_without_the_grader_is_named_as_the_cause(root):
    write(root, {"bare/grader.py": "raise ModuleNotFoundError('grader')"})
    with cluster(root, scheduler_folder=root / "bare") as (address, _workers):
        done = cli("grade", "class", "--scheduler", address, cwd=root)
    assert done.returncode == 3
    assert "The scheduler needs the grader too" in done.stderr
