"""From a plan to its motion: the networks guess, the earlier take keeps what it can, and the solver runs once."""

from dataclasses import replace
from functools import partial

import numpy as np

from lamogen.generator.body.angles import JOINTS, angles_of
from lamogen.generator.body.loops import in_place, looped, seam_share, unturned
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.ranges import FASTEST_DEG_S, steady, within_range
from lamogen.generator.body.skeleton import CORPUS_FPS, JOINT, NAMES, pair
from lamogen.generator.jobs import PERFORMED_FRAME_BYTES, job
from lamogen.generator.labanlite.edit.shapes import mirrored_plan
from lamogen.generator.labanlite.layout.guide import Guide, guide_of
from lamogen.generator.labanlite.model.plan import Plan
from lamogen.generator.lingo.adjustments import adjusted, reach_of
from lamogen.generator.networks.features import cues_of
from lamogen.generator.networks.running import Network
from lamogen.generator.performing.edit_blend import LIMB_OF, kept_from
from lamogen.generator.performing.forms.fingers import fingers_of
from lamogen.generator.performing.forms.joints import joints_formed
from lamogen.generator.performing.forms.keys import keys_of
from lamogen.generator.performing.forms.limbs import following, limbs_formed
from lamogen.generator.performing.freezes import frozen
from lamogen.generator.performing.goals.constraints import held
from lamogen.generator.performing.goals.standing import flat_footed, standing
from lamogen.generator.performing.goals.support import supported
from lamogen.generator.performing.goals.waypoints import Steering, hand_goals, hands_of, trunk_steered
from lamogen.generator.performing.inference import augmented, decoded
from lamogen.generator.performing.scene.ensemble import in_scene, own_takes
from lamogen.generator.performing.take import Take
from lamogen.generator.performing.variation import Variation, squared_up, variation_of, varied, with_guesses
from lamogen.generator.retarget.stances import straightened
from lamogen.generator.solver.goals import ROUGH, Angle, Floor
from lamogen.generator.solver.solver import Span, solved

_CALM = 0.8
"""The decoder's own turns are kept within this share of the fastest, which leaves the solver room."""
_HELPERS_OF = LIMB_OF | np.outer(LIMB_OF[JOINT["head"]], LIMB_OF[JOINT["spine1"]])
"""The joints that a new constraint on each may turn at first: its limb, and for the head the spine too."""
_WRISTS, _LOW_HAND_M = pair("wrist"), 0.3
_WAYPOINTS_OF = {JOINT[f"{side}_foot"]: JOINT[f"{side}_ankle"] for side in ("left", "right")}
_WAYPOINTS_OF |= {joint: joint for joint in (0, *pair("ankle"))}
_WAYPOINTS_OF |= {j: int(LIMB_OF[j].nonzero()[0][-1]) for j in range(len(NAMES)) if not LIMB_OF[j, 0]}
"""The joint whose waypoints give way to a constraint on each joint. A knee's or a hip's unplants nothing."""


def symbols_of(take: Take, guide: Guide, cues: np.ndarray) -> np.ndarray:
    """(T, 37) the plan's symbols and the augmentor's."""
    return augmented(guide, cues, *take.names(guide))


def _calmed(motion: Motion, share: float, free: np.ndarray) -> Motion:
    """With no (T, J) `free` joint turning faster than this share of what a body can."""
    rotations, most = motion.rotations.copy(), np.full((len(motion) - 1, len(NAMES)), np.radians(FASTEST_DEG_S))
    most[:, 0] = np.inf
    return replace(motion, rotations=rotations) if steady(rotations, share * most / motion.fps, free).any() else motion


def _unwhipped(motion: Motion) -> Motion:
    """Turns that are each within reason can add up along a limb, as they do where the decoder is upside down."""
    world, most = motion.world.copy(), np.full((len(motion) - 1, len(NAMES)), np.radians(FASTEST_DEG_S) / motion.fps)
    most[:, 0] = np.inf
    if not steady(world, most, np.ones(world.shape[:2], bool)).any():
        return motion
    return Motion.from_world(motion.root, world, motion.fps, motion.skeleton, motion.loops)


def _decoded(take: Take, guide: Guide, variation: Variation, without: Network | None) -> Motion:
    """The networks' motion, at the take's own rate, and as a body could do it."""
    rate = take.score.frames / take.score.duration_s if take.plan.loop else CORPUS_FPS  # A lap is whole frames.
    slow = guide if guide.fps == CORPUS_FPS else varied(guide_of(take.score, rate), variation.offsets)
    slow = squared_up(with_guesses(slow, variation.guesses), take.plan.loop)
    cues = cues_of(slow)
    symbols = slow.symbols if without == "augmentor" else symbols_of(take, slow, cues)
    if without == "decoder":  # It gives one pose, and the rest is the solver's.
        symbols, cues = (each[np.zeros(len(cues), int)] for each in (symbols, cues))
    motion = within_range(decoded(symbols, cues, slow.path, take.plan.loop))
    motion = _calmed(_unwhipped(motion), _CALM, np.ones(motion.rotations.shape[:2], bool))
    motion = (replace(looped(motion), fps=slow.fps) if take.plan.loop else motion).resampled(guide.fps)
    return motion if len(motion) == len(guide.path) else motion.lasting(len(guide.path))


