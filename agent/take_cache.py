"""The takes that were used last, kept in memory."""

import threading
from collections import OrderedDict

from lamogen.generator.jobs import PERFORMED_FRAME_BYTES, job
from lamogen.generator.performing.take import Take

_MOST_TAKES, _MOST_FRAMES = 64, 8000

_guard = threading.Lock()
_takes: OrderedDict[tuple[str, int], Take] = OrderedDict()


def recalled(conversation: str, number: int) -> Take | None:
    if take := _takes.get((conversation, number)):
        job().reserve(PERFORMED_FRAME_BYTES * len(take.motion))
        remember(conversation, number, take)
    return take


def remember(conversation: str, number: int, take: Take) -> Take:
    """One that is too long to keep is read from the store each time."""
    if len(take.motion) <= 2 * _MOST_FRAMES:
        with _guard:
            _takes[conversation, number] = take
            _takes.move_to_end((conversation, number))
            while len(_takes) > 1 and (
                len(_takes) > _MOST_TAKES or sum(len(each.motion) for each in _takes.values()) > _MOST_FRAMES
            ):
                _takes.popitem(last=False)
    return take


def forget(conversation: str) -> None:
    with _guard:
        for key in [key for key in _takes if key[0] == conversation]:
            del _takes[key]
