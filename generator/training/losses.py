"""What training minimises."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lamogen.generator.body.skeleton import HUMAN
from lamogen.generator.networks.models import Networks, rotations_of
from lamogen.generator.training.data import Batch

# The weights of the L1 losses on positions and on their velocity and acceleration, in metres and frames.
_POSITION_WEIGHTS = (4.0, 8.0, 4.0)
_ROTATION_WEIGHTS = (0.6, 1.0)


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
        return (rotations_of(pose).flatten(-3) @ self.kinematics).unflatten(-1, (-1, 3)) + pose[..., None, :3]

    def forward(self, batch: Batch, precision: torch.dtype | None) -> dict[str, Tensor]:
        """The loss, its two parts and the mean joint error."""
        augmentor = self.networks.augmentor
        with torch.autocast(batch.cues.device.type, precision, enabled=precision is not None):
            pose = self.networks.decoder(batch.codes, batch.cues)
            text = augmentor.words(batch.words)[:, None]
            logits = augmentor(batch.planned_codes, batch.planned_cues, text, batch.frame.float())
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
