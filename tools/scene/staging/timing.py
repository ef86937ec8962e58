"""Bringing each pinned moment onto its frame. A gait changes its pace, the figure waits, or all before it hurries."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.flow import is_a_run
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Fit, Plan, Section
from lamogen.generator.performing.scene.contacts import contacts_of
from lamogen.generator.performing.scene.moments import moment_of
from lamogen.generator.scene.paths import lengths_m
from lamogen.knowledge_base.library import Library
from lamogen.tools.edits.add import section_of

TAIL_S, _LEAST_S = 0.4, 0.1
_DAWDLE, _HURRY = 1.5, 1.7
"""Of a section's own length: the most that a gait is slowed to arrive, and that anything else is sped."""
_FASTEST_M_S, _STARTING_S = {False: 2.1, True: 6.0}, 0.6
"""A walk's and a run's, and what starting and stopping add."""
_PASSES = 5


class Pinned(NamedTuple):
    who: int
    section: Section
    time_s: float


def wait(library: Library, id: str, seconds: float) -> Section:
    return replace(section_of(library.get("stand still")), id=id, duration_s=round(seconds, 4), bridge=True)


def pinned_in(plan: Plan, who: int = 0) -> list[Pinned]:
    """When each pinned moment falls now."""
    if not (sections := [each for each in plan.sections if each.pin and (each.pin.at_s is not None or each.pin.cue)]):
        return []
    score, fps = compile_plan(plan), plan.fps or CORPUS_FPS
    guide = guide_of(score, fps, round(score.duration_s * fps))
    contacts = list(contacts_of(plan, guide))
    return [Pinned(who, each, moment_of(plan, each, guide, contacts) / fps) for each in sections]


class _Timer:
    """One figure's sections, while their times are changed."""

    def __init__(self, plan: Plan, library: Library, natural_s: dict[str, float]) -> None:
        self.plan, self.library, self.sections = plan, library, list(plan.sections)
        self.spans = compile_plan(plan).spans
        self.natural_s = {id: natural_s.setdefault(id, span.end_s - span.start_s) for id, span in self.spans.items()}
        self.lasts_s = {id: span.end_s - span.start_s for id, span in self.spans.items()}
        self.shift_s, self.settled = 0.0, 0
        """What has been added so far, and the number of sections that are before the last pin."""

    def _last(self, at: int, seconds: float) -> float:
        """Returns the change."""
        section, fps = self.sections[at], self.plan.fps or CORPUS_FPS
        seconds = max(round(seconds * fps), 2) / fps
        if abs(change_s := seconds - self.lasts_s[section.id]) > 1e-3:
            count = (
                section.fit.count
                if section.fit and section.fit.course
                else self.spans[section.id].count
                if section.id in self.spans
                else None
            )
            self.sections[at] = replace(section, fit=replace(section.fit or Fit(), count=count, duration_s=seconds))
            self.lasts_s[section.id] = seconds
        return change_s

    def _shortest_s(self, at: int, wanted_s: float) -> float:
        section = self.sections[at]
        if section.id.endswith("w") and section.bridge:
            return _LEAST_S
        if not (section.action.gait and section.fit and section.fit.course) or section.fit.count:
            return self.natural_s[section.id] / (1 if section.duration_s else _HURRY)
        far_m = lengths_m(np.array(section.fit.course) @ (1j, 1))[-1]
        free = section.bridge or bool(section.aim and section.aim.any_gait)
        if free and not is_a_run(section) and wanted_s < far_m / _FASTEST_M_S[False] + _STARTING_S and far_m > 2:
            record = self.library.get("run")
            self.sections[at] = section = replace(section, name=record.name, action=record.performance(section.seed))
        return float(far_m / _FASTEST_M_S[is_a_run(section)] + _STARTING_S)

    def move(self, id: str, by_s: float, share: float) -> None:
        """A section's moment, which comes after this `share` of it."""
        at = next(index for index, section in enumerate(self.sections) if section.id == id)
        first, own, left_s = at, self.sections[at], by_s
        while first > self.settled and (
            self.sections[first - 1].id.startswith(f"{id}a") or self.sections[first - 1].action.gait
        ):
            first -= 1
        gaits = [
            k
            for k in range(first, at + (share > 0))
            if self.sections[k].action.gait and not self.sections[k].duration_s
        ]
        gaits = [k for k in gaits if (fit := self.sections[k].fit) and fit.course]
        waits = [k for k in range(self.settled, at) if self.sections[k].id == f"{id}w"]
        if left_s > 0 and not waits:
            most = _DAWDLE if own.action.gait or left_s < 3 * _LEAST_S else 1
            for k in gaits[-1:]:
                name = self.sections[k].id
                left_s -= self._last(
                    k, max(min(self.lasts_s[name] + left_s, most * self.natural_s[name]), self.lasts_s[name])
                )
            if left_s > _LEAST_S - 1e-3 or (left_s > 1e-3 and not share):
                self.sections.insert(first, wait(self.library, f"{id}w", max(left_s, _LEAST_S)))
                self.lasts_s[f"{id}w"] = max(left_s, _LEAST_S)
                at, left_s = at + 1, left_s - max(left_s, _LEAST_S)
        for k in (*waits, *gaits[::-1], *(k for k in range(self.settled, at) if k not in (*waits, *gaits))):
            if abs(left_s) > 1e-3 and (left_s < 0 or k in waits):
                wanted_s = (now_s := self.lasts_s[self.sections[k].id]) + left_s
                left_s -= self._last(k, max(wanted_s, min(self._shortest_s(k, wanted_s), now_s)))
        extra_s = 0.0
        if abs(left_s) > 1e-3 and share and at not in gaits and not own.duration_s:
            limits_s = self.natural_s[id] / _HURRY, self.natural_s[id] * _DAWDLE
            change_s = self._last(at, float(np.clip(self.lasts_s[id] + left_s / share, *limits_s)))
            left_s, extra_s = left_s - change_s * share, change_s * (1 - share)
        self.shift_s, self.settled = self.shift_s + by_s - left_s + extra_s, at + 1


