"""Where each of a take's things is in every frame. It follows from the plan and the figures' motions."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.flesh import GRAVITY_M_S2
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS
from lamogen.generator.labanlite.model.plan import HANDS, Scene
from lamogen.generator.performing.scene.contacts import JOINT_OF, PALM_M, Contact, contacts_of
from lamogen.generator.performing.scene.doors import hinge_of, swung, turned_rad
from lamogen.generator.performing.scene.holds import Hold, holds_of
from lamogen.generator.performing.scene.limbs import pushed_m, sideways
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import cross, from_rotvec, length, mix, rotate, unit, yaw
from lamogen.generator.scene.paths import block_of
from lamogen.generator.scene.props import Prop
from lamogen.generator.scene.things import Solid, Thing, spots_of
from lamogen.generator.signals import frames_from, smoothstep

_THUMB_UP = np.array([[[0, 0, 1], [1, 0, 0], [0, 1, 0]], [[0, 0, -1], [-1, 0, 0], [0, 1, 0]]], float)
"""A thing's axes in those of each hand."""
_CROSSES_M, _STANDS_M, _LOWERED_M, _SLIDES_S = 0.02, 0.84, 0.25, 1.2
_ALOFT_M, _FLIGHT_S = 1.0, 2.0
_SETTLE_S, _THROWN_M_S, _KICKED_M_S, _KNOB_M = 0.5, 6.0, 5.0, 0.05


@dataclass
class _Flight:
    """A thing's middle and its turn in each frame. What happens to it is written from a frame to the end."""

    thing: Thing
    middles: np.ndarray
    turns: np.ndarray
    fps: float

    def hold(self, hold: Hold, motion: Motion) -> None:
        sides = [HANDS.index(hand) for hand in hold.hands]
        wrists = motion.world[:, [JOINT_OF[hand] for hand in hold.hands]]
        palms = motion.positions[:, [JOINT_OF[hand] for hand in hold.hands]]
        palms = palms + rotate(wrists, np.array([PALM_M * sideways(side) for side in sides]))
        if len(sides) == 2:
            across = palms[:, 0] - palms[:, 1]
            middles, turns = palms.mean(1), yaw(np.arctan2(-across[:, 2], across[:, 0]))
        else:
            middles = palms[:, 0] - wrists[:, 0, :, 1] * self.thing.size[0] / 2
            turns = wrists[:, 0] @ _THUMB_UP[sides[0]]
        first = hold.taken.last if hold.taken else 0
        if hold.taken:  # It keeps the side that it was taken by.
            quarters = turns[first] @ yaw(np.arange(4) * np.pi / 2)
            turns = turns @ yaw(np.einsum("qab,ab->q", quarters, self.turns[first]).argmax() * np.pi / 2)
            self._eased(middles, turns, first, self.middles[first], self.turns[first])
        self.middles[first:], self.turns[first:] = middles[first:], turns[first:]

    def _eased(self, middles: np.ndarray, turns: np.ndarray, at: int, middle: np.ndarray, turn: np.ndarray) -> None:
        """In place, so as to pass through a pose in one frame."""
        share = smoothstep(1 - abs(np.arange(len(middles)) - at) / (_SETTLE_S * self.fps))
        middles += np.outer(share, middle - middles[at])
        turns[share > 0] = mix(turns[share > 0], turn, share[share > 0])

    def put(self, at: int, middle: np.ndarray) -> None:
        level = yaw(np.arctan2(-self.turns[at, 2, 0], self.turns[at, 0, 0]))
        self._eased(self.middles, self.turns, at, middle, level)
        self.middles[at:], self.turns[at:] = middle, level

    def throw(self, at: int, lands: np.ndarray, caught: int | None) -> None:
        way = lands - self.middles[at]
        flight_s = (caught - at) / self.fps if caught else max(float(length(way)) / _THROWN_M_S, 0.4)
        times = np.minimum(np.arange(len(self.middles) - at) / self.fps, flight_s)
        self.middles[at:] = self.middles[at] + np.outer(times / flight_s, way)
        self.middles[at:, 1] += GRAVITY_M_S2 / 2 * times * (flight_s - times)
        self.turns[at:] = mix(self.turns[at : at + 1], np.eye(3), times / flight_s)

    def kick(self, at: int, lands: np.ndarray) -> None:
        way = lands - self.middles[at]
        far_m, times = float(length(way)), np.arange(len(self.middles) - at) / self.fps
        share = 1 - (1 - times * _KICKED_M_S / (2 * far_m + 1e-6)).clip(0) ** 2
        self.middles[at:] = self.middles[at] + np.outer(share, way)
        spin = unit(cross(np.eye(3)[1], way)) * 2 * far_m / self.thing.size[1] * self.thing.type.rolls
        self.turns[at:] = from_rotvec(np.outer(share, spin)) @ self.turns[at]


