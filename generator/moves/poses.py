"""One pose of a move: its terms applied to a stance, with the rest of the body giving what help it must."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
from msgspec import structs

from lamogen.generator.body.landmarks import LANDMARKS
from lamogen.generator.body.skeleton import HUMAN, LEGS
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, Track
from lamogen.generator.moves.arms import arm_aimed
from lamogen.generator.moves.legs import drawn_in, leg_aimed
from lamogen.generator.moves.limbs import FORWARD, LOWER_PARTS, UP, UPPER_PARTS, bent, height_of, spot, turned, with_end
from lamogen.generator.moves.stance import ANKLE_M, FREE, TILTED, Stance
from lamogen.generator.moves.trunk import trunk_aimed
from lamogen.generator.moves.words import RELATIONS, REPEATING, Term
from lamogen.generator.rotations import length, unit
from lamogen.generator.solver.forms import LIMB_OF_TRACK, arm_settings, leg_settings
from lamogen.generator.solver.reach import ARM

_PLACING = ("way", "height", *RELATIONS)
_LATE = {"height": 1, "together": 2, "palm": 3, "fingers": 3, "knuckles": 3, "fingertip": 3, "pointed": 3, "flexed": 3}
"""These build on the other terms for their limb, in whatever order they were written."""
_REACH_M = {None: 0.55, "back": 0.54, "finger": 0.63, "middle": 0.31}
_STOOP = np.array([(62.0, 0, 0), (50, 0, 0), (-25, 0, 0)])
_STOOP_SINK_M, _STOOP_TWIST_DEG = 0.42, 50
_LOW_M = 0.65


def touched(stance: Stance, track: Track) -> Stance:
    """With a limb's end where its form's contact puts it."""
    (limb, side), form = LIMB_OF_TRACK[track], stance.form(track)
    if not form.touch:
        return stance
    figure, top = stance.figure(LANDMARKS[form.touch].joint), stance.top(track)
    if form.using == "middle":
        term = Term(UPPER_PARTS[limb is not ARM], side, "on", "")
        stance = bent(stance, term, unit(spot(stance, form.touch, top)[0] - top), 110 if limb is ARM else 100)
        return stance.with_form(track, structs.replace(stance.form(track), touch=form.touch, using="middle"))
    given = figure, side, [form], np.zeros((1, 3)), np.eye(3)[None]
    found = arm_settings(*given, np.zeros(1, int)) if limb is ARM else leg_settings(*given)
    end = limb.base(figure, side)[0] @ found[0, :3]
    return stance.with_limb(track, end * min(limb.span_m(0) / length(end), 1), form)


def _stooped(stance: Stance, share: float, twist: float) -> Stance:
    """A figure that does not stand bends its back alone."""
    tilts = stance.tilts + share * (_STOOP if stance.stands else _STOOP * [[0], [1.3], [1]])
    tilts[1, 1] += twist * min(2 * share, 1)
    sink_m = _STOOP_SINK_M * max(share - 0.5, 0) * 2 * stance.stands * (len(stance.down) == 2)
    return replace(stance, tilts=tilts, sway=stance.sway - sink_m * UP)


def _within_reach(stance: Stance, terms: Sequence[Term]) -> Stance:
    """The trunk bends as far as it takes for the arms to get to a leg, the floor or a low height."""
    low = [term for term in terms if term.track in HANDS and term.part not in UPPER_PARTS]
    heights = {t.track: height_of(stance, t) for t in low if t.kind == "height" or t.name == "floor"}
    legs = {hand: form for hand in HANDS if (form := stance.form(hand)).touch and _on_a_leg(form.touch)}
    if not (heights or legs):
        return stance

    def miss_m(stance: Stance) -> float:
        far = [stance.top(hand)[1] - height - _REACH_M[None] + 0.02 for hand, height in heights.items()]
        for hand, form in legs.items():
            far.append(length(spot(stance, str(form.touch), top := stance.top(hand))[0] - top) - _REACH_M[form.using])
        return max(far)

    if (before := miss_m(stance)) <= 0 or stance.tilts[0, 0] < -45:
        return stance
    across = [1 - 2 * HANDS.index(hand) for hand, form in legs.items() if str(form.touch)[:4] != hand[:4]]
    twist, shares, misses = -_STOOP_TWIST_DEG * np.sign(sum(across)), [0.0], [before]
    while misses[-1] > 0 and shares[-1] < 1:
        shares.append(shares[-1] + 0.25)
        misses.append(miss_m(_stooped(stance, shares[-1], twist)))
    share = np.interp(0, misses[:-3:-1], shares[:-3:-1]) if misses[-1] <= 0 else shares[int(np.argmin(misses))]
    stance = _stooped(stance, float(share), twist)
    for hand in (hand for hand, height in heights.items() if stance.top(hand)[1] - height > 0.4):
        form, rise_m = stance.form(hand), max(heights[hand], ANKLE_M / 2) - stance.top(hand)[1]
        stance = with_end(stance, hand, rise_m * UP + 0.06 * FORWARD).with_form(
            hand, structs.replace(form, bend_deg=None)
        )
    return stance


def _on_a_leg(name: str) -> bool:
    return bool(HUMAN.ancestry[LANDMARKS[name].joint, LEGS[0]].any())


def _stoops_for(stance: Stance, hand: Track) -> bool:
    form = stance.form(hand)
    low = form is not FREE and stance.stands and (stance.top(hand) + stance.ends[hand])[1] < _LOW_M
    return stance.tilts[1, 0] > 8 and (low or bool(form.touch and _on_a_leg(form.touch)))


def _carried(start: Stance, stance: Stance) -> Stance:
    """An arm that has been put somewhere turns with the chest. One that hangs goes on hanging."""
    turn = stance.chest @ start.chest.T
    for hand in HANDS if np.trace(turn) < 2.999 else ():
        if stance.form(hand).touch:
            stance = stance.with_limb(hand, turn @ stance.ends[hand], stance.form(hand))
        elif unit(stance.ends[hand])[1] > -0.9:
            stance = turned(stance, hand, turn, whole=True)
    return stance


def _offered(stance: Stance, terms: Sequence[Term]) -> Stance:
    """A hanging forearm comes forward when the other hand is to touch it."""
    for term in terms:
        if term.kind == "on" and term.track in HANDS and term.name in LANDMARKS:
            other, joint = HANDS[1 - term.side], LANDMARKS[term.name].joint
            if HUMAN.ancestry[joint, ARM.joints[1][1 - term.side]] and unit(stance.ends[other])[1] < -0.9:
                stance = with_end(stance, other, np.array([0.1 * term.outward, -0.2, 0.33]))
    return stance


def _let_go(stance: Stance, terms: Sequence[Term], first: Stance) -> tuple[Stance, set[Track]]:
    """An arm leaves a lifted leg that is put down again, and goes back to where the move found it."""
    named, lowered = {term.track for term in terms}, {t.side for t in terms if t.track in FEET and t.kind == "rest"}
    touches = {
        hand: name for hand in HANDS if hand not in named and (name := stance.form(hand).touch) and _on_a_leg(name)
    }
    hands = {
        hand for hand, name in touches.items() if name.startswith("right") in lowered and first.form(hand).touch != name
    }
    for hand in hands:
        stance = stance.with_limb(hand, first.ends[hand], first.form(hand))
    return stance, hands


def posed(start: Stance, terms: Sequence[Term], home: Stance, first: Stance | None = None) -> Stance:
    """`home` is the posture at rest, and `first` the stance before the move. Terms that repeat are for `repeats`."""
    terms = sorted((term for term in terms if term.kind not in REPEATING), key=lambda term: _LATE.get(term.kind, 0))
    (stance, aimed), placed = _let_go(start, terms, first or home), set[Track]()
    aimed |= {term.track for term in terms if term.kind in (*_PLACING, "rest")}
    if (stooping := {hand for hand in HANDS if _stoops_for(start, hand)}) and stooping <= aimed:
        stance = replace(stance, tilts=home.tilts, sway=stance.sway * (1, not stance.stands, 1))
    for term in (term for term in terms if term.track in TILTED):
        stance = trunk_aimed(stance, term, home)
    for tracks in (FEET, HANDS):
        if tracks is HANDS:
            stance = _offered(_carried(start, stance), terms)
        for term in sorted((term for term in terms if term.track in tracks), key=lambda term: term.track in start.down):
            if tracks is FEET:
                stance = leg_aimed(stance, term, home, start, term.track in placed)
            else:
                stance = arm_aimed(stance, term, home, term.track in placed)
            if term.kind in _PLACING and term.part not in UPPER_PARTS + LOWER_PARTS:
                placed.add(term.track)
    if stance.stands and not stance.down:
        raise terms[-1].refused("a figure that stands needs a foot on the floor")
    stance = _within_reach(reduce(drawn_in, FEET, stance), terms)
    same = (stance.leaning == start.leaning).all() and all(stance.ends[foot] is start.ends[foot] for foot in FEET)
    for track in sorted(LIMBS, key=lambda track: "hand" in (stance.form(track).touch or "")):
        if stance.form(track) != start.form(track) or (not same and _on_a_leg(stance.form(track).touch or "belly")):
            stance = touched(stance, track)
    return stance
