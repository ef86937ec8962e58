"""Which parts of the plan some words mean: "s2", "jump", "second walk", "last", "all but jump", "lunge in round 3"."""

import re
from collections.abc import Callable, Sequence

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Layer, Part, Section, Track
from lamogen.knowledge_base.catalogue import key_of
from lamogen.tools.arguments import Limb
from lamogen.tools.draft import Draft
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import runs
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
PLACES = {"last": -1, "middle": None} | {word: index for index, word in enumerate(ORDINALS)}
_BUT = re.compile(r"\s+(?:but|except)\s+")
_ROUND = re.compile(
    rf"(?:(?P<name>.+?) (?:in|of) )?(?:the )?"
    rf"(?:(?P<place>{'|'.join(PLACES)}|every|each) (?P<kind>round|set)|(?P<numbered>round|set) (?P<number>-?\d{{1,6}}))"
)
ROUNDS = re.compile(r"(?:the )?(?P<kind>round|set)s(?: of (?P<name>.+))?")
"""A target that is the rounds themselves."""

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
    if key in ("rest", "pause") and (pauses := list(filter(rounds.is_pause, parts))):
        return [part for part in pauses if key in part.name.split()] or pauses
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


def _in_rounds(draft: Draft, name: str | None, kind: str) -> list[tuple[Part, int]]:
    """The named parts that are in rounds, each with the depth of its group: a round is outermost, and a set innermost.

    With no name, they are those of the group that was last changed, or else of the last group.
    """
    sections = rounds.asked(draft.current)
    found = [part for part in (targeted(draft, name) if name else sections) if rounds.path_of(part)]
    if not found:
        raise UserError(f"The plan has no {kind}s{' of that' * bool(name)}. It has: {listed(draft.parts)}.")
    if name:
        return [(part, len(rounds.path_of(part)) - 1 if kind == "set" else 0) for part in found]
    depth = max(len(rounds.path_of(part)) for part in found) - 1 if kind == "set" else 0
    found = [part for part in found if len(rounds.path_of(part)) > depth]
    group = rounds.group_at(([part for part in found if part.id in draft.focus] or found)[-1], depth).name
    return [(part, depth) for part in found if rounds.group_at(part, depth).name == group]


def groups_named(draft: Draft, target: str) -> list[rounds.Group]:
    """Those that "rounds" or "sets of squat" mean. Any other target means none."""
    if not (match := ROUNDS.fullmatch(target.lower().strip())):
        return []
    return list(dict.fromkeys(rounds.group_at(*each) for each in _in_rounds(draft, match["name"], match["kind"])))


def _of_round(draft: Draft, match: re.Match[str]) -> list[Part]:
    """A layer is in the round of the sections under it."""
    kind, sections = match["kind"] or match["numbered"], {each.id: each for each in draft.current.sections}
    parts = _one_target(draft, match["name"]) if match["name"] else []
    if [part.id for part in parts] == [match["name"]] and rounds.path_of(parts[0]):  # The id may be of any round.
        parts = list(rounds.counterparts(draft.current.sections)[parts[0].id])
    under = {part.id: part.over[-1] if isinstance(part, Layer) and part.over else part.id for part in parts}
    found, sizes = _in_rounds(draft, ",".join(under.values()), kind), rounds.sizes(rounds.asked(draft.current))

    def meant(part: Part, depth: int) -> bool:
        size, number = sizes[rounds.group_at(part, depth)], rounds.path_of(part)[depth][1]
        if match["number"]:
            return int(match["number"]) in (number, number - size - 1)
        index = PLACES.get(match["place"], number - 1)
        return number - 1 in ((size // 2,) if index is None else (index, index + size))

    if not (ids := [part.id for part, depth in found if meant(part, depth)]):
        most = max(sizes[rounds.group_at(*each)] for each in found)
        raise UserError(f'The plan has no "{match[0]}". It has {most} {kind}s.')
    return [part for part in parts if under[part.id] in ids] or [sections[id] for id in ids]


def _by_id(draft: Draft, id: str) -> list[Part]:
    plan = draft.current
    if found := [part for part in (*plan.sections, *plan.layers) if part.id == id]:
        return found
    first = next((section for section in plan.sections if section.round and rounds.in_every_round(section) == id), None)
    return list(rounds.counterparts(plan.sections)[first.id]) if first else []


def _one_target(draft: Draft, words: str) -> list[Part]:
    parts = draft.parts
    if words in ("all", "everything"):
        return parts
    if words == "it":
        return [part for part in parts if part.id in draft.focus] or parts
    if by_id := _by_id(draft, words):
        return by_id
    if "#" in words:
        raise UserError(f'"{words}" is one repeat, and this takes whole actions. The plan has: {listed(parts)}.')
    if match := _ROUND.fullmatch(words):
        return _of_round(draft, match)
    if groups := groups_named(draft, words):
        return [part for part in parts if any(group.holds(part) for group in groups)]
    if words.startswith("the ") and not named(draft, words):
        return _one_target(draft, words.removeprefix("the "))
    place, _, name = words.partition(" ")
    if place not in (*PLACES, "other") or draft.library.find(words):
        place, name = "", words
    found: list[Part] = named(draft, name) if name else [part for part in parts if isinstance(part, Section)]
    if place == "other":
        found = [part for part in found if part.id not in draft.focus]
    elif place:
        actions = list(runs(found).values())
        index = len(actions) // 2 if (at := PLACES[place]) is None else at
        found = [part for run in actions[index:][:1] for part in run]
    if not found:
        raise UserError(f'The plan has no "{words}". It has: {listed(parts)}.')
    return found


def is_broad(target: str) -> bool:
    """Whether it means many parts alike, as "all but jump" and "last round" do, and not one that is to be found."""
    match = _ROUND.fullmatch(words := target.lower().strip())
    return words.partition(" ")[0] in ("all", "everything") or bool(
        ROUNDS.fullmatch(words) or (match and not match["name"])
    )


def listed(parts: Sequence[Part]) -> str:
    return ", ".join(f"{part.name} ({part.id})" for part in parts[:12]) + ", ..." * (len(parts) > 12)


def targeted(draft: Draft, target: str) -> list[Part]:
    """For a target that may name one repeat, call `isolated` first."""
    whole = " ".join(target.lower().split())
    wanted, *unwanted = [whole] if draft.library.find(whole) else _BUT.split(whole)
    known = {part.id: part for part in (*draft.current.sections, *draft.current.layers)}
    each = (words.strip() for words in wanted.split(","))
    found = {
        part.id: part for words in each for part in ([known[words]] if words in known else _one_target(draft, words))
    }
    for part in targeted(draft, ",".join(unwanted)) if unwanted else ():
        found.pop(part.id, None)
    if not found:
        raise UserError(f'"{target}" leaves nothing. The plan has: {listed(draft.parts)}.')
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