def _leaf(door: Thing, opened: list[Contact], motion: Motion) -> Prop:
    swing = turned_rad(door, opened, len(motion), motion.fps) if opened else np.zeros(1)
    knob = np.array([_KNOB_M, _KNOB_M, 2 * door.knob[2] + _KNOB_M])
    solids = [
        Solid("box", np.array([0, door.size[1] / 2, 0]) - hinge_of(door), np.array(door.size)),
        Solid("box", door.knob * (1, 1, 0) - hinge_of(door), knob),
    ]
    hinge = rotate(door.turn, hinge_of(door)) + door.place
    return Prop(f"{door.name} leaf", "#b08d62", solids, swung(door, hinge, swing), door.turn @ yaw(swing))


def _slid_in(seat: _Flight, motion: Motion) -> _Flight:
    """A seat that nobody has placed keeps to one side while the figure walks over its spot."""
    block, stands = block_of(seat.thing), motion.root[:, 1] > _STANDS_M
    sat = (block.gaps_m(spots_of(motion.root)) == 0) & (motion.root[:, 1] < seat.thing.top_m + _LOWERED_M)
    crosses = stands & (block.gaps_m(spots_of(motion.positions[:, [*LEGS[1], *LEGS[2]]])).min(1) < _CROSSES_M)
    if not (crosses.any() and sat.any()):
        return seat
    away = frames_from(sat)
    share = smoothstep(away / np.minimum(away + frames_from(crosses), _SLIDES_S * motion.fps))
    asides = np.outer((1, -1), seat.thing.turn[:, 0]) * (seat.thing.size[0] + 0.4)
    aside = max(asides, key=lambda by: block.gaps_m(spots_of(motion.root - by)).min())
    middles = seat.middles + np.outer(share, aside)
    return _Flight(seat.thing, middles, np.repeat(seat.turns, len(motion), 0), seat.fps)


def _what_is_met(contact: Contact) -> str:
    aim = contact.section.aim
    return "" if not aim else aim.held if aim.use == "push" else aim.target


def _props(thing: Thing, take: Take, scene: Scene, contacts: list[list[Contact]]) -> Iterator[Prop]:
    frames, cast = len(take.motion), list(zip(scene.figures, take.cast, contacts, strict=True))
    holds = [
        (h, own.motion) for figure, own, all_ in cast for h in holds_of(scene, figure.name, all_) if h.thing is thing
    ]
    met = [(c, own.motion) for _, own, all_ in cast for c in all_ if _what_is_met(c) == thing.name]
    sent = [(c, motion) for c, motion in met if c.use in ("touch", "push") and c.section.fit and c.section.fit.lands]
    if thing.role == "door":
        yield _leaf(thing, [contact for contact, _ in met if contact.use in ("open", "close")], take.motion)
    rows = frames if holds or sent else 1
    flight = _Flight(thing, np.tile(thing.centre, (rows, 1)), np.tile(thing.turn, (rows, 1, 1)), take.motion.fps)
    events: list[tuple[Hold | Contact, Motion]] = [*holds, *sent]
    for event, motion in sorted(
        events, key=lambda e: e[0].frames(frames).start if isinstance(e[0], Hold) else e[0].first
    ):
        if isinstance(event, Hold):
            flight.hold(event, motion)
        if not (contact := event.left if isinstance(event, Hold) else event) or not (fit := contact.section.fit):
            continue
        if contact.use == "push":
            flight.middles += pushed_m(contact, motion)
        elif contact.use == "put":
            flight.put(contact.first, np.array(fit.point))
        elif fit.lands and contact.use == "throw":
            taken = (hold.taken.first for hold, _ in holds if hold.taken and fit.lands[1] > _ALOFT_M)
            caught = min((at for at in taken if 0 < at - contact.first < _FLIGHT_S * motion.fps), default=None)
            flight.throw(contact.first, np.array(fit.lands), caught)
        elif fit.lands:
            flight.kick(contact.first, np.array(fit.lands))
    if thing.loose and thing.role == "seat" and not (holds or sent):
        flight = _slid_in(flight, take.motion)
    places = flight.middles - rotate(flight.turns, thing.centre - thing.place)
    yield Prop(thing.name, thing.type.colour, thing.solids, places, flight.turns)


def props_of(take: Take) -> list[Prop]:
    """The take keeps them."""
    if not (scene := take.plan.scene):
        return []
    if "props" not in vars(take):
        contacts = [list(contacts_of(each.plan, each.guide)) for each in take.cast]
        vars(take)["props"] = [prop for thing in scene.things for prop in _props(thing, take, scene, contacts)]
    return vars(take)["props"]
