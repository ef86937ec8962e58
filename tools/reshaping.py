"""How one version of an action differs from another, in a few words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist
from statistics import median
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.edit import sizes
from lamogen.generator.labanlite.edit.limbs import still_s
from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.plan import (
    FEET,
    FORMED,
    HANDS,
    LIMBS,
    STANDING,
    TRACKS,
    Action,
    Form,
    Point,
    Track,
    Vector,
)
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.rotations import length
from lamogen.tools.traits import busier_side, extremes

_WAYS = (("right", "left"), ("down", "up"), ("back", "forward"))
_NOTICED_S, _NOTICED_M, _LEAST_M, _LIFTED_M = 0.04, 0.02, 0.05, 0.15
_LEAST_DEG, _ALIKE, _MOST_FORMS = 3, 0.08, 2
_SAME, _MOST_TRIES = 0.15, 2

Kind = Literal["side", "size", "form", "timing", "limbs", "detail"]


class Reshaping(NamedTuple):
    kind: Kind
    words: str
    of: str = ""
    """For a size, the word for more of it."""
    ratio: float = 0.0
    """The new size over the old, if one measure stands for it."""
    within: str = ""
    """The limbs that it is confined to, while the rest of the body moves as it did."""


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


def _outward_m(action: Action, track: Track) -> float:
    """Its innermost place plus its outermost. Where it rests counts too, so that a hold written there adds nothing."""
    rests = [pose[track][0] - STANDING[track][0] for pose in poses_of(action)]
    places = [*rests, *(extremes(action, (track,), 0) if _has_targets(action, track) else ())]
    return (min(places) + max(places)) * (1 if track.startswith("left") else -1)


def _has_targets(action: Action, track: Track) -> bool:
    return any(event.track == track and event.target for phrase in action.phrases for event in phrase.events)


def _extents(action: Action) -> dict[tuple[str, str], tuple[float, ...]]:
    """The measures that add up to each of its sizes, under the words for more and for less of that."""
    return {
        ("longer stride", "shorter stride"): (float(length(sizes.travel_m(action))),),
        ("higher", "lower"): (extremes(action, FEET, 1)[1], extremes(action, HANDS, 1)[1]),
        ("deeper", "shallower"): (extremes(action, ("torso",), 0)[1] / 100, -extremes(action, ("pelvis",), 0)[0]),
        ("wider", "narrower"): (sum(_outward_m(action, track) for track in LIMBS),),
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


def same_way_in(old: Action, new: Action) -> bool:
    """Whether both set out from one posture. If not, their sizes are of different journeys."""
    return old.starts == new.starts and bool(old.tracks) == bool(new.tracks)


def _overall(factor: float, within: str = "") -> Reshaping:
    return Reshaping("size", "bigger" if factor > 1 else "smaller", "bigger", factor, within)


def _measures(action: Action) -> list[float]:
    """In units of the least that counts."""
    return [*_swings(action).values(), *(size / _NOTICED_M for own in _extents(action).values() for size in own)]


def _exact_size(old: Action, new: Action, ratios: Sequence[float]) -> Reshaping | None:
    """The one of these ratios that makes the new from the old, if any. A capture's measures are too noisy to agree."""
    wanted = _measures(new)

    def makes(**how: Any) -> bool:
        return all(abs(a - b) < _SAME for a, b in zip(_measures(sizes.resized(old, **how)), wanted, strict=True))

    votes = Counter(round(ratio, 3) for ratio in ratios if ratio > 0 and abs(ratio - 1) > _ALIKE / 2)
    for factor, _ in votes.most_common(_MOST_TRIES):
        for within, tracks in (("", TRACKS), ("arms", HANDS)):
            if makes(size=factor, tracks=tracks):
                is_plainer = any(makes(**{way: factor}, tracks=tracks) for way in ("height", "depth", "stride"))
                return None if is_plainer else _overall(factor, within)
    return None


def resized(old: Action, new: Action) -> list[Reshaping]:
    """What has grown or shrunk all round has one size."""
    if not same_way_in(old, new):
        return []
    before, found = _extents(old), dict[Reshaping, float]()
    for words, measures in _extents(new).items():
        if abs(more := sum(measures) - sum(before[words])) > _NOTICED_M:
            was, now = max(zip(before[words], measures, strict=True), key=lambda pair: (pair[1] - pair[0]) * more)
            measurable = words[0] != "wider" and min(was, now) > _LEAST_M
            found[Reshaping("size", words[more < 0], words[0], now / was if measurable else 0)] = abs(more)
    ratios = [each.ratio for each in found if each.ratio]
    swings = _swings(new)
    scales = {axis: swings[axis] / swing for axis, swing in _swings(old).items() if swing > 1}
    if exact := _exact_size(old, new, [*scales.values(), *ratios]):
        return [exact]
    rest = [track for track in old.tracks if track not in HANDS]
    arms = [scale for (track, _), scale in scales.items() if track in HANDS]
    if rest and only(old, rest) == only(new, rest) and len(arms) > 3 and (factor := _common(arms)):
        return [_overall(factor, "arms")]
    factor = _common(ratios) if len(ratios) > 1 else 0
    if not len(found) == len(ratios) == 1:
        factor = (_common([*scales.values()]) if len(scales) > 1 or not found else 0) or factor
    if factor:
        was_m, now_m = (extremes(action, FEET, 1)[1] for action in (old, new))
        lift = now_m / was_m / factor if was_m > _LIFTED_M else 1
        higher = Reshaping("size", "higher" if lift > 1 else "lower", "higher", lift)
        # A reach that has run out holds a foot back, which nobody asked for.
        return [_overall(factor), *[higher] * (abs(lift - 1) > 2 * _ALIKE and (lift > 1) == (factor > 1))]
    ahead_m = extremes(new, HANDS, 2)[1] - extremes(old, HANDS, 2)[1]
    if [each.of for each in found] == ["wider"] and abs(ahead_m) > max(found.values()):
        return [Reshaping("size", "further from the body" if ahead_m > 0 else "closer to the body", "further")]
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
    grown = [] if new.verbatim else resized(old, new)
    if said := _reformed(old, new, bool(grown)):
        return grown[:1] + _all("form", said)
    if new.verbatim:
        return _all("detail", ["written out and changed"] * (not cycles_only or old.cycle != new.cycle))
    if not (cycles_only or new.gait) and (said := _retimed(old, new)):
        return _all("timing", said)
    if grown or cycles_only:
        return grown
    tracks = [track for track in new.tracks if only(old, [track]) != only(new, [track])]
    if len(tracks) < len(new.tracks) and tracks:
        return _all("limbs", [f"{' and '.join(map(spoken, tracks))} changed"])
    return []
