"""Poses and clips from other takes: passing through a pose at a time, and filling in between two."""

import dataclasses
import re

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.phrases import hold
from lamogen.generator.labanlite.model.plan import STANDING, Action, Aim, Phrase, Pin, Plan, Pose, Section
from lamogen.generator.labanlite.model.poses import link, pose_after
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import to_rotvec
from lamogen.knowledge_base.lessons import captured_plan
from lamogen.tools.clips.clip import Clip, clip
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import inserted
from lamogen.tools.edits.sequels import joined

_SOURCE = re.compile(
    r"(?:(?:take|turn) (?P<turn>\d{1,6})|(?P<import>import)|(?P<other>previous|current))"
    r"(?: at (?:(?P<seconds>\d{1,6}(?:\.\d+)?) ?s|frame (?P<frame>\d{1,7})|(?P<edge>start|middle|end)))?"
)
_POSE_S, _WAY_IN_S, _EDGE_S = 0.2, 0.6, 0.25


def _source(draft: Draft, words: str) -> tuple[Take, int | None]:
    """A take, and the frame of it that is meant."""
    if not (found := _SOURCE.fullmatch(" ".join(words.lower().split()))):
        raise UserError(
            f'{words[:60]!r} is no source. Say "take 2 at 1.5s", "import at frame 10" or "previous at end".'
        )
    shown = {"previous": draft.earlier, "current": lambda: draft.whole}.get(found["other"] or "")
    if not (take := shown() if shown else draft.recall(int(found["turn"] or 0))):
        raise UserError(f"There is no {found[0].partition(' at ')[0]} in this conversation.")
    last, fps = len(take.motion) - 1, take.motion.fps
    frame = (
        round(float(found["seconds"]) * fps) if found["seconds"] else int(found["frame"]) if found["frame"] else None
    )
    if frame is not None and frame > last + 1:
        raise UserError(
            f"That take lasts {take.motion.duration_s:.3g} s, or {last + 1} frames, so it has no such moment."
        )
    return take, {"start": 0, "middle": last // 2, "end": last}.get(found["edge"], frame and min(frame, last))


def _held(pose: Pose, seconds: float) -> Phrase:
    return Phrase(seconds, tuple(hold(track, 0, seconds, place) for track, place in pose.items()))


def _pose(take: Take, frame: int | None, hold_s: float | None) -> Section:
    """With no frame, it is the last."""
    still = take.alone.motion[np.full(CORPUS_FPS // 2, len(take.motion) - 1 if frame is None else frame)]
    still = dataclasses.replace(still, fps=CORPUS_FPS).at_origin()
    noted = captured_plan(still, "").sections[0].action
    pose = STANDING | noted.opening
    pose.pop("travel", None)
    phrase = _held(pose, hold_s or _POSE_S)
    aim = Aim("pose", pose=tuple(np.r_[still.root[0, 1], to_rotvec(still.rotations[0]).ravel()].round(4).tolist()))
    sits = any(each.action.ends == "sit" for each in take.plan.sections)
    posture = "stand" if noted.ends == "crouch" or (noted.ends == "sit" and not sits) else noted.ends
    return Section(
        id="", name="key pose", action=Action((phrase,), opening=pose, starts=posture, ends=posture), aim=aim
    )


def posed(draft: Draft, source: str, at_s: float | None, hold_s: float | None) -> Draft:
    """Within a motion, it takes the place of what was there for a moment before that time, and the rest follows."""
    section = replace(_pose(*_source(draft, source), hold_s), pin=None if at_s is None else Pin(at_s))
    if not draft.plan or at_s is None or at_s > compile_plan(draft.plan).duration_s:
        draft = draft if draft.plan else draft.anew()
        return inserted(draft, [replace(section, under_way=at_s == 0)], len(draft.plan.sections) if draft.plan else 0)
    leaves_s = at_s - _WAY_IN_S
    spans = compile_plan(draft.plan).spans
    if leaves_s > _EDGE_S and all(abs(spans[each.id].end_s - leaves_s) > _EDGE_S for each in draft.plan.sections):
        draft = clip(draft, Clip("split", at=f"{leaves_s:.3f}s"))
    spans = compile_plan(draft.current).spans
    return inserted(draft, [section], sum(spans[each.id].end_s < leaves_s + _EDGE_S for each in draft.current.sections))


def _piece(draft: Draft, words: str, seconds: float | None = None) -> Draft:
    """A take's own plan, or one pose of it."""
    take, frame = _source(draft, words)
    if frame is None:
        return dataclasses.replace(draft, plan=take.plan.cast[0])
    pose = _pose(take, frame, seconds)
    return dataclasses.replace(
        draft, plan=Plan((replace(pose, id="s1", action=replace(pose.action, held=True)),), flow=True)
    )


def _in_between(before: Plan, after: Action, seconds: float) -> Section:
    score = compile_plan(before)
    events = tuple(event for track, own in score.tracks.items() if track != "travel" for event in own)
    pose = pose_after(Phrase(score.duration_s, events), score.opening)
    pose.pop("travel", None)
    phrase = link(pose, STANDING | after.opening) or _held(pose, seconds)
    action = Action((phrase,), opening=pose, starts=before.sections[-1].action.ends, ends=after.starts)
    return Section(id="", name="in-between", action=action, count=1, duration_s=seconds)


def filled(draft: Draft, sources: str, seconds: float | None) -> Draft:
    """From one take, or one pose, into another. The way between them takes these seconds."""
    names = [each for each in re.split(r",| to | into ", sources) if each.strip()]
    if len(names) != 2:
        raise UserError('Name two sources to fill in between, such as "take 1 at end, take 2 at 1s".')
    first, second = (_piece(draft, each) for each in names)
    lead, *rest = first.current.sections
    first = first.with_plan(sections=(replace(lead, under_way=True) if lead.aim and lead.aim.pose else lead, *rest))
    if seconds:
        way = _in_between(first.current, second.current.sections[0].action, seconds)
        first = first.with_plan(sections=(*first.current.sections, replace(way, id=first.new_ids(Section)[0])))
    return dataclasses.replace(joined(first, second), fresh=True)
