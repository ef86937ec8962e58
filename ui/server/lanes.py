"""Sharing the server fairly, and within its memory.

Every request that works on a motion is a job in a thread of its own. Before it needs memory it waits for a lane:
a few small jobs run at once, beside one large one and one film. Within a lane, callers take turns.
"""

import ctypes
import gc
import itertools
import sys
import threading
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

import anyio
from starlette.requests import Request

from lamogen.generator.jobs import Busy, Job

MAX_JOBS_A_CALLER, MAX_JOBS = 32, 512
SMALL_BYTES, LARGE_BYTES = 60e6, 1.55e9

T = TypeVar("T")

_changed = threading.Condition()
_jobs: list["ServerJob"] = []
_ticks = itertools.count(1)
_threads = anyio.CapacityLimiter(MAX_JOBS)


class TooLarge(Busy):
    """It will never have room."""


class _Lane:
    def __init__(self, places: int) -> None:
        self._places = places
        self._running: list[ServerJob] = []
        self._waiting: list[ServerJob] = []
        self._served: dict[str, int] = {}

    def __contains__(self, job: "ServerJob") -> bool:
        return job in self._running

    def _next(self) -> "ServerJob":
        """That of the caller with the fewest places, and then the one who was served longest ago."""
        places = Counter(job.caller for job in self._running)
        return min(self._waiting, key=lambda job: (places[job.caller], self._served.get(job.caller, 0)))

    def enter(self, job: "ServerJob") -> None:
        with _changed:
            self._waiting.append(job)
            _changed.wait_for(lambda: job.stop.is_set() or (len(self._running) < self._places and self._next() is job))
            self._waiting.remove(job)
            _changed.notify_all()
            job.go_on()
            self._running.append(job)
            callers = {each.caller for each in _jobs}
            self._served = {c: tick for c, tick in self._served.items() if c in callers} | {job.caller: next(_ticks)}

    def leave(self, job: "ServerJob") -> None:
        with _changed:
            if job in self:
                self._running.remove(job)
                _changed.notify_all()


_small, _large, _films = _Lane(4), _Lane(1), _Lane(1)


class ServerJob(Job):
    def __init__(self, caller: str, conversation: str = "", request: str = "") -> None:
        """It takes its place in the queue at once, so it must then be `run`."""
        super().__init__()
        self.caller, self.conversation, self.request = caller, conversation, request
        with _changed:
            if sum(job.caller == caller for job in _jobs) >= MAX_JOBS_A_CALLER:
                raise Busy(f"You have {MAX_JOBS_A_CALLER} requests waiting, which is the limit. Let some finish.")
            if len(_jobs) >= MAX_JOBS:
                raise Busy(f"The server has {MAX_JOBS} requests waiting, which is its limit. Try again in a moment.")
            _jobs.append(self)

    def reserve(self, size_bytes: float) -> None:
        self.go_on()
        if size_bytes > LARGE_BYTES:
            raise TooLarge(
                f"That needs about {size_bytes / 1e9:.1f} GB of memory, and a server's limit for one request is "
                f"{LARGE_BYTES / 1e9:.1f} GB. Shorten it, lower its frame rate, or use the command line."
            )
        if self in _large or self in _films:
            return
        if size_bytes > SMALL_BYTES:
            _small.leave(self)
            _large.enter(self)
        elif self not in _small:
            _small.enter(self)

    def render(self) -> None:
        _small.leave(self)
        _films.enter(self)

    def idle(self) -> None:
        _small.leave(self)

    def cancel(self) -> None:
        with _changed:
            self.stop.set()
            _changed.notify_all()

    def run(self, work: Callable[[], T]) -> T:
        try:
            with self.running():
                return work()
        finally:
            if self in _large:
                _return_memory()
            with _changed:
                _jobs.remove(self)
                for lane in (_small, _large, _films):
                    lane.leave(self)


def _return_memory() -> None:
    """glibc keeps what each thread has freed, so large jobs in several threads would add up."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def under_way(conversation: str) -> list[str]:
    """The requests of its turns that are running or waiting, the oldest first."""
    with _changed:
        return [job.request for job in _jobs if job.conversation == conversation]


def stop_turns(conversation: str) -> None:
    with _changed:
        for job in _jobs:
            if job.conversation == conversation:
                job.cancel()


def stop_all() -> None:
    with _changed:
        for job in _jobs:
            job.cancel()


async def in_thread(job: ServerJob, work: Callable[[], T], watched: Request | None = None) -> T:
    """With a `watched` request, whose body must have been read, the job stops when its client leaves."""
    done: list[T | Exception] = []

    def run() -> None:
        try:
            done.append(job.run(work))
        except Exception as error:  # Raised outside the task group, which would wrap it.
            done.append(error)

    async def watch(request: Request) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        job.cancel()

    with anyio.CancelScope(shield=True):
        async with anyio.create_task_group() as group:
            if watched:
                group.start_soon(watch, watched)
            await anyio.to_thread.run_sync(run, limiter=_threads)
            group.cancel_scope.cancel()
    if isinstance(done[0], Exception):
        raise done[0]
    return done[0]
