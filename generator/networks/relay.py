"""One process runs the networks for several others, and runs together whatever they have asked for meanwhile."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.context import BaseContext
from typing import Any, cast

import numpy as np

from lamogen.generator.networks.running import Inputs, Network, in_numpy, may_have_gpu, run_by

_LOOKS_UP_S, _PATIENCE_S = 0.1, 10


def _serve(lines: list[Any], ready: Any, over: threading.Event) -> None:
    from lamogen.generator.networks.batches import has_gpu, together

    if not has_gpu():
        return
    ready.set()
    while not over.is_set():
        asked: dict[Network, dict[Any, Inputs]] = {}
        for line in cast(list[Connection], wait(lines, _LOOKS_UP_S)):
            network, inputs = line.recv()
            asked.setdefault(network, {})[line] = inputs
        for network, own in asked.items():
            answers: list[Any] = [None] * len(own)
            with suppress(Exception):  # Out of memory, say. Each then runs its own, and meets any fault of its own.
                answers = together(network, [*own.values()])
            for line, answer in zip(own, answers, strict=True):
                line.send(answer)


def join(ends: list[Connection], taken: Any, ready: Any) -> None:
    """A worker begins with this. Until the GPU is ready, it runs the networks itself."""
    with taken.get_lock():
        line, taken.value = ends[taken.value], taken.value + 1

    def relayed(network: Network, inputs: Inputs) -> np.ndarray:
        if ready.is_set():
            line.send((network, inputs))
            if (answer := line.recv()) is not None:
                return answer
        return in_numpy(network, inputs)

    run_by(relayed)


@contextmanager
def relay(workers: int, context: BaseContext) -> Iterator[tuple[Any, ...]]:
    """The arguments of `join`, or none if there is no GPU."""
    if not may_have_gpu():
        yield ()
        return
    lines, ends = zip(*(context.Pipe() for _ in range(workers)), strict=True)
    ready, over = context.Event(), threading.Event()
    server = threading.Thread(target=_serve, args=[[*lines], ready, over], daemon=True)
    server.start()
    try:
        yield [*ends], context.Value("i", 0), ready
    finally:
        over.set()
        server.join(_PATIENCE_S)
