"""What a scene asks of a take: contacts, marks, facings, gazes, pinned times, and nobody going through things."""

from collections.abc import Iterator
from itertools import combinations
from math import degrees

import numpy as np

from lamogen.generator.body.skeleton import ARMS, JOINT, LEGS, NAMES
from lamogen.generator.labanlite.layout.courses import wrapped_rad
from lamogen.generator.labanlite.model.plan import HANDS, Figure, Part, Scene, Section
from lamogen.generator.performing.scene.contacts import JOINT_OF, Contact, contacts_of, limbs_of
from lamogen.generator.performing.scene.ensemble import seen_at, stands_of
from lamogen.generator.performing.scene.holds import holds_of
from lamogen.generator.performing.scene.limbs import wanted_tips
from lamogen.generator.performing.scene.moments import moment_of
from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.scene.trunk import FACE_M
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import angle_between, inverse, length, rotate
from lamogen.generator.scene.things import spots_of
from lamogen.tools.scene.staging.likes import start_of
from lamogen.tools.wording.aims import called, title

_CONTACT_M, _MARK_M, _FACING_DEG, _SIGHT_DEG, _SEEN = 0.02, 0.05, 12, 15, 0.75
_GLANCE_S, _WITHIN_M, _BUMP_M, _EMBRACE_M = 0.5, 0.03, 0.36, 0.25
_FLESH = {
    "pelvis": 0.06,
    "spine1": 0.08,
    "spine2": 0.08,
    "spine3": 0.09,
    "neck": 0.04,
    "head": 0.09,
    "hip": 0.04,
    "knee": 0.03,
}
_FLESH_M = np.array([_FLESH.get(name.rpartition("_")[2], 0.0) for name in NAMES])
_CROWN_M, _BODY_M, _THIGH_M = np.array([0, 0.07, 0.01]), 1.3, 0.05


def _contact_faults(take: Take, figure: Figure, scene: Scene, contacts: list[Contact]) -> Iterator[str]:
    for contact in (each for each in contacts if each.use != "throw"):
        frames, gaps = slice(contact.first, contact.last + 1), []
        for limb in contact.limbs:
            miss = wanted_tips(contact, limb, take.motion, stands_of(take, figure), scene)
            miss -= contact.tips(take.motion, limb)[frames]
            gaps.append(length(miss[:, ::2] if contact.use == "meet" else miss).max())
            gaps += [abs(miss[:, 1].mean())] * bool(contact.section.aim and contact.section.aim.up_m)
        if max(gaps) > _CONTACT_M:
            yield f"{title(contact.section)} misses by {100 * max(gaps):.0f} cm"


def _place_faults(take: Take, figure: Figure, section: Section) -> Iterator[str]:
    aim, fit, last = section.aim, section.fit, min(take.frames(section.id).stop, len(take.motion) - 1)
    if aim and aim.use in ("touch", "take", "put", "open", "sit") and not (fit and fit.point):
        yield f"{title(section)} does not meet {called(aim.target or aim.held)}"
    if not (aim and fit):
        return
    if aim.use == "sit" and fit.point:
        if (miss_m := length(take.motion.root[take.frames(section.id)][-1] - fit.point)) > _CONTACT_M:
            yield f"{title(section)} misses the seat by {100 * miss_m:.0f} cm"
    elif fit.course:
        start, stops = start_of(figure), not (section.action.gait and _runs_on(take, section))
        miss_m = abs(spots_of(take.motion.root[last]) - start.spot - start.ahead * complex(*fit.course[-1][::-1]))
        if aim.use == "go" and stops and miss_m > _MARK_M:
            yield f"{title(section)} ends {100 * miss_m:.0f} cm from its mark"
        turn_deg = degrees(wrapped_rad(take.motion.facing[last] - start.heading_rad - np.radians(fit.facing_deg or 0)))
        if (aim.use == "face" or aim.faces or aim.facing_deg is not None) and stops and abs(turn_deg) > _FACING_DEG:
            yield f"{title(section)} ends facing {abs(turn_deg):.0f}° off"


def _runs_on(take: Take, section: Section) -> bool:
    end_s = take.score.spans[section.id].end_s
    return end_s - take.counts_s[section.id][-1, 1] < 0.05


def _sight_faults(whole: Take, take: Take, part: Part) -> Iterator[str]:
    if not part.aim or part.aim.use not in ("look", "point"):
        return
    motion, frames, points = take.motion, take.frames(part.id), seen_at(whole, part.aim)
    if part.aim.use == "look":
        head = motion.world[:, JOINT["head"]]
        misses = angle_between(head[..., 2], points - motion.positions[:, JOINT["head"]] - rotate(head, FACE_M))[frames]
        if (np.degrees(misses[round(_GLANCE_S * motion.fps) :]) < _SIGHT_DEG).mean() < _SEEN:
            yield f"{title(part)} loses sight of it, as it is too far round"
        return
    side = HANDS.index(limbs_of(part)[0])
    shoulder, wrist = (motion.positions[:, joints[side]] for joints in ARMS[::2])
    if (miss_deg := np.degrees(angle_between(wrist - shoulder, points - shoulder)[frames].min())) > _SIGHT_DEG / 2:
        yield f"{title(part)} is {miss_deg:.0f}° off"


