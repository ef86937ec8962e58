"""Doing a one-sided action with both sides, together or in turn."""

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import merged, mirrored, only
from lamogen.generator.labanlite.model.phrases import joined
from lamogen.generator.labanlite.model.plan import HANDS, Action
from lamogen.generator.labanlite.model.poses import link, poses_of
from lamogen.tools.traits import busier_side, moves_feet


def in_turn(action: Action) -> Action:
    """Each count is one side's whole action, and the sides alternate."""
    poses, one_handed = poses_of(action), len({*HANDS} & {*action.tracks}) == 1
    if one_handed or action.held:
        back = link(poses[-1], {track: poses[0][track] for track in action.tracks})
        action = replace(action, cycle=(joined([*action.phrases, *filter(None, [back])]),), entry=None, exit=None)
    return replace(action, cycle=action.cycle + mirrored(action).cycle, count=2 * ((action.count + 1) // 2), held=False)


def with_both(action: Action) -> Action:
    """Together if it takes one hand, or one leads and the feet stay, and otherwise in turn."""
    if not moves_feet(action) and {*HANDS} <= {*action.tracks}:
        if not (side := busier_side(action, HANDS)):
            return action
        action = only(action, {*action.tracks} - {HANDS[side == "left"]})
    return merged(action, mirrored(action)) if len({*HANDS} & {*action.tracks}) == 1 else in_turn(action)
