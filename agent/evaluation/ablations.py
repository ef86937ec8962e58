"""What each network is worth: the same plans, performed without it."""

from collections.abc import Callable, Sequence
from typing import get_args

from lamogen.agent.evaluation.conditions import composed_take, four_tracks, own_seed
from lamogen.agent.evaluation.obedience import Rows
from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import Clip
from lamogen.generator.metrics.laban import mean
from lamogen.generator.metrics.physical import joint_error_cm
from lamogen.generator.performing.performer import Network, perform


def ablation_rows(
    clips: Sequence[Clip], model: str | None, matching: Callable[[list[Motion]], dict[str, float]]
) -> Rows:
    takes = [composed_take(clip.captions[0], model, own_seed(clip, 0)) for clip in clips]
    conditions = {
        "four tracks": [(four_tracks(clip), 0) for clip in clips],
        "composer": [(take.plan, take.seed) for take in takes],
    }
    rows: Rows = {}
    for name, plans in conditions.items():
        made = {
            network: [perform(plan, seed, without=network).motion for plan, seed in plans]
            for network in (None, *get_args(Network))
        }
        for network, motions in made.items():
            scores, moved_cm = matching(motions), mean(list(map(joint_error_cm, made[None], motions)))
            row = {"R@3": scores["R@3"], "FID": scores["FID"], "joints move by, cm": moved_cm}
            rows[f"{name}, {f'no {network}' if network else 'all three'}"] = row
    return rows
