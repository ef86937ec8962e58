"""Which parts of the plan some words mean: "s2", "the jump", "second walk", "last", "all"."""

from collections.abc import Callable, Sequence

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Part, Section, Track
from lamogen.knowledge_base.catalogue import key_of
from lamogen.tools.arguments import Limb
from lamogen.tools.draft import Draft
from lamogen.tools.traits import moves_feet, travels

LIMB_TRACKS: dict[Limb, tuple[Track, ...]] = {
    "left arm": HANDS[:1],
    "right arm": HANDS[1:],
    "arms": HANDS,
    "left leg": FEET[:1],
    "right leg": FEET[1:],
    "legs": (*FEET, "pelvis"),
    "torso": ("torso",),
    "head": ("head",),
}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PLACES = {"last": -1, "middle": None} | {word: index for index, word in enumerate(ORDINALS)}

Rank = Callable[[Part], float]
"""How well a change suits a part; 0 for not at all."""


class Unclear(UserError):
    """A question for the user: which of some parts they mean."""

    def __init__(self, parts: Sequence[Part], asking: str = "Which do you mean") -> None:
        super().__init__(f"{asking}: {' or '.join(dict.fromkeys(f'the {part.name}' for part in parts[:12]))}?")
        self.options = [part.id for part in parts]


def named(draft: Draft, name: str) -> list[Part]:
    """The parts that are this action, or failing that one of its family, or have these words in their names."""
    parts, key, record = draft.parts, key_of(name), draft.library.find(name)
    if key in ("step", "steps"):
        return [part for part in parts if travels(part.action) and moves_feet(part.action)]
    names = {each.name for each in draft.library.variants(record)} if record else set()
    if record and record.family:
        names = {record.name} if any(part.name == record.name for part in parts) else names
    exact = [part for part in parts if part.name in names or key_of(part.name) == key]
    worded = exact or [
        part for part in parts if {*key_of(record.name if record else key).split()} <= {*part.name.split()}
    ]
    if not worded and record and record.category in ("gait", "jump"):
        worded = [part for part in parts if (its := draft.library.find(part.name)) and its.category == record.category]
    return worded


def _one_target(draft: Draft, words: str) -> list[Part]:
    parts = draft.parts
    if words == "all":
        return parts
    if words == "it":
        return [part for part in parts if part.id in draft.focus] or parts
    if by_id := [part for part in (*draft.current.sections, *draft.current.layers) if part.id == words]:
        return by_id
    place, _, name = words.partition(" ")
    if place not in (*_PLACES, "other") or draft.library.find(words):
        place, name = "", words
    found: list[Part] = named(draft, name) if name else [part for part in parts if isinstance(part, Section)]
    if place == "other":
        found = [part for part in found if part.id not in draft.focus]
    elif place:
        index = len(found) // 2 if (at := _PLACES[place]) is None else at
        found = found[index:][:1]
    if not found:
        raise UserError(f'The plan has no "{words}". It has: {listed(parts)}.')
    return found


def listed(parts: Sequence[Part]) -> str:
    return ", ".join(f"{part.name} ({part.id})" for part in parts[:12]) + ", ..." * (len(parts) > 12)


def targeted(draft: Draft, target: str) -> list[Part]:
    found = {part.id: part for words in target.lower().split(",") for part in _one_target(draft, words.strip())}
    return list(found.values())


def likeliest(draft: Draft, parts: Sequence[Part], rank: Rank, alone: bool) -> list[Part]:
    """Of some parts, those that a change suits best. If it is for one `alone`, a tie is put back to the user."""
    ranks = {part.id: rank(part) for part in parts}
    if chosen := [part for part in parts if part.id in draft.chosen]:
        return chosen
    recent = [part for part in parts if part.id in draft.focus and ranks[part.id] > 0.5]
    pool = recent or parts
    best = [part for part in pool if ranks[part.id] == max(ranks[other.id] for other in pool) > 0]
    if alone and len({part.name for part in best}) > 1:
        raise Unclear(best)
    return best
