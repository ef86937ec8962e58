"""The training run: on a CPU or a GPU, alone or as one of torchrun's processes."""

import atexit
import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from torch import distributed, nn
from torch.optim import AdamW, Optimizer
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import tqdm

from lamogen.generator.corpus import Clip, read_corpus
from lamogen.generator.errors import UserError
from lamogen.generator.networks import weights
from lamogen.generator.networks.config import ACCOMPANIST, Config
from lamogen.generator.networks.models import Accompanist, Networks, best_device
from lamogen.generator.training import accompaniment, checkpoints, data, losses
from lamogen.generator.training.folder import claim
from lamogen.generator.training.muon import Muon

_CHECK_EVERY = 500
_VALIDATION_BATCHES = 12


class Examples(Protocol):
    def batch(self, config: Config, random: np.random.Generator) -> Any: ...


class Course(NamedTuple):
    """What is trained, on what, and against which loss."""

    shipped: Path
    checkpoint: str
    config: Config
    model: Callable[[Config], nn.Module]
    examples: Callable[[Iterable[Clip]], Examples | None]
    losses: Callable[[Any], nn.Module]


COURSES = {
    "networks": Course(weights.SHIPPED, "checkpoint", Config(), Networks, data.Examples.of, losses.Losses),
    "accompanist": Course(
        weights.SHIPPED_ACCOMPANIST,
        "accompanist-checkpoint",
        ACCOMPANIST,
        Accompanist,
        accompaniment.Examples.of,
        accompaniment.Losses,
    ),
}


@cache
def _process() -> tuple[int, torch.device]:
    """This process's rank and device. It joins the launcher's group once, since joining again can hang."""
    device = best_device()
    if "WORLD_SIZE" not in os.environ:
        return 0, device
    if device.type == "cuda":
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    distributed.init_process_group()
    atexit.register(distributed.destroy_process_group)
    return distributed.get_rank(), device


def _precision(device: torch.device) -> torch.dtype | None:
    """bfloat16 where the hardware has it. Emulated, it would be slower than single precision."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else None
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else None


def _optimizers(networks: nn.Module) -> list[Optimizer]:
    """Muon for the blocks' matrices and AdamW for the rest, on one scale of learning rate."""
    named = dict(networks.named_parameters())
    hidden = [named.pop(name) for name in list(named) if "blocks." in name and named[name].ndim == 2]
    return [
        Muon(hidden, weight_decay=0.05),
        AdamW(named.values(), betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    ]


def _rate(config: Config, step: int) -> float:
    """A short warm-up, a plateau, and a straight fall over the last 60% of the steps."""
    return config.learning_rate * min((step + 1) / 100, 1, (config.steps - step) / (0.6 * config.steps))


def _on(device: torch.device, batch: Any) -> Any:
    return type(batch)(*(tensor.to(device, non_blocking=True) for tensor in batch))


def _validate(loss: nn.Module, examples: Examples, config: Config, device: torch.device) -> dict[str, float]:
    loss, random = loss.to(device), np.random.default_rng(0)
    with torch.no_grad():
        found = [loss(_on(device, examples.batch(config, random)), None) for _ in range(_VALIDATION_BATCHES)]
    return {name: round(float(np.mean([each[name].item() for each in found])), 4) for name in found[0]}


def train(corpus: Path, folder: Path, config: Config, course: Course = COURSES["networks"]) -> Path:
    """Resumes from the checkpoint in `folder` if there is one. Returns the weights' path."""
    claim(folder, corpus)
    checkpoint, result = folder / f"{course.checkpoint}.safetensors", folder / course.shipped.name
    rank, device = _process()
    torch.manual_seed(config.seed)
    networks = course.model(config).to(device)
    average = AveragedModel(networks, multi_avg_fn=get_ema_multi_avg_fn(1 - min(0.5, 100 / config.steps)))
    both, optimizers = nn.ModuleList([networks, average]), _optimizers(networks)
    done = checkpoints.restore(checkpoint, config, both, optimizers) if checkpoint.exists() else 0
    if done >= config.steps:
        weights.save(average.module, config, result)
        tqdm.write(f"{result} has had {done} steps already. To train on, ask for more --steps.")
        return result

    examples, held_out = (
        course.examples(tqdm(read_corpus(corpus, split), f"Notating {split}", unit=" clips", disable=rank > 0))
        for split in ("train", "val")
    )
    if examples is None:
        raise UserError(f"{corpus} has no readable clip in its train split.")
    loss = course.losses(networks).to(device)
    if distributed.is_initialized():
        loss = nn.parallel.DistributedDataParallel(loss)

    precision = _precision(device)
    for step in tqdm(range(done, config.steps), "Training", config.steps, initial=done, disable=rank > 0):
        batch = examples.batch(config, np.random.default_rng([config.seed, rank, step]))
        loss(_on(device, batch), precision)["loss"].backward()
        nn.utils.clip_grad_norm_(networks.parameters(), 1.0, foreach=True)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = _rate(config, step)
            optimizer.step()
            optimizer.zero_grad()
        average.update_parameters(networks)
        if rank == 0 and ((step + 1) % _CHECK_EVERY == 0 or step + 1 == config.steps):
            checkpoints.save(checkpoint, config, step + 1, both, optimizers)
            weights.save(average.module, config, result)
            if held_out:
                found = _validate(course.losses(average.module), held_out, config, device)
                tqdm.write(f"Step {step + 1}, validation: {found}")
    return result
