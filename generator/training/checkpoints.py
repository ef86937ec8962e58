"""Everything that a run needs to resume, in one safetensors file."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn
from torch.optim import Optimizer

from lamogen.generator.errors import UserError
from lamogen.generator.home import replacing
from lamogen.generator.networks.config import Config


def save(path: Path, config: Config, step: int, model: nn.Module, optimizers: Sequence[Optimizer]) -> None:
    tensors = {f"model/{name}": tensor for name, tensor in model.state_dict().items()}
    for number, optimizer in enumerate(optimizers):
        for index, state in optimizer.state_dict()["state"].items():
            tensors |= {f"{number}/{index}/{name}": tensor for name, tensor in state.items()}
    with replacing(path) as scratch:
        save_file(tensors, scratch, {"version": "1", "config": msgspec.json.encode(config).decode(), "step": str(step)})


def restore(path: Path, config: Config, model: nn.Module, optimizers: Sequence[Optimizer]) -> int:
    """Load a checkpoint in place and return its step. The run may be given more steps, but no other change."""
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata()
    except SafetensorError:
        raise UserError(f"{path} is damaged. Delete it to train from the start.") from None
    if msgspec.structs.replace(msgspec.json.decode(metadata["config"], type=Config), steps=config.steps) != config:
        raise UserError(f"{path} is from a run with other settings. Train into another folder, or delete it.")
    tensors = load_file(path)
    model.load_state_dict({name: tensors.pop(f"model/{name}") for name in model.state_dict()})
    saved = [optimizer.state_dict() for optimizer in optimizers]
    for key, tensor in tensors.items():
        number, index, name = key.split("/")
        saved[int(number)]["state"].setdefault(int(index), {})[name] = tensor
    for optimizer, state in zip(optimizers, saved, strict=True):
        optimizer.load_state_dict(state)
    return int(metadata["step"])
