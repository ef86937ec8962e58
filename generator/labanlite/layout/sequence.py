"""Laying out a plan's sections one after another, each from the pose that the last one left."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.edit.shapes import in_posture
from lamogen.generator.labanlite.edit.sizes import TRAVELS_M, travel_m
from lamogen.generator.labanlite.layout.corners import cornering
from lamogen.generator.labanlite.layout.courses import ORIGIN, as_fitted, on_course, stand_after
from lamogen.generator.labanlite.layout.endings import Ending, on_the_floor
from lamogen.generator.labanlite.layout.flow import Flow, arrival, flow_after, is_a_run, joined_up, runs_into
from lamogen.generator.labanlite.layout.gaits import Stride, other_foot, stride_of
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.layout.recall import lay_out
from lamogen.generator.labanlite.layout.running_jumps import LANDING_SHARE, on_the_run
from lamogen.generator.labanlite.layout.setting import Laid, Setting
from lamogen.generator.labanlite.model.chance import random_for
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import hold
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    STANDING,
    TRACKS,
    Action,
    Form,
    Phrase,
    Plan,
    Pose,
    Section,
    Track,
)
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.generator.labanlite.model.validation import check_events, event_count
from lamogen.generator.rotations import length

_STANCES_M = ((-0.025, 0, -0.065), (0.045, 0, 0.065))
"""How another performer's left foot may stand, and the right one opposite."""
_OPENING_S, _ALONE_S = 0.1, 1.5
"""How long a pose that has been taken already is shown: before something else, and on its own."""


def _first_pose(section: Section) -> Pose:
    action = section.action
    opening = STANDING | action.opening
    if section.seed and not (action.verbatim or {*FEET} & {*action.tracks}):
        apart = random_for(section.seed, "stance").uniform(*_STANCES_M)
        opening |= {
            foot: tuple((STANDING[foot] + way * apart).round(3).tolist())
            for foot, way in zip(FEET, (1, -1), strict=True)
        }
    if action.verbatim or action.starts != "stand" or (section.under_way and not action.gait):
        return opening
    return STANDING if action.gait else STANDING | on_the_floor(opening)


def _accounted_for(section: Section, kept: set[Track]) -> tuple[Track, ...]:
    """The decoder is left to itself on the tracks that a typed plan omits, and on the arms of a bare gait."""
    action = section.action
    if action.verbatim:
        return tuple(track for track in TRACKS if track in (*FEET, *action.tracks, *kept))
    swings = not {*action.tracks, *kept} & {*HANDS} and length(travel_m(action)) > TRAVELS_M
    return tuple(track for track in TRACKS if not (swings and track in HANDS))


def _still_kept(kept: set[Track], posture: str, action: Action) -> set[Track]:
    """Of the tracks that earlier sections left in a pose, those that stay there during an action."""
    if action.starts == "stand" and posture != "stand":
        return set()
    steps = set(FEET) & set(action.tracks) and action.starts != "any"
    return kept - {*action.tracks, *((*FEET, "pelvis") if steps else ())}


def _then_kept(kept: set[Track], posture: str, action: Action) -> tuple[set[Track], str]:
    """With those that the action leaves in a pose, and the posture."""
    posture = posture if action.ends == "any" else action.ends
    if posture != "stand" and action.ends != "any":
        return set(TRACKS), posture
    return kept | set(action.tracks if action.held or posture != "stand" else ()), posture


def left_by(sections: Sequence[Section]) -> tuple[Pose, dict[Track, Form], str]:
    """The pose, the forms and the posture in which some sections leave the body at rest. Nothing is laid out."""
    pose, posture, kept, forms = STANDING, "stand", set[Track](), dict[Track, Form | None]()
    for action in (section.action for section in sections):
        kept = _still_kept(kept, posture, action)
        pose = STANDING | {track: pose[track] for track in kept}
        pose |= {track: poses_of(action)[-1][track] for track in (*action.tracks, *action.opening)}
        for event in (event for phrase in action.phrases for event in phrase.events):
            forms[event.track] = event.form or (forms.get(event.track) if holds(event) else None)
        kept, posture = _then_kept(kept, posture, action)
    kept_forms = {track: form for track, form in forms.items() if form and track in kept}
    return STANDING | {track: pose[track] for track in kept}, kept_forms, posture


def under_way(section: Section, alone: bool) -> Section:
    """Without its entry. Of an action that ends in a pose, only that pose is left."""
    action = section.action
    if not action.stays:
        opening = poses_of(action)[bool(action.entry)]
        taken: Pose = {track: opening[track] for track in (*action.tracks, *action.opening) if track != "travel"}
        return replace(section, action=replace(action, entry=None, opening=taken))
    pose, forms, _ = left_by([replace(section, action=replace(action, held=True))])
    taken = {track: pose[track] for track in (*action.tracks, *action.opening) if track != "travel"}
    length_s = _ALONE_S if alone else _OPENING_S
    stills = (replace(hold(track, 0, length_s, place), form=forms.get(track)) for track, place in taken.items())
    still = Action((Phrase(length_s, tuple(stills)),), opening=taken, held=True, starts=action.ends, ends=action.ends)
    return replace(section, action=still, count=None, distance_m=None, turn_deg=None, bearing_deg=0.0)


