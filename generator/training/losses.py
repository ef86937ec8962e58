"""What training minimises."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lamogen.generator.body.skeleton import HUMAN
from lamogen.generator.networks import passes
from lamogen.generator.networks.models import TORCH, Networks
from lamogen.generator.training.data import Batch

# The weights of the L1 losses on positions and on their velocity and acceleration, in metres and frames.
_POSITION_WEIGHTS = (4.0, 8.0, 4.0)
_ROTATION_WEIGHTS = (0.6, 1.0)


def _rotations_of(pose: Tensor) -> Tensor:
    """The (..., 22, 3, 3) rotations nearest to a pose's pairs of rows, by Gram and Schmidt's method."""
    first, second = pose[..., 3:].unflatten(-1, (-1, 6)).movedim(-1, 0).contiguous().split(3)
    first = first * first.square().sum(0).clamp(min=1e-8).rsqrt()
    second = second - first * (first * second).sum(0)
    second = second * second.square().sum(0).clamp(min=1e-8).rsqrt()
    third = first.roll(-1, 0) * second.roll(1, 0) - first.roll(1, 0) * second.roll(-1, 0)
    return torch.cat([first, second, third]).movedim(0, -1).unflatten(-1, (3, 3))


def _mean(errors: Tensor, counted: Tensor) -> Tensor:
    return (errors.mean(-1) * counted).sum() / counted.sum().clamp(min=1)


def _l1(errors: Tensor, inside: Tensor, weights: tuple[float, ...]) -> Tensor:
    """The weighted L1 of errors and of their successive differences in time."""
    terms = (_mean(errors.diff(order, 1).abs(), inside[:, order:]) * weight for order, weight in enumerate(weights))
    return torch.stack(list(terms)).sum()


class Losses(nn.Module):
    kinematics: Tensor

    def __init__(self, networks: Networks) -> None:
        super().__init__()
        self.networks = networks
        self.register_buffer("kinematics", torch.tensor(HUMAN.kinematics, dtype=torch.float32), persistent=False)

    def _positions(self, pose: Tensor) -> Tensor:
        return (_rotations_of(pose).flatten(-3) @ self.kinematics).unflatten(-1, (-1, 3)) + pose[..., None, :3]

    def forward(self, batch: Batch, precision: torch.dtype | None) -> dict[str, Tensor]:
        """The loss, its two parts and the mean joint error."""
        net, frame = self.networks, batch.frame.float()[..., None]
        with torch.autocast(batch.cues.device.type, precision, enabled=precision is not None):
            pose = passes.decoder(net, batch.codes, batch.cues, ops=TORCH)
            text = net.augmentor.words(batch.words)[:, None]
            logits = passes.augmentor(net, batch.planned_codes, batch.planned_cues, text, frame, ops=TORCH)
        misses = self._positions(pose) - self._positions(batch.pose)
        truth = torch.cat([batch.true_codes, 1 - batch.inside[..., None]], -1)
        entropy = functional.binary_cross_entropy_with_logits(logits, truth, reduction="none")
        each = {
            "decoder": _l1(pose - batch.pose, batch.inside, _ROTATION_WEIGHTS)
            + _l1(misses.flatten(-2), batch.inside, _POSITION_WEIGHTS),
            "augmentor": _mean(entropy[..., :-1], batch.inside)
            + 0.05 * _mean(entropy[..., -1:], batch.from_text.expand_as(batch.inside)),
        }
        joint_cm = 100 * _mean(misses.detach().square().sum(-1).sqrt(), batch.inside)
        return {"loss": each["decoder"] + each["augmentor"], **each, "joint_cm": joint_cm}
