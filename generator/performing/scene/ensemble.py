"""A scene's take: each figure is performed alone, set in the world, and then brought to what it is aimed at."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import radians

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, JOINT, pair
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, Aim, Figure, Plan, Scene, Track
from lamogen.generator.performing.scene import limbs, trunk
from lamogen.generator.performing.scene.contacts import Contact, contacts_of, limbs_of
from lamogen.generator.performing.scene.ground import footing
from lamogen.generator.performing.scene.holds import holds_of
from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length, rotate, yaw
from lamogen.generator.scene.things import points_of
from lamogen.generator.signals import frames_from, smoothstep
from lamogen.generator.solver.goals import CLOSE, EXACT, Orientation, Place
from lamogen.generator.solver.solver import solved

_ANKLES, _WRISTS = pair("ankle"), pair("wrist")
_GLANCE_S, _MOVED_M, _PUSHING_M = 0.45, 1e-4, (0.95, 0.35)
_EYES_M = 1.55


def own_takes(previous: Take | None, plan: Plan) -> list[Take | None]:
    """For each of a plan's figures, what it did before."""
    figures = plan.scene.figures[1:] if plan.scene else ()
    earlier = previous.plan.scene if previous else None
    known = (
        dict(zip((each.name for each in earlier.figures), previous.cast, strict=True)) if previous and earlier else {}
    )
    return [each and each.alone for each in (previous, *(known.get(figure.name) for figure in figures))]


def in_world(motion: Motion, figure: Figure) -> Motion:
    if not (any(figure.place) or figure.facing_deg):
        return motion
    return motion.moved(radians(figure.facing_deg), points_of(complex(*figure.place[::-1])))


def stands_of(take: Take, figure: Figure) -> np.ndarray:
    """(T, 3, 3) the way that the plan has a figure face."""
    return yaw(take.guide.path[:, 2] + radians(figure.facing_deg))


def seen_at(whole: Take, aim: Aim) -> np.ndarray:
    """(T, 3) what one looks or points at, of a thing or a figure."""
    scene = whole.plan.scene
    assert scene
    if (index := scene.figure(aim.target)) is not None:
        return whole.cast[index].motion.positions[:, JOINT[aim.part or "head"]]
    thing, prop = scene.thing(aim.target), next(each for each in props_of(whole) if each.name == aim.target)
    assert thing
    middle = np.array([0, min(thing.bounds[1, 1] - thing.size[1] / 2 * (thing.role != "surface"), _EYES_M), 0])
    return np.broadcast_to(prop.places + rotate(prop.turns, middle), whole.motion.root.shape)


def _meeting_heights(contact: Contact, motion: Motion, others: Sequence[tuple[Contact, Motion]]) -> np.ndarray:
    cue = contact.section.pin.cue if contact.section.pin and contact.use == "meet" else None
    own = [(each, body) for each, body in others if each.section.pin and each.section.pin.cue == cue]
    heights = [each.tips(body, each.limbs[0])[:, 1] for each, body in own]
    if not heights:
        return np.full(len(motion), np.nan)
    mean = np.mean(heights, 0)
    aim, fit = contact.section.aim, contact.section.fit
    point = (contact.section.action.count > 1 or (aim and aim.up_m)) and fit and fit.point
    return mean + (point[1] - mean[contact.first : contact.last + 1].mean() if point else 0)


def _on_the_ground(whole: Take, take: Take, scene: Scene, contacts: Sequence[Contact]) -> tuple[Motion, np.ndarray]:
    """With its trunk where the things have it. Also the (T, 2, 3) places of its ankles."""
    motion, aims = take.motion, [each.aim for plan in whole.plan.cast for each in plan.sections if each.aim]
    trodden, passed = (
        [thing for thing in scene.things if any(aim.target == thing.name and aim.use in uses for aim in aims)]
        for uses in (("climb", "descend"), ("over",))
    )
    ankles, seated = motion.positions[:, _ANKLES], trunk.seating(take, motion)
    if trodden or passed:
        found = footing(motion, take.guide.planted, trodden, [each for each in passed if each not in trodden])
        motion = trunk.stooped(motion.shifted(found.root), trunk.lean_share(found.lean_rad), sinks=False)
        ankles = ankles + found.ankles
    stoop = trunk.ducking(motion, [thing for thing in scene.things if thing.role == "overhead" and thing not in passed])
    for contact in (each for each in contacts if each.use == "push"):
        assert contact.section.fit and contact.section.fit.point
        far = frames_from(np.isin(np.arange(len(motion)), range(contact.first, contact.last + 1))) / motion.fps
        low = np.interp(contact.section.fit.point[1], _PUSHING_M[::-1], (0.9, 0))
        stoop = np.maximum(stoop, low * smoothstep(1 - far / (2 * _GLANCE_S)))
    return trunk.stooped(motion.shifted(seated) if seated.any() else motion, stoop), ankles


