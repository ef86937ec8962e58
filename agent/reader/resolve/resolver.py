"""A message's frames as tool calls. Every span is either taken by a call, or named as left out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve import clips, talk
from lamogen.agent.reader.resolve.audit.deeds import Deed
from lamogen.agent.reader.resolve.audit.findings import findings
from lamogen.agent.reader.resolve.context import in_context
from lamogen.agent.reader.resolve.ellipses import completed, going_on, over_the_same
from lamogen.agent.reader.resolve.groups import MAKING, Group, grouped, in_order, runs_of
from lamogen.agent.reader.resolve.intents import as_meant, builds_on_plan, restates
from lamogen.agent.reader.resolve.notes import removals
from lamogen.agent.reader.resolve.notes.changes import change, switches
from lamogen.agent.reader.resolve.repeats import Repeater
from lamogen.agent.reader.resolve.requests.placing import request
from lamogen.agent.reader.resolve.scene.encounters import in_company
from lamogen.agent.reader.resolve.scene.messages import is_of_a_scene, is_set, short_of_it, staged, without_the_unreal
from lamogen.agent.reader.resolve.script import Refused, Script
from lamogen.agent.reader.resolve.settings import positive
from lamogen.agent.reader.schema import NOUNS, PARTS, PREPOSITIONS, UNKNOWN, UNMET
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy, Stopped
from lamogen.tools.descriptions import UNCHANGED
from lamogen.tools.draft import Draft
from lamogen.tools.targets import Unclear

_HARMLESS = ("it", "all", "each", "bit", "very", "hold", "too", "facing", "put.during", "put.end", "side.both", "flow")
"""With nothing to apply to, these ask for nothing."""
_ALTERING = ("change", "remove", "still", "only", "order")
"""The plan is compared before and after these."""
_OF_ITS_LOOK = ("plan", "words", "whether", "help", "similar")
_WHY = {"x": "I do not know how to show that", "goal": "I have no way to do that with a thing or another figure"}
_NOTES: dict[str, Callable[[Group, Script], None]] = {
    "change": change,
    "remove": removals.remove,
    "still": removals.hold_still,
    "only": removals.only,
    "order": removals.order,
    "freeze": clips.freeze,
    "ask": talk.ask,
    "continue": talk.carry_on,
    **dict.fromkeys(("trim", "cut"), clips.trim),
    **dict.fromkeys(("start", "end"), clips.edge),
    **dict.fromkeys(("undo", "redo", "goto"), talk.history),
    **dict.fromkeys(("teach", "forget"), talk.teach),
}


def _make(run: Sequence[Group], script: Script) -> None:
    main = run[0].main
    if main.has("cycle"):
        timeless = main.without("time", "cycle", "loop", "inplace", *("count",) * (not main.has("step")))
        request([replace(run[0], main=timeless), *run[1:]], script)
        clips.cycle(main, script, "last")
        if main.take("inplace"):  # A game's is the gait itself without its travel, and not a march on the spot.
            script.call("change", do="in place")
    else:
        request(run, script)
    for frame in (frame for group in run for frame in group.frames):
        switches(frame.without("inplace", "travel", *["loop"] * main.has("cycle")), script, "it")


def _note(group: Group, script: Script, repeater: Repeater) -> None:
    notes = _NOTES | {"repeat": repeater.repeat, "rounds": repeater.begin}
    if group.main.op not in notes:
        raise UserError(f'I do not see what "{group.main.text}" should change.')
    notes[group.main.op](group, script)
    if riders := [each for each in group.linked("while") if each.op in MAKING]:
        _make([Group(replace(riders[0].plus([Span("put.during", "")]), link=""), riders[1:])], script)


def _resolve(run: Sequence[Group], script: Script, repeater: Repeater) -> Deed:
    group, first = as_meant(run[0], script) if len(run) == 1 else run[0], len(script.calls)
    before = script.draft if group.main.op in _ALTERING and script.has_plan else None
    if group.main.op in MAKING:
        _make([group, *run[1:]], script)
    else:
        _note(group, script, repeater)
    calls = script.calls[first:]
    compared = before and before.plan and all(name != "clip" for name, _ in calls) and not script.fails
    drafts = (before, script.draft) if before and compared else None
    return Deed([frame for each in run for frame in each.frames], calls, script.opening, drafts)


def _is_unknown(frame: Frame) -> bool:
    unmet = (
        frame.spans and not frame.action and all(span.tag in (*UNMET, *NOUNS, *PREPOSITIONS) for span in frame.spans)
    )
    return frame.op in MAKING and bool(frame.action == UNKNOWN or unmet)


def _shown(question: Frame) -> Iterator[Frame]:
    """With no motion yet, the action that a question is about is made. To ask what it is like asks no more."""
    measures = not all(span.value in _OF_ITS_LOOK for span in question.find("ask."))
    yield replace(question.without("ask.", *[*PARTS, "ev.", "go", "step"] * measures), op="do", link="")
    yield from [question] * measures


def _asking(frames: Sequence[Frame], script: Script) -> Iterator[Frame]:
    """Without those that ask for nothing, or for no motion. An unknown act gets its stand-in, if there is one."""
    for at, frame in enumerate(frames):
        opens = frame.op in (*MAKING, "change", "ref", "ask") and len(frames) > 1 and "instead" not in frame.link
        leads = all(each.op not in MAKING for each in frames[:at]) and any(
            each.has("bpm", "fps") for each in frames[: at + 1]
        )
        heads = leads and frame.says_only("bpm", "fps", "count", "each", "at") and not frame.action
        if frame.op == "other":
            script.omit(frame.text, "I only animate figures and simple things")
        if frame.op in ("chat", "new", "other", "keep"):
            frame.taken.update(span for span in frame.spans if frame.op != "keep" or span.tag != "x")
        elif frame.op == "ask" and frame.action not in ("", UNKNOWN) and not (script.opening.plan or at):
            yield from _shown(frame)
        elif _is_unknown(frame):
            yield replace(frame, action=script.stand_in(frame) or UNKNOWN)
        elif opens and (not frame.spans or heads):
            frame.taken.update(frame.spans)
        else:
            script.doubt(frame)
            yield frame


def _known(groups: Sequence[Group]) -> Iterator[Group]:
    """What only says where an unknown act goes is left out with it."""
    for group in groups:
        frames = [frame for frame in group.frames if not _is_unknown(frame)]
        if _is_unknown(group.main):
            for frame in (each for each in frames if each.op not in MAKING):
                frame.taken.update(frame.spans)
            frames = [frame for frame in frames if frame.op in MAKING]
        yield from [Group(frames[0], frames[1:])] if frames else ()


def _kind_left_out(span: Span) -> str:
    return span.tag if span.tag in ("x", "thing") else "goal" * (span.tag in (*NOUNS, *PREPOSITIONS))


def _account(frames: Sequence[Frame], script: Script) -> None:
    for frame in frames:
        spans = (span for span in frame.left_over if span.text and span.tag not in _HARMLESS)
        for tag, own in groupby(spans, _kind_left_out):
            words, mimed = " ".join(span.text for span in own), tag == "thing"
            script.omit(words, "" if mimed else _WHY.get(tag, "I do not see what it applies to"), mimed)
            script.unplaced += not tag


def _finish(frames: Sequence[Frame], script: Script) -> None:
    if script.has_plan and script.bpm:
        script.call("tempo", bpm=script.bpm)
    if script.has_plan and script.fps:
        script.call("clip", do="rate", fps=script.fps)
    if script.calls or not frames:
        return
    if script.anew:
        script.call("history", do="clear")
    elif all(frame.op == "chat" for frame in frames):
        script.call("inspect", about="nothing")
    elif script.editing and any(frame.op == "keep" for frame in frames):
        raise Refused(UNCHANGED)
    else:
        script.unplaced += 1


def _audit(deeds: Sequence[Deed], script: Script) -> None:
    for finding in list(findings(deeds, script.calls, script.rates, lambda: script.draft)):
        script.omit(*finding)
        script.unmet += 1


def _one_figure(frames: Sequence[Frame], script: Script) -> list[Deed]:
    """Frames that have nothing to do with a scene. A script that is `editing` already stays so."""
    blank = replace(script.opening, plan=None) if script.anew else script.opening
    groups = grouped(completed(list(_asking(frames, script)), blank))
    keeps = any(frame.op == "keep" for frame in frames) and bool(blank.plan)
    script.editing = script.editing or keeps or restates(groups, blank) or builds_on_plan(groups, blank)
    repeater, ordered = Repeater(script), in_order(list(_known(groups)), script.editing)
    deeds = []
    for run in runs_of(ordered):
        try:
            deeds.append(_resolve(run, script, repeater))
        except (Unclear, Stopped, Busy):
            raise
        except UserError as error:
            if len(ordered) == 1 and not script.calls:
                raise
            for frame in (frame for group in run for frame in group.frames):
                frame.taken.update(frame.spans)
            script.omit(run[0].main.text, str(error).rstrip("."))
            script.unplaced += 1
    repeater.end()
    return deeds


def _aside(frames: Sequence[Frame], script: Script) -> None:
    _audit(_one_figure(frames, script), script)


def resolve(frames: Sequence[Frame], draft: Draft, script: Script | None = None) -> Script:
    """A `script` that is given is filled in, and shows how far it got if there is an error."""
    taken: set[Span] = set()
    frames = [replace(frame, taken=taken) for frame in frames]
    rates = {tag: next(filter(None, [frame.amount(tag) for frame in frames]), None) for tag in ("fps", "bpm")}
    script = script or Script(draft)
    script.fps, script.bpm = (amount and positive(amount.value, tag) for tag, amount in rates.items())
    script.anew, script.several = any(frame.op == "new" for frame in frames), len(frames) > 1 or any(rates.values())
    script.editing, deeds = is_set(draft) and bool(draft.plan) and not script.anew, []
    frames = frames if script.anew else in_context(frames, draft)
    frames = [without_the_unreal(short_of_it(frame), script) for frame in going_on(over_the_same(frames, draft), draft)]
    if is_of_a_scene(frames := in_company(frames, script), script):
        staged(frames, script, _aside)
    else:
        deeds = _one_figure(frames, script)
        taken.update(span for frame in frames for span in frame.find("who"))
    _account(frames, script)
    _finish(frames, script)
    _audit(deeds, script)
    return script
