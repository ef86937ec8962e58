"""Changing any action in a move's terms. Its furthest pose is aimed anew, and the way there and back follows."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import asdict, replace

from lamogen.generator.labanlite.edit.shapes import with_phrases
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import by_track, carried_on, hold, joined, place_at, through, unarrived
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    LIMBS,
    STANDING,
    Action,
    Event,
    Form,
    Part,
    Phrase,
    Pose,
    Track,
)
from lamogen.generator.labanlite.model.poses import SHOULDERS_M, apart, poses_of, reach
from lamogen.generator.moves.poses import posed
from lamogen.generator.moves.stance import ANKLE_M, Stance, stance_of
from lamogen.generator.moves.words import REPEATING, Term
from lamogen.generator.rotations import length, rotate, unit, yaw
from lamogen.generator.solver.forms import LIMB_OF_TRACK

_OF_FORM = ("shape", "palm", "fingers", "pointed", "flexed")
_OF_STANCE = ("apart", "together", "closer", "further", "shift")
_FULL = 0.75
"""A waypoint that is this much of the way to the furthest is changed as much as that one is."""
Mover = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
"""It takes (N, K) places to their new ones, and says what share of the change each has."""


def _only_form(term: Term) -> bool:
    return term.kind in _OF_FORM or (term.part == "shoulder" and term.kind in ("way", "shift"))


def only_forms(terms: Sequence[Term]) -> bool:
    """Whether they leave every limb's path as it is."""
    return all(map(_only_form, terms))


def _way(action: Action, track: Track) -> list[tuple[float, tuple[float, ...]]]:
    events = by_track(joined(action.phrases).events).get(track, [])
    return [key for event in events for key in waypoints(event)]


def _is_stance(term: Term) -> bool:
    return term.track in FEET and (term.name == "rotation" or (term.kind in _OF_STANCE and not (term.way or (0, 0))[1]))


def can_reshape(part: Part, term: Term, terms: Sequence[Term]) -> bool:
    """Whether a part has a move of that limb's to change. A gait's swinging arms have none, and nor has a gaze."""
    track, own = term.track, [each for each in terms if each.track == term.track]
    if any(each.kind in (*REPEATING, "still", "rest", "level", "facing") for each in own):
        return False
    if only_forms(own) or (all(each.kind == "straight" or _is_stance(each) or _only_form(each) for each in own)):
        return track in part.action.tracks or (only_forms(own) and track in HANDS and hasattr(part, "bridge"))
    goes = any(apart(track, STANDING[track], place) > 1.5 for _, place in _way(part.action, track))
    if track in FEET and not part.action.gait:
        return goes and max(place[1] for _, place in _way(part.action, track)) > 0.1
    return goes and not (part.action.gait and track in LIMBS)


def _furthest(action: Action, track: Track) -> Stance:
    """The whole body, when a track is furthest from its rest. A foot's furthest is in the air."""
    tracks, opening = by_track(joined(action.phrases).events), poses_of(action)[0]
    keys = _way(action, track) or [(0.0, opening[track])]
    time_s, _ = max(
        keys, key=lambda key: apart(track, STANDING[track], key[1]) + 9 * (track in FEET and key[1][1] > 0.1)
    )
    pose: Pose = {
        each: tuple(place_at(tracks.get(each, ()), opening[each], [time_s])[0]) for each in STANDING if each != "travel"
    }
    forms = {
        each: event.form for each, events in tracks.items() for event in carried_on(events) if event.start_s < time_s
    }
    return stance_of(
        pose, {each: form for each, form in forms.items() if form}, action.starts == action.ends == "stand"
    )


def _updated(form: Form | None, old: Form, new: Form, arrives: bool) -> Form | None:
    """With what the change gave the furthest pose. Only that pose itself touches, or bends just so."""
    fields = {name: value for name, value in asdict(new).items() if value != getattr(old, name)}
    if not fields:
        return form
    form = replace(form or Form(), **fields)
    if not arrives and "touch" in fields:
        return replace(form, touch=None, using=None)
    return form


