"""Where a scene wants the hands and the feet. Around each such moment they keep their own way, shifted."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lamogen.generator.body.hands import fingers_or_relaxed, shaped
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, JOINT
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Part, Scene, Section, Track
from lamogen.generator.performing.scene.contacts import JOINT_OF, PALM_M, REACHES, Contact
from lamogen.generator.performing.scene.doors import swung, turned_rad
from lamogen.generator.performing.scene.holds import Hold
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import between, from_rotvec, inverse, length, rotate, to_rotvec, unit, yaw
from lamogen.generator.signals import bridged, frames_from, smoothed, smoothstep

_PALM_IN = np.array([[[0, 1, 0], [0, 0, 1], [1, 0, 0]], [[0, -1, 0], [0, 0, 1], [-1, 0, 0]]], float)
"""Each wrist with its fingers ahead and its thumb up."""
_CARRIED_M, _BEFORE_M = np.array([0.17, -0.13, 0.36]), 0.19
"""A left palm that carries something, from the chest. What takes both hands has its back this far ahead."""
_EASE_S, _STRIDE_S, _CLOSING_S = 0.6, 0.25, 0.2
_PITCH_RAD, _LONGEST_M, _POINTING_M, _BUSY_M = np.radians((-50, 25)), 0.8, 0.5, 0.2


def sideways(side: int) -> np.ndarray:
    return np.array([1 - 2 * side, 1, 1])


@dataclass
class Wishes:
    """For one limb's wrist or ankle, in the frames that are `known`."""

    motion: Motion
    limb: Track
    known: np.ndarray = field(init=False)
    shifts: np.ndarray = field(init=False)
    """(T, 6) its shift, and its turn as a rotation vector."""

    def __post_init__(self) -> None:
        self.known, self.shifts = np.zeros(len(self.motion), bool), np.zeros((len(self.motion), 6))

    def put(self, frames: np.ndarray, tip: np.ndarray, points: np.ndarray, turns: np.ndarray | None = None) -> None:
        """A point of it goes to some places, or as near as an arm can be sent."""
        joint = JOINT_OF[self.limb]
        own, places = self.motion.world[frames, joint], self.motion.positions[frames]
        turns = own if turns is None else turns
        wanted = points - rotate(turns, tip)
        if self.limb in HANDS:
            arm = wanted - (shoulder := places[:, ARMS[0][HANDS.index(self.limb)]])
            wanted = shoulder + unit(arm) * np.minimum(length(arm), _LONGEST_M)[:, None]
        self.known[frames] = True
        self.shifts[frames] = np.hstack([wanted - places[:, joint], to_rotvec(turns @ inverse(own))])

    def eased(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """(T, 3) shifts, (T, 3, 3) turns in the world, and (T,) how firmly they are meant."""
        far = frames_from(self.known) / ((_EASE_S if self.limb in HANDS else _STRIDE_S) * self.motion.fps)
        shifts = bridged(self.shifts, self.known | (far >= 1))
        return shifts[:, :3], from_rotvec(shifts[:, 3:]) @ self.motion.world[:, JOINT_OF[self.limb]], 1 - far.clip(0, 1)


def _gripping(motion: Motion, frames: np.ndarray, side: int, points: np.ndarray, ahead: np.ndarray) -> np.ndarray:
    """(N, 3, 3) a wrist with its palm inward, tipped some of the way that its arm slopes."""
    arm = points - motion.positions[frames, ARMS[0][side]]
    pitch = np.clip(0.75 * np.arctan2(arm[:, 1], length(arm[:, ::2])) + 0.2, *_PITCH_RAD)
    return ahead @ from_rotvec(np.outer(-pitch, (1, 0, 0))) @ _PALM_IN[side]


def wanted_tips(contact: Contact, limb: Track, motion: Motion, ahead: np.ndarray, scene: Scene) -> np.ndarray:
    """(N, 3) in each of a contact's frames. `ahead` (T, 3, 3) is the way that the figure stands."""
    aim, fit, frames = contact.section.aim, contact.section.fit, np.arange(contact.first, contact.last + 1)
    assert aim and fit and fit.point
    points = fit.point + rotate(ahead[frames], fit.grip_m * (sideways(limb.startswith("right")) * (1, 0, 0)))
    if aim.use in ("open", "close") and (door := scene.thing(aim.target)):
        return swung(door, points, turned_rad(door, [contact], len(motion), motion.fps)[frames])
    return points + pushed_m(contact, motion)[frames] if aim.use == "push" else points


def pushed_m(contact: Contact, motion: Motion) -> np.ndarray:
    """(T, 3) how far a thing has been pushed. It keeps pace with the figure."""
    fit = contact.section.fit
    assert fit and fit.point and fit.lands
    whole = np.subtract(fit.lands, fit.point) * (1, 0, 1)
    gone = smoothed(motion.root @ unit(whole), _STRIDE_S * motion.fps)
    gone = gone[np.arange(len(motion)).clip(contact.first, contact.last)] - gone[contact.first]
    return np.outer(gone / max(gone[-1], 1e-6), whole)


def meet(wishes: dict[Track, Wishes], contact: Contact, ahead: np.ndarray, scene: Scene, heights: np.ndarray) -> None:
    """`heights` (T,) is where two figures' hands meet, and NaN for any other contact."""
    frames = np.arange(contact.first, contact.last + 1)
    for limb in contact.limbs:
        motion = wishes[limb].motion
        points, side = wanted_tips(contact, limb, motion, ahead, scene), int(limb.startswith("right"))
        points[:, 1] = np.where(np.isnan(heights[frames]), points[:, 1], heights[frames])
        turns = _gripping(motion, frames, side, points, ahead[frames]) if contact.use in REACHES else None
        if contact.use == "touch" and contact.section.action.to_a_point:
            turns = _gripping(motion, frames, side, points, ahead[frames]) @ from_rotvec(np.array([-1.2, 0, 0]))
        wishes[limb].put(frames, contact.tip(limb), points, turns)


def _is_busy(part: Part, hand: Track) -> bool:
    """Whether an action is one that the hand does, and not one in which it only swings."""
    action = part.action
    if action.gait or action.starts != action.ends or (isinstance(part, Section) and part.bridge):
        return False
    places = [e.target for phrase in action.phrases for e in phrase.events if e.track == hand and e.target]
    own = part.side in (None, "both") or hand.startswith(part.side or "")
    return own and bool(places) and np.ptp([*places, (places[0][0], -0.35, 0.09)], axis=0).max() > _BUSY_M


def _carrying(take: Take, hold: Hold, hand: Track) -> np.ndarray:
    """The frames in which a hand only carries: from the end of the taking to the start of the putting down."""
    fps, frames = take.motion.fps, np.zeros(len(take.motion), bool)
    frames[hold.frames(len(frames))] = True
    for part in (*take.plan.sections, *take.plan.layers) if len(hold.hands) == 1 else ():
        if not any(each and each.section is part for each in (hold.taken, hold.left)) and _is_busy(part, hand):
            frames[take.frames(part.id)] = False
    for contact, way in ((hold.taken, 1), (hold.left, -1)):
        if contact:
            action, own = contact.section.action, take.frames(contact.section.id)
            stretch = (
                (contact.last - contact.first) / action.cycle[0].duration_s if contact.last > contact.first else fps
            )
            if way > 0:
                frames[: contact.last + round(stretch * (action.exit.duration_s if action.exit else 0))] = False
            else:
                reach = (
                    round(stretch * action.entry.duration_s)
                    if contact.section.action.to_a_point and action.entry
                    else 0
                )
                frames[max(contact.first - reach, own.start) if reach else own.start :] = False
    return np.flatnonzero(frames)


def carry(wishes: dict[Track, Wishes], take: Take, hold: Hold, ahead: np.ndarray) -> None:
    wide, _, deep = hold.thing.size
    fit = hold.taken.section.fit if hold.taken else None
    before = np.array([fit.grip_m if fit else wide / 2, -0.2, _BEFORE_M + deep / 2])
    place = before if len(hold.hands) == 2 else _CARRIED_M
    for hand in hold.hands:
        side, motion, frames = HANDS.index(hand), wishes[hand].motion, _carrying(take, hold, hand)
        if len(frames) and (len(hold.hands) == 2 or hold.thing.kind != "sword" or hold.taken):
            points = motion.positions[frames, JOINT["spine3"]] + rotate(ahead[frames], place * sideways(side))
            wishes[hand].put(frames, np.multiply(PALM_M, sideways(side)), points, ahead[frames] @ _PALM_IN[side])


def point(wishes: Wishes, frames: np.ndarray, points: np.ndarray) -> None:
    """In those of some frames in which an arm is held out, it is turned along its line to (T, 3) points."""
    motion, side = wishes.motion, HANDS.index(wishes.limb)
    shoulders, wrist = motion.positions[frames, ARMS[0][side]], ARMS[2][side]
    out = rotate(yaw(-motion.heading[frames]), motion.positions[frames, wrist] - shoulders)[:, 2]
    frames, shoulders = (each[out > 0.85 * out.max()] for each in (frames, shoulders))
    line, own = unit(points[frames] - shoulders), motion.world[frames, wrist]
    turns = between(rotate(own, sideways(side) * (1.0, 0, 0)), line) @ own
    wishes.put(frames, np.zeros(3), shoulders + _POINTING_M * line, turns)


def fingers_round(motion: Motion, holds: Sequence[Hold], contacts: Sequence[Contact]) -> np.ndarray | None:
    """As `Motion.fingers`, closed on whatever is held."""
    spans = [(hold.hands, hold.frames(len(motion))) for hold in holds]
    spans += [(each.limbs, slice(each.first, each.last + 1)) for each in contacts if each.use in ("open", "close")]
    if not spans:
        return motion.fingers
    fingers = np.array(fingers_or_relaxed(motion.fingers, len(motion)))
    for hands, frames in spans:
        held = np.zeros(len(motion), bool)
        held[frames] = True
        share = smoothstep(1 - frames_from(held) / (_CLOSING_S * motion.fps))[:, None, None]
        for side in (HANDS.index(hand) for hand in hands if hand not in FEET):
            fingers[:, side] += share * (shaped("flat" if len(hands) == 2 else "grip", side) - fingers[:, side])
    return fingers