def _as_it_faces(previous: Take, plan: Plan) -> Take:
    """A capture that has been mirrored is performed against its own mirror image, and so loses nothing."""
    if all(section.action.verbatim for section in plan.sections) and plan.sections != previous.plan.sections:
        other = mirrored_plan(previous.plan)
        if [each.action for each in other.sections] == [each.action for each in plan.sections]:
            return Take(other, previous.motion.mirrored(), previous.seed)
    return previous


def perform(
    plan: Plan, seed: int = 0, previous: Take | None = None, effort: int = 1, without: Network | None = None
) -> Take:
    """With a `previous` take, the limbs and spans that both plans agree on keep its motion, and its frame rate stays.

    An `effort` above 1 is for a take that missed something: it drops the seed's variation, and solves for longer.
    Going `without` a network shows what that one is worth.
    """
    earlier = own_takes(previous, plan)
    if not plan.scene:
        return _alone(plan, seed, earlier[0], effort, without)
    return in_scene(plan, earlier, lambda own, before: _alone(own, seed, before, effort, without))


def _alone(plan: Plan, seed: int, previous: Take | None, effort: int, without: Network | None) -> Take:
    previous = previous and _as_it_faces(previous, plan)
    take = Take.unperformed(plan, seed, previous)
    frames, spans = len(take.motion), take.score.spans
    job().reserve(PERFORMED_FRAME_BYTES * frames)
    variation = variation_of(take, seed, plain=effort > 1, alone=without == "accompanist")
    guide = varied(take.guide, variation.offsets)
    stands, keys = standing(guide, plan.loop), keys_of(take)
    raw = flat_footed(trunk_steered(_decoded(take, guide, variation, without), guide), guide, stands)
    raw = joints_formed(raw, keys, guide) if keys else raw

    before = previous.plan if previous else Plan(())
    old, new = ([each for each in plan.adjustments if (each in before.adjustments) == had] for had in (True, False))
    guess, kept = adjusted(raw, old, spans), kept_from(previous, take) if previous else None
    share = kept.share if kept else np.zeros((frames, len(NAMES)))
    blend = kept.over(guess) if kept else guess
    guess, carried_off = adjusted(blend, new, spans), hands_of(blend) - hands_of(guess)

    # What is kept is left alone, but for the limbs that a new adjustment or constraint reaches.
    changed = (reach_of(guess, new, spans).reshape(frames, -1, 3).any(2) @ LIMB_OF[JOINTS]) > 0
    if kept and plan.loop and not before.loop:
        guess, changed = looped(guess), changed | (seam_share(guess) != 0)[:, None]
    freedom, holding = np.maximum(1 - share, changed), np.ones_like(share)
    # Nor is a hand near the floor left, which a new bend of the trunk would push into it.
    borne = (guess.positions[:, _WRISTS, 1] < _LOW_HAND_M) * freedom[:, [0, JOINT["spine1"]]].max(1, keepdims=True)
    freedom = np.maximum(freedom, borne @ LIMB_OF[_WRISTS])
    asked = []
    for constraint in plan.constraints:
        if found := held(constraint, take.score, guide, guess):
            asked.append(Span(found.goal, found.presence))
            joint, reached = JOINT[constraint.joint], found.presence[:, None] > 0
            if joint in _WAYPOINTS_OF:
                holding[:, _WAYPOINTS_OF[joint]] *= found.presence == 0
            if constraint not in before.constraints or effort > 1:
                freedom = np.maximum(freedom, reached * (_HELPERS_OF[joint] | (effort > 1)))
    holding *= freedom > 0
    steering = Steering(guide, raw, guess, 1 - share, carried_off * (1 - share[:, _WRISTS, None]))
    guess, support = supported(steering, holding, share[:, 0] * ~changed[:, 0], stands)
    goals = [Floor.under(guess), *support, *hand_goals(replace(steering, guess=guess), holding)]
    del raw, blend, steering  # Of an hour, each is hundreds of megabytes, and solving needs the most.
    if keys:
        again = following(keys, 1 - share)
        adjust = partial(adjusted, adjustments=plan.adjustments, spans=spans)
        guess, goals = limbs_formed(guess, goals, keys, take.guide, np.maximum(1 - share, again), adjust)
        guess, freedom = _calmed(guess, 1, share == 0), np.maximum(freedom, again)
    reach = reach_of(guess, plan.adjustments, spans)
    if len(channels := np.flatnonzero(reach.any(0))):
        goals.append(Angle(ROUGH * reach[:, channels], channels, angles_of(guess)[:, channels]))
    motion = frozen(solved(guess, goals, freedom, effort, asked), take)
    if not any(each.place and each.reference in ("world", "body") for each in plan.constraints):
        motion = motion.from_origin()
    motion = in_place(motion, take.in_place) if take.in_place.any() else motion
    drifts = plan.loop and all(section.turn_deg is None for section in plan.sections)
    motion = replace(motion, fingers=fingers_of(take, previous, kept))
    return take.with_motion((unturned if take.in_place.any() else straightened)(motion) if drifts else motion)
