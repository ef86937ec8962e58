"""Tokens as clauses: each has at most one action, and says how it joins the one before."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from lamogen.agent.builtin.lexis.senses import settled
from lamogen.agent.builtin.lexis.tokens import Token
from lamogen.agent.builtin.lexis.words import inverted, stem, vocabulary
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record

SUBORDINATE = ("while", "before", "after", "instead")
_TURNS_DEG = (90, 180, 270, 360, 540, 720)
_STRENGTH = ("", "comma", "and", "stop", "then", *SUBORDINATE)
_LEADS_UP = ("number", "side", "limb", "quality", "manner", "degree", "order", "filler", "unit")
"""What may stand between "with a" and the action that it belongs to."""


@dataclass
class Clause:
    tokens: list[Token] = field(default_factory=list)
    link: str = ""
    leading: bool = False
    """It is subordinate to the clause that follows it: "after the jump, bow"."""
    record: Record | None = None
    named_by: Token | None = None
    light: bool = False
    """Its action is only implied, as by "go" or "three steps"."""

    def all(self, tag: str, *values: str) -> list[Token]:
        return [token for token in self.tokens if token.is_a(tag, *values)]

    def has(self, tag: str, *values: str) -> bool:
        return any(token.is_a(tag, *values) for token in self.tokens)

    def value(self, tag: str) -> str | None:
        return next((token.value for token in self.all(tag)), None)

    def text(self, source: str, tokens: list[Token] | None = None) -> str:
        words = [token.word for token in tokens or self.tokens]
        return source[min(word.start for word in words) : max(word.end for word in words)]

    @property
    def content(self) -> list[Token]:
        return [token for token in self.tokens if token.tag != "filler"]

    @property
    def limb(self) -> Token | None:
        return next((token for token in self.all("limb") if token.value != "side"), None)

    @property
    def verbs(self) -> list[str]:
        """Whatever may say what a limb does, as stems."""
        ordered = [
            *self.all("verb"),
            *self.all("action"),
            *self.all("light"),
            *self.all("comparative"),
            *self.all("unit"),
        ]
        stems = [stem(token.value) if token.tag == "verb" else token.word.stem for token in ordered]
        return stems + [token.value for token in self.all("direction")]

    @property
    def definite(self) -> bool:
        """Whether it says "the jump" or "the second left kick", and so means one that is already there."""
        if not self.named_by or self.named_by not in self.tokens:
            return False
        for token in self.tokens[self.tokens.index(self.named_by) :: -1]:
            if token.article == "the" or (token.is_a("mark", "it") and token.word.text != "it"):
                return True
            if token is not self.named_by and token.tag not in _LEADS_UP:
                break
        return False


def _at_links(tokens: list[Token]) -> Iterator[Clause]:
    clause, opening = Clause(), True
    for token in tokens:
        if token.tag != "link":
            clause.tokens.append(token)
        elif token.value == "than":
            clause.tokens.append(replace(token, tag="filler"))
        elif clause.content:
            yield clause
            clause, opening = Clause(link=token.value), token.value in ("then", "stop", "and")
        else:
            clause.leading = opening and token.value in SUBORDINATE
            clause.link = max(clause.link, token.value, key=_STRENGTH.index)
    if clause.content:
        yield clause
    elif clause.link in ("while", "before", "after"):  # "Wave throughout", "jump before".
        value = {"while": "together", "before": "earlier", "after": "end"}[clause.link]
        yield Clause([replace(tokens[-1], tag="mark", value=value)], "comma")


def _pose_follows(tokens: list[Token], at: int) -> bool:
    """Whether "with" opens a pose, as in "with the arms up", and not a means, as in "with the left hand"."""
    rest = tokens[at + 1 :]
    limb = next((index for index, token in enumerate(rest[:4]) if token.tag == "limb" and token.value != "side"), None)
    posing = any(token.tag == "action" and token.word.stem in ("arm", "hand") for token in rest[:3])
    if posing and tokens[at].word.text == "with" and not any(token.tag == "action" for token in tokens[:at]):
        return True
    if (
        limb is None
        or tokens[at].word.text != "with"
        or any(token.tag in ("action", "unit") for token in rest[:limb] if token.word.stem != "bend")
    ):
        return False
    near = [*rest[:limb], *rest[limb + 1 : limb + 3]]
    posed = any(
        token.is_a("verb", "raise", "extend", "hold", "swing", "straighten", "still") or token.word.stem == "bend"
        for token in near
    )
    raised = rest[limb].value == "arm" and any(token.is_a("direction", "up", "out", "down") for token in near)
    return posed or raised


def _heads(tokens: list[Token], library: Library) -> list[int]:
    """Where each action is named. Steps that go somewhere count as one, if the next action is no gait."""
    heads: list[int] = []
    for at, token in enumerate(tokens):
        if token.tag != "action":
            continue
        record, before = (
            library.get(token.value),
            library.get(tokens[heads[-1]].value) if heads and tokens[heads[-1]].tag == "action" else None,
        )
        means = (
            before
            and before.side
            and token.word.stem in ("arm", "hand")
            and any(t.is_a("mark", "with") for t in tokens[heads[-1] : at])
        )
        if before and (means or vocabulary()["general"].get(record.name) == before.category):
            tokens[at] = replace(token, tag="filler")
            continue
        if before and vocabulary()["general"].get(before.name) == record.category:
            general = heads.pop()
            tokens[general] = replace(tokens[general], tag="filler")
        going = next((i for i, t in enumerate(tokens[:at]) if t.is_a("light", "walk") or t.is_a("unit", "step")), None)
        if not heads and going is not None and not record.action.gait and record.category != "gait":
            said = [t for t in tokens[:at] if t.tag in ("direction", "number")]
            heads += [going] * bool(said and not any(t.is_a("mark", "to", "with") for t in tokens[going:at]))
        heads.append(at)
    return heads


def _turnabout(tokens: list[Token]) -> int | None:
    """Where a clause with no comma starts to go the other way: "forward five steps back two"."""
    along = [
        at
        for at, token in enumerate(tokens)
        if token.is_a("direction", "forward", "backward", "back") and token.size == 1
    ]
    at = next((b for a, b in pairwise(along) if (tokens[a].value == "forward") != (tokens[b].value == "forward")), None)
    if at is None or any(token.tag == "action" for token in tokens[along[0] :]):
        return None
    counted_first = any(token.tag == "number" for token in tokens[: along[0]]) or not any(
        t.tag == "number" for t in tokens[at:]
    )
    while counted_first and at - 1 > along[0] and tokens[at - 1].tag in (*_LEADS_UP, "light"):
        at -= 1
    return at


def _at_actions(clause: Clause, library: Library) -> Iterator[Clause]:
    """Cut again wherever a second action starts, with the words that lead up to it."""
    tokens = clause.tokens
    cuts = {at: "then" for at in [_turnabout(tokens)] if at}
    for before, at in pairwise(_heads(tokens, library)):
        if tokens[before].value == tokens[at].value and not any(
            t.is_a("mark", "to", "with", "for") or t.tag in ("number", "side") for t in tokens[before:at]
        ):
            continue
        start = at
        while start - 1 > before and tokens[start - 1].tag in _LEADS_UP and not tokens[start].article:
            start -= 1
        joint = tokens[start - 1].value if tokens[start - 1].is_a("mark", "to", "with", "for", "by") else ""
        start = (
            start
            if joint or tokens[start].article or (tokens[start].tag == "number" and tokens[at - 1].tag != "unit")
            else at
        )
        adjacent = at == before + 1 and not tokens[at].article and not tokens[at].word.plural
        together = (
            joint == "with"
            or tokens[at].word.text.endswith("ing")
            or (adjacent and tokens[before].word.text.endswith("ing"))
        )
        cuts[start - bool(joint)] = "while" if together else ""
    first = next((at for at, token in enumerate(tokens) if token.tag in ("action", "light", "unit")), len(tokens))
    for at, token in enumerate(tokens):
        negated = token.is_a("verb", "not") and token.word.text == "without"
        doing = token.word.text.endswith("ing") and (
            token.is_a("verb", "raise", "hold", "extend", "swing") or token.is_a("mark", "keep")
        )
        doing = doing and any(each.tag == "limb" for each in tokens[at + 1 : at + 4])
        if at > first and (negated or doing or (token.is_a("mark", "with") and _pose_follows(tokens, at))):
            cuts = {cut: link for cut, link in cuts.items() if not at < cut <= at + 4} | {at: "while"}
    edges = [0, *sorted(cuts), len(tokens)]
    for start, stop in pairwise(edges):
        yield Clause(tokens[start:stop], cuts[start] if start else clause.link, clause.leading and not start)


def name_action(clause: Clause, library: Library) -> None:
    named = next(iter(clause.all("action")), None)
    limb = clause.limb
    means = limb and any(t.is_a("mark", "with") for t in clause.tokens[1 : clause.tokens.index(limb)])
    if limb and limb.article != "named" and not means and (not named or named.size == 1):
        moves = {stem(verb): name for verb, name in inverted("moves", limb.value).items()}
        verbs = [verb for verb in clause.verbs if verb in moves and (not named or verb == named.word.stem)]
        downward = clause.has("direction", "down") and not clause.has("direction", "up") and "down" in moves
        if verbs and (verbs[0] not in map(stem, ("put", "hold", "move")) or clause.has("direction")):
            clause.record, clause.named_by = library.get(moves["down" if downward else verbs[0]]), named or limb
            return
    if named:
        low = any(token.word.text in ("floor", "ground") for token in clause.tokens)
        name = vocabulary()["at_the_floor"].get(named.value, named.value) if low else named.value
        clause.record, clause.named_by = library.get(name), named
    elif angle := next(
        (t for t in clause.all("number") if t.article == "a" and t.number in _TURNS_DEG and not clause.has("unit")),
        None,
    ):
        clause.record, clause.named_by = library.get("turn"), angle
    elif (
        implied := next(
            iter(
                clause.all("unit", "step", "circle")
                + clause.all("path")
                + clause.all("light")
                + clause.all("mark", "return")
            ),
            None,
        )
    ) and not (limb and limb.value != "leg"):
        name = implied.value if implied.tag == "light" else vocabulary()["implied"]
        clause.record, clause.named_by, clause.light = library.get(name), implied, True


def clauses_of(tokens: list[Token], library: Library, limb: str) -> list[Clause]:
    """`limb` is what "the left one" means."""
    tokens = list(settled(tokens, limb))
    found = [each for clause in _at_links(tokens) for each in _at_actions(clause, library) if each.content]
    for clause in found:
        name_action(clause, library)
    if len(found) > 1 and found[0].content[0].word.text == "with" and found[0].record and found[1].link == "comma":
        found[0].link, found[0].leading = "while", True  # "With the arms up, squat."
    return found
