"""The work under way in this thread: it can be told to stop, and it says what it needs before it takes it.

Outside a server nobody listens, and every call here returns at once.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from lamogen.generator.errors import UserError

PERFORMED_FRAME_BYTES = 21_400
WRITTEN_FRAME_BYTES = 7_000
"""The peak memory, as measured, of performing or analysing one frame of motion, and of converting one."""


class Stopped(UserError):
    def __init__(self) -> None:
        super().__init__("Stopped. Nothing was changed.")


class Busy(UserError):
    """A server has no room for the job."""


class Job:
    """A server's own kind of job waits in these methods until it is its turn."""

    def __init__(self) -> None:
        self.stop = threading.Event()

    def go_on(self) -> None:
        if self.stop.is_set():
            raise Stopped

    def reserve(self, size_bytes: float) -> None:
        """It is about to need this much memory."""
        self.go_on()

    def render(self) -> None:
        """It is about to need the renderer, for a long time."""

    def idle(self) -> None:
        """It is about to wait for another machine."""

    @contextmanager
    def running(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_UNWATCHED = Job()
_current: ContextVar[Job] = ContextVar("job")


def job() -> Job:
    return _current.get(_UNWATCHED)
