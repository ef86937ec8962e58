"""A take, measured once for all the checks, and what its adjustments and constraints excuse."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.angles import JOINTS
from lamogen.generator.body.skeleton import HUMAN, JOINT, LEGS, pair
from lamogen.generator.labanlite.model.plan import HANDS, Adjustment, Form, Layer, Part, Track
from lamogen.generator.labanlite.model.poses import UPPER
from lamogen.generator.lingo.adjustments import reach_of
from lamogen.generator.metrics.facts import Facts, facts_of
from lamogen.generator.metrics.traces import TRACED, asked_trace, measured_trace
from lamogen.generator.performing.forms.keys import keys_of
from lamogen.generator.performing.goals.constraints import Held, held
from lamogen.generator.performing.take import Take
from lamogen.generator.signals import frames_from

_CHEST = HUMAN.ancestry[JOINT["spine3"]]
_LEGS = np.isin(np.arange(len(JOINT)), [0, *np.ravel(LEGS), *pair("foot")])
_SHAPES = np.column_stack(
    [_LEGS, _LEGS, *HUMAN.ancestry[pair("wrist")], _LEGS, _CHEST, HUMAN.ancestry[JOINT["head"]] - _CHEST]
).astype(bool)
"""(J, tracks) the joints whose rotations shape each track. The legs and the pelvis give way to one another."""
_CARRIES = HUMAN.ancestry[:, [0] * 5 + [JOINT["spine1"], JOINT["neck"]]].astype(bool) & (np.arange(len(TRACED)) > 3)
"""(J, tracks) the trunk's tracks that lean to bring each joint to its place."""
_STILLING = 0.5
"""An adjustment that scales a swing by less than this may leave none to count."""
_RETURN_S = 0.6
_EASED_S = 1.5
"""A limb may leave its waypoints this long before a constraint, and be as long in coming back."""


@dataclass(frozen=True)
class Reading:
    take: Take
    facts: Facts
    asked: np.ndarray
    measured: np.ndarray
    """Both are traces."""
    holds: tuple[Held, ...]
    """Each constraint that falls within the take."""
    moved: np.ndarray
    """(T, tracks) where a track is off its waypoints: it is `overruled`, or follows a landmark or a gaze."""
    overruled: np.ndarray
    """(T, tracks) where an adjustment, a constraint or a layer's lean has the last word on it."""
    stilled: np.ndarray
    """(T, tracks) where it may also stop the track from swinging."""

    def frames(self, part: Part) -> slice:
        """With the frame that it arrives in, and at least the motion's last."""
        own, last = self.take.frames(part.id), len(self.asked) - 1
        return slice(min(own.start, last), min(own.stop, last) + 1)


def named(part: Part) -> str:
    """To follow a "the"."""
    return part.name.removeprefix("the ")


def is_capture(part: Part) -> bool:
    """An imported motion is its own truth, which its score only approximates. A hand edit leaves an event that has no
    detail symbols, and makes the score the truth."""
    events = (event for phrase in part.action.phrases for event in phrase.events if event.track != "travel")
    return part.action.verbatim and all(event.detail for event in events)


def overlaid(take: Take, part: Part) -> set[Track]:
    """The tracks that later layers take from a part."""
    layers, spans = take.plan.layers, take.score.spans
    later, span = layers[layers.index(part) + 1 :] if isinstance(part, Layer) else layers, spans[part.id]
    over = (each for each in later if spans[each.id].start_s < span.end_s and span.start_s < spans[each.id].end_s)
    return {track for layer in over for track in layer.action.tracks if track in UPPER}


def _reached(take: Take, adjustments: Iterable[Adjustment]) -> np.ndarray:
    return (reach_of(take.motion, adjustments, take.score.spans) > 0) @ _SHAPES[np.repeat(JOINTS, 3)]


def _touches(form: Form) -> bool:
    return bool(form.touch)


def _gazes(form: Form) -> bool:
    return bool(form.tip)


def reading_of(take: Take) -> Reading:
    plan, motion, travelling = take.plan, take.motion, take.travelling
    found = (
        held(each, take.score, take.guide, travelling if each.reference == "body" else motion)
        for each in plan.constraints
    )
    holds = tuple(filter(None, found))
    moved = stilled = np.zeros((len(motion), len(TRACED)), bool)
    for hold in holds:
        joint = JOINT[hold.constraint.joint]
        tracks = _SHAPES[joint] | (_CARRIES[joint] & (hold.constraint.angle_deg is None))
        moved = stilled = stilled | np.outer(frames_from(hold.presence == 1) < _EASED_S * motion.fps, tracks)
    if plan.adjustments:
        stilling = (each for each in plan.adjustments if each.fixed_deg is not None or each.scale < _STILLING)
        moved, stilled = moved | _reached(take, plan.adjustments), stilled | _reached(take, stilling)
    for layer in (layer for layer in plan.layers if "torso" in layer.action.tracks):  # The arms under it go along.
        under = np.isin(TRACED, [hand for hand in HANDS if hand not in layer.action.tracks])
        during = np.zeros(len(motion), bool)
        during[take.frames(layer.id)] = True
        moved = moved | np.outer(frames_from(during) < _RETURN_S * motion.fps, under)
    follows = np.zeros_like(moved)
    for track, keys in keys_of(take).items():
        follows[:, TRACED.index(track)] = keys.presence(_gazes if track == "head" else _touches) > 0
    traces = asked_trace(take.guide), measured_trace(motion, take.guide.path[:, 2])
    return Reading(take, facts_of(motion, travelling), *traces, holds, moved | follows, moved, stilled)