def _due(events: Sequence[Pinned], timers: Sequence[_Timer]) -> float:
    stated = [each.section.pin.at_s for each in events if each.section.pin and each.section.pin.at_s is not None]
    return stated[0] if stated else max(each.time_s + timers[each.who].shift_s for each in events)


def _pass(plans: Sequence[Plan], names: Sequence[str], timers: Sequence[_Timer]) -> None:
    groups: dict[object, list[Pinned]] = {}
    for who, plan in enumerate(plans):
        spans = timers[who].spans
        for each in pinned_in(plan, who):
            groups.setdefault(each.section.pin and (each.section.pin.cue or (who, each.section.id)), []).append(each)
        for section in plan.sections:
            if section.pin and section.pin.after and section.pin.after[0] in names:
                other = names.index(section.pin.after[0])
                ways = (each for each in plan.sections if each.id.startswith(f"{section.id}a"))
                lead = next((each for each in ways if not each.id.endswith("w")), section)
                if span := timers[other].spans.get(section.pin.after[1]):
                    groups[who, section.id, other] = [
                        Pinned(who, replace(lead, pin=None), spans[lead.id].start_s),
                        Pinned(other, replace(section, pin=None), span.end_s),
                    ]
    for key, events in sorted(groups.items(), key=lambda group: max(each.time_s for each in group[1])):
        due_s = _due(events, timers)
        for who, section, time_s in events[: 1 if isinstance(key, tuple) else None]:
            timer, span = timers[who], timers[who].spans[section.id]
            fps = timer.plan.fps or CORPUS_FPS
            by_s = round((due_s - time_s - timer.shift_s) * fps) / fps
            timer.move(section.id, by_s, (time_s - span.start_s) / (span.end_s - span.start_s))


def timed(plans: Sequence[Plan], names: Sequence[str], library: Library) -> list[Plan]:
    """What cannot be made to fit is left for the check to name."""
    natural_s: list[dict[str, float]] = [{} for _ in plans]
    for _ in range(_PASSES * any(section.pin for plan in plans for section in plan.sections)):
        timers = [_Timer(plan, library, own) for plan, own in zip(plans, natural_s, strict=True)]
        _pass(plans, names, timers)
        if all(tuple(timer.sections) == timer.plan.sections for timer in timers):
            break
        plans = [
            t.plan if tuple(t.sections) == t.plan.sections else replace(t.plan, sections=tuple(t.sections))
            for t in timers
        ]
    return list(plans)
