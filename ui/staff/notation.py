"""Which Labanotation signs a take is written with. They are read from the figure, so they agree with it."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from lamogen.generator.labanlite.model.path import corners
from lamogen.generator.labanlite.model.phrases import is_exact
from lamogen.generator.labanlite.model.plan import LIMBS, STANDING, Form, Score, Track
from lamogen.generator.labanlite.model.routes import along
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length
from lamogen.generator.signals import runs, smoothed
from lamogen.ui.staff.gestures import limbs, trunk_and_head
from lamogen.ui.staff.signs import Seen, Sign
from lamogen.ui.staff.supports import bearers, supports

_TURN_DEG, _TURNING_DEG_S, _STEADY_S, _TIGHTEST_M, _SHIFT_M = 30, 8, 0.15, 0.5, 0.03
_COLUMNS: dict[Track, str] = {
    "left_hand": "left_arm", "right_hand": "right_arm", "left_foot": "left_leg", "right_foot": "right_leg",
    "torso": "body", "head": "head", "pelvis": "body",
}  # fmt: skip
_TRACKS: dict[str, Track] = {column: track for track, column in reversed(_COLUMNS.items())}
_TRACKS |= {"left_support": "left_foot", "right_support": "right_foot", "turn": "travel"}


def _turns(seen: Seen) -> Iterator[Sign]:
    """One sign for each stretch that turns the same way. One that is wider than a pivot is a circular path."""
    if len(seen.path) < 2:
        return
    steps = np.diff(seen.path, axis=0)
    rates = np.degrees(smoothed(steps[:, 2], _STEADY_S * seen.fps)) * seen.fps
    for start, stop in (*runs(rates > _TURNING_DEG_S), *runs(rates < -_TURNING_DEG_S)):
        if abs(angle_deg := float(np.degrees(steps[start:stop, 2].sum()))) >= _TURN_DEG:
            # The radius where most of the turning is done.
            weights, paces = abs(steps[start:stop, 2]), length(steps[start:stop, :2])
            circles = (paces * weights).sum() / (weights**2).sum() > _TIGHTEST_M
            yield Sign(
                "turn", "circle" if circles else "turn", start / seen.fps, stop / seen.fps, turn_left_deg=angle_deg
            )


def _displacement(form: Form) -> np.ndarray:
    angles = (0, (form.shrug_deg or 0) - (form.ankle_deg or 0), form.hunch_deg or 0)
    return np.add(form.slide or 0, 0.1 * np.array(form.palm or 0)) + 0.2 * np.radians(angles)


def _small_moves(score: Score, written: list[Sign]) -> Iterator[Sign]:
    """A pin for each exact move that has no other sign: a shift, a shrug, a turn of the palm."""
    signed = {sign.source for sign in written if sign.shape != "hold"}
    travel = corners(score.tracks.get("travel", ()))
    for track, column in _COLUMNS.items():
        place, form = score.opening.get(track, STANDING[track]), Form()
        for index, event in enumerate(score.tracks.get(track, ())):
            before, was, place, form = place, form, event.target or place, event.form or Form()
            if not is_exact(event) or (track, index) in signed:
                continue
            way = np.subtract(_displacement(form), _displacement(was))
            if track == "pelvis":
                left, forward, _ = np.diff(along(travel, (event.start_s, event.end_s)), axis=0)[0]
                way = np.array([left, 0, forward])
            elif track not in LIMBS:
                pitch, twist, roll = np.radians(np.subtract(place, before))
                way = way + 0.3 * np.array([twist - roll, 0, pitch])
            if (cell := np.sign(way) * (abs(way) > max(_SHIFT_M, abs(way).max() / 2))).any():
                yield Sign(
                    column, "pin", event.start_s, event.end_s, tuple(cell.astype(int).tolist()), source=(track, index)
                )


def _with_sources(score: Score, signs: list[Sign]) -> Iterator[Sign]:
    """A gesture comes of the event that is under way at its middle, and a support of the one that has just ended."""
    ends_s = {track: [event.end_s for event in events] for track, events in score.tracks.items()}
    for sign in signs:
        time_s = sign.start_s - 0.12 if "support" in sign.column else (sign.start_s + sign.end_s) / 2
        track = _TRACKS.get(sign.column, "travel")
        index = bisect_left(ends_s.get(track, ()), time_s)
        known = sign.end_s > 0 and sign.shape not in ("hold", "leans") and index < len(ends_s.get(track, ()))
        yield sign._replace(source=(track, index)) if known else sign


def signs_of(take: Take) -> list[Sign]:
    """Every sign of the first figure, the starting position included, in order of time."""
    borne = bearers(seen := Seen(take))
    read = [*supports(seen, borne), *limbs(seen, borne), *trunk_and_head(seen), *_turns(seen)]
    signs = list(_with_sources(take.score, read))
    return sorted([*signs, *_small_moves(take.score, signs)], key=lambda sign: (sign.start_s, sign.shape != "hold"))
