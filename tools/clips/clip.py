"""The `clip` tool and its arguments."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.clocks import Stretch, filled
from lamogen.generator.labanlite.model.phrases import INSTANT_S
from lamogen.generator.labanlite.model.plan import Section
from lamogen.generator.limits import MAX_DURATION_S
from lamogen.tools.arguments import Arguments
from lamogen.tools.clips import edges, phases
from lamogen.tools.clips.events import PHASES
from lamogen.tools.clips.footage import Footage
from lamogen.tools.clips.moments import Finder, Moment, length_s, moment_of
from lamogen.tools.clips.splices import spliced
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.targets import targeted

_LEAST_FRAMES = 2
_FREEZE = "1s"


class Clip(Arguments, frozen=True):
    """Trim, split, freeze or time a span; set how it starts or ends; make one looping cycle."""

    do: Literal["keep", "cut", "split", "freeze", "time", "start", "end", "cycle", "rate"]
    target: str = ""
    at: Annotated[
        str, Meta(description="1.5s, frame 16, 40%, step 3, repeat 2, takeoff, landing, top, bottom, reach")
    ] = ""
    to: str = ""
    length: Annotated[str, Meta(description="2s or 32 frames")] = ""
    fps: Annotated[float, Meta(ge=1, le=240)] | None = None


_TAKES = {
    **dict.fromkeys(("keep", "cut", "time"), ("target", "at", "to", "length")),
    **dict.fromkeys(("freeze", "start", "end"), ("target", "at", "length")),
    "split": ("target", "at"),
    "cycle": ("target", "length"),
    "rate": ("target",),
}


def _between(finder: Finder, call: Clip, ends: tuple[float, float], lasts_s: float | None) -> tuple[float, float]:
    """From the start of `at` to the end of the next `to`. With one of them, a length gives the other."""
    first_s, last_s = ends
    if call.at:
        first_s, own_end_s = finder.every(at := moment_of(call.at))[0]
        last_s = own_end_s if at.kind in ("step", "repeat") and not call.to else last_s
    if call.to:
        to = moment_of(call.to)
        found = [end_s for _, end_s in finder.every(to)]
        last_s = next((time_s for time_s in found if time_s > first_s + INSTANT_S), found[-1])
        # What is kept until an event shows that event in its last frame.
        last_s = finder.snapped(last_s + (to.is_event and call.do == "keep") / finder.fps)
    if lasts_s and call.at and call.to:
        raise UserError(f"To {call.do} a span, give two of at, to and length, and not all three.")
    if lasts_s:
        first_s, last_s = (last_s - lasts_s, last_s) if call.to else (first_s, first_s + lasts_s)
    if first_s < -INSTANT_S or last_s > finder.footage.duration_s + 0.5 / finder.fps:
        raise UserError(f"The motion lasts {finder.footage.duration_s:.3g} s, and has no {call.length} there.")
    if last_s < first_s + INSTANT_S:
        raise UserError(f"That span starts at {first_s:.3g} s and ends at {last_s:.3g} s. It must end after it starts.")
    return finder.snapped(max(first_s, 0)), finder.snapped(last_s)


def _only(draft: Draft, finder: Finder, *spans: tuple[float, float]) -> Draft:
    kept = [[Stretch.unchanged(*span)] for span in spans if span[1] > span[0] + INSTANT_S]
    if not kept or min(run[0].lasts_s for run in kept) < (_LEAST_FRAMES - 0.5) / finder.fps:
        raise UserError(f"That would leave a piece of fewer than {_LEAST_FRAMES} frames. Choose another moment.")
    if len(kept) == 1 and kept[0][0].lasts_s > finder.footage.duration_s - INSTANT_S:
        raise UserError(f"That is the very start or end of the motion, which lasts {kept[0][0].lasts_s:.3g} s.")
    return spliced(draft, finder.footage, kept)


def _edge(draft: Draft, finder: Finder, call: Clip, lasts_s: float | None) -> Draft:
    """It starts at the first such moment, or ends at the last, and holds that pose for the length."""
    try:
        moment = moment_of(call.at)
    except UserError as error:
        raise UserError(f"{error} Or {call.do} in one of: {edges.VALID}.") from None
    found, end_s = finder.every(moment), finder.footage.duration_s
    if call.do == "start":
        time_s, span = found[0][0], (found[0][0], end_s)
    else:
        time_s = found[-1][1]
        span = 0, finder.snapped(time_s + (moment.is_event and not lasts_s) / finder.fps)
    if not lasts_s:
        return _only(draft, finder, span)
    kept = filled([Stretch(time_s, time_s, lasts_s)], end_s)
    kept = [each for each in kept if span[0] - INSTANT_S < each.first_s and each.last_s < span[1] + INSTANT_S]
    return spliced(draft, finder.footage, [kept])


def _timed(draft: Draft, finder: Finder, call: Clip, lasts_s: float | None) -> Draft:
    if not lasts_s:
        raise UserError("Give the length that the span is to have, such as 3s.")
    if not call.to and (phase := PHASES.get(call.at.lower().strip())):
        return phases.phased(draft, finder, Moment(phase[0]), Moment(phase[1]), lasts_s)
    first, last = moment_of(call.at or "start"), moment_of(call.to or "end")
    if phases.repeats(first, last):
        return phases.phased(draft, finder, first, last, lasts_s)
    return phases.timed(draft, finder, *_between(finder, call, finder.span, None), lasts_s)


def clip(draft: Draft, call: Clip) -> Draft:
    if spare := [
        name for name in ("target", "at", "to", "length") if getattr(call, name) and name not in _TAKES[call.do]
    ]:
        raise UserError(f"{call.do!r} takes no {spare[0]!r}; it takes {', '.join((*_TAKES[call.do], 'fps'))}.")
    if not (call.fps if call.do == "rate" else call.at or call.do in ("keep", "cut", "time", "cycle")):
        raise UserError(f"{call.do!r} needs {'fps' if call.do == 'rate' else 'a moment, as `at`'}.")
    if "#" in call.target:
        draft, target = isolated(draft, call.target)
        call = replace(call, target=target)
    shown_fps = max(draft.shown.motion.fps, CORPUS_FPS) if draft.shown and not draft.fresh else CORPUS_FPS
    fps = call.fps or (draft.plan and draft.plan.fps) or shown_fps
    lasts_s = length_s(text, fps) if (text := call.length or _FREEZE * (call.do == "freeze")) else None
    if (lasts_s or 0) > MAX_DURATION_S:
        raise UserError(f"That is too much: the limit is {MAX_DURATION_S} seconds.")
    if call.do in ("start", "end") and (state := edges.state_of(call.at)):
        if lasts_s and state == edges.MOVING:
            raise UserError(f"Only a posture or a moment is held for a length, and {call.at!r} is neither.")
        if call.target and draft.plan:
            sections = [part for part in draft.parts if isinstance(part, Section)]
            if (edge := sections[-(call.do == "end")]) not in targeted(draft, call.target):
                raise UserError(f"The motion {call.do}s with the {edge.name}, and not with {call.target!r}.")
        draft = (edges.started if call.do == "start" else edges.ended)(draft, state, lasts_s)
        return draft.with_plan(fps=call.fps) if call.fps else draft
    if call.do == "cycle":
        draft = edges.cycled(draft, targeted(draft, call.target or "all"), lasts_s)
        return draft.with_plan(fps=fps) if call.fps or fps != CORPUS_FPS else draft
    draft = draft.with_plan(fps=call.fps) if call.fps else draft
    if call.do == "rate":
        return draft
    finder = Finder(Footage(draft.current), targeted(draft, call.target or "all"), fps)
    end_s = finder.footage.duration_s
    if call.do in ("start", "end"):
        return _edge(draft, finder, call, lasts_s)
    if call.do == "freeze":
        return phases.frozen(draft, finder, moment_of(call.at), lasts_s or 0)
    if call.do == "time":
        return _timed(draft, finder, call, lasts_s)
    if call.do == "split":
        time_s = finder.every(moment_of(call.at))[0][0]
        return _only(draft, finder, (0, time_s), (time_s, end_s))
    if call.do == "keep":
        ends = (0, end_s) if (call.at or call.to) and not lasts_s else finder.span
        return _only(draft, finder, _between(finder, call, ends, lasts_s))
    first_s, last_s = _between(finder, call, finder.span, lasts_s)
    return _only(draft, finder, (0, first_s), (last_s, end_s))
