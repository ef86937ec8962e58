"""The networks' layers in torch, which trains them and runs them on a GPU. `passes` has what they compute."""

import logging
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from lamogen.generator.labanlite.model.codebook import CODES
from lamogen.generator.networks import passes
from lamogen.generator.networks.channels import CHANNELS, INPUTS, NOISE, PATCH
from lamogen.generator.networks.config import Config
from lamogen.generator.networks.features import CUES, POSE

logger = logging.getLogger(__name__)


def _taps(now: Tensor, reach: int) -> Tensor:
    padded = functional.pad(now, (0, 0, reach, reach))
    return torch.cat([padded[..., : -2 * reach, :], now, padded[..., 2 * reach :, :]], -1)


TORCH = passes.Operations(_taps, functional.silu, torch.tanh, lambda values, other: torch.as_tensor(values).to(other))


class Block(nn.Module):
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.gather = nn.Linear(3 * width, width)
        self.spread = nn.Linear(width, width)
        nn.init.zeros_(self.spread.weight)

    def forward(self, frames: Tensor) -> Tensor:
        return passes.block(self, self.dilation, frames, TORCH)


def _blocks(width: int, dilations: tuple[int, ...]) -> nn.ModuleList:
    return nn.ModuleList(Block(width, dilation) for dilation in dilations)


class Head(nn.Linear):
    """It keeps single precision while the rest trains in half."""

    def forward(self, frames: Tensor) -> Tensor:
        with torch.autocast(frames.device.type, enabled=False):
            return super().forward(frames.float())


class Stack(nn.Module):
    """Reads the summed embeddings of each frame's codes, with its cues."""

    def __init__(self, width: int, dilations: tuple[int, ...], outputs: int) -> None:
        super().__init__()
        self.codebook = nn.Linear(CODES, width, bias=False)
        self.cues = nn.Linear(CUES, width)
        self.blocks = _blocks(width, dilations)
        self.head = Head(width, outputs)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)


class Words(nn.Embedding):
    def __init__(self, buckets: int, width: int) -> None:
        super().__init__(buckets, width, padding_idx=0)
        nn.init.zeros_(self.weight)

    def forward(self, words: Tensor) -> Tensor:
        return passes.text_of(super().forward(words), words)


class Augmentor(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.words = Words(config.word_buckets, config.augmentor_width)
        self.clock = nn.Linear(len(passes.CLOCK_PERIODS), config.augmentor_width)
        self.stack = Stack(config.augmentor_width, config.augmentor_dilations, CODES + 1)


class Networks(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.decoder = nn.ModuleDict({"stack": Stack(config.decoder_width, config.decoder_dilations, POSE)})
        self.augmentor = Augmentor(config)


class Accompanist(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config, width = config, config.accompanist_width
        self.words, self.inputs = Words(config.word_buckets, width), nn.Linear(PATCH * INPUTS, width)
        self.blocks = _blocks(width, config.accompanist_dilations)
        self.noise = nn.Linear(NOISE, width, bias=False)
        self.sampler = nn.ModuleDict({"blocks": _blocks(width, config.sampler_dilations)})
        self.head = Head(width, PATCH * CHANNELS)
        nn.init.normal_(self.head.weight, std=0.02)

    def forward(self, inputs: Tensor, text: Tensor, noise: Tensor) -> Tensor:
        """(B, T, INPUTS), with (S, B, T / PATCH, NOISE) noise, give S samples of (B, T, CHANNELS)."""
        samples = passes.accompanist(self, inputs.unflatten(1, (-1, PATCH)).flatten(2), text, noise, ops=TORCH)
        return samples.reshape(len(noise), *inputs.shape[:2], CHANNELS)


@cache
def best_device() -> torch.device:
    """The GPU, unless it cannot run this build of torch, as one that is too old or too new cannot."""
    if torch.cuda.is_available():
        try:
            probe = torch.ones(2, 2, device="cuda")
            (probe @ probe).sum().item()
            return torch.device("cuda")
        except Exception as error:  # The driver, cuBLAS and torch itself each raise their own.
            logger.warning("Using the CPU, as the GPU cannot be used: %s", str(error).partition("\n")[0])
    return torch.device("cpu")
