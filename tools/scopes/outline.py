"""Rounds in a few words: the usual one once, and then how any other differs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from lamogen.generator.labanlite.model.plan import Part, Plan, Section
from lamogen.tools.scopes import rounds

_MOST_ROUNDS = 3


def _word(depth: int) -> str:
    return "set" if depth else "round"


def _numbered(depth: int, numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, numbers[:6])) + ", ..." * (len(numbers) > 6)
    return f"{_word(depth)}{'s' * (len(numbers) > 1)} {listed}"


@dataclass(frozen=True)
class Outline:
    text: Callable[[Part, bool], str]
    """Of a part, and whether that stands for all its counterparts."""
    difference: Callable[[Section, Section], str]
    """Of a section from its usual counterpart."""
    most: int
    MORE: ClassVar[str] = "{} more"
    ASIDE: ClassVar[str] = "({})"

    def rounds_words(self, size: str, usual: str, rests: str, others: Sequence[str]) -> str:
        return " ".join([f"{size} of ({usual})", *[f"with {rests} s rest between"] * bool(rests), *others])

    def of(self, sections: Sequence[Section], depth: int = 0, every: bool = False) -> str:
        items: list[str] = []
        for name, found in groupby(sections, lambda each: rounds.groups_of(rounds.path_of(each))[depth : depth + 1]):
            own = list(found)
            items += [self._group(own, depth)] if name else (self.text(each, every) for each in own)
        if len(items) > self.most:
            items[self.most - 3 : -2] = [self.MORE.format(len(items) - self.most + 1)]
        return ", then ".join(items)

    def _unusual(self, usual: list[Section], own: list[Section], depth: int) -> str:
        if len(usual) != len(own):
            return self.ASIDE.format(self.of(own, depth + 1))
        pairs = (pair for pair in zip(usual, own, strict=True) if not rounds.alike(pair[:1], pair[1:]))
        return self.ASIDE.format("; ".join(list(dict.fromkeys(self.difference(*pair) for pair in pairs))[: self.most]))

    def _group(self, sections: list[Section], depth: int) -> str:
        whole = [list(own) for _, own in groupby(sections, lambda each: rounds.path_of(each)[depth])]
        work = list(map(rounds.work, whole))
        usual, others = rounds.usual(work), dict[str, list[int]]()
        for number, own in enumerate(work, 1):
            if not rounds.alike(own, usual):
                others.setdefault(self._unusual(usual, own, depth), []).append(number)
        rests = dict.fromkeys(f"{own[-1].duration_s or 0:.3g}" for own in whole if rounds.work(own) != own)
        said = [f"but in {_numbered(depth, numbers)} {text}" for text, numbers in others.items()][:_MOST_ROUNDS]
        said += ["and more that differ"] * (len(others) > _MOST_ROUNDS)
        size = f"{len(whole)} {_word(depth)}s"
        return self.rounds_words(size, self.of(usual, depth + 1, True), " or ".join(rests), said)


def rounds_text(parts: Sequence[Part], sections: Sequence[Section]) -> str:
    """Which rounds some parts are in, to follow a line about them. Nothing if they are in all, or in none."""
    paths, sizes = set(map(rounds.path_of, parts)), rounds.sizes(sections)
    said = []
    for depth in range(rounds.shared_depth(parts)):
        numbers = sorted({path[depth][1] for path in paths})
        size = max(sizes[rounds.group_at(part, depth)] for part in parts)
        # There is no rest after the last round.
        if len(numbers) < size - all(rounds.is_rest(part) and len(rounds.path_of(part)) == depth + 1 for part in parts):
            said.append(_numbered(depth, numbers))
    return f" in {', '.join(said)}" if said else ""


def _sizes(plan: Plan) -> dict[str, tuple[int, int]]:
    """Each group's depth, and the most rounds that it has anywhere."""
    found: dict[str, tuple[int, int]] = {}
    for group, size in rounds.sizes(plan.sections).items():
        found[group.name] = max((len(group.within), size), found.get(group.name, (0, 0)))
    return found


def _members(plan: Plan, name: str) -> Iterator[Section]:
    return (each for each in plan.sections if name in rounds.groups_of(rounds.path_of(each)))


def recounts(
    before: Plan, after: Plan, new_group: Callable[[Sequence[Section], int], str]
) -> tuple[list[str], set[str]]:
    """A line for each group that is new or recounted, and the ids of the sections that came or went with that."""
    was, now, lines, implied = _sizes(before), _sizes(after), [], set[str]()
    old, new = ({section.id for section in plan.sections} for plan in (before, after))
    for name in dict.fromkeys([*now, *was]):
        (_, size), (depth, new_size) = was.get(name, (0, 0)), now.get(name, (was.get(name, (0, 0))[0], 1))
        if not size:
            own = list(_members(after, name))
            if own[0].id not in implied:
                lines.append(new_group(list(filter(rounds.group_at(own[0], depth).holds, own)), depth))
            implied |= {section.id for section in own}
        elif size != new_size and any(section.id in new for section in _members(before, name)):
            lines.append(f"it now has {new_size} {_word(depth)}{'s' * (new_size > 1)} instead of {size}")
            plan, kept = (after, old) if new_size > size else (before, new)
            same = rounds.counterparts(plan.sections)
            implied |= {s.id for s in _members(plan, name) if rounds.is_rest(s) or {c.id for c in same[s.id]} & kept}
    bridges = (each.id for plan in (before, after) for each in plan.sections if each.bridge)
    return lines, implied | {*bridges} if lines else implied
