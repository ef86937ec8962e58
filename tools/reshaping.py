"""How one version of an action differs from another, in a few words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist
from statistics import median
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.edit.limbs import still_s
from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.edit.sizes import travel_m
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.plan import FEET, FORMED, HANDS, LIMBS, Action, Form, Point, Track, Vector
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.rotations import length
from lamogen.tools.traits import busier_side, extremes

_WAYS = (("right", "left"), ("down", "up"), ("back", "forward"))
_NOTICED_S, _NOTICED_M, _LEAST_M = 0.04, 0.02, 0.05
_LEAST_DEG, _ALIKE, _MOST_FORMS = 3, 0.08, 2

Kind = Literal["side", "size", "form", "timing", "limbs", "detail"]


class Reshaping(NamedTuple):
    kind: Kind
    words: str
    of: str = ""
    """For a size, the word for more of it."""
    ratio: float = 0.0
    """The new size over the old, if one measure stands for it."""


def _way(vector: Vector) -> str:
    most = max(map(abs, vector))
    return " and ".join(words[value > 0] for words, value in zip(_WAYS, vector, strict=True) if abs(value) > most / 2)


def _form_words(track: Track, form: Form) -> Iterator[str]:
    side, is_hand = track.partition("_")[0], track in HANDS
    limb, middle = spoken(track), f"{side} {'elbow' if is_hand else 'knee'}"
    if form.touch:
        using = {"back": f"back of the {limb}", "finger": f"{side} finger", "middle": middle}.get(
            form.using or "", limb
        )
        yield f"{using} {'near' if form.gap_m else 'on'} the {form.touch.replace('_', ' ')}"
    if form.palm:
        yield f"{side} {'palm' if is_hand else 'sole'} {_way(form.palm)}"
    if form.tip and (track in LIMBS or track == "head"):
        yield f"{'face' if track == 'head' else f'{side} fingers' if is_hand else f'{side} toes'} {_way(form.tip)}"
    if form.slide:
        yield f"{'chest' if track == 'torso' else limb} slid {_way(form.slide)}"
    if form.shape:
        yield f"{limb} {form.shape.replace('_', ' ')}"
    if form.middle:
        yield f"{middle} {_way(form.middle)}"
    if form.bend_deg is not None:
        yield f"{middle} bent {form.bend_deg:.0f}°" if form.bend_deg > 10 else f"{middle} straight"
    if form.ankle_deg:
        yield f"{limb} {'flexed' if form.ankle_deg > 0 else 'pointed'}"
    if form.shrug_deg:
        yield f"{side} shoulder {'up' if form.shrug_deg > 0 else 'down'}"
    if form.hunch_deg:
        yield f"{side} shoulder {'forward' if form.hunch_deg > 0 else 'back'}"


def _forms(action: Action) -> list[str]:
    found = {(e.track, e.form): None for phrase in action.phrases for e in phrase.events if e.track in FORMED}
    return list(dict.fromkeys(words for track, form in found if form for words in _form_words(track, form)))


def _paired(said: list[str]) -> list[str]:
    """What is so on both sides is said once: "knees bent 90°"."""

    def both(words: str) -> str:
        side, limb, *rest = words.split()
        if side not in SIDES or re.sub("left|right", lambda m: other_side(m[0]), words) not in said:
            return words
        how = re.sub(r"the (?:left|right) (.+)", r"the \1s", " ".join(rest))
        return f"{limb.removesuffix('s')}s {how}".replace("foots", "feet")

    return list(dict.fromkeys(map(both, said)))


def _reformed(old: Action, new: Action, is_resized: bool) -> list[str]:
    """The first few, one for each limb. Resizing frees an elbow or a knee, which is no news."""
    was, now = _forms(old), _forms(new)
    lost = [f"no longer {words}" for words in _paired([words for words in was if words not in now and not is_resized])]
    gained = _paired([words for words in now if words not in was])
    by_limb = groupby(gained, lambda words: words.split()[: 1 + words.startswith(SIDES)])
    return ([next(own) for _, own in by_limb] or lost)[:_MOST_FORMS]


def _extents(action: Action) -> dict[tuple[str, str], tuple[float, ...]]:
    """The measures that add up to each of its sizes, under the words for more and for less of that."""
    sideways = (sum(extremes(action, (track,), 0)) * (1 if track.startswith("left") else -1) for track in LIMBS)
    return {
        ("longer stride", "shorter stride"): (float(length(travel_m(action))),),
        ("higher", "lower"): (extremes(action, FEET, 1)[1], extremes(action, HANDS, 1)[1]),
        ("deeper", "shallower"): (extremes(action, ("torso",), 0)[1] / 100, -extremes(action, ("pelvis",), 0)[0]),
        ("wider", "narrower"): (sum(sideways),),
    }


def _swings(action: Action) -> dict[tuple[Track, int], float]:
    """How far each axis of the upper body ranges in the cycle, in units of the least that counts."""
    start = poses_of(action)[bool(action.entry)]
    places: dict[Track, list[Point]] = {track: [start[track]] for track in (*HANDS, "torso", "head")}
    for event in (event for phrase in action.cycle for event in phrase.events):
        if event.track in places and event.target:
            places[event.track] += (*event.via, event.target)
    return {
        (track, axis): (max(values) - min(values)) / (_NOTICED_M if track in HANDS else _LEAST_DEG)
        for track, own in places.items()
        for axis, values in enumerate(zip(*own, strict=True))
    }


def _common(ratios: Sequence[float]) -> float:
    """The one factor that most of them are, or 0."""
    factor = median(ratios or [1])
    alike = sum(abs(ratio - factor) <= _ALIKE * factor and (ratio - 1) * (factor - 1) > 0 for ratio in ratios)
    return factor if abs(factor - 1) > _ALIKE / 2 and alike > len(ratios) / 2 else 0


def resized(old: Action, new: Action) -> list[Reshaping]:
    """What has grown or shrunk all round has one size."""
    before, found = _extents(old), dict[Reshaping, float]()
    for words, measures in _extents(new).items():
        if abs(more := sum(measures) - sum(before[words])) > _NOTICED_M:
            was, now = max(zip(before[words], measures, strict=True), key=lambda pair: (pair[1] - pair[0]) * more)
            measurable = words[0] != "wider" and min(was, now) > _LEAST_M
            found[Reshaping("size", words[more < 0], words[0], now / was if measurable else 0)] = abs(more)
    ratios = [each.ratio for each in found if each.ratio]
    factor = _common(ratios) if len(ratios) > 1 else 0
    if not len(found) == len(ratios) == 1:
        swings = _swings(new)
        scales = [swings[axis] / swing for axis, swing in _swings(old).items() if swing > 1]
        factor = (_common(scales) if len(scales) > 1 or not found else 0) or factor
    if factor:
        return [Reshaping("size", "bigger" if factor > 1 else "smaller", "bigger", factor)]
    # A limb that goes higher comes nearer to the body as well.
    return [each for each, more in found.items() if each.ratio or more == max(found.values())]


def longest_pause_s(action: Action) -> float:
    """The longest time in its cycle for which nothing moves."""
    longest_s = 0.0
    for phrase, pose in zip(action.cycle, poses_of(action)[bool(action.entry) :], strict=False):
        places, until_s = dict(pose), 0.0
        for event in sorted(phrase.events, key=lambda each: each.start_s):
            start = (0, 0, 0) if event.track == "travel" else places[event.track]
            planted = event.track in FEET and holds(event)
            if not planted and any(dist(place, start) > 1e-3 for place in (*event.via, event.target) if place):
                longest_s, until_s = max(longest_s, event.start_s - until_s), max(until_s, event.end_s)
            places[event.track] = event.target or start
        longest_s = max(longest_s, phrase.duration_s - until_s)
    return longest_s


def _all(kind: Kind, said: list[str]) -> list[Reshaping]:
    return [Reshaping(kind, words) for words in said]


def _starts_s(action: Action) -> dict[Track, float]:
    """When each limb makes its first move."""
    whole_s = sum(phrase.duration_s for phrase in action.phrases) - _NOTICED_S
    waits_s = {track: still_s(action, (track,)) for track in LIMBS}
    return {track: before_s for track, (before_s, _) in waits_s.items() if before_s < whole_s}


def _retimed(old: Action, new: Action) -> list[str]:
    """The limbs that have moved in time against the others."""
    was, now = _starts_s(old), _starts_s(new)
    shifts_s = {track: now[track] - was[track] for track in LIMBS if track in was and track in now}
    if len(shifts_s) < 2:
        return []
    usual_s = sorted(shifts_s.values(), key=abs)[(len(shifts_s) - 1) // 2]
    moved = {track: shift_s - usual_s for track, shift_s in shifts_s.items() if abs(shift_s - usual_s) > _NOTICED_S}
    return [f"{spoken(track)} {abs(s):.2g} s {'later' if s > 0 else 'earlier'}" for track, s in moved.items()]


def reshapings(old: Action, new: Action, cycles_only: bool = False) -> list[Reshaping]:
    """Empty if there is no word for it."""
    if cycles_only:
        old, new = (replace(action, entry=None, exit=None) for action in (old, new))
    sides = [
        f"{now} {limb} for the {was}"
        for limb, pair in (("leg", FEET), ("arm", HANDS))
        if (was := busier_side(old, pair)) and (now := busier_side(new, pair)) and was != now
    ]
    if sides:
        return _all("side", sides)
    sizes = [] if new.verbatim else resized(old, new)
    if said := _reformed(old, new, bool(sizes)):
        return sizes[:1] + _all("form", said)
    if new.verbatim:
        return _all("detail", ["written out and changed"] * (not cycles_only or old.cycle != new.cycle))
    if not (cycles_only or new.gait) and (said := _retimed(old, new)):
        return _all("timing", said)
    if sizes or cycles_only:
        return sizes
    tracks = [track for track in new.tracks if only(old, [track]) != only(new, [track])]
    if len(tracks) < len(new.tracks) and tracks:
        return _all("limbs", [f"{' and '.join(map(spoken, tracks))} changed"])
    return []
