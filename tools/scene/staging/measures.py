"""What each section of a plan comes to, once it is laid out."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.courses import ORIGIN, Stand
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.path import corners
from lamogen.generator.labanlite.model.plan import FEET, Plan
from lamogen.generator.performing.scene.contacts import contacts_of, planned_places
from lamogen.generator.performing.scene.moments import flight_of
from lamogen.generator.scene.things import spots_of
from lamogen.generator.signals import sample

_FIST_M, _TOE_M = 0.1, 0.15


class Measure(NamedTuple):
    move: Stand = ORIGIN
    tip: complex | None = None
    """Where its stroke lands, or the middle of its flight is, as the figure sees it at the start."""


def stands_at(plan: Plan, times_s: np.ndarray) -> np.ndarray:
    """(N, 2) the spot and the heading, from the figure's start."""
    route = corners(compile_plan(plan).tracks["travel"])
    left, forward, heading = sample(times_s, route[:, 0], route[:, 1:]).T
    return np.column_stack([forward + 1j * left, heading])


def measures_of(plan: Plan) -> dict[str, Measure]:
    score = compile_plan(plan)
    spans = [score.spans[section.id] for section in plan.sections]
    edges = stands_at(plan, np.array([(span.start_s, span.end_s) for span in spans]).ravel()).reshape(-1, 2, 2)
    starts = {span.id: Stand(first[0], first[1].real) for span, (first, _) in zip(spans, edges, strict=True)}
    found = {
        id: Measure(Stand(complex(start.seen(last[0])), last[1].real - start.heading_rad))
        for (id, start), (_, last) in zip(starts.items(), edges, strict=True)
    }
    uses = {each.id: each.aim.use for each in plan.sections if each.aim and not each.action.to_a_point}
    if not {"touch", "meet", "over"} & {*uses.values()}:
        return found
    guide, tips = guide_of(score, CORPUS_FPS), dict[str, complex]()
    for contact in contacts_of(plan, guide):
        frames, id = slice(contact.first, contact.last + 1), contact.section.id
        spots = [spots_of(planned_places(guide, limb, frames)).mean() for limb in contact.limbs]
        tips.setdefault(id, np.mean(spots) + starts[id].ahead * (_TOE_M if contact.limbs[0] in FEET else _FIST_M))
    for id in (id for id, use in uses.items() if use == "over"):
        if flight := flight_of(guide, score.spans[id]):
            tips[id] = stands_at(plan, np.array([np.mean(flight) / CORPUS_FPS]))[0, 0]
    return found | {id: found[id]._replace(tip=complex(starts[id].seen(np.array(tip)))) for id, tip in tips.items()}
