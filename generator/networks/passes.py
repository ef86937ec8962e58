"""What the three networks compute, written once for torch, which trains them, and NumPy, which starts sooner.

All are stacks of dilated temporal convolutions, so their cost grows only with the length. Arrays are (..., T, N).
A `net` is a module of `models`, or the same layers as `arrays.Layers`.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from lamogen.generator.networks.features import POSE

Array = Any
CLOCK_PERIODS = np.array([50, 100, 200, 400], np.float32)
_REST = np.r_[np.zeros(3), np.tile(np.eye(3)[:2].ravel(), POSE // 6)].astype(np.float32)


class Operations(NamedTuple):
    """Those that the two libraries spell differently."""

    taps: Callable[[Array, int], Array]
    """Each frame between those that are this far before and after it, which past the ends are zero."""
    silu: Callable[[Array], Array]
    tanh: Callable[[Array], Array]
    like: Callable[[Array, Array], Array]
    """The first, in the second's precision and on its device."""


def block(net: Any, dilation: int, frames: Array, ops: Operations) -> Array:
    """A residual convolution over three frames, written as a matrix product, which CPUs do faster."""
    return frames + net.spread(ops.silu(net.gather(ops.taps(net.norm(frames), dilation))))


def _blocks(nets: Any, dilations: Iterable[int], frames: Array, ops: Operations) -> Array:
    for index, dilation in enumerate(dilations):
        frames = block(nets[index], dilation, frames, ops)
    return frames


def text_of(embedded: Array, ids: Array) -> Array:
    """(..., WORDS, N) embeddings of words, whose padding's is zero, give the (..., N) embedding of the text."""
    return embedded.sum(-2) / (ids > 0).sum(-1)[..., None].clip(1) ** 0.5


def decoder(net: Any, codes: Array, cues: Array, *, ops: Operations) -> Array:
    """158 codes and the cues give POSE."""
    stack = net.decoder.stack
    frames = _blocks(stack.blocks, net.config.decoder_dilations, stack.codebook(codes) + stack.cues(cues), ops)
    pose = stack.head(frames)
    return ops.like(_REST, pose) + 0.25 * pose


def augmentor(net: Any, codes: Array, cues: Array, text: Array, frame: Array, *, ops: Operations) -> Array:
    """The Kinematic Detail Augmentor, in the paper's BERT style: it sees every frame at once.

    It gives the logits of the 158 codes and, last, of the end of the sequence. `frame` counts from its start.
    """
    stack, clock = net.augmentor.stack, ops.tanh(frame / ops.like(CLOCK_PERIODS, frame))
    frames = stack.codebook(codes) + stack.cues(cues)
    frames = frames + ops.like(text + net.augmentor.clock(clock), frames)
    return stack.head(_blocks(stack.blocks, net.config.augmentor_dilations, frames, ops))


def accompanist(net: Any, inputs: Array, text: Array, noise: Array, *, ops: Operations) -> Array:
    """Moves the channels that a plan leaves open as a body would, given the others. Noise makes it a sample.

    A row is a patch: PATCH * INPUTS give PATCH * CHANNELS. Noise with a further axis gives that many samples.
    """
    patches = net.inputs(inputs)
    patches = _blocks(net.blocks, net.config.accompanist_dilations, patches + ops.like(text, patches), ops)
    return net.head(_blocks(net.sampler.blocks, net.config.sampler_dilations, patches + net.noise(noise), ops))
