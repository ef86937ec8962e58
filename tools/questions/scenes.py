"""The stretches of a take that a question is about: parts of its plan, or what is recognised in a capture."""

from dataclasses import dataclass, replace
from functools import cached_property

from lamogen.generator.body.motion import Motion
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Part
from lamogen.generator.metrics.facts import Facts, facts_of
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base.catalogue import key_of, shipped
from lamogen.tools.arguments import Moment
from lamogen.tools.check.reading import is_capture
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.questions.body import BodyPart
from lamogen.tools.scopes.outline import rounds_text
from lamogen.tools.targets import PLACES, targeted
from lamogen.tools.wording.names import noun, the

_WHOLE = "the motion"
_DETECTED = {"gait": "step", "jump": "jump"}
_AROUND_S = {"jump": (0.6, 0.6), "kick": (1.0, 0.1)}
"""How long before and after the moment at which each is detected it goes on."""


@dataclass(frozen=True)
class Scene:
    take: Take
    name: str
    """With its article."""
    start_s: float
    end_s: float
    part: Part | None = None
    count: int = 1
    in_steps: bool = False
    """Both are of one that is no part."""

    @cached_property
    def frames(self) -> slice:
        """With the frame that it arrives in."""
        motion = self.take.motion
        first, last = (min(round(time_s * motion.fps), len(motion) - 1) for time_s in (self.start_s, self.end_s))
        return slice(max(min(first, last - 1), 0), last + 1)

    @cached_property
    def motion(self) -> Motion:
        return self.take.motion[self.frames]

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.motion, self.take.travelling[self.frames])

    @property
    def is_layer(self) -> bool:
        return isinstance(self.part, Layer)

    @property
    def within(self) -> str:
        """To end a clause. The whole take goes without saying."""
        return f" in {self.name}" * (self.name != _WHOLE)

    def time_s(self, frame: float) -> float:
        """In the take, of one of its own frames."""
        return (self.frames.start + frame) / self.take.motion.fps


@dataclass(frozen=True)
class Question:
    take: Take
    scenes: list[Scene]
    """Those that were named, or else all."""
    named: bool
    sequence: list[Scene]
    """Everything that the take has."""
    body: list[BodyPart]
    at: Moment | None
    time_s: float | None = None

    @property
    def subjects(self) -> list[Scene]:
        """Those that were named, or else the take as a whole."""
        return self.scenes if self.named else [Scene(self.take, _WHOLE, 0, self.take.motion.duration_s)]


def _of_part(take: Take, part: Part) -> Scene:
    span, name = take.score.spans[part.id], the(part, take.plan) + rounds_text([part], take.plan.sections)
    return Scene(take, name, span.start_s, span.end_s, part)


def _recognised(capture: Scene) -> list[Scene]:
    from lamogen.generator.lingo.sentences import Phrase, sentence_of
    from lamogen.generator.lingo.words import current_lexicon

    def scene(phrase: Phrase) -> Scene:
        record = shipped().records.get(phrase.word)
        kind = _DETECTED.get(record.category if record else "", "kick" if "kick" in phrase.word else "")
        count = sum(phrase.start_s <= time_s < phrase.end_s for time_s in capture.facts.events.get(kind, ()))
        repeats = phrase.strokes if record and not (record.action.stays or record.category == "turn") else 1
        ends_s = capture.start_s + phrase.start_s, capture.start_s + phrase.end_s
        name = f"the {noun(phrase.word)}"
        return Scene(capture.take, name, *ends_s, count=count or repeats, in_steps=bool(count) and kind == "step")

    return list(map(scene, sentence_of(capture.motion, current_lexicon())))


def _captures(draft: Draft, take: Take) -> list[Scene]:
    return [
        _of_part(take, each) for each in take.plan.sections if is_capture(each) and not draft.library.find(each.name)
    ]


def sequence_of(draft: Draft, take: Take) -> list[Scene]:
    """The sections in order, and then the layers. A capture is what can be recognised in it."""
    captures = {scene.part.id: scene for scene in _captures(draft, take) if scene.part}
    return [
        scene
        for part in draft.parts
        for scene in (_recognised(captures[part.id]) if part.id in captures else [_of_part(take, part)])
    ]


def _in_capture(draft: Draft, capture: Scene, name: str) -> list[Scene]:
    """The detector is surer of steps, jumps and kicks than the lexicon is."""
    record, key = draft.library.find(name), key_of(name)
    word = noun(record.name) if record else key
    if word in _AROUND_S:
        (before_s, after_s), times = _AROUND_S[word], (capture.start_s + each for each in capture.facts.events[word])
        ends = ((max(time_s - before_s, capture.start_s), min(time_s + after_s, capture.end_s)) for time_s in times)
        return [Scene(capture.take, f"the {word}", *each) for each in ends]
    if key in ("step", "steps"):
        steps = len(capture.facts.events["step"])
        return [replace(capture, part=None, count=steps, in_steps=True)] * bool(steps)
    return [scene for scene in _recognised(capture) if {*word.split()} <= {*scene.name.split()}]


def scenes_named(draft: Draft, take: Take, target: str) -> list[Scene]:
    """Empty if the take has no such thing."""
    try:
        cut, ids = isolated(draft, target)
        parts = targeted(cut, ids)
    except UserError:
        words = target.lower().removeprefix("the ")
        place, _, name = words.partition(" ")
        index = PLACES.get(place)
        name = words if index is None else name
        found = [scene for capture in _captures(draft, take) for scene in _in_capture(draft, capture, name)]
        return found if index is None else found[index:][:1]
    if cut is not draft:  # A repeat is measured in the motion that is shown, so only its times come from the cut.
        scenes = (_of_part(Take(cut.current, take.motion), part) for part in parts)
        return [replace(scene, take=take, part=None) for scene in scenes]
    return [_of_part(take, part) for part in parts]
