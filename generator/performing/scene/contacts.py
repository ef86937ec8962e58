"""When, and with what, each section meets the thing that it is aimed at. This is read from the score."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, JOINT
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.layout.score import compile_plan, counts_of
from lamogen.generator.labanlite.model.path import to_body, to_world
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Action, Part, Plan, Section, Track
from lamogen.generator.rotations import rotate
from lamogen.generator.signals import runs

GRIPS = ("take", "put", "give", "receive")
REACHES = (*GRIPS, "open", "close")
PRESSED = (0.35, 0.65)
"""The part of each count in which a touch stays on its thing."""
JOINT_OF: dict[Track, int] = {
    track: JOINT[track.replace("hand", "wrist").replace("foot", "ankle")] for track in (*FEET, *HANDS)
}
PALM_M, _KNUCKLES_M, _FINGERTIP_M, _TOE_M = (
    (0.085, -0.022, 0),
    (0.115, -0.02, 0),
    (0.19, -0.005, 0.028),
    (0, -0.03, 0.19),
)
"""From the left wrist or ankle."""
_PELVIS, _WAIST, _CHEST = HUMAN.rest_m[[0, JOINT["spine1"], JOINT["spine3"]]]
_ANKLE_M = HUMAN.rest_m[JOINT["left_ankle"], 1]
_LOW_M, _STAYS_M, _KICK_M = 0.35, 0.02, 0.3


class Contact(NamedTuple):
    section: Section
    limbs: tuple[Track, ...]
    first: int
    last: int
    """Frames. Both are in it."""

    @property
    def use(self) -> str:
        assert self.section.aim
        return self.section.aim.use

    def tip(self, limb: Track) -> np.ndarray:
        """The point that meets the thing, in its joint's frame."""
        shapes = {e.form.shape for phrase in self.section.action.cycle for e in phrase.events if e.form}
        own = _KNUCKLES_M if "fist" in shapes else _FINGERTIP_M if self.use == "touch" else PALM_M
        return np.multiply(_TOE_M if limb in FEET else own, (1 if limb.startswith("left") else -1, 1, 1))

    def tips(self, motion: Motion, limb: Track) -> np.ndarray:
        """(T, 3) in the world."""
        return motion.positions[:, JOINT_OF[limb]] + rotate(motion.world[:, JOINT_OF[limb]], self.tip(limb))


def _furthest_m(action: Action, limb: Track) -> float:
    events = (event for phrase in action.phrases for event in phrase.events if event.track == limb and event.target)
    return max((place[2] for event in events for place in (*event.via, event.target) if place), default=0)


def _highest_m(action: Action, foot: Track) -> float:
    events = (event for phrase in action.cycle for event in phrase.events if event.track == foot and event.target)
    return max((place[1] for event in events for place in (*event.via, event.target) if place), default=0)


def limbs_of(section: Part) -> tuple[Track, ...]:
    """Those that do the work."""
    action = section.action
    kicks = not section.action.to_a_point and max(_highest_m(action, foot) for foot in FEET) > _KICK_M
    pair = FEET if kicks and section.aim and section.aim.use == "touch" else HANDS
    if section.side == "both" or action.gait:
        return pair
    return (pair[section.side == "right"] if section.side else max(pair, key=lambda limb: _furthest_m(action, limb)),)


def planned_places(guide: Guide, limb: Track, frames: slice) -> np.ndarray:
    """(N, 3) about where a wrist or an ankle is to be, from the figure's start."""
    places = guide.lanes[limb].places[frames]
    if limb in FEET:
        return to_world(places + (0, _ANKLE_M, 0), guide.path[frames])  # noqa: RUF005
    pelvis, bend = (guide.lanes[track].places[frames] for track in ("pelvis", "torso"))
    hips = pelvis[:, 1:].reshape(-1, 3, 3)
    chest = hips @ (_WAIST - _PELVIS) + (hips + hips @ bend.reshape(-1, 3, 3)) @ (_CHEST - _WAIST) / 2
    return to_world(places + chest + pelvis[:, :1] * (0, 1, 0), guide.path[frames])


def _stroke(section: Section, guide: Guide, limb: Track, frames: slice) -> tuple[int, int]:
    """Where a limb is furthest out, or else fastest: a foot at a low ball, and a hand as it lets go."""
    assert section.aim
    places = to_body(planned_places(guide, limb, frames), guide.path[frames.start])
    low = limb in FEET and section.fit and section.fit.point and section.fit.point[1] < _LOW_M
    if (low or section.aim.use == "throw") and len(places) > 2:
        raised = np.maximum.accumulate(places[::-1, 1])[::-1] > _KICK_M
        ready = (places[:, 1] < _LOW_M) & raised if low else places[:, 1] > STANDING["pelvis"][0]
        planted = to_body(planned_places(guide, FEET[limb == FEET[0]], frames), guide.path[frames.start])
        ready &= (places[:, 2] > planted[:, 2] - _LOW_M) | (not low)
        at = int((np.gradient(places[:, 2]) + ready).argmax())
        return at, at
    out = places[:, 2] + (places[:, 1] * (section.aim.use == "meet"))
    at = int(out.argmax())
    first, stop = next(run for run in runs(out > out[at] - _STAYS_M) if run[0] <= at < run[1])
    return (first, stop - 1) if section.aim.use == "meet" or stop - first > guide.fps / 4 else (at, at)


def contacts_of(plan: Plan, guide: Guide) -> Iterator[Contact]:
    """A repeated stroke has one for each count, and a handshake one for them all."""
    last = len(guide.path) - 1
    for section in plan.sections:
        if not (section.aim and section.fit and section.fit.point) or section.aim.use == "sit":
            continue
        limbs, span = limbs_of(section), compile_plan(plan).spans[section.id]
        counts = np.rint(counts_of(plan)[section.id] * guide.fps).astype(int).clip(0, last).tolist()
        if section.action.to_a_point:
            held = PRESSED if section.aim.use == "touch" else (0, 1)
            yield from (Contact(section, limbs, *np.rint(np.interp(held, (0, 1), each)).astype(int)) for each in counts)
        elif section.aim.use == "push" or (section.aim.use == "meet" and len(counts) > 1):
            yield Contact(section, limbs, counts[0][section.aim.use == "push"], counts[-1][1])
        else:
            whole = min(round(span.start_s * guide.fps), last), min(round(span.end_s * guide.fps), last)
            for start, end in counts if len(counts) > 1 else [whole]:
                first, final = _stroke(section, guide, limbs[0], slice(start, end + 1))
                yield Contact(section, limbs, start + first, start + final)
