"""Finding the fingers on a rig's wrist, by their shape alone, and how they turn with the skeleton's."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.hands import FINGERS, POINTS_M, fingers_or_relaxed, unless_relaxed
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.retarget.positions import swung
from lamogen.generator.rotations import aligning, inverse, length, to_rotvec, unit

_FROM_THUMB = [FINGERS.index(name) for name in ("index", "middle", "ring", "pinky")]
_MIDDLE, _THUMB = FINGERS.index("middle"), FINGERS.index("thumb")
_OPEN_ENOUGH = 0.85
_STILL = 1e-5


class Hand(NamedTuple):
    palm: int
    """The rig's joint that carries the fingers."""
    sources: np.ndarray
    """(5, 3) the rig's joint that turns with each finger joint. Where the rig has fewer, they are shared."""
    palm_constant: np.ndarray
    constants: np.ndarray
    """(5, 3, 3, 3). A rig joint's rotation in the world, times its constant, is that of the skeleton's joint."""

    def joints(self, rig: Rig) -> list[int]:
        """Those from the palm to the fingers' ends, each after its parent."""
        return sorted({int(each) for last in self.sources[:, -1] for each in rig.ancestry(last) if each > self.palm})


def _chains(rig: Rig, wrist: int) -> list[list[int]]:
    """The unbranched chains at the end of the arm, without the short ones that hold props."""
    chains, growing = [], [[child] for child in rig.children[wrist]]
    for chain in growing:
        while len(children := rig.children[chain[-1]]) == 1:
            chain.append(children[0])
        growing += [[child] for child in children]
        if not children and len(chain) > 1 and rig.offsets[chain[1]].any():
            chains.append(chain)
    chains.sort(key=len, reverse=True)
    return [chain for chain in chains[: len(FINGERS)] if 2 * len(chain) > len(chains[0])]


def _from_knuckle(chain: list[int], places: np.ndarray) -> list[int]:
    """Without the bone inside the palm that some rigs begin a finger with. `places` are from the wrist."""
    return chain[1:] if len(chain) > 2 and length(places[chain[0]]) < 0.5 * length(places[chain[1]]) else chain


def _reach(chain: list[int], places: np.ndarray) -> float:
    """To its knuckle and to its end, added up. The thumb's is the least, though on some rigs only one of them is."""
    return length(places[_from_knuckle(chain, places)[0]]) + length(np.diff(places[chain], axis=0, prepend=0)).sum()


def _palm_axes(knuckles: np.ndarray, thumb: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Along the hand, and across it towards the thumb."""
    return knuckles.mean(0), knuckles[0] - knuckles[-1] if len(knuckles) > 2 else thumb[:2].mean(0)


def hand_of(capture: Capture, wrist: int, side: int) -> Hand | None:
    """None unless it has a thumb and a finger. It is measured at rest, unless it is much more open in the clip."""
    rig = capture.rig
    if len(chains := _chains(rig, wrist)) < 2:
        return None
    turns, places = capture.glimpses
    places = places - places[:, [wrist]]
    openness = length(places[:, [chain[-1] for chain in chains]].mean(1))
    best = 0 if openness[0] > _OPEN_ENOUGH * openness.max() else openness.argmax()
    turns, places = turns[best], places[best]

    thumb = min(chains, key=lambda chain: _reach(chain, places))
    fingers = [_from_knuckle(chain, places) for chain in chains if chain is not thumb]
    along = unit(places[[finger[0] for finger in fingers]].mean(0))
    across = np.cross(along, np.cross(places[thumb[:2]].mean(0), along))
    if length(across) < 0.05 * length(places[thumb[1]]):
        return None
    fingers.sort(key=lambda finger: -places[finger[0]] @ across)
    alike = _FROM_THUMB[: len(fingers)] if len(fingers) > 1 else [_MIDDLE]
    ours = POINTS_M[side]
    palm_turn = aligning(
        *_palm_axes(ours[alike, 0], ours[_THUMB]),
        *_palm_axes(places[[finger[0] for finger in fingers]], places[thumb]),
    )

    own = {finger: fingers[min(rank, len(fingers) - 1)] for rank, finger in enumerate(_FROM_THUMB)}
    own[_THUMB] = thumb[-4:]
    points = np.array([(own[finger] + 2 * own[finger][-1:])[:4] for finger in range(len(FINGERS))])
    # A bone whose end the rig does not give goes straight on from the one before.
    theirs, straight = np.diff(places[points], axis=1), np.diff(ours, axis=1)
    posed = [np.tile(palm_turn, (len(FINGERS), 1, 1))]
    for bone in range(3):
        known = length(theirs[:, bone]) > 1e-3 * length(theirs[:, 0])
        posed.append(np.where(known[:, None, None], swung(posed[-1], straight[:, bone], theirs[:, bone]), posed[-1]))
    palm = rig.parents[thumb[0]]
    while not all(palm in rig.ancestry(finger[0]) for finger in fingers):
        palm = rig.parents[palm]
    sources = points[:, :3]
    return Hand(palm, sources, turns[palm].T @ palm_turn, inverse(turns[sources]) @ np.stack(posed[1:], 1))


def fingers_of(capture: Capture, hands: list[Hand | None]) -> np.ndarray | None:
    """A motion's `fingers`. A hand whose joints never leave the rig's rest pose was not captured, and is relaxed."""
    rig, poses = capture.rig, {}
    for side, hand in enumerate(hands):
        if not hand or all(abs(capture.turns[joint] - rig.turns[joint]).max() < _STILL for joint in hand.sources.flat):
            continue
        within = {hand.palm: np.eye(3)[None]}
        for joint in hand.joints(rig):
            turns = capture.turns[joint]
            within[joint] = within[rig.parents[joint]] @ (turns[:1] if (turns == turns[0]).all() else turns)
        bones = np.stack(np.broadcast_arrays(*(within[joint] for joint in hand.sources.flat)), 1)
        bones = hand.palm_constant.T @ bones.reshape(-1, *hand.constants.shape) @ hand.constants
        bones[:, :, 1:] = inverse(bones[:, :, :-1]) @ bones[:, :, 1:]
        poses[side] = to_rotvec(bones).reshape(len(bones), -1, 3)
    if not poses:
        return None
    fingers = np.array(fingers_or_relaxed(None, capture.frames))
    for side, pose in poses.items():
        fingers[:, side] = pose
    return unless_relaxed(fingers)
