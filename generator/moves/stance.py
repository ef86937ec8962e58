"""A whole pose as the words leave it. The pelvis finds its own place, over whatever bears the weight."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import radians, sin

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, JOINT, NAMES
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, STANDING, Form, Pose, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M
from lamogen.generator.rotations import from_rotvec, inverse, length, unit
from lamogen.generator.solver.forms import LIMB_OF_TRACK, arm_settings, leg_settings
from lamogen.generator.solver.reach import ARM, LEG

ANKLE_M = HUMAN.rest_m[JOINT["left_ankle"], 1]
_FOOT_M = 0.13
FREE = Form()
_STANDING_LEG_M = 0.836
_SHARES = {"spine1": (1, 0.5), "spine2": (1, 0.3), "spine3": (1, 0.2), "neck": (2, 0.5), "head": (2, 0.5)}
_TRUNK_JOINTS = [0, *(JOINT[name] for name in _SHARES)]
_TRUNK_ROWS, _TRUNK_SHARES = (np.array(column) for column in zip((0, 1.0), *_SHARES.values(), strict=True))
_HIPS_M = {foot: HUMAN.offsets_m[LEG.joints[0][side]] for side, foot in enumerate(FEET)}
_LEVEL = np.eye(3)[None]
TILTED: tuple[Track, ...] = ("pelvis", "torso", "head")


@dataclass(frozen=True, eq=False)
class Stance:
    """Everything is along the heading's own left, up and forward."""

    tilts: np.ndarray
    """(3, 3) of the pelvis, torso and head, as in `plan.Point`, before the lean that a raised leg adds."""
    ends: dict[Track, np.ndarray]
    """A wrist from its shoulder and a lifted ankle from its hip. A foot that is `down` has its spot on the floor."""
    down: frozenset[Track]
    forms: dict[Track, Form]
    stands: bool
    sway: np.ndarray
    """(3,) the pelvis from where it would balance on straight legs or, if it does not stand, from the origin."""

    def form(self, track: Track) -> Form:
        return self.forms.get(track, FREE)

    def with_limb(self, track: Track, end: np.ndarray, form: Form, down: bool = False) -> "Stance":
        down_now = self.down | {track} if down else self.down - {track}
        return replace(self, ends=self.ends | {track: end}, forms=self.forms | {track: form}, down=down_now)

    def with_form(self, track: Track, form: Form) -> "Stance":
        return replace(self, forms=self.forms | {track: form})

    @cached_property
    def bearing(self) -> list[Track]:
        """A pointed foot bears no weight, unless both are on their toes."""
        down = [foot for foot in FEET if foot in self.down]
        return [foot for foot in down if not self.on_toes(foot)] or down

    def _heel_m(self, foot: Track) -> float:
        return self.on_toes(foot) * _FOOT_M * sin(radians(-(self.form(foot).ankle_deg or 0)))

    def on_toes(self, foot: Track) -> bool:
        return (self.form(foot).ankle_deg or 0) < -10

    @cached_property
    def leaning(self) -> np.ndarray:
        """`tilts`, with the pelvis giving way to a leg that its hip cannot lift alone, and the back making up."""
        lean = np.zeros(3)
        for side, foot in enumerate(FEET):
            if self.stands and foot not in self.down:
                way = unit(self.ends[foot]) * (1 - 2 * side, 1, 1)
                high = np.degrees(np.arccos(-way[1].clip(-1, 1))) * min(length(self.ends[foot]) / 0.8, 1) ** 3
                out, _, forward = unit(way * (1, 0, 1)) * high
                back = max(0.8 * (-forward - 20) - self.tilts[0, 0], 0) - 0.25 * max(forward - 45, 0)
                lean += (back, 0, (1 - 2 * side) * 0.45 * max(out - 30, 0))
        return self.tilts + np.outer((1, -0.4, -0.4), lean)

    @cached_property
    def pelvis(self) -> np.ndarray:
        if not (self.stands and self.bearing):
            return self.sway
        feet = [np.subtract(self.ends[foot], STANDING[foot]) for foot in self.bearing]
        at = sum(feet) / len(feet) + self.sway * (1, 0, 1)
        at[0] += 0.85 * STANDING[self.bearing[0]][0] * (len(feet) == 1)
        # The hips go back as the trunk goes forward, or as the knees bend.
        forward = np.sin(np.radians(np.cumsum(self.tilts[:2, 0]).clip(-90, 90))) @ (0.06, 0.09)
        at[2] -= forward + 0.3 * min(-self.sway[1], 0.45) - 0.04 * all(map(self.on_toes, self.bearing))
        heights = [
            ANKLE_M
            + self._heel_m(foot)
            - hip[1]
            + np.sqrt(max(_STANDING_LEG_M**2 - length((self.ends[foot] - at - hip)[::2]) ** 2, 0.01))
            for foot in self.bearing
            for hip in [self._turns[0] @ _HIPS_M[foot]]
        ]
        at[1] = min(heights) + self.sway[1]
        return at

    @cached_property
    def _turns(self) -> np.ndarray:
        return from_rotvec(np.radians(self.leaning))

    @cached_property
    def chest(self) -> np.ndarray:
        """Its rotation."""
        return self._turns[0] @ self._turns[1]

    def base(self, track: Track) -> np.ndarray:
        """The rotation of what a limb hangs from."""
        return self.chest if track in HANDS else self._turns[0]

    def hip(self, foot: Track) -> np.ndarray:
        return self.pelvis + self._turns[0] @ _HIPS_M[foot]

    def top(self, track: Track) -> np.ndarray:
        """A limb's hip or shoulder."""
        limb, side = LIMB_OF_TRACK[track]
        return self.hip(track) if limb is LEG else self.trunk.positions[0, limb.joints[0][side]]

    def offset(self, track: Track) -> np.ndarray:
        """A limb's end from its top."""
        if track not in self.down:
            return self.ends[track]
        return self.ends[track] + np.array([0, ANKLE_M + self._heel_m(track), 0]) - self.hip(track)

    def bones(self, track: Track) -> tuple[np.ndarray, np.ndarray]:
        """The directions of a limb's upper and lower bone."""
        (limb, side), middle = LIMB_OF_TRACK[track], self.form(track).middle
        base = self.base(track) * (1 - 2 * side, 1, 1)
        offset = self.offset(track) @ base
        upper, lower, _ = limb.bones(
            offset, limb.swivel_to(offset, np.array(middle) @ base) if middle else np.zeros(())
        )
        return base @ upper, base @ lower

    @cached_property
    def places(self) -> Pose:
        """As a plan has them."""
        places = {hand: self.ends[hand] + self.chest @ SHOULDERS_M[hand] for hand in HANDS}
        for foot in FEET:
            there = self.ends[foot] if foot in self.down else self.ends[foot] + self.hip(foot) - (0, ANKLE_M, 0)
            places[foot] = (there - self.pelvis * (1, 0, 1)).clip((-9, 1.2 * ON_FLOOR_M * (foot not in self.down), -9))
        places |= dict(zip(TILTED, (np.r_[self.pelvis[1], self.leaning[0]], *self.leaning[1:]), strict=True))
        return {track: tuple((place.round(3) + 0.0).tolist()) for track, place in places.items()}

    @cached_property
    def trunk(self) -> Motion:
        """One frame, with the limbs as they are in the T-pose."""
        rotations = np.tile(np.eye(3), (1, len(NAMES), 1, 1))
        rotations[0, _TRUNK_JOINTS] = from_rotvec(np.radians(self.leaning[_TRUNK_ROWS]) * _TRUNK_SHARES[:, None])
        return Motion(self.pelvis[None], rotations)

    def figure(self, joint: int) -> Motion:
        """`trunk`, with the limb that carries this joint in its place."""
        for track, (limb, side) in LIMB_OF_TRACK.items():
            if HUMAN.ancestry[joint, limb.joints[0][side]]:
                form, end = self.form(track), self.offset(track)[None]
                plain, rotations = [Form(middle=form.middle, palm=form.palm, tip=form.tip)], self.trunk.rotations.copy()
                if limb is ARM:
                    found = arm_settings(self.trunk, side, plain, end, _LEVEL, np.zeros(1, int))
                else:
                    found = leg_settings(self.trunk, side, plain, end, _LEVEL)
                own = limb.rotations(side, found[:, :3], found[:, 3], found[:, 4:] if limb is ARM else None)
                if track in self.down:
                    own[0, 2] = inverse(self._turns[0] @ own[0, 0] @ own[0, 1])
                rotations[:, [pair[side] for pair in limb.joints]] = own
                return Motion(self.trunk.root, rotations)
        return self.trunk