def _as_played(plan: Plan) -> list[Section]:
    """The sections, without what falls before the first frame or after the last."""
    sections = list(plan.sections)
    if sections[0].under_way:
        sections[0] = under_way(sections[0], len(sections) == 1)
    if sections[-1].unfinished:
        sections[-1] = replace(sections[-1], action=replace(sections[-1].action, exit=None))
    return sections


def _passed_on(
    section: Section, setting: Setting, ahead: Sequence[Section], flows: bool, even: bool
) -> tuple[Laid, Flow, float]:
    """A section that others follow: laid out, how it passes into the next, and how much of that it has done."""
    flow, following = flow_after(section, ahead, flows), ahead[0]
    if flow is not Flow.STOPS:
        laid = lay_out(section, dataclasses.replace(setting, runs_on=True, corners=flow is Flow.CORNERS), even)
        lead = following.lead
        if not (laid.stride and lead) or other_foot(laid.stride.landed).startswith(lead):
            return laid, flow, 0.0
    if not (flows and steps_like_a_gait(section.action)):
        return lay_out(section, setting, even), Flow.STOPS, 0.0
    ways = {foot: arrival(section, following, foot) for foot in FEET}
    laid = lay_out(section, dataclasses.replace(setting, arrivals={foot: way.pose for foot, way in ways.items()}), even)
    return laid, Flow.STOPS, ways[laid.landed].skip_s if laid.landed else 0.0


def _lay_all(plan: Plan, sections: Sequence[Section], stride: Stride | None, cyclic: bool) -> list[Laid]:
    laid: list[Laid] = []
    events, flow, skip_s, cornered = 0, Flow.STOPS, 0.0, False
    kept, home = set[Track](), STANDING
    pose, posture, loop, fps = _first_pose(sections[0]), "stand", plan.loop, plan.fps or CORPUS_FPS
    flows = plan.flow and not (plan.bpm or any(each.beats or each.on_beat for each in plan.sections))
    sections = joined_up(sections) if flows else sections
    stand, coursed = ORIGIN, any(each.fit for each in sections)
    for index, section in enumerate(sections):
        section, ahead, onward = as_fitted(section, stand), sections[index + 1 : index + 3], None
        if posture != "stand":
            section = replace(section, action=in_posture(section.action, home))
        if stride and flow is Flow.CORNERS:
            section, onward = cornering(section, pose, stride, ahead[0].lead, is_a_run(ahead[0]))
        elif stride and flow is Flow.JUMPS:
            goes_on = bool(ahead) and runs_into(sections[index - 1], ahead[0])
            section = on_the_run(section, pose, stride, goes_on)
            lands = other_foot(FEET[ahead[0].lead == "right"]) if goes_on and ahead[0].lead else stride.landed
            onward = Stride(lands, LANDING_SHARE * stride.speed_m_s) if goes_on else None
        action = section.action
        kept = _still_kept(kept, posture, action)
        rest = STANDING | {track: pose[track] for track in kept}
        if not set(FEET) & {*kept, *action.tracks}:
            rest |= on_the_floor(pose)
        rest |= pose if flow in (Flow.CORNERS, Flow.JUMPS) else {}
        tracks = _accounted_for(section, kept)
        kept, posture = _then_kept(kept, posture, action)

        setting = Setting(
            pose, rest, tracks, stride, begun=bool(stride and not laid), fps=fps, loop=loop, skip_s=skip_s
        )
        setting = dataclasses.replace(setting, cornered=cornered, flows=plan.flow)
        cornered = flow is Flow.CORNERS
        if ahead:
            each, flow, skip_s = _passed_on(section, setting, ahead, flows, cyclic)
        elif cyclic or (not loop and (action.verbatim or section.unfinished)):
            each = lay_out(section, dataclasses.replace(setting, runs_on=cyclic or section.unfinished), cyclic)
        else:
            first = laid[0].before if laid else pose
            goal = first if loop else {track: STANDING[track] for track in TRACKS if track not in kept}
            each = lay_out(section, dataclasses.replace(setting, ending=Ending(goal, not loop, flows)))
        if coursed:
            each = on_course(each, section, stand)
            stand = stand_after(each, stand)
        laid.append(each := dataclasses.replace(each, stride=onward) if onward else each)
        home = each.after if action.starts != action.ends or len(laid) == 1 else home
        check_events(events := events + event_count([each.phrase]))
        pose, stride = each.after | {track: STANDING[track] for track in TRACKS if track not in tracks}, each.stride
    return laid


def lay_out_sections(plan: Plan) -> list[Laid]:
    """A looping gait starts and ends in mid-stride, if its steps come out even."""
    sections = _as_played(plan)
    first, cyclic = sections[0], plan.loop and runs_into(sections[-1], sections[0])
    if cyclic or (first.under_way and steps_like_a_gait(first.action)):
        strides = list(map(stride_of, first.action.cycle, poses_of(first.action)))
        led = next((stride for stride in strides if stride.landed.startswith(first.lead or "")), strides[0])
        stride = Stride(other_foot(led.landed), led.speed_m_s)
        laid = _lay_all(plan, sections, stride, cyclic)
        if not plan.loop or (laid[-1].stride and laid[-1].stride.landed == stride.landed):
            return laid
    return _lay_all(plan, sections, None, False)