def _brought(whole: Take, index: int, contacts: Sequence[Sequence[Contact]]) -> Motion:
    scene, take = whole.plan.scene, whole.cast[index]
    assert scene
    own, figure, start = contacts[index], scene.figures[index], take.motion
    for section in (each for each in take.plan.sections if each.aim and each.aim.pose):
        first, last = np.rint(take.counts_s[section.id][0] * start.fps).astype(int).clip(0, len(start) - 1)
        start = trunk.posed(start, section, slice(first, last + 1))
    motion, ankles = _on_the_ground(whole, take.with_motion(start), scene, own)
    aimed = [(part, part.aim) for part in (*take.plan.sections, *take.plan.layers) if part.aim and part.aim.target]
    for part, aim in ((part, aim) for part, aim in aimed if aim.use in ("look", "point")):
        share = np.zeros(len(motion), bool)
        share[take.frames(part.id)] = True
        since = np.minimum(_GLANCE_S * motion.fps - frames_from(share), np.arange(len(motion)))
        motion = trunk.gazing(motion, seen_at(whole, aim), smoothstep(since / (_GLANCE_S * motion.fps)))

    wishes: dict[Track, limbs.Wishes] = {limb: limbs.Wishes(motion, limb) for limb in LIMBS}
    ahead, holds = stands_of(take, figure), list(holds_of(scene, figure.name, own))
    others = [(each, body.motion) for body, all_ in zip(whole.cast, contacts, strict=True) for each in all_]
    for hold in holds:
        limbs.carry(wishes, take, hold, ahead)
    for contact in (each for each in own if each.use != "throw"):
        limbs.meet(wishes, contact, ahead, scene, _meeting_heights(contact, motion, others))
    for part, aim in ((part, aim) for part, aim in aimed if aim.use == "point"):
        for hand in limbs_of(part):
            limbs.point(wishes[hand], np.arange(len(motion))[take.frames(part.id)], seen_at(whole, aim))
    if motion is start and not any(each.known.any() for each in wishes.values()):
        return motion

    (kicks, _, kicking), (shifts, turns, firmness) = (
        [np.stack(column, 1) for column in zip(*(wishes[limb].eased() for limb in both), strict=True)]
        for both in (FEET, HANDS)
    )
    ankles = ankles + kicks * (kicking[..., None] > 0)
    strayed = (length(ankles - motion.positions[:, _ANKLES]) > _MOVED_M).any(1) | (firmness == 1).any(1)
    arms = (firmness > 0) @ HUMAN.ancestry[:, pair("collar")].T
    planted = np.where(take.guide.planted, EXACT, CLOSE / 4)
    goals = [
        Place(np.maximum(planted, CLOSE * (kicking == 1)), _ANKLES, ankles),
        Orientation(planted / 20, _ANKLES, start.world[:, _ANKLES]),
        Place(CLOSE * firmness**4 / 2, _WRISTS, motion.positions[:, _WRISTS] + shifts),
        Orientation(CLOSE / 20 * (firmness == 1), _WRISTS, turns),
    ]
    freedom = np.maximum(
        arms, (frames_from(strayed) < _GLANCE_S * motion.fps)[:, None] * (1 - HUMAN.ancestry[:, pair("collar")].sum(1))
    )
    return replace(solved(motion, goals, freedom), fingers=limbs.fingers_round(motion, holds, own))


def _copy(figure: Figure, plan: Plan, scene: Scene, takes: Sequence[Take]) -> Take | None:
    """Of a leader that the figure keeps exactly with."""
    if not (like := figure.like) or like.delay_s or like.how == "follow":
        return None
    if (index := scene.figure(like.leader)) is None or index >= len(takes):
        return None
    leader = takes[index]
    return Take(plan, leader.motion.mirrored() if like.how == "mirror" else leader.motion, leader.seed)


def in_scene(plan: Plan, earlier: Sequence[Take | None], perform: Callable[[Plan, Take | None], Take]) -> Take:
    scene, takes = plan.scene, list[Take]()
    assert scene
    for figure, own, before in zip(scene.figures, plan.cast, earlier, strict=True):
        same = before and before.plan == own and before.fits and not before.gaps
        takes.append(_copy(figure, own, scene, takes) or (before if before and same else perform(own, before)))
    fps = takes[0].motion.fps
    frames = max(round(each.motion.duration_s * fps) for each in takes)
    for at, (figure, take) in enumerate(zip(scene.figures, takes, strict=True)):
        if (len(take.motion), take.motion.fps) != (frames, fps):
            take = Take(take.plan, take.motion.resampled(fps).lasting(frames), take.seed)
        takes[at] = take.changed(motion=in_world(take.motion, figure), bare=take.motion)
    whole = takes[0].changed(plan=plan, others=tuple(takes[1:]))
    contacts = [list(contacts_of(each.plan, each.guide)) for each in takes]
    first, *others = (each.changed(motion=_brought(whole, at, contacts)) for at, each in enumerate(takes))
    return first.changed(plan=plan, others=tuple(others))