def stance_of(pose: Pose, forms: dict[Track, Form], stands: bool) -> Stance:
    """Its pelvis is over the origin, and its `places` are the pose's."""
    tilts, pelvis = np.array([pose[track][-3:] for track in TILTED], float), np.array([0, pose["pelvis"][0], 0])
    down = frozenset(foot for foot in FEET if pose[foot][1] < ON_FLOOR_M)
    ends = {track: np.array(pose[track], float) for track in LIMBS}
    plain = Stance(tilts, ends, frozenset(FEET), forms, False, pelvis)
    ends = ends | {hand: ends[hand] - plain.chest @ SHOULDERS_M[hand] for hand in HANDS}
    ends |= {foot: ends[foot] + (0, ANKLE_M, 0) - plain.hip(foot) for foot in FEET if foot not in down}
    stance = Stance(tilts, ends, down, forms, stands and bool(down), pelvis)
    stance = replace(stance, sway=0 * pelvis) if stance.stands else stance
    for _ in range(4 * stance.stands):  # The lean and the balance depend a little on what is taken out for them.
        lean, miss = tilts - stance.leaning, pelvis - stance.pelvis
        if max(abs(lean).max() / 100, abs(miss).max()) < 0.002:
            break
        stance = replace(stance, tilts=stance.tilts + lean, sway=stance.sway + miss)
    return stance