def _mover(track: Track, old: Stance, new: Stance, terms: Sequence[Term]) -> Mover:
    rest, was, now = (np.array(place) for place in (STANDING[track], old.places[track], new.places[track]))
    top = (
        SHOULDERS_M[track]
        if track in HANDS
        else old.hip(track) - old.pelvis * (1, 0, 1) - (0, ANKLE_M, 0)
        if track in FEET
        else 0
    )
    swings = track in LIMBS and any(term.kind == "way" for term in terms)
    level = (np.array([was, now]) - top)[:, ::2] @ (1j, 1) if swings else np.zeros(2)
    turn = np.angle(level[1] / level[0]) if abs(level).min() > 0.15 else 0.0
    straight = any(term.kind == "straight" for term in terms)

    def moved(places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        share = (
            np.minimum(length(places - rest) / max(_FULL * length(was - rest), 1e-6), 1)
            if (was != rest).any()
            else np.ones(len(places))
        )
        if track not in LIMBS:
            return places + np.outer(share, now - was), share
        share = share * (track in HANDS or places[:, 1] > ON_FLOOR_M)
        offsets = rotate(yaw(turn * np.minimum(2 * share, 1)), places - top)
        offsets += np.outer(share**2, now - top - yaw(turn) @ (was - top))
        most = np.maximum(LIMB_OF_TRACK[track][0].span_m(0), length(places - top))
        spans = np.where(straight & (share > 0.2), most, np.minimum(length(offsets), most))
        return np.where(share[:, None] > 0, top + unit(offsets) * spans[:, None], places), share

    return moved


def _with_events(action: Action, track: Track, events: Sequence[Event]) -> Action:
    """With others in place of a track's own, one for one."""
    rest = iter(events)
    phrases = [
        Phrase(p.duration_s, tuple(next(rest) if e.track == track else e for e in p.events)) for p in action.phrases
    ]
    return with_phrases(action, phrases)


def _events(action: Action, track: Track) -> list[Event]:
    return carried_on([event for phrase in action.phrases for event in phrase.events if event.track == track])


def _formed(action: Action, track: Track, old: Form, new: Form) -> Action:
    """Throughout, but for a closing move back to rest. A hand that the action leaves alone is held where it is."""
    if track not in action.tracks:
        place = poses_of(action)[0][track]
        action = with_phrases(
            action, [Phrase(p.duration_s, (*p.events, hold(track, 0, p.duration_s, place))) for p in action.phrases]
        )
    events = [replace(event, form=_updated(event.form, old, new, True)) for event in _events(action, track)]
    last = events[-1]
    if (
        not (action.held or action.gait or holds(last))
        and last.target
        and apart(track, last.target, STANDING[track]) < 1 < len(events)
    ):
        events[-1] = replace(last, form=Form())
    return _with_events(action, track, events)


def _restanced(action: Action, foot: Track, old: Stance, new: Stance) -> Action:
    """The foot's every place moves by as much as its spot does."""
    shift = new.ends[foot] - old.ends[foot]
    events = [through(e, np.array([*e.via, e.target]) + shift) if e.target else e for e in _events(action, foot)]
    opening = action.opening | {foot: tuple((poses_of(action)[0][foot] + shift).round(3).tolist())}
    action = replace(_with_events(action, foot, events), opening=opening)
    return _formed(action, foot, old.form(foot), new.form(foot)) if old.form(foot) != new.form(foot) else action


def _aimed(action: Action, track: Track, old: Stance, new: Stance, terms: Sequence[Term]) -> Action:
    moved, events, source = _mover(track, old, new, terms), [], poses_of(action)[0][track]
    for event in _events(action, track):
        if event.target:
            places, share = moved(np.array([*event.via, event.target]))
            arrives, far = (
                apart(track, event.target, old.places[track]) < 0.3,
                apart(track, event.target, tuple(places[-1])),
            )
            if far > 0.05 or share.any():
                event = through(unarrived(event) if far > 0.3 and not arrives else event, places)
            if track in HANDS and event.via and arrives and action.held:
                event = replace(event, via=reach(track, 0, 1, source, event.target or source).via)
            if share[-1] > 0.2 and (arrives or any(term.kind == "straight" or _only_form(term) for term in terms)):
                event = replace(event, form=_updated(event.form, old.form(track), new.form(track), arrives))
            elif event.form and far > 0.3:
                event = replace(event, form=replace(event.form, middle=None, bend_deg=None))
            source = event.target or source
        events.append(event)
    return _with_events(action, track, events)


def _shares(action: Action, track: Track, furthest: Stance) -> tuple[np.ndarray, np.ndarray]:
    """The times of a track's waypoints, and how near each is to its furthest."""
    times, places = zip((0.0, poses_of(action)[0][track]), *_way(action, track), strict=True)
    return np.array(times), _mover(track, furthest, furthest, ())(np.array(places))[1] ** 2


def _giving_way(action: Action, track: Track, shift: np.ndarray, shares: tuple[np.ndarray, np.ndarray]) -> Action:
    """A track that the changed pose has moved too, as a trunk leans from a leg, moves in time with it."""
    if apart(track, tuple(shift), tuple(0 * shift)) < 0.2:
        return action
    timed = (waypoints(event) for event in by_track(joined(action.phrases).events)[track])
    events = [
        through(event, [place + shift * np.interp(time_s, *shares) for time_s, place in keys]) if keys else event
        for event, keys in zip(_events(action, track), timed, strict=True)
    ]
    return _with_events(action, track, events)


def reshaped(action: Action, terms: Sequence[Term]) -> Action:
    result, home = action, stance_of(STANDING, {}, True)
    for track in (named := dict.fromkeys(term.track for term in terms)):
        own = [term for term in terms if term.track == track]
        # Above or below a landmark, a move keeps its own width.
        own = [
            t._replace(kind="height", name="overhead") if (t.kind, t.name[-5:]) == ("above", "crown") else t
            for t in own
        ]
        old = stance_of(poses_of(action)[0], {}, True) if all(map(_is_stance, own)) else _furthest(action, track)
        new = posed(old, own, home)
        if only_forms(own):
            result = _formed(result, track, old.form(track), new.form(track))
        elif track in old.down and track in new.down:
            result = _restanced(result, track, old, new)
        else:
            result = _aimed(result, track, old, new, own)
            for other in (each for each in action.tracks if each in (*HANDS, "pelvis", "torso") and each not in named):
                result = _giving_way(
                    result, other, np.subtract(new.places[other], old.places[other]), _shares(action, track, old)
                )
    return result
