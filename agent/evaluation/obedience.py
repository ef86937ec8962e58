"""Whether the detector counts rightly, and whether the product does what it is told."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from lamogen.agent.evaluation.conditions import composed
from lamogen.agent.training_run import named_in
from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import Clip
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.metrics.laban import concepts_of, laban_scores, mean
from lamogen.generator.metrics.physical import physics
from lamogen.knowledge_base.catalogue import shipped

Measure = Callable[[np.ndarray], dict[str, Any]]
"""An independent count from (T, 22, 3) joints: `step_count`, `first_foot` and `jumps`."""
Rows = dict[str, dict[str, float]]

_GAITS = ("walk", "run", "jog")


def _feet(motion: Motion) -> list[str]:
    """The foot of each step, in order."""
    facts = facts_of(motion)
    return [foot for time, foot in facts.footfalls if time in facts.events["step"]]


def detector_rows(clips: Sequence[Clip], measure: Measure | None) -> Rows:
    named = [{*named_in(clip.captions[0])} for clip in clips]
    facts = [facts_of(clip.motion) for clip in clips]
    rows: Rows = {}
    for event, words in (
        ("step", {*_GAITS}),
        ("jump", {"jump", "jump forward", "hop"}),
        ("kick", {"kick", "soccer kick"}),
    ):
        found = [bool(each.events[event]) for each, said in zip(facts, named, strict=True) if said & words]
        rows[f"finds a {event} where the label names one"] = {"share": mean(found), "clips": len(found)}
    plain = [
        not each.events["jump"] + each.events["kick"]
        for each, said in zip(facts, named, strict=True)
        if said == {"walk"}
    ]
    rows["finds no jump or kick in a plain walk"] = {"share": mean(plain), "clips": len(plain)}
    if measure:
        others = [measure(clip.motion.positions) for clip in clips]
        gaits = [at for at, said in enumerate(named) if said & {*_GAITS}]
        misses = [abs(len(facts[at].events["step"]) - others[at]["step_count"]) for at in gaits]
        agreements = {
            "steps of a gait as the independent count": [miss == 0 for miss in misses],
            "steps of a gait within one of it": [miss <= 1 for miss in misses],
            "first foot as it": [_feet(clips[at].motion)[:1] == [others[at]["first_foot"]] for at in gaits],
            "jumps as it, in every clip": [
                len(a.events["jump"]) == b["jumps"] for a, b in zip(facts, others, strict=True)
            ],
        }
        rows |= {name: {"share": mean(found), "clips": len(found)} for name, found in agreements.items()}
    return rows


def _instructions(clips: Sequence[Clip]) -> Iterator[tuple[Clip, str, list[str]]]:
    """The counterpart of HumanML3D-Laban: straight locomotion, with its step count and order put into words."""
    for clip in clips:
        gait, feet = (
            next((word for word in named_in(clip.captions[0]) if word.split()[0] in _GAITS), None),
            _feet(clip.motion),
        )
        alternate = all(a != b for a, b in pairwise(feet))
        if gait and alternate and 2 <= len(feet) <= 14 and np.ptp(clip.motion.heading) < 0.6:
            yield (
                clip,
                f"{gait} {len(feet)} steps, starting with the {feet[0]} foot, in {clip.motion.duration_s:g} seconds",
                feet,
            )


def locomotion_rows(clips: Sequence[Clip], model: str | None) -> Rows:
    scores = []
    for clip, text, feet in _instructions(clips):
        made = composed(text, model)
        laban = laban_scores(concepts_of(clip.motion), concepts_of(made))
        own = {name: mean([laban[f"{name} left_foot"], laban[f"{name} right_foot"]]) for name in ("SMT", "TMP")}
        scores.append({"right count": len(_feet(made)) == len(feet), "right order": _feet(made) == feet} | own)
    return (
        {
            "count and order": {name: mean([each[name] for each in scores]) for name in scores[0]}
            | {"clips": len(scores)}
        }
        if scores
        else {}
    )


def request_rows(model: str | None) -> Rows:
    turns = [
        (f"{verb} {degrees} degrees to the {side}", degrees * sign)
        for verb in ("turn", "walk", "jump")
        for degrees in (30, 90, 135, 270)
        for side, sign in (("left", 1), ("right", -1))
    ]
    trips = [
        (f"{gait} {metres} metres", metres)
        for gait in ("walk", "run", "walk backward", "sneak")
        for metres in (1.5, 4, 12)
    ]
    angles = [abs(facts_of(composed(text, model)).turn_left_deg - wanted) for text, wanted in turns]
    distances = [100 * abs(np.hypot(*composed(text, model).root[-1, ::2]) / wanted - 1) for text, wanted in trips]
    moving = [name for name, record in shipped().records.items() if record.category in ("gait", "manner", "dance")]
    slides = [physics(composed(name, None))["slide cm/s"] for name in moving]
    found = {"angle, degrees off": angles, "distance, % off": distances, "slide of every gait and dance, cm/s": slides}
    return {
        name: {"median": float(np.nanmedian(own)), "worst": float(np.nanmax(own)), "requests": len(own)}
        for name, own in found.items()
    }
