"""When a track has which form, and curves through the values that its forms give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.plan import FORMED, HANDS, Form, Track
from lamogen.generator.performing.take import Take
from lamogen.generator.signals import ease_through, frames_from
from lamogen.generator.solver.forms import places_limb

_RELEASE_S = 0.35
_SETTLE_S = 0.55
"""A hold takes this long to come into a form that the limb did not arrive in."""


@dataclass(frozen=True)
class Keys:
    frames: np.ndarray
    """(K,) rising."""
    forms: list[Form | None]
    stays: np.ndarray
    """(K,) whether the form has been held since the key before."""
    total: int

    def presence(self, has: Callable[[Form], object]) -> np.ndarray:
        """(T,) 1 where the track's form has something, 0 where it has not, and easing between."""
        flags = np.array([[float(bool(form and has(form)))] for form in self.forms])
        return ease_through(np.arange(self.total), self.frames, flags)[:, 0].round(6)

    def curve(
        self, value: Callable[[Form], Sequence[float] | np.ndarray | None]
    ) -> tuple[np.ndarray, np.ndarray] | None:
        """The presence of a value, and the (T, N) value; None if no form has it."""
        values = {form: value(form) for form in set(self.forms) if form}
        given = {index: values[form] for index, form in enumerate(self.forms) if form and values[form] is not None}
        if not given:
            return None
        present = self.presence(lambda form: values[form] is not None)
        return present, ease_through(
            np.arange(self.total), self.frames[list(given)], np.array(list(given.values()), np.float64)
        )

    def exact(self, has: Callable[[Form], object]) -> tuple[np.ndarray, list[Form], np.ndarray]:
        """The frames in which a form holds in full, their forms, and for each the index of the first of its run."""
        frames: list[int] = []
        forms: list[Form] = []
        leaders: list[int] = []
        for index, form in enumerate(self.forms):
            if form and has(form):
                runs_on = self.stays[index] and frames
                own = range(frames[-1] + 1 if runs_on else self.frames[index], self.frames[index] + 1)
                leaders += [leaders[-1] if runs_on else len(frames)] * len(own)
                frames += own
                forms += [form] * len(own)
        return np.array(frames, int), forms, np.array(leaders, int)


def _let_go_early(keys: dict[int, tuple[Form | None, bool]], frames: int) -> dict[int, tuple[Form | None, bool]]:
    """A held pose ends so many frames before the arm has to be elsewhere, if it has been held that long."""
    order = list(keys)
    ends = {
        at: max(after - frames, before + 1)
        for before, at, after in zip(order, order[1:], order[2:], strict=False)
        if keys[at][1] and places_limb(keys[at][0]) and not places_limb(keys[after][0]) and after - at < frames
    }
    return {ends.get(at, at): key for at, key in keys.items()}


def _keys(take: Take, track: Track) -> Keys:
    events, fps, last = take.score.tracks[track], take.motion.fps, len(take.motion) - 1
    keys: dict[int, tuple[Form | None, bool]] = {0: (events[-1].form if take.plan.loop else None, False)}
    form, place, time_s = keys[0][0], take.score.opening.get(track), 0.0

    def add(at_s: float, new: Form | None, still: bool) -> None:
        nonlocal form
        frame = min(round(at_s * fps), last)
        stays = still and new == form and (frame not in keys or keys[frame][1])
        keys[frame], form = (new, stays), new

    for event in events:
        if event.start_s > time_s + 1 / fps:
            add(min(time_s + _SETTLE_S, event.start_s), None, False)
            add(event.start_s, None, False)
        still = holds(event) or (not event.meaning and not event.via and event.target == place and event.form == form)
        if still and event.form != form:
            add(event.start_s and min(event.start_s + _SETTLE_S, event.end_s), event.form, False)
        add(event.end_s, event.form, still)
        place, time_s = event.target, event.end_s
    posed = [frame for frame, (own, _) in keys.items() if places_limb(own)]
    if track in HANDS:  # However quick the next move is, an arm takes time to come out of a form, or into one.
        near = dict(
            zip(keys, frames_from(np.isin(np.arange(last + 1), posed))[list(keys)] < _RELEASE_S * fps, strict=True)
        )
        keys = {at: key for at, key in keys.items() if key[0] or not near[at] or at in (0, last)}
        keys = _let_go_early(keys, round(_RELEASE_S * fps))
    forms, stays = zip(*keys.values(), strict=True)
    return Keys(np.array(list(keys)), list(forms), np.array(stays), last + 1)


def keys_of(take: Take) -> dict[Track, Keys]:
    """Of the tracks that have any form."""
    if "keys" not in vars(take):
        formed = (track for track in FORMED if any(event.form for event in take.score.tracks.get(track, ())))
        vars(take)["keys"] = {track: _keys(take, track) for track in formed}
    return vars(take)["keys"]
