"""What is asked of a take as a whole: its times, frames and freezes, its seam, its staying in place, and the floor."""

from collections.abc import Iterator

import numpy as np

from lamogen.generator.body.flesh import lowest_points
from lamogen.generator.body.loops import travel_within
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.labanlite.model.plan import Section
from lamogen.generator.performing.freezes import freezes
from lamogen.generator.performing.take import Take, rate_for
from lamogen.generator.rotations import length
from lamogen.tools.check.reading import named

_TIME_S = 0.08
_SEAM_M = 0.07
_FROZEN_M = 0.1
_IN_PLACE_M, _UNDER_M = 0.05, 0.02


def _frame_faults(take: Take) -> Iterator[str]:
    """At a frame rate that was asked for, a length is exact to the frame."""
    plan, motion = take.plan, take.motion
    if plan.fps and motion.fps != plan.fps:
        why = ", as there would be too many frames" * (motion.fps == rate_for(motion.duration_s, plan.fps))
        yield f"The motion was to have {plan.fps:g} frames a second, and it has {motion.fps:g}{why}."
    elif plan.fps and len(plan.sections) == 1 and not plan.layers:
        asked = round((plan.duration_s or plan.sections[0].duration_s or take.score.duration_s) * plan.fps)
        if len(motion) != asked:
            yield f"The motion was to have {asked} frames, and it has {len(motion)}."


def _freeze_faults(take: Take) -> Iterator[str]:
    for frames in freezes(take):
        held = take.motion.positions[frames]
        if (far_m := length(held - held[len(held) // 2]).max()) > _FROZEN_M:
            yield f"It was to freeze at {frames.start / take.motion.fps:.1f} s, and it moves by {100 * far_m:.0f} cm."
            return


def time_faults(take: Take) -> Iterator[str]:
    plan, motion, score = take.plan, take.motion, take.score
    yield from _frame_faults(take)
    yield from _freeze_faults(take)
    allowed_s = max(_TIME_S, 1 / motion.fps)
    if abs(motion.duration_s - (asked_s := plan.duration_s or score.duration_s)) > allowed_s:
        yield f"The motion was to last {asked_s:.4g} s, and I measure {motion.duration_s:.4g} s."
    # A length for the whole stretches every part, and the last section waits for a layer that outlasts it.
    waits = any(score.spans[layer.id].end_s > score.duration_s - 1e-3 for layer in plan.layers)
    for part in () if plan.duration_s else (*plan.sections, *plan.layers):
        if part.duration_s and not (isinstance(part, Section) and part.bridge):
            seconds = len(motion.root[take.frames(part.id)]) / motion.fps
            seconds = min(seconds, part.duration_s) if waits and part is plan.sections[-1] else seconds
            if abs(seconds - part.duration_s) > allowed_s:
                yield f"The {named(part)} was to last {part.duration_s:.4g} s, and I measure {seconds:.4g} s."


def seam_gap_m(motion: Motion) -> float:
    """By how much the move from the last pose to the first is unlike the moves on either side of it."""
    if len(motion) < len(ends := [-2, -1, 0, 1]):
        return 0.0
    path = np.column_stack([motion.root[ends, ::2], motion.facing[ends]])
    before, seam, after = np.diff(to_body(motion.positions[ends], path[:, None]), axis=0)
    return float((length(seam - (before + after) / 2) - length(after - before) / 2).max())


def seam_shows(motion: Motion) -> bool:
    return seam_gap_m(motion) > _SEAM_M * max(CORPUS_FPS / motion.fps, 1)


def seam_faults(take: Take) -> Iterator[str]:
    if take.plan.loop and seam_shows(take.motion):
        gap_cm = 100 * seam_gap_m(take.motion)
        yield f"The motion was to loop, and it jumps by {gap_cm:.0f} cm from its last pose to its first."


def place_faults(take: Take) -> Iterator[str]:
    if take.in_place.any() and (far_m := length(travel_within(take.motion.root, take.in_place)).max()) > _IN_PLACE_M:
        yield f"The motion was to stay in place, and it travels {far_m:.2f} m."


def floor_faults(take: Take) -> Iterator[str]:
    """What is written out in full, as a capture is, is not held to the mannequin's flesh."""
    heights = lowest_points(take.motion)[0]
    for section in take.plan.sections:
        if section.action.verbatim:
            heights[take.frames(section.id)] = 0
    frame, joint = divmod(int(heights.argmin()), heights.shape[1])
    if (depth_m := -heights[frame, joint]) > _UNDER_M:
        name = take.motion.skeleton.names[joint].replace("_", " ")
        name = "back" if name.startswith("spine") else name
        yield f"The {name} goes {100 * depth_m:.0f} cm under the floor at {frame / take.motion.fps:.1f} s."
