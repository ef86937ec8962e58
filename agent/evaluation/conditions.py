"""The paper's conditions: each makes a motion for a clip, from more or less knowledge of it."""

from collections.abc import Callable

from msgspec.structs import replace

from lamogen.agent.chat import passing_chat
from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import Clip
from lamogen.generator.labanlite.detect.detector import detect, notate, plan_of, read_concepts
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.chance import random_for
from lamogen.generator.labanlite.model.plan import Plan
from lamogen.generator.networks.features import cues_of
from lamogen.generator.performing.inference import decoded
from lamogen.generator.performing.performer import perform
from lamogen.generator.performing.take import Take
from lamogen.generator.performing.text_alone import imagined_plan

Condition = Callable[[Clip, int], Motion]
"""From a clip and a seed."""


def _decoder(clip: Clip, seed: int) -> Motion:
    guide = guide_of(detect(clip.motion))
    return decoded(guide.symbols, cues_of(guide), guide.path)


def _human(clip: Clip, seed: int) -> Motion:
    score = detect(clip.motion)
    tracks = {track: tuple(replace(event, detail=()) for event in events) for track, events in score.tracks.items()}
    return perform(plan_of(replace(score, tracks=tracks), clip.captions[0]), seed).motion


def composed_take(text: str, model: str | None, seed: int = 0, references: int = 3) -> Take:
    """A request that is declined counts as standing still."""
    chat = passing_chat(model, seed)
    chat.references = references
    if not chat.say(text).take:
        chat.model = "built-in"
        chat.say("stand still")
    take = chat.take()
    chat.delete()
    return take


def composed(text: str, model: str | None, seed: int = 0, references: int = 3) -> Motion:
    return composed_take(text, model, seed, references).motion


def own_seed(clip: Clip, seed: int) -> int:
    """Clips with one caption are different performances, and so are those that are made for them."""
    return int(random_for(clip.id, seed).integers(2**31))


def four_tracks(clip: Clip) -> Plan:
    return plan_of(read_concepts(clip.motion), clip.captions[0])


ALIGNED: dict[str, Condition] = {
    "decoder, all true codes": _decoder,
    "notated plan": lambda clip, seed: perform(notate(clip.motion, clip.captions[0]), seed).motion,
    "Human: true conceptual plan": _human,
    "Human, the paper's four tracks only": lambda clip, seed: perform(four_tracks(clip), seed).motion,
}
"""These follow the clip frame by frame."""


def from_text(model: str | None) -> dict[str, Condition]:
    def composer(references: int) -> Condition:
        return lambda clip, seed: composed(clip.captions[0], model, own_seed(clip, seed), references)

    return {f"composer, {count} references": composer(count) for count in (0, 1, 3, 5)} | {
        "None: text alone": lambda clip, seed: perform(imagined_plan(clip.captions[0], seed), seed).motion
    }
