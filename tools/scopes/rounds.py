"""Rounds, as `Section.round` holds them: "a3 b1" is the third round of group a, and in that the first of group b.

Every round is written out in the sequence, so any one of them can differ from the others.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, groupby, product, takewhile
from string import ascii_lowercase
from typing import NamedTuple

from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import Part, Plan, Section
from lamogen.tools.scopes.pieces import origin

Path = tuple[tuple[str, int], ...]
"""A group and a round's number in it, from the outermost group inwards."""
REST = "rest"
"""The name of a pause that is there only to part two things, and goes if either of them does."""

BREAK = "rest a while"
"""The name of a rest that was added as an action, and stays wherever it is."""
_SAMPLE = 8


@lru_cache(4096)
def _parsed(text: str) -> Path:
    return tuple((group, int(number)) for group, number in re.findall(r"([a-z]+)(\d{1,6})", text))


def path_of(part: Part) -> Path:
    return _parsed(part.round) if isinstance(part, Section) else ()


def in_round(section: Section, path: Path) -> Section:
    return replace(section, round=" ".join(f"{group}{number}" for group, number in path))


def groups_of(path: Path) -> tuple[str, ...]:
    return tuple(group for group, _ in path)


def asked(plan: Plan) -> list[Section]:
    return [section for section in plan.sections if not section.bridge]


def is_pause(part: Part) -> bool:
    return not part.action.tracks


def is_rest(part: Part) -> bool:
    return part.name == REST and is_pause(part)


class FreshGroups(dict[str, str]):
    """For each group's name, one that the plan does not use."""

    def __init__(self, plan: Plan) -> None:
        used = {group for section in plan.sections for group, _ in path_of(section)}
        names = ("".join(letters) for size in count(1) for letters in product(ascii_lowercase, repeat=size))
        self._unused = (name for name in names if name not in used)

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, next(self._unused))

    def regrouped(self, sections: Iterable[Section], depth: int) -> list[Section]:
        """For copies, whose inner rounds must not run on from those of their originals."""
        return [
            in_round(each, (*path_of(each)[:depth], *((self[name], number) for name, number in path_of(each)[depth:])))
            for each in sections
        ]


class Group(NamedTuple):
    """One run through a group's rounds. A group within another has one in each of the outer rounds."""

    within: Path
    name: str

    def holds(self, part: Part) -> bool:
        path, depth = path_of(part), len(self.within)
        return len(path) > depth and path[:depth] == self.within and path[depth][0] == self.name

    def rounds(self, sections: Iterable[Section]) -> list[list[Section]]:
        own = filter(self.holds, sections)
        return [list(each) for _, each in groupby(own, lambda section: path_of(section)[len(self.within)])]


def group_at(part: Part, depth: int) -> Group:
    path = path_of(part)
    return Group(path[:depth], path[depth][0])


def sizes(sections: Iterable[Section]) -> dict[Group, int]:
    """How many rounds each group has."""
    return {
        Group(path[:depth], name): number
        for path in map(path_of, sections)
        for depth, (name, number) in enumerate(path)
    }


def between(before: Path, after: Path) -> Path:
    """Where something belongs that comes between two sections. Between two rounds, it ends the first."""
    shared: list[tuple[str, int]] = []
    for one, other in zip(before, after, strict=False):
        if one[0] == other[0]:
            shared.append(one)
        if one != other:
            break
    return tuple(shared)


def shared_depth(parts: Iterable[Part]) -> int:
    """How many groups all of these are in, in whichever rounds."""
    levels = zip(*(groups_of(path_of(part)) for part in parts), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def fills(sections: Sequence[Section], chosen: Sequence[Part], depth: int) -> bool:
    """Whether some sections are all that is done in their groups at this depth, pauses aside."""
    groups, ids = {group_at(part, depth) for part in chosen}, {part.id for part in chosen}
    own = (each for each in sections if len(path_of(each)) > depth and group_at(each, depth) in groups)
    return all(each.id in ids or is_pause(each) for each in own)


def by_round(chosen: Iterable[Section], depth: int) -> dict[Path, list[Section]]:
    found: dict[Path, list[Section]] = {}
    for section in chosen:
        found.setdefault(path_of(section)[:depth], []).append(section)
    return found


def scopes(sections: Sequence[Section], chosen: Sequence[Section], inside: bool = False) -> dict[Path, list[Section]]:
    """Some sections, by the rounds in each of which they are meant.

    The squats of a circuit are meant in each round, but "3 sets of squats" is meant as a whole, unless the edit
    belongs `inside`. A group is also taken whole if they reach outside it.
    """
    depth = shared_depth(chosen)
    while depth and not inside and fills(sections, chosen, depth - 1):
        depth -= 1
    ids = {section.id for section in chosen}
    inner = {group_at(section, depth) for section in chosen if len(path_of(section)) > depth}
    whole = (s for s in sections if s.id in ids or (len(path_of(s)) > depth and group_at(s, depth) in inner))
    return by_round(whole, depth)


def counterparts(sections: Iterable[Section]) -> dict[str, list[Section]]:
    """For each section's id, it and the same section in every other round."""
    found: dict[object, list[Section]] = {}
    seen, numbers = Counter[object](), dict[str, int]()
    for section in sections:
        path, source = path_of(section), origin(section.id)
        if source not in numbers:
            numbers[source] = seen[path, section.name]
            seen[path, section.name] += 1
        slot = (groups_of(path), section.name, numbers[source]) if path else section.id
        found.setdefault(slot, []).append(section)
    return {section.id: same for same in found.values() for section in same}


def in_every_round(section: Part) -> str:
    """An id that stands for a section and its counterparts."""
    return f"e{section.id.removeprefix('s')}"


def work(round: Sequence[Section]) -> list[Section]:
    """Without the rest that follows it."""
    return list(round[:-1] if len(round) > 1 and is_rest(round[-1]) else round)


def alike(one: Sequence[Section], other: Sequence[Section]) -> bool:
    return [replace(each, id="", round="") for each in one] == [replace(each, id="", round="") for each in other]


def usual(rounds: Sequence[list[Section]]) -> list[Section]:
    """The one that most others are like."""
    return max(rounds[:_SAMPLE], key=lambda one: sum(alike(one, other) for other in rounds[:_SAMPLE]))


def _without_loose_rests(sections: Sequence[Section]) -> list[Section]:
    kept: list[Section] = []
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        if not is_rest(section):
            kept.append(section)
        elif kept and following and not is_rest(following):
            path = between(path_of(kept[-1]), path_of(following))
            kept += [in_round(section, path)] * (len(path) >= len(path_of(section)))
    return kept or list(sections[:1])


def renumbered(sections: Sequence[Section]) -> list[Section]:
    """After an edit: no rest is left dangling, rounds count from 1 as they come, and one round is no group."""
    if not any(section.round or is_rest(section) for section in sections):
        return list(sections)
    sections = _without_loose_rests(sections)
    numbers: dict[Group, dict[int, int]] = {}
    for path in map(path_of, sections):
        for depth, (name, number) in enumerate(path):
            known = numbers.setdefault(Group(path[:depth], name), {})
            known.setdefault(number, len(known) + 1)
    repeated = {group.name for group, known in numbers.items() if len(known) > 1}

    def counted(path: Path) -> Path:
        steps = ((name, numbers[Group(path[:depth], name)][number]) for depth, (name, number) in enumerate(path))
        return tuple(step for step in steps if step[0] in repeated)

    return [in_round(section, counted(path_of(section))) for section in sections]
