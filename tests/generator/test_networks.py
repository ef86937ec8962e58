"""NumPy and torch run the same networks, alone or in a batch."""

import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.codebook import CODES
from lamogen.generator.networks import batches, relay, running, weights
from lamogen.generator.networks.channels import INPUTS, NOISE, PATCH
from lamogen.generator.networks.features import CUES

WIDTHS = {"decoder": (CODES, CUES), "augmentor": (CODES, CUES, 96, 1), "accompanist": (PATCH * INPUTS, 128, NOISE)}


def inputs(network, frames):
    random = np.random.default_rng(frames)
    return tuple(0.3 * random.standard_normal((frames, width), np.float32) for width in WIDTHS[network])


@pytest.mark.parametrize("network", WIDTHS)
def test_a_batch_of_unequal_motions_in_torch_gives_what_each_does_alone_in_numpy(network):
    motions = [inputs(network, frames) for frames in (1, 5, 40, 17)]
    for own, answer in zip(motions, batches.together(network, motions), strict=True):
        assert answer == pytest.approx(running.in_numpy(network, own), abs=2e-3)


@pytest.mark.parametrize("fails", [False, True], ids=["relayed", "out of memory"])
def test_a_batchs_workers_send_their_networks_to_the_gpu_and_do_without_one_that_fails(monkeypatch, fails):
    real, asked, found = batches.together, [], threading.Event()

    def together(network, motions):
        asked.extend(len(own[0]) for own in motions)
        if fails:
            raise RuntimeError("CUDA out of memory")
        return real(network, motions)

    monkeypatch.setattr(batches, "has_gpu", lambda: found.set() or True)
    monkeypatch.setattr(batches, "together", together)
    monkeypatch.setattr(relay, "may_have_gpu", lambda: True)
    context, motions = multiprocessing.get_context("spawn"), [inputs("decoder", frames) for frames in range(8, 20)]
    with relay.relay(2, context) as lines, ProcessPoolExecutor(2, context, relay.join, lines) as pool:
        assert found.wait(60)
        answers = list(pool.map(running.run, ["decoder"] * len(motions), *zip(*motions, strict=True), timeout=120))
    assert sorted(asked) == list(range(8, 20))
    for own, answer in zip(motions, answers, strict=True):
        assert answer == pytest.approx(running.in_numpy("decoder", own), abs=2e-3)


def test_a_turn_needs_no_torch():
    script = "import sys; from lamogen.agent.chat import Chat; print(Chat().say('wave').status, 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["done", "False"]


def test_another_networks_weights_are_refused(monkeypatch):
    monkeypatch.setenv("LAMOGEN_WEIGHTS", str(weights.SHIPPED_ACCOMPANIST))
    with pytest.raises(UserError, match="does not hold weights"):
        running.layers("decoder")
