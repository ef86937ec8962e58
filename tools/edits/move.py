"""Moving parts of the body: as a section of its own, over others, or within an action that is already there."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import only, stretched
from lamogen.generator.labanlite.layout.sequence import left_by
from lamogen.generator.labanlite.model.plan import HANDS, LIMBS, STANDING, Action, Layer, Part, Section
from lamogen.generator.moves.actions import action_of
from lamogen.generator.moves.reshape import can_reshape, only_forms, reshaped
from lamogen.generator.moves.stance import Stance, stance_of
from lamogen.generator.moves.words import Term, read, tidied
from lamogen.generator.moves.writer import LOWER
from lamogen.tools.arguments import Add, Move
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import PLACES, place_of, placed, sections_under
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.targets import targeted

_LONGEST_NAME = 120
_STANDING = stance_of(STANDING, {}, True)


def _stances(before: Sequence[Section], layer: bool) -> tuple[Stance, Stance, str]:
    """How some sections leave the body, how it rests in that posture, and the posture. A layer has no legs."""
    pose, forms, posture = left_by(before)
    stands = posture == "stand" and not layer
    last = max((at for at, each in enumerate(before, 1) if each.action.starts != each.action.ends), default=1)
    if posture == "stand":
        home = _STANDING if stands else stance_of(STANDING, {}, False)
    else:
        home = stance_of(left_by(before[:last])[0], {}, False)
    return home if pose == STANDING and not forms else stance_of(pose, forms, stands), home, posture


def _index(draft: Draft, place: str, target: str) -> int:
    """Of the first section that comes after the move's start."""
    ids = [section.id for section in draft.plan.sections] if draft.plan else []
    if place in ("new", "start") or not ids:
        return 0
    if place == "end":
        return len(ids)
    anchors = [ids.index(id) for id in sections_under(draft, target or ("all" if place == "during" else "it")) or ids]
    return max(anchors) + 1 if place == "after" else min(anchors) + (place == "during")


def _timed(action: Action, call: Move, counted: bool) -> tuple[Action, int | None, float | None]:
    """The action, and the count and time to pin. A single move takes its `seconds`, and then its `hold`."""
    if counted:
        each_s, ends_s = action.cycle[0].duration_s, sum(p.duration_s for p in (action.entry, action.exit) if p)
        fits = call.seconds and action.held and max(round((call.seconds - ends_s) / each_s), 1)
        return action, call.count or int(fits or 0) or None, call.seconds
    (phrase,) = action.cycle
    if not call.seconds:
        return action, None if action.held else 1, None
    if call.hold is None:
        moving_s = max(event.end_s for event in phrase.events)
        action = stretched(replace(action, cycle=(replace(phrase, duration_s=moving_s),)), call.seconds / moving_s)
    return action, 1, call.seconds + (call.hold or 0) * (call.pose.count(">") + action.held)


def _section(
    call: Move, poses: Sequence[Sequence[Term]], before: Sequence[Section], layer: bool
) -> tuple[Section, Add]:
    start, home, posture = _stances(before, layer)
    repeats = (call.count or 1) > 1
    action = action_of(poses, start, home, posture, repeats, call.hold, layer)
    counted = repeats or action.count > 1
    if call.seconds and call.hold is not None and not counted:
        quick = action_of(poses, start, home, posture, False, 0, layer).cycle[0].duration_s
        factor = call.seconds / quick
        action = stretched(action_of(poses, start, home, posture, False, call.hold / factor, layer), factor)
    action, count, seconds = _timed(action, call, counted)
    if layer and call.hold and not (counted or seconds):
        seconds = action.cycle[0].duration_s
    sides = {SIDES[term.side] for terms in poses for term in terms if term.track in LIMBS}
    side = "both" if len(sides) == 2 else next(iter(sides), None)
    bare = Section(id="", name=tidied(call.pose)[:_LONGEST_NAME], action=action, side=side)
    timing = {name: getattr(call, name) for name in ("where", "beats", "on_beat", "delay", "speed")}
    return bare, Add(action=bare.name, count=count, seconds=seconds, side=side if side in SIDES else None, **timing)


def _within(draft: Draft, call: Move, terms: Sequence[Term], parts: Sequence[Part]) -> Draft:
    """Each term changes the parts that move its limb. One that no part can take is laid over them."""
    ids, left = list[str](), list(terms)
    for at, part in enumerate(parts):
        hidden = {
            t for layer in parts if isinstance(layer, Layer) and isinstance(part, Section) for t in layer.action.tracks
        }
        # A pose that an earlier part leaves is carried through this one, with its new form.
        hidden |= {t for each in parts[:at] if each.action.held for t in each.action.tracks} - {*part.action.tracks}
        if own := [term for term in terms if can_reshape(part, term, terms) and term.track not in hidden]:
            is_move = any(event.form for phrase in part.action.phrases for event in phrase.events)
            said = ", ".join(dict.fromkeys(term.text for term in own))
            name = (
                f"{part.name}; {said}"[:_LONGEST_NAME] if is_move and not draft.library.find(part.name) else part.name
            )
            draft = draft.with_part(replace(part, name=name, action=reshaped(part.action, own)))
            ids, left = [*ids, part.id], [term for term in left if term not in own]
    if left:
        rest = "; ".join(dict.fromkeys(term.text for term in left))
        return _over(draft, replace(call, pose=rest, where=f"during {','.join(part.id for part in parts)}"), [left])
    return dataclasses.replace(draft, focus=tuple(ids))


def _over(draft: Draft, call: Move, poses: Sequence[Sequence[Term]]) -> Draft:
    target = place_of(call.where, PLACES)[1]
    if leg := next((term for terms in poses for term in terms if term.track in LOWER), None):
        raise leg.refused(
            "only arms, chest and head are laid over another action. Add it after that one, which keeps a seat or a "
            'held pose, or change how that action moves its legs with where="in ID"'
        )
    bare, how = _section(call, poses, draft.current.sections[: _index(draft, "during", target)], True)
    idle = {*HANDS} - {term.track for terms in poses for term in terms}
    return placed(draft, replace(bare, action=only(bare.action, {*bare.action.tracks} - idle)), how)


def move(draft: Draft, call: Move) -> Draft:
    place, target = place_of(call.where, (*PLACES, "in"))
    poses = read(call.pose)
    if draft.plan and "#" in target:
        draft, target = isolated(draft, target)
        call = replace(call, where=f"{place} {target}")
    if place == "in" or (draft.plan and place == "during"):
        timed = call.count or call.seconds or call.hold or call.beats or call.delay or len(poses) > 1
        if place == "in" and timed:
            raise UserError('where="in ID" takes one pose, and no count or times. Set those with change.')
        if place == "in" or (not timed and only_forms(poses[0])):
            parts = targeted(draft, target or ("it" if place == "in" else "all"))
            return _within(draft, call, poses[0], parts)
        return _over(draft, call, poses)
    before = () if draft.plan is None or (place == "new" and not draft.fresh) else draft.plan.sections
    olds = targeted(draft, target or "it") if place == "instead of" and before else []
    index = _index(draft, "end" if place == "new" else place, target) if before else 0
    bare, how = _section(call, poses, before[:index], any(isinstance(old, Layer) for old in olds))
    return placed(draft, bare, how)
