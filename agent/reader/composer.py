"""The built-in composer: the likeliest reading of a message that makes sense, and the others that may be meant."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.move_sets import collecting
from lamogen.agent.reader.parse.readings import Reading, readings
from lamogen.agent.reader.resolve.resolver import resolve
from lamogen.agent.reader.resolve.script import NO_PLAN, UNSURE_OF, Call, Refused, Script
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy, Stopped
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Plan
from lamogen.tools.draft import Draft
from lamogen.tools.scene.wholes import whole_plan
from lamogen.tools.targets import Unclear
from lamogen.tools.typed import typed_calls

UNSURE = 0.7
"""A reading with these odds against the best, and another motion, makes the turn `partial`."""
_FAR_FETCHED = 0.3
"""So does one that is used, for want of a better that makes sense, with odds under these."""
_OFFERED, _MOST_OFFERS = 0.15, 3


@dataclass(frozen=True)
class Interpretation:
    calls: Sequence[Call]
    guesses: Sequence[str] = ()
    others: Sequence[Sequence[Call]] = ()
    """The calls of the other readings that are worth offering."""
    anew: bool = False


def _places(plan: Plan) -> set[object]:
    """Where its actions take each track, whatever their order, count or timing."""
    phrases = (phrase for part in (*plan.sections, *plan.layers) for phrase in part.action.phrases)
    return {(event.track, event.target) for phrase in phrases for event in phrase.events}


def _scene_of(draft: Draft) -> object:
    """Where everything is and what is aimed at it, whatever it is called."""
    scene = draft.staging
    things = {(thing.place, thing.size, thing.facing_deg) for thing in scene.things}
    parts = [(*each.plan.sections, *each.plan.layers) if each.plan else () for each in scene.figures]
    aims = [[(part.name, part.aim and part.aim.use, getattr(part, "pin", None)) for part in own] for own in parts]
    return things, [(each.place, each.facing_deg, each.like) for each in scene.figures], aims


@dataclass(frozen=True)
class _Attempt:
    reading: Reading
    script: Script
    error: UserError | None = None

    @cached_property
    def work(self) -> list[Call]:
        return [call for call in self.script.calls if call[0] != "omit"]

    @cached_property
    def omissions(self) -> int:
        """Without those that the audit found."""
        omitted = (name == "omit" and not arguments.get("mimed") for name, arguments in self.script.calls)
        return sum(omitted) - self.script.unmet

    @property
    def fits(self) -> bool:
        """Whether everything that it says has a place, and its calls can be run."""
        return not (self.error or self.script.unplaced or self.script.fails)

    @property
    def sound(self) -> bool:
        """Whether they also do all that it says."""
        return not self.script.unmet and self.fits

    @cached_property
    def _outline(self) -> object:
        """What can be told apart without laying the plan out."""
        draft = self.script.draft
        whole = draft.plan and (draft.plan.adjustments, draft.plan.loop, draft.plan.in_place, _places(draft.plan))
        return whole, draft.answers, draft.history, draft.scene and _scene_of(draft)

    @cached_property
    def _events(self) -> object:
        try:
            return (plan := self.script.draft.plan) and compile_plan(plan).events
        except UserError:
            return None

    @cached_property
    def staging(self) -> object:
        """Where and for how long each figure goes, and what it meets there, however that was asked for."""
        try:
            whole = self.script.draft.scene and not self.omissions and whole_plan(self.script.draft)
        except UserError:
            whole = None
        if not whole or all(not each.fit for plan in whole.cast for each in plan.sections):
            return object()
        return [
            ([(s.name, s.side, s.fit) for s in plan.sections], plan.layers, compile_plan(plan).duration_s)
            for plan in whole.cast
        ]

    def looks_like(self, other: "_Attempt") -> bool:
        """Only plans that differ, and go to the same places, are laid out."""
        if self._outline != other._outline:
            return False
        return self.script.draft.plan == other.script.draft.plan or self._events == other._events


def _attempt(reading: Reading, draft: Draft) -> _Attempt:
    script = Script(draft)
    try:
        return _Attempt(reading, resolve(reading.frames, draft, script))
    except (Stopped, Busy):
        raise
    except UserError as error:
        return _Attempt(reading, Script(draft, editing=script.editing), error)


def _with_nearest(best: _Attempt, draft: Draft) -> list[_Attempt]:
    """The same reading, with a record that comes near in place of an unknown act."""

    def frames(unknown: Frame, name: str) -> list[Frame]:
        return [replace(each, action=name) if each.spans is unknown.spans else each for each in best.reading.frames]

    return [_attempt(Reading(frames(*pair)), draft) for pair in best.script.nearest[:_MOST_OFFERS]]


def _best(attempts: Sequence[_Attempt]) -> _Attempt:
    """A likeliest reading that makes no sense gives way to one that does, unless that only passes words over."""
    first = attempts[0]
    fitting = (each for each in attempts[1:] if each.work and not (each.reading.drops or each.omissions))
    others = [
        each for each in fitting if (each.reading.odds > _OFFERED and each.work != first.work) or first.script.unplaced
    ]
    others = [each for each in others if each.script.editing or not first.script.editing]  # The work is kept.
    names = any(name == "teach" for name, _ in first.work)
    if not others or isinstance(first.error, Unclear | Refused) or first.sound or names:
        return first
    return next((each for each in others if each.sound), first)


def interpret(message: str, draft: Draft) -> Interpretation:
    if calls := typed_calls(message):
        return Interpretation(calls)
    rest, calls = collecting(message)
    if calls:
        own = interpret(rest, draft) if any(map(str.isalnum, rest)) else Interpretation(())
        return replace(own, calls=[*own.calls, *calls], others=[[*each, *calls] for each in own.others])
    attempts = [_attempt(reading, draft) for reading in readings(message, draft.library)]
    best = _best(attempts)
    if not (draft.plan or best.script.steps) and (record := draft.library.find(message)):
        return Interpretation([("add", {"action": record.name, "where": "new"})])  # It can be no note.
    if best.error:
        raise best.error
    others = (each for each in attempts if each.reading.odds > _OFFERED * best.reading.odds and each is not best)
    differing = (each for each in others if each.work != best.work or each.omissions > best.omissions)
    fitting = (each for each in differing if (each.sound if each.reading.odds > best.reading.odds else each.fits))
    rivals = [each for each in fitting if each.omissions > best.omissions or not each.looks_like(best)]
    close = (each for each in rivals if each.reading.odds > UNSURE * best.reading.odds and best.work)
    doubted = [each.reading for each in close if not (each.reading.rejoins or each.staging == best.staging)]
    doubted += [best.reading] * (best.reading.odds < (1 if str(attempts[0].error) == NO_PLAN else _FAR_FETCHED))
    doubts = [UNSURE_OF.format(each.words or best.reading.words) for each in doubted]
    offered = [each for each in (*_with_nearest(best, draft), *rivals) if each.work and each.work != best.work]
    others_calls = [each.script.calls for each in offered[:_MOST_OFFERS]]
    return Interpretation(best.script.calls, [*best.script.guesses, *doubts[:1]], others_calls, best.script.anew)
