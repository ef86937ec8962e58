"""Joint-level edits: a plan's adjustments, applied to the performed motion.

An adjustment changes the attributes of a channel's letters: each scale is multiplied, and each bias moves to match.
A curve is linear in those attributes, so the change is made on the curve itself, and keeps the detail that spelling
it out would lose.
"""

import dataclasses
from collections.abc import Iterable, Mapping

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.angles import CHANNEL, CHANNELS, JOINTS, angles_of, label, lopsided, rotations_of, sideless
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.ranges import HIGHEST_DEG, LOWEST_DEG
from lamogen.generator.body.skeleton import SIDES, other_side, pair
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Adjustment, Span
from lamogen.generator.rotations import between, inverse, rotate
from lamogen.generator.signals import frames_from, smoothed, smoothstep

_EASE_S = 0.3
_BEARS_WEIGHT_M = 0.05
_SPINE = {"lumbar": 0.6, "thoracic": 0.2, "chest": 0.2}

ADJUSTABLE: dict[str, dict[str, float]] = {
    **{name: {name: 1.0} for name in CHANNELS},
    **{name: {f"{side}_{name}": 1.0 for side in SIDES} for name in map(sideless, CHANNELS) if name not in CHANNEL},
    **{
        f"trunk_{way}": {f"{part}_{way}": share for part, share in _SPINE.items()}
        for way in ("flexion", "bend", "rotation")
    },
}
"""What an adjustment may name, and the share of its degrees that each channel takes."""

_HIPS, _KNEES, _ANKLES = pair("hip"), pair("knee"), pair("ankle")


def check(adjustment: Adjustment) -> None:
    if adjustment.channel not in ADJUSTABLE:
        valid = ", ".join(dict.fromkeys(map(sideless, ADJUSTABLE)))
        raise UserError(f"{adjustment.channel!r} is no angle channel. Use {valid}; a limb's may start left_ or right_.")
    if not np.isfinite([adjustment.scale, adjustment.bias_deg, adjustment.fixed_deg or 0]).all():
        raise UserError(f"The adjustment of {adjustment.channel} holds a NaN or an infinite number.")


def mirrored(adjustment: Adjustment) -> Adjustment:
    if not lopsided(adjustment.channel):
        return replace(adjustment, channel=other_side(adjustment.channel))
    return replace(adjustment, bias_deg=-adjustment.bias_deg, fixed_deg=adjustment.fixed_deg and -adjustment.fixed_deg)


def phrased(adjustment: Adjustment) -> str:
    """For a reply or a list: "knee flexion +20°"."""
    changes = {
        f"held at {adjustment.fixed_deg or 0:g}°": adjustment.fixed_deg is not None,
        f"swing ×{adjustment.scale:g}": adjustment.scale != 1 and adjustment.fixed_deg is None,
        f"{adjustment.bias_deg:+g}°": adjustment.bias_deg != 0,
    }
    return f"{label(adjustment.channel)} {', '.join(text for text, made in changes.items() if made) or 'unchanged'}"


def adjusted(motion: Motion, adjustments: Iterable[Adjustment], spans: Mapping[str, Span]) -> Motion:
    """Apply them in order. Other joints keep their rotations, except that a leg folds as a whole over its foot."""
    if not (adjustments := tuple(adjustments)):
        return motion
    before = angles_of(motion)
    angles = before.copy()
    for adjustment in adjustments:
        check(adjustment)
        weight = _weight(motion, adjustment.over, spans)
        if weight.any():
            for name, share in ADJUSTABLE[adjustment.channel].items():
                _change(angles, name, adjustment, share, weight)
    changed = (angles != before).reshape(len(motion), -1, 3).any(2)
    rows = np.flatnonzero(changed.any(0))
    rotations = motion.rotations.copy()
    rotations[:, JOINTS[rows]] = np.where(
        changed[:, rows, None, None], rotations_of(angles, rows), rotations[:, JOINTS[rows]]
    )
    result = dataclasses.replace(motion, rotations=rotations)
    return _over_the_feet(motion, result) if {*_HIPS, *_KNEES, *_ANKLES} & set(JOINTS[rows]) else result