def _time_faults(whole: Take, contacts: list[list[Contact]]) -> Iterator[str]:
    cues: dict[str, list[float]] = {}
    for take, own in zip(whole.cast, contacts, strict=True):
        for section, pin in ((each, each.pin) for each in take.plan.sections if each.pin):
            time_s = moment_of(take.plan, section, take.guide, own) / take.motion.fps
            cues.setdefault(pin.cue, []).append(time_s)
            if pin.at_s is not None and abs(time_s - pin.at_s) > 0.51 / take.motion.fps:
                why = ": there is not enough time" * bool(time_s > pin.at_s)
                yield f"{title(section)} was to come at {pin.at_s:.4g} s, and comes at {time_s:.4g} s{why}"
    for times_s in (own for cue, own in cues.items() if cue and np.ptp(own) > 1.01 / whole.motion.fps):
        yield f"the moments that were to fall together are {np.ptp(times_s):.2g} s apart"


def _through_faults(whole: Take, take: Take, figure: Figure, scene: Scene, contacts: list[Contact]) -> Iterator[str]:
    """A thing does not count while it is held, nor against the limb that is sent to it, nor a seat under its sitter."""
    motion, holds = take.motion, list(holds_of(scene, figure.name, contacts))
    points = motion.positions.copy()
    points[:, JOINT["head"]] += rotate(motion.world[:, JOINT["head"]], _CROWN_M)
    for prop in props_of(whole):
        name = prop.name.removesuffix(" leaf") if not scene.thing(prop.name) else prop.name
        thing, reach_m = scene.thing(name), max(length(abs(each.centre) + each.size / 2) for each in prop.solids)
        near = np.flatnonzero(length(motion.root - prop.places) < reach_m + _BODY_M)
        if not thing or thing.role == "mark" or not len(near):
            continue
        rows = near if prop.moves else [0]
        own = rotate(inverse(prop.turns[rows])[:, None], points[near] - prop.places[rows][:, None])
        depths = np.zeros(points.shape[:2])
        depths[near] = _FLESH_M - np.min([solid.distances_m(own) for solid in prop.solids], 0)
        if thing.role == "surface" and len(prop.solids) > 1:  # A top may lie between a hip and a knee.
            thighs = np.linspace(own[:, LEGS[0]], own[:, LEGS[1]], 7)
            inside = _THIGH_M - np.min([solid.distances_m(thighs) for solid in prop.solids], (0, 1))
            depths[near[:, None], LEGS[0]] = np.maximum(depths[near[:, None], LEGS[0]], inside)
        for hold in (each for each in holds if each.thing is thing):
            depths[hold.frames(len(motion))] = 0
        for contact in (c for c in contacts if c.section.aim and name in (c.section.aim.target, c.section.aim.held)):
            limb = motion.skeleton.ancestry[:, [JOINT_OF[limb] for limb in contact.limbs]].any(1)
            depths[take.frames(contact.section.id), limb] = 0
        sat = thing.role == "seat" or any(
            s.aim and s.aim.use == "sit" and s.aim.target == name for s in take.plan.sections
        )
        depths[
            sat & (motion.root[:, 1] < thing.top_m + 0.4) & (abs(spots_of(motion.root) - thing.spot) < thing.size[0])
        ] = 0
        frame, joint = divmod(int(depths.argmax()), len(NAMES))
        if depths[frame, joint] > _WITHIN_M:
            part = "body" if NAMES[joint].startswith("spine") else NAMES[joint].replace("_", " ")
            yield f"the {part} passes through {called(name)} at {frame / motion.fps:.1f} s"


def _bump_faults(whole: Take, scene: Scene) -> Iterator[str]:
    for (one, first), (other, second) in combinations(zip(scene.figures, whole.cast, strict=True), 2):
        gaps = length((first.motion.root - second.motion.root)[:, ::2])
        meets = any(each.aim and each.aim.use == "meet" and each.side == "both" for each in first.plan.sections)
        if gaps.min() < (_EMBRACE_M if meets else _BUMP_M):
            both = f"{called(one.name, scene)} and {called(other.name, scene)}"
            yield f"{both} run into each other at {gaps.argmin() / whole.motion.fps:.1f} s"


def scene_faults(whole: Take) -> Iterator[str]:
    if not (scene := whole.plan.scene):
        return
    contacts, faults = [list(contacts_of(take.plan, take.guide)) for take in whole.cast], list[str]()
    for figure, take, own in zip(scene.figures, whole.cast, contacts, strict=True):
        found = [*_contact_faults(take, figure, scene, own), *_through_faults(whole, take, figure, scene, own)]
        found += (fault for section in take.plan.sections for fault in _place_faults(take, figure, section))
        found += (
            fault for part in (*take.plan.sections, *take.plan.layers) for fault in _sight_faults(whole, take, part)
        )
        faults += (f"for {called(figure.name, scene)}, " * (len(scene.figures) > 1) + fault for fault in found)
    for fault in dict.fromkeys((*_time_faults(whole, contacts), *faults, *_bump_faults(whole, scene))):
        yield f"{fault[0].upper()}{fault[1:]}."
