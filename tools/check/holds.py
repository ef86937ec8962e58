"""Whether the plan's constraints, and the angles that its adjustments fix, are met."""

from collections.abc import Iterator

import numpy as np

from lamogen.generator.body.angles import CHANNEL, angles_of, label
from lamogen.generator.body.ranges import turns_rad
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.lingo.adjustments import ADJUSTABLE, reach_of
from lamogen.tools.check.reading import Reading, named
from lamogen.tools.descriptions import constraint_text
from lamogen.tools.traits import is_gesture

_PLACE_M, _ANGLE_DEG, _FIXED_DEG = 0.02, 3.0, 8.0
_JERK_DEG_S = 1200
_TRACK_OF = {"left_wrist": "left_hand", "right_wrist": "right_hand"}
_ABOVE_THE_FEET = [joint for joint, name in enumerate(NAMES) if not name.endswith(("ankle", "foot"))]


def constraint_faults(reading: Reading) -> Iterator[str]:
    take = reading.take
    for constraint, goal, presence in reading.holds:
        misses = goal.misses(take.travelling if constraint.reference == "body" else take.motion)[:, 0] * (presence == 1)
        worst, at_s = misses.max(), misses.argmax() / take.motion.fps
        if worst > (_PLACE_M if constraint.place else np.radians(_ANGLE_DEG)):
            gap = f"{100 * worst:.0f} cm" if constraint.place else f"{np.degrees(worst):.0f}°"
            yield f"I was to keep the {constraint_text(constraint)}, and it is {gap} off at {at_s:.1f} s."
        turns = np.degrees(turns_rad(take.motion.rotations)) * take.motion.fps * (presence[1:, None] > 0)
        if turns[:, _ABOVE_THE_FEET].max() > _JERK_DEG_S:
            at_s = turns[:, _ABOVE_THE_FEET].max(1).argmax() / take.motion.fps
            yield f"To keep the {constraint_text(constraint)}, the body jerks at {at_s:.1f} s."
        for part in (*take.plan.sections, *take.plan.layers):
            taken = _TRACK_OF.get(constraint.joint) in part.action.tracks and is_gesture(part.action)
            if constraint.place and taken and (presence[take.frames(part.id)] == 1).mean() > 0.3:
                yield f"The {named(part)} does not show, because the plan keeps the {constraint_text(constraint)}."
    within = {id(hold.constraint) for hold in reading.holds}
    for constraint in (each for each in take.plan.constraints if id(each) not in within):
        yield f"I was to keep the {constraint_text(constraint)}, and the motion ends before its time begins."


def angle_faults(reading: Reading) -> Iterator[str]:
    """A later adjustment of the same channel has the last word."""
    motion, adjustments, spans = reading.take.motion, reading.take.plan.adjustments, reading.take.score.spans
    fixed = [(index, each) for index, each in enumerate(adjustments) if each.fixed_deg is not None]
    angles = angles_of(motion) if fixed else np.empty(0)
    for index, adjustment in fixed:
        shares = ADJUSTABLE[adjustment.channel]
        channels, asked = [CHANNEL[name] for name in shares], (adjustment.fixed_deg or 0) + adjustment.bias_deg
        own, later = (reach_of(motion, each, spans)[:, channels] for each in ([adjustment], adjustments[index + 1 :]))
        values, counted = angles[:, channels], (own == 1) & (later == 0)
        if min(shares.values()) < 1:  # The trunk's angle is the sum of its joints'.
            values, counted = values.sum(1), counted.all(1)
        if (off := abs(values - asked) * counted).max() > _FIXED_DEG:
            worst = round(values.flat[off.argmax()])
            yield f"The {label(adjustment.channel)} was to be held at {asked:g}°, and I measure {worst}°."
