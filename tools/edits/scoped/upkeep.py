"""What every edit keeps true of a plan: its timing, its rounds, its rests and the seams between its pieces."""

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.layout.repeats import opening_for
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.phrases import hold
from lamogen.generator.labanlite.model.plan import Action, Phrase, Plan, Score, Section
from lamogen.generator.labanlite.model.poses import link, poses_of
from lamogen.tools.draft import Draft
from lamogen.tools.edits.postures import bridged
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import P, runs

_RESTS_IN = {"plank": "kneel"}
"""Postures that are work, and the nearest that is not."""


def own_score(plan: Plan) -> Score:
    """As the parts have it, before a length for the whole stretches them."""
    return compile_plan(replace(plan, duration_s=None) if plan.duration_s else plan)


def unstretched(plan: Plan) -> Plan:
    """The same timing, held by each part and no longer by the whole, so that the whole can grow and shrink."""
    if not plan.duration_s:
        return plan
    factor = plan.duration_s / own_score(plan).duration_s

    def slowed(part: P) -> P:
        lengths = {
            "duration_s": part.duration_s and part.duration_s * factor,
            "beats": part.beats and part.beats * factor,
        }
        return replace(part, speed=part.speed / factor, **lengths)

    sections = tuple(map(slowed, plan.sections))
    layers = tuple(replace(slowed(layer), delay_s=layer.delay_s * factor) for layer in plan.layers)
    return replace(plan, sections=sections, layers=layers, duration_s=None)


def rest(seconds: float, path: rounds.Path = ()) -> Section:
    action = Action((Phrase(seconds),), held=True, starts="any", ends="any")
    return rounds.in_round(Section(id="", name=rounds.REST, action=action, duration_s=seconds), path)


def _restful(sections: Sequence[Section]) -> Iterator[Section]:
    """One gets up before a rest if one has to anyway, and nobody rests in a plank."""
    posture = "stand"
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        if section.name in (rounds.REST, rounds.BREAK) and rounds.is_pause(section):
            rests_in = "stand" if following and following.action.starts == "stand" else _RESTS_IN.get(posture, posture)
            needs = "any" if rests_in == posture else rests_in
            section = replace(section, action=replace(section.action, starts=needs, ends=needs))
        posture = posture if section.action.ends == "any" else section.action.ends
        yield section


def _led_in(before: P, piece: P) -> P:
    """A gesture starts from wherever its limb is. A piece of one must first go to where its repeat starts."""
    action = piece.action
    if action.entry or before.name != piece.name or steps_like_a_gait(action):
        return piece
    pose, start = poses_of(before.action)[-1], poses_of(action)[0]
    loose = {track: start[track] for track, place in opening_for(action, pose).items() if place != start[track]}
    if not (loose and link(pose, loose)):
        return piece
    there = tuple(hold(track, 0, 1 / CORPUS_FPS, start[track]) for track in loose)
    return replace(piece, action=replace(action, entry=Phrase(1 / CORPUS_FPS, there)))


def _joined_up(parts: Sequence[P]) -> tuple[P, ...]:
    led = {piece.id: _led_in(before, piece) for run in runs(parts).values() for before, piece in pairwise(run)}
    return tuple(led.get(part.id, part) for part in parts)


def _chained(plan: Plan) -> Plan:
    """Each piece of a layer starts as the one before it ends."""
    if len(pieces := runs(plan.layers)) == len(plan.layers):
        return plan
    spans, delays_s = own_score(plan).spans, {}
    for run in pieces.values():
        time_s = run[0].delay_s
        for layer in run:
            delays_s[layer.id], time_s = round(time_s, 6), time_s + spans[layer.id].end_s - spans[layer.id].start_s
    return replace(plan, layers=tuple(replace(layer, delay_s=delays_s[layer.id]) for layer in plan.layers))


def tidied(draft: Draft) -> Draft:
    plan = draft.current
    kept = {each.id: each for each in _joined_up(list(_restful(rounds.renumbered(rounds.asked(plan)))))}
    sections = tuple(kept.get(each.id, each) for each in plan.sections if each.bridge or each.id in kept)
    plan = bridged(replace(plan, sections=sections, layers=_joined_up(plan.layers)), draft.library)
    return dataclasses.replace(draft, plan=_chained(plan))