def _weight(motion: Motion, over: tuple[str, ...], spans: Mapping[str, Span]) -> np.ndarray:
    """(T,) 1 within the sections and 0 outside, eased just inside their edges."""
    if not over:
        return np.ones(len(motion))
    inside = np.zeros(len(motion), bool)
    for span in (spans[part] for part in over if part in spans):
        inside[span.frames(motion.fps)] = True
    return smoothstep(frames_from(~inside) / (_EASE_S * motion.fps))


def reach_of(motion: Motion, adjustments: Iterable[Adjustment], spans: Mapping[str, Span]) -> np.ndarray:
    """(T, 57) how fully any of them applies to each channel."""
    reach = np.zeros((len(motion), len(CHANNELS)))
    for adjustment in adjustments:
        own = [CHANNEL[name] for name in ADJUSTABLE[adjustment.channel]]
        reach[:, own] = np.maximum(reach[:, own], _weight(motion, adjustment.over, spans)[:, None])
    return reach


def _change(angles: np.ndarray, name: str, adjustment: Adjustment, share: float, weight: np.ndarray) -> None:
    curve = angles[:, CHANNEL[name]]
    middle = np.median(curve[weight > 0])  # A lone kick grows from the standing pose, and a swing both ways.
    if adjustment.fixed_deg is None:
        wanted = curve + (adjustment.scale - 1) * (curve - middle)
    else:
        wanted = np.full_like(curve, share * adjustment.fixed_deg)
    low, high = LOWEST_DEG[CHANNEL[name]], HIGHEST_DEG[CHANNEL[name]]
    wanted = np.clip(wanted + share * adjustment.bias_deg, np.minimum(low, curve), np.maximum(high, curve))
    if name.endswith(("elbow_flexion", "knee_flexion")):
        # A hinge that straightens loses its sideways bend too, or the limb would stay crooked.
        kept = np.clip((wanted + 1) / (np.maximum(curve, 0) + 1), 0, 1) if adjustment.fixed_deg is None else 0
        angles[:, CHANNEL[name] + 1] *= 1 + weight * (kept - 1)
    curve += weight * (wanted - curve)


def _over_the_feet(before: Motion, after: Motion) -> Motion:
    """Turn the hip and ankle to suit each changed knee, and move the pelvis so that standing feet keep their spots."""
    rotations, offsets = after.rotations.copy(), after.skeleton.offsets_m
    knees = before.rotations[:, _KNEES], after.rotations[:, _KNEES]
    aim = between(*(offsets[_KNEES] + rotate(knee, offsets[_ANKLES]) for knee in knees[::-1]))
    bent = (knees[0] != knees[1]).any((2, 3))[..., None, None]
    rotations[:, _HIPS] = np.where(bent, rotations[:, _HIPS] @ aim, rotations[:, _HIPS])
    level = inverse(aim @ knees[1]) @ knees[0]
    rotations[:, _ANKLES] = np.where(bent, level @ rotations[:, _ANKLES], rotations[:, _ANKLES])
    folded = dataclasses.replace(after, rotations=rotations)

    bearing = np.clip(1 - before.sole_heights / _BEARS_WEIGHT_M, 0, 1)
    standing = np.flatnonzero(bearing.any(1))
    if not len(standing):
        return folded
    strayed = folded.positions[:, _ANKLES] - before.positions[:, _ANKLES]
    strayed[..., 1] = folded.sole_heights - before.sole_heights
    mean = (bearing[..., None] * strayed).sum(1)[standing] / bearing.sum(1)[standing, None]
    shift = np.stack([np.interp(np.arange(len(before)), standing, axis) for axis in mean.T], 1)
    shift = smoothed(shift, 0.06 * before.fps, before.loops)
    return dataclasses.replace(folded, root=after.root - shift)
