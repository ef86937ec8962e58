"""How one version of an action differs from another, in a few words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.limbs import still_s
from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.edit.sizes import travel_m
from lamogen.generator.labanlite.model.plan import FEET, FORMED, HANDS, LIMBS, Action, Form, Track, Vector
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.rotations import length
from lamogen.tools.traits import busier_side, extremes

_WAYS = (("right", "left"), ("down", "up"), ("back", "forward"))
_NOTICED_S, _NOTICED_M, _LEAST_M = 0.04, 0.02, 0.05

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


def _reformed(old: Action, new: Action) -> list[str]:
    was, now = _forms(old), _forms(new)
    return [words for words in now if words not in was] or [f"no longer {words}" for words in was if words not in now]


def _extents(action: Action) -> dict[tuple[str, str], tuple[float, ...]]:
    """The measures that add up to each of its sizes, under the words for more and for less of that."""
    sideways = (sum(extremes(action, (track,), 0)) * (1 if track.startswith("left") else -1) for track in LIMBS)
    return {
        ("longer stride", "shorter stride"): (float(length(travel_m(action))),),
        ("higher", "lower"): (extremes(action, FEET, 1)[1], extremes(action, HANDS, 1)[1]),
        ("deeper", "shallower"): (extremes(action, ("torso",), 0)[1] / 100, -extremes(action, ("pelvis",), 0)[0]),
        ("wider", "narrower"): (sum(sideways),),
    }


def resized(old: Action, new: Action) -> Iterator[Reshaping]:
    before = _extents(old)
    for words, measures in _extents(new).items():
        if abs(more := sum(measures) - sum(before[words])) > _NOTICED_M:
            was, now = max(zip(before[words], measures, strict=True), key=lambda pair: (pair[1] - pair[0]) * more)
            measurable = words[0] != "wider" and min(was, now) > _LEAST_M
            yield Reshaping("size", words[more < 0], words[0], now / was if measurable else 0)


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
    sizes = [] if new.verbatim else list(resized(old, new))
    if said := _reformed(old, new):
        return sizes + _all("form", said)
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
