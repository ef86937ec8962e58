"""A note on what is aimed or pinned: another time, side, hand, goal or facing, and poses from other takes."""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import place_of
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.fragments import SETS_OFF
from lamogen.agent.reader.resolve.scene.names import words_in
from lamogen.agent.reader.resolve.scene.stage import Stage, pinned
from lamogen.agent.reader.resolve.scene.ways import way_of
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.resolve.settings import delay_of, side_of
from lamogen.agent.reader.resolve.targets import in_plan
from lamogen.agent.reader.schema import ACTION, PARTS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Section, Via
from lamogen.generator.scene.paths import block_of
from lamogen.tools.draft import Draft
from lamogen.tools.scene.staging.likes import start_of
from lamogen.tools.traits import flight_m

_WITH_A_LIMB = ("take", "receive", "touch", "open", "point", "meet", "throw")
_OF_NOTHING_MORE = ("it", "put.instead", "all", "too", "go", "step", "who", "who.all")
_ALIKE = (("touch", "meet"), ("take", "receive"))
"""A note on "the slap" may be about a high five."""
_IMPORTED = ("import", "upload", "file", "capture", "mocap", "bvh", "clip")


def _meant(clause: Clause, draft: Draft) -> list[Section]:
    """The sections that a note may be about, the likeliest last."""
    frame, names = clause.frame, {each.name for each in clause.mentions if each.relation != "facing"}
    sections = [each for each in draft.current.sections if not each.bridge] if draft.plan else []
    named = [each for each in sections if frame.action and each in in_plan(frame, draft)]

    def rank(section: Section) -> tuple[bool, ...]:
        use, aim = section.aim.use if section.aim else "", section.aim
        fits = (
            section.action.gait
            if frame.has("ev.arrive", "go", "facing", "r.")
            else bool(flight_m(section.action))
            if frame.has("ev.takeoff", "ev.top") or (frame.has("ev.landing") and not use)
            else not section.action.gait and bool(section.action.tracks)
        )
        return (
            bool(aim and names & {aim.target, aim.held}),
            fits,
            bool(section.pin),
            bool(use),
            section.id in draft.focus,
        )

    fights = (record := draft.library.find(frame.action)) and record.category == "martial arts"
    alike = next((uses for uses in _ALIKE if (clause.use or "touch" * bool(fights)) in uses), ())
    named = named or [each for each in sections if each.aim and each.aim.use in alike]
    found = sorted(named or sections * (not frame.action or frame.has("ev.", "r.")), key=rank)
    if (which := next((span for span in frame.find("nth")), None)) and (place := place_of(words_in(which))):
        peers, number = (
            [each for each in sections if each in found and rank(each)[:4] == rank(found[-1])[:4]],
            place.number,
        )
        frame.taken.update([which] * bool(number and abs(number) <= len(peers)))
        return [peers[number - (number > 0)]] if number and which in frame.taken else found
    return found


def _passed_on(section: Section, name: str, draft: Draft) -> str:
    """The side of a thing that a way goes by."""
    thing, start = draft.staging.thing(name), start_of(draft.staging.figures[draft.who])
    if not (thing and section.fit and section.fit.course):
        return "right"
    spots = start.spot + start.ahead * (np.array(section.fit.course) @ (1j, 1)) - block_of(thing).middle
    at = min(int(abs(spots).argmin()), len(spots) - 2)
    return "left" if (spots[at] / (spots[at + 1] - spots[at])).imag > 0 else "right"


def _other_way_round(clause: Clause, stage: Stage, sections: Sequence[Section]) -> bool:
    frame, draft = clause.frame, stage.script.draft
    said, gaits = (
        [span.value for span in frame.find("side.other", "opposite", "side.left", "side.right", *SIDES)],
        [s for s in sections if s.action.gait and s.aim],
    )
    rounds = [via.target for each in gaits if each.aim for via in each.aim.via if via.relation == "around"]
    blocks = [thing.name for thing in draft.staging.things if thing.role == "obstacle"] * frame.has(
        "r.around", "r.past"
    )
    named = [each.name for each in clause.mentions if stage.things.role(each.name) not in ("", "mark")]
    if frame.has(*PARTS) or not (
        said and gaits and (rounds or frame.has("r.around", "r.past")) and (names := named or rounds or blocks)
    ):
        return False
    gait = next((each for each in gaits if each.aim and names[-1] in (via.target for via in each.aim.via)), gaits[-1])
    side = said[-1] if said[-1] in SIDES else other_side(_passed_on(gait, names[-1], draft))
    assert gait.aim
    vias = {via.target: f"{via.relation} {via.target} {via.side or ''}" for via in gait.aim.via}
    stage.script.call(
        "act", where=f"in {gait.id}", via=", ".join((vias | {names[-1]: f"around {names[-1]} {side}"}).values())
    )
    frame.take("side.", "opposite", *SIDES, "r.", "goal", "around", ACTION, *_OF_NOTHING_MORE)
    return True


def _sets_off(frame: Frame, script: Script, way: Section) -> bool:
    """The wait before a pinned way is made longer or shorter."""
    before = [
        each for each in takewhile(lambda each: each is not way, script.draft.current.sections) if not each.bridge
    ]
    if not (wait := next((each for each in before[-1:] if each.name == "stand still" and each.duration_s), None)):
        raise UserError("It sets off as late as its arrival allows. Say how long it is to wait first.")
    script.call("change", target=wait.id, seconds=max((wait.duration_s or 0) + (delay_of(frame, script) or 0), 0.1))
    frame.take(*_OF_NOTHING_MORE)
    return True


