import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.judging.deadline import DeadlineExceeded, deadline


@pytest.fixture(params=["main thread", "other thread"])
def call(request):
    with ThreadPoolExecutor(1) as pool:
        yield (
            (lambda f: f()) if request.param == "main thread" else lambda f: pool.submit(f).result()
        )


def on_a_busy_machine(work):
    """Computes for `work` seconds, on about a fifth of a core."""
    with deadline(0.2):
        for _ in range(round(work / 0.005)):
            until = time.process_time() + 0.005
            while time.process_time() < until:
                pass
            time.sleep(0.02)
    return "done"


@pytest.mark.slow
def test_waiting_for_a_core_is_not_counted(call):
    assert call(lambda: on_a_busy_machine(0.075)) == "done"


@pytest.mark.slow
def test_computing_is_counted(call):
    with pytest.raises(DeadlineExceeded):
        call(lambda: on_a_busy_machine(3))
