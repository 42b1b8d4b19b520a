"""Whatever happens to the grader, no process is left and no mark is wrong."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from random import Random

import psutil
import pytest

from grader.running.scratch import ScratchFolder, _sweep
from tests.support import QUEENS, cli, grade, write

SLEEPER = "import os, time\nos.fork()\nopen('started', 'w')\ntime.sleep({})\nprint(2)"


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def running_in(folder):
    """The processes whose current folder is, or was, below this one."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, FileNotFoundError):  # psutil 6.0 lets the latter through.
            if process.cwd().startswith(str(folder)):
                found.append(process)
    return found


def marks(root):
    students = json.loads((root / "report/results.json").read_bytes())["students"]
    return {student["id"]: student["exercises"][0]["status"] for student in students}


@pytest.fixture
def start(tmp_path):
    """Starts `grade` on the given sources, with its run folders in scratch/."""
    (tmp_path / "scratch").mkdir()
    started = []

    def run(sources, jobs):
        spec = QUEENS.replace("time: 1", "time: 60")
        files = {f"class/{number}/queens.py": source for number, source in enumerate(sources)}
        write(tmp_path, {"exercises/q/exercise.yaml": spec, **files})
        process = subprocess.Popen(
            [sys.executable, "-m", "grader", "grade", "class", f"--jobs={jobs}"],
            cwd=tmp_path,
            env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
            start_new_session=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        return process

    yield run
    for process in started:
        process.kill()
        process.communicate(timeout=60)


def wait_for_runs(root, count):
    return wait_for(lambda: len(runs := list(root.glob("scratch/*/started"))) == count and runs)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_nothing(start, tmp_path, jobs, how):
    process = start([SLEEPER.format(100)] * 4, jobs)
    wait_for_runs(tmp_path, jobs)
    os.killpg(process.pid, how)
    assert process.communicate()[1] == b""
    assert process.returncode == 130
    assert not running_in(tmp_path)
    assert not list((tmp_path / "scratch").iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("jobs, whole_group", [(1, False), (2, False), (2, True)])
def test_no_program_outlives_a_killed_grader(start, tmp_path, jobs, whole_group):
    process = start([SLEEPER.format(100)] * 4, jobs)
    wait_for_runs(tmp_path, jobs)
    (os.killpg if whole_group else os.kill)(process.pid, signal.SIGKILL)
    wait_for(lambda: not running_in(tmp_path))


def test_the_next_run_clears_what_a_killed_one_left(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.running.scratch.scratch_root", lambda: str(tmp_path))
    left, in_use = write(tmp_path / "grader-run-left", {"a": ""}), ScratchFolder()
    for path in (left, in_use.path):
        os.utime(path, (0, 0))
    _sweep.cache_clear()  # As in a new process.
    ScratchFolder().remove()
    assert [str(path) for path in tmp_path.iterdir()] == [in_use.path]
    in_use.remove()


@pytest.mark.slow
def test_killed_at_random_moments_and_resumed(start, tmp_path):
    sources = [f"import time\ntime.sleep(0.03)\nprint({2 + n % 2})  # {n}" for n in range(24)]
    right = {str(n): "failed" if n % 2 else "passed" for n in range(24)}
    assert start(sources[:2], 2).wait() == 0
    random = Random(8)
    for _ in range(4):
        process = start(sources, 2)
        time.sleep(random.uniform(0.2, 0.7))
        process.kill()
        wait_for(lambda: not running_in(tmp_path))
        assert marks(tmp_path).items() <= right.items()
        assert (tmp_path / "report/report.html").read_text().rstrip().endswith("</html>")
    assert start(sources, 2).wait() == 0
    assert marks(tmp_path) == right


@pytest.mark.slow
@pytest.mark.parametrize("victim", ["program", "fork server", "worker"])
def test_a_killed_process_means_a_retry(start, tmp_path, victim):
    source = "import os, time\nopen('started', 'w').write(str(os.getpid()))\ntime.sleep(1)\n"
    process = start([source + "print(2)"] * 2, 2)
    started = wait_for_runs(tmp_path, 2)[0]
    target = psutil.Process(int(wait_for(started.read_text)))
    for _ in range(["program", "fork server", "worker"].index(victim)):
        target = target.parent()
    target.kill()
    assert process.wait() == 0
    assert marks(tmp_path) == {"0": "passed", "1": "passed"}


def test_a_full_disk_is_not_the_students_fault(one_case, monkeypatch):
    course = one_case("{output_files: {out.txt: 2}}")
    monkeypatch.setattr("shutil.disk_usage", lambda path: psutil.disk_usage(path)._replace(free=0))
    [case] = grade(course, "raise OSError(28, 'No space left on device')").cases
    assert case.verdict == "grader_error"
    assert "is full" in case.message


def test_an_unwritable_output_folder(queens, tmp_path):
    write(tmp_path, {"class/ada/queens.py": "print(2)", "taken": ""})
    done = cli("grade", "class", "--out", "taken/report", cwd=tmp_path)
    assert done.returncode == 3
    assert "taken/report" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.slow
def test_no_sandbox_no_grading_unless_asked(queens, tmp_path):
    write(tmp_path, {"class/ada/queens.py": "print(2)", "class/bo/queens.py": "print(3)"})
    done = cli("grade", "class", cwd=tmp_path, GRADER_LANDLOCK_ABI="0")
    assert done.returncode == 3
    assert "--no-sandbox" in done.stderr
    assert not (tmp_path / "report/results.json").exists()
    cli("grade", "class", "--no-sandbox", cwd=tmp_path, GRADER_LANDLOCK_ABI="0")
    assert json.loads((tmp_path / "report/results.json").read_bytes())["sandbox"] is False
    assert marks(tmp_path) == {"ada": "passed", "bo": "failed"}
    assert cli("check", "class/ada", cwd=tmp_path, GRADER_LANDLOCK_ABI="0").returncode == 0