def _retimed(clause: Clause, stage: Stage, sections: Sequence[Section]) -> bool:
    frame, script = clause.frame, stage.script
    timed = [each for each in sections if each.pin and each.pin.at_s is not None]
    arrives = frame.has("ev.arrive", "go") or (
        bool(timed) and "long" not in frame.text and frame.says_only("time", "until", ACTION, *_OF_NOTHING_MORE)
    )
    arrives = arrives or frame.text.lower().startswith("time ")
    stated = frame.has("time", "num", "until") and not frame.has("earlier", "later")
    if frame.take(SETS_OFF) and timed:
        return _sets_off(frame, script, timed[-1])
    if frame.has("at") or (frame.has("until") and timed) or (stated and arrives):
        said = pinned(frame, script, True)
        if stage.last:
            stage.amend(**said)
        elif sections and said:
            script.call("act", where=f"in {sections[-1].id}", **said)
        frame.take("earlier", "later")
    elif frame.has("earlier", "later") and (timed or any(each.pin and each.pin.cue for each in sections)):
        by_s = delay_of(frame, script) or 0
        for section in timed[-1:] if frame.has("ev.", ACTION) else timed:
            assert section.pin
            script.call("act", where=f"in {section.id}", at=max(round((section.pin.at_s or 0) + by_s, 4), 0))
    else:
        return False
    frame.take(
        ACTION,
        "ev.",
        "r.to",
        "r.at",
        "r.meet",
        "goal",
        "thing",
        "hand",
        "foot",
        "together",
        "return",
        *_OF_NOTHING_MORE,
    )
    return bool(sections or stage.last)


def noted(clause: Clause, stage: Stage) -> bool:
    """Whether it was such a note. If not, nothing of it has been taken."""
    frame, script = clause.frame, stage.script
    sections = _meant(clause, script.draft)
    aimed = [each for each in sections if each.aim]
    if (aimed or stage.last or frame.has("ev.") or any(s.pin for s in sections)) and _retimed(clause, stage, sections):
        return True
    if _other_way_round(clause, stage, sections or (script.draft.current.sections if script.draft.plan else ())):
        return True
    limbed = [each for each in aimed if each.aim and each.aim.use in _WITH_A_LIMB]
    of_a_limb = frame.says_only(*PARTS, "side.", "thing", "goal", ACTION, *_OF_NOTHING_MORE)
    if limbed and of_a_limb and frame.has(*PARTS, "side.") and (side := side_of(frame)):
        script.call("change", target=limbed[-1].id, side=side)
        frame.taken.update(frame.spans)
        return True
    if not clause.mentions or not (sections or stage.last):
        return False
    if stage.last and stage.last.get("do") == "go":
        stage.amend(**way_of(clause, stage, stage.legs))
    elif not sections:
        return False
    elif (section := sections[-1]).action.gait:
        aim = section.aim
        kept = aim and aim.target and not clause.first("r.to", "r.at", "")
        said = way_of(clause, stage, [*aim.via, *[Via(aim.target, aim.relation)] * bool(kept)] if aim else [])
        if not any(each.used for each in clause.mentions):
            return False
        script.call("act", where=f"in {section.id}", **said)
    elif section.aim and (new := clause.mentions[-1]).name not in (section.aim.target, section.aim.held):
        handled = section.aim.held and not new.relation
        script.call("act", where=f"in {section.id}", **{"held" if handled else "target": stage.name(clause, new)})
    else:
        return False
    frame.take(ACTION, *_OF_NOTHING_MORE, *["p.stand"] * (frame.op == "end"))
    return True


def _source(take: Span | None, moment: Span | None) -> str:
    words = words_in(take) if take else []
    place = place_of([word for word in words if word not in ("previous", "last")])
    if place and (place.number or 0) > 0:
        name = f"take {place.number}"
    elif any(word.startswith(_IMPORTED) for word in words):
        name = "import"
    else:
        name = "previous" if {"previous", "last"} & {*words} else "current"
    if not moment:
        return name
    amount, edge = moment.amount, place_of(words_in(moment))
    if amount and amount.stated and amount.unit in ("frames", "seconds"):
        return f"{name} at frame {round(amount.value)}" if amount.unit == "frames" else f"{name} at {amount.value:g}s"
    starts = {"start", "beginning", "top"} & {*words_in(moment)} or (edge and edge.number == 1)
    return f"{name} at {'start' if starts else 'middle' if {'middle', 'halfway'} & {*words_in(moment)} else 'end'}"


def key_poses(frame: Frame, stage: Stage) -> None:
    takes, moments = frame.take("take"), frame.take("take.at")
    fills, script = len(takes) > 1, stage.script
    frame.take("fill", "keypose", "go", "r.", "hold", "it")
    frame.taken.update(span for span in frame.find("at") if span.text.lower() == "at")
    seconds = (amount := frame.amount("time")) and script.seconds(amount)

    def moment_of(take: Span) -> Span | None:
        """As in "the end of take 1", or "take 1 at 2 s"."""
        at = next(index for index, span in enumerate(frame.spans) if span is take)
        leading = [each for each in moments if re.search(rf"{re.escape(each.text)} (of|from|in)\b", frame.text)]
        before = [each for each in frame.spans[max(at - 1, 0) : at] if each in leading]
        after = takewhile(lambda span: span.tag != "take", frame.spans[at + 1 :])
        return next(iter(before or [each for each in after if each in moments and each not in leading]), None)

    if fills:
        script.call(
            "act", do="fill", source=", ".join(_source(each, moment_of(each)) for each in takes[:2]), seconds=seconds
        )
    elif takes or moments:
        source = _source(next(iter(takes), None), next(iter(moments), None))
        script.call("act", do="pose", source=source, seconds=seconds, at=pinned(frame, script).get("at"))
