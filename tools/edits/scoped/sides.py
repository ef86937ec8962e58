"""Doing something on each side: all of it on one, and then all of it on the other."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Layer, Part, Plan, Section
from lamogen.tools.arguments import Settings
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.copies import Batch, with_copies
from lamogen.tools.edits.scoped.mirrors import mirror_image
from lamogen.tools.edits.scoped.upkeep import own_score, rest, tidied, unstretched
from lamogen.tools.edits.settings import configured
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import origin, runs
from lamogen.tools.traits import busier_side, extremes

_LEANS_DEG = 15


def _has_sides(part: Part) -> bool:
    action = part.action
    if part.side in SIDES or part.direction in SIDES or action.gait or action.verbatim:
        return True
    leans = (abs(sum(extremes(action, (track,), axis))) for track in ("torso", "head") for axis in (1, 2))
    turns = isinstance(part, Section) and (part.turn_deg or part.bearing_deg)
    return bool(turns or busier_side(action, FEET) or busier_side(action, HANDS) or max(leans) > _LEANS_DEG)


def _one_sided(draft: Draft, parts: Sequence[Part]) -> Draft:
    """An action that took both sides, together or in turn, takes the right one first."""
    for part in parts:
        record = draft.library.find(part.name)
        if part.side == "both" and record and record.side in SIDES:
            draft = draft.with_part(configured(part, Settings(side="right"), draft.library)[0])
    return draft


def _has_both(parts: Sequence[Part]) -> bool:
    sides = [run[0].side for run in runs(parts).values()]
    return (
        len(sides) == 2 and sides[0] in SIDES and sides[1] == other_side(sides[0]) and parts[0].name == parts[-1].name
    )


def _layer_on_each_side(draft: Draft, run: Sequence[Layer], rest_s: float) -> Draft:
    """One that only fills the time under it shares that between the sides."""
    spans, id = own_score(draft.current).spans, draft.new_ids(Layer)[0]
    length_s = spans[run[-1].id].end_s - spans[run[0].id].start_s
    if not (run[0].duration_s or run[0].beats or (run[0].count and not run[0].action.held)):
        length_s = max(length_s - rest_s, 0.2) / 2
        draft = draft.with_part((run := [replace(run[0], duration_s=length_s)])[0])
    others = tuple(
        replace(layer, id=id + layer.id.removeprefix(origin(layer.id)), delay_s=layer.delay_s + length_s + rest_s)
        for layer in mirror_image(Plan((), tuple(run))).layers
    )
    draft = draft.with_plan(layers=(*draft.current.layers, *others))
    return dataclasses.replace(draft, focus=(*draft.focus, *(layer.id for layer in others)))


def on_each_side(draft: Draft, parts: Sequence[Part], rest_s: float = 0) -> Draft:
    """Several sections are done as a sequence, which then comes again in mirror image."""
    ids, single = tuple(part.id for part in parts), len({part.name for part in parts}) == 1
    draft = dataclasses.replace(_one_sided(draft, parts) if single else draft, focus=ids)
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    parts = [part for part in draft.parts if part.id in ids]
    if not any(map(_has_sides, parts)):
        names = " and ".join(dict.fromkeys(part.name for part in parts))
        return draft.leaving_out(f'"each side", as the {names} would be the same on both')
    if not (sections := [part for part in parts if isinstance(part, Section)]):
        for run in runs(part for part in parts if isinstance(part, Layer)).values():
            draft = _layer_on_each_side(draft, run, rest_s)
        return draft
    batches, fresh = [], rounds.FreshGroups(draft.current)
    for path, own in rounds.scopes(rounds.asked(draft.current), sections, single).items():
        if not _has_both(own):
            pause = [rest(rest_s, path)] if rest_s else []
            batches.append(Batch(own[-1].id, [*pause, *fresh.regrouped(own, len(path))], mirrored=True))
    draft = tidied(with_copies(draft, batches))
    return dataclasses.replace(draft, focus=(*ids, *draft.focus))
