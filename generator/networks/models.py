"""The three networks. All are stacks of dilated temporal convolutions, so their cost grows only with the length."""

import logging
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from lamogen.generator.labanlite.model.codebook import CODES
from lamogen.generator.networks.channels import CHANNELS, INPUTS, NOISE, PATCH
from lamogen.generator.networks.config import Config
from lamogen.generator.networks.features import CUES, POSE

_CLOCK_PERIODS = (50.0, 100.0, 200.0, 400.0)

logger = logging.getLogger(__name__)


class Block(nn.Module):
    """A residual convolution over three frames, written as a matrix product, which CPUs do faster."""

    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.gather = nn.Linear(3 * width, width)
        self.spread = nn.Linear(width, width)
        nn.init.zeros_(self.spread.weight)

    def forward(self, frames: Tensor) -> Tensor:
        now, reach = self.norm(frames), self.dilation
        padded = functional.pad(now, (0, 0, reach, reach))
        taps = torch.cat([padded[:, : -2 * reach], now, padded[:, 2 * reach :]], -1)
        return frames + self.spread(functional.silu(self.gather(taps)))


class Stack(nn.Module):
    """Reads the summed embeddings of each frame's codes, with its cues."""

    def __init__(self, width: int, dilations: tuple[int, ...], outputs: int) -> None:
        super().__init__()
        self.codebook = nn.Linear(CODES, width, bias=False)
        self.cues = nn.Linear(CUES, width)
        self.blocks = nn.Sequential(*(Block(width, dilation) for dilation in dilations))
        self.head = nn.Linear(width, outputs)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, codes: Tensor, cues: Tensor, context: Tensor | None = None) -> Tensor:
        frames = self.codebook(codes) + self.cues(cues)
        frames = self.blocks(frames if context is None else frames + context.to(frames.dtype))
        with torch.autocast(frames.device.type, enabled=False):
            return self.head(frames.float())


class Decoder(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.stack = Stack(config.decoder_width, config.decoder_dilations, POSE)

    def forward(self, codes: Tensor, cues: Tensor) -> Tensor:
        """(B, T, 158) codes and (B, T, CUES) cues give (B, T, POSE)."""
        rest = functional.pad(torch.eye(3, device=cues.device)[:2].flatten().repeat(POSE // 6), (3, 0))
        return rest + 0.25 * self.stack(codes, cues)


class Words(nn.Embedding):
    def __init__(self, buckets: int, width: int) -> None:
        super().__init__(buckets, width, padding_idx=0)
        nn.init.zeros_(self.weight)

    def forward(self, words: Tensor) -> Tensor:
        """(..., WORDS) word ids give the (..., width) embedding of the text."""
        return super().forward(words).sum(-2) / (words > 0).sum(-1, keepdim=True).clamp(min=1).sqrt()


class Augmentor(nn.Module):
    """The Kinematic Detail Augmentor, in the paper's BERT style: it sees every frame at once."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.words = Words(config.word_buckets, config.augmentor_width)
        self.clock = nn.Linear(len(_CLOCK_PERIODS), config.augmentor_width)
        self.stack = Stack(config.augmentor_width, config.augmentor_dilations, CODES + 1)

    def forward(self, codes: Tensor, cues: Tensor, text: Tensor, frame: Tensor) -> Tensor:
        """The logits of the 158 codes and, last, of the end of the sequence. `frame` (B, T) counts from its start."""
        clock = torch.tanh(frame[..., None] / frame.new_tensor(_CLOCK_PERIODS))
        return self.stack(codes, cues, text + self.clock(clock))


class Networks(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.decoder = Decoder(config)
        self.augmentor = Augmentor(config)


class Accompanist(nn.Module):
    """Moves the channels that a plan leaves open as a body would, given the others. Noise makes it a sample."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config, width = config, config.accompanist_width
        self.words, self.inputs = Words(config.word_buckets, width), nn.Linear(PATCH * INPUTS, width)
        self.blocks = nn.Sequential(*(Block(width, dilation) for dilation in config.accompanist_dilations))
        self.noise = nn.Linear(NOISE, width, bias=False)
        self.sampler = nn.ModuleDict({"blocks": nn.Sequential(*(Block(width, d) for d in config.sampler_dilations))})
        self.head = nn.Linear(width, PATCH * CHANNELS)
        nn.init.normal_(self.head.weight, std=0.02)

    def forward(self, inputs: Tensor, text: Tensor, noise: Tensor) -> Tensor:
        """(B, T, INPUTS), with (S, B, T / PATCH, NOISE) noise, give S samples of (B, T, CHANNELS)."""
        patches = self.inputs(inputs.unflatten(1, (-1, PATCH)).flatten(2))
        patches = self.blocks(patches + text.to(patches.dtype))
        samples = self.sampler["blocks"]((patches + self.noise(noise)).flatten(0, 1))
        with torch.autocast(inputs.device.type, enabled=False):
            return self.head(samples.float()).reshape(len(noise), *inputs.shape[:2], CHANNELS)


def rotations_of(pose: Tensor) -> Tensor:
    """The (..., 22, 3, 3) rotations nearest to a pose's pairs of rows, by Gram and Schmidt's method."""
    first, second = pose[..., 3:].unflatten(-1, (-1, 6)).movedim(-1, 0).contiguous().split(3)
    first = first * first.square().sum(0).clamp(min=1e-8).rsqrt()
    second = second - first * (first * second).sum(0)
    second = second * second.square().sum(0).clamp(min=1e-8).rsqrt()
    third = first.roll(-1, 0) * second.roll(1, 0) - first.roll(1, 0) * second.roll(-1, 0)
    return torch.cat([first, second, third]).movedim(0, -1).unflatten(-1, (3, 3))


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
