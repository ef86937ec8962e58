"""Running the networks in torch, on several motions at once, as a GPU does best."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import nn

from lamogen.generator.networks import passes, weights
from lamogen.generator.networks.models import TORCH, Accompanist, Networks, best_device
from lamogen.generator.networks.running import Inputs, Network, run_by, source_of


@cache
def _model(kind: type[Accompanist | Networks], path: Path, needed: str) -> nn.Module:
    config, tensors = weights.read(path, needed)
    model = kind(config)
    model.load_state_dict({name: torch.from_numpy(tensor) for name, tensor in tensors.items()})
    return model.to(best_device()).eval()


@torch.inference_mode()
def together(network: Network, motions: Sequence[Inputs]) -> list[np.ndarray]:
    """What each would give alone: the frames that pad a short one are hidden from the convolutions."""
    model, device = _model(Accompanist if network == "accompanist" else Networks, *source_of(network)), best_device()
    inside, *inputs = (
        nn.utils.rnn.pad_sequence([torch.tensor(each) for each in column], batch_first=True).to(device)
        for column in zip(*((np.ones_like(own[0][:, :1]), *own) for own in motions), strict=True)
    )
    ops = TORCH._replace(taps=lambda now, reach: TORCH.taps(now * inside, reach))
    answers = getattr(passes, network)(model, *inputs, ops=ops).cpu().numpy()
    return [answer[: len(own[0])] for answer, own in zip(answers, motions, strict=True)]


def has_gpu() -> bool:
    return best_device().type == "cuda"


def use_gpu() -> None:
    """For every turn of this process, if there is one."""
    if has_gpu():
        run_by(lambda network, inputs: together(network, [inputs])[0])
