import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from lamogen.generator.jobs import Busy, Stopped, job
from lamogen.ui.server import lanes
from lamogen.ui.server.lanes import LARGE_BYTES, MAX_JOBS_A_CALLER, ServerJob


def test_large_jobs_run_alone_in_turn_and_small_ones_pass_them():
    started, release, order = threading.Event(), threading.Event(), []

    def large(name):
        job().reserve(LARGE_BYTES)
        order.append(name)
        started.set()
        release.wait(60)

    with ThreadPoolExecutor(8) as pool:
        jobs = [ServerJob(name) for name in ("ann", "ann", "ann", "bob", "cat")]
        runs = []
        for waiting, each in enumerate(jobs):
            runs.append(pool.submit(each.run, lambda each=each: large(each.caller)))
            while not started.wait(60) or len(lanes._large._waiting) < waiting:
                pass
        assert ServerJob("bob").run(lambda: job().reserve(1) or "passed") == "passed"
        jobs[-1].cancel()
        assert (type(runs[-1].exception(60)), order) == (Stopped, ["ann"])
        release.set()
    assert (order, lanes._jobs) == (["ann", "bob", "ann", "ann"], [])


def test_one_callers_full_queue_refuses_only_that_caller():
    jobs = [ServerJob("ann") for _ in range(MAX_JOBS_A_CALLER)]
    with pytest.raises(Busy, match="You have"):
        ServerJob("ann")
    assert [each.run(lambda: 1) for each in (ServerJob("bob"), *jobs)] == [1] * (MAX_JOBS_A_CALLER + 1)
