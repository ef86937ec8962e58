"""Tokens as clauses: each has at most one action, and says how it joins the one before."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from lamogen.agent.builtin.tagging import Token
from lamogen.agent.builtin.words import inverted, stem, vocabulary
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record

SUBORDINATE = ("while", "before", "after", "instead")
VERSIONS = ("turn", "take", "version", "message", "original", "one")
_ENDS = {"begin": "start", "start": "start", "lead": "start", "finish": "end", "end": "end"}
_TURNS_DEG = (90, 180, 270, 360, 540, 720)
_PAYLOAD = ("number", "comparative")
_STRENGTH = ("", "comma", "and", "stop", "then", *SUBORDINATE)
_LEADS_UP = ("number", "side", "quality", "manner", "degree", "order", "filler", "unit")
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


def _opens_with_action(tokens: list[Token]) -> bool:
    """As "it all with a bow" does, after "begin"."""
    tags = [
        token.value if token.is_a("mark", "with", "by") else token.tag
        for token in tokens
        if token.tag not in ("filler", "number", "side", "quality")
    ]
    return any(tags[at : at + 2] in (["with", "action"], ["by", "action"]) for at in range(2))


def _is_object(token: Token) -> bool:
    return token.is_a("mark", "it", "whole") or (token.tag == "action" and token.article == "the")


def _settled(tokens: list[Token]) -> Iterator[Token]:
    """Words whose tag depends on their neighbours."""
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else None
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        counted = bool(before and before.tag == "number") or token.article == "a"
        text = token.word.text
        if text == "second" and not counted and not (before and before.is_a("degree")):
            token = replace(token, tag="order", value="second")
        elif text in ("feet", "foot") and before and before.tag == "number" and token.article != "named":
            standing = index > 1 and tokens[index - 2].is_a("mark", "with") and before.number <= 2
            token = token if standing else replace(token, tag="unit", value="metres 0.3048")
        elif text == "back" and token.article == "the" and token.size == 1:
            token = replace(token, tag="limb", value="torso")
        elif text == "too" and after and after.tag == "quality":
            token = replace(token, tag="verb", value="not")
        elif text == "last" and after and (after.tag in ("number", "comparative") or after.is_a("mark", "for", "only")):
            token = token if token.article == "the" else replace(token, tag="filler")
        elif text == "than" and not any(each.tag in ("comparative", "degree") for each in tokens[:index]):
            token = replace(token, value="then")
        elif (text in ("someone", "somebody") and not any(each.tag in ("action", "light") for each in tokens[:index])) or (text in ("about", "around") and after and after.tag == "number"):
            token = replace(token, tag="filler")
        elif token.is_a("command", "go") and not any(
            each.word.text in VERSIONS or each.tag == "order" for each in tokens[index : index + 4]
        ):
            back = token.size > 2 or text in ("back", "return", "returns")
            token = (
                replace(token, tag="mark", value="return")
                if back
                else replace(token, tag="light", value="walk")
                if text.startswith(("go", "went"))
                else replace(token, tag="filler")
            )
        elif (
            token.is_a("verb", "swing")
            and token.word.stem == "sway"
            and not any(each.tag == "limb" for each in tokens[max(index - 2, 0) : index + 3])
        ):
            token = replace(token, tag="action", value="sway")
        elif (
            text in ("one", "ones")
            and before
            and (before.tag in ("side", "order") or before.is_a("mark", "it"))
            and not (after and after.tag in ("unit", "action"))
        ):
            token = replace(token, tag="pronoun")
        elif (
            token.tag == "action"
            and token.size == 1
            and after
            and _is_object(after)
            and any(each.tag in _PAYLOAD for each in tokens[index + 2 : index + 7])
            and not any(each.tag == "action" for each in tokens[:index])
        ):
            token = replace(token, tag="filler")  # "Stretch it to 8 seconds", "push the wave later".
        elif text == "between" and token.size == 1 and after and (after.tag == "action" or after.tag == "order"):
            token = replace(token, tag="link", value="after")
        elif (
            text in ("take", "leave", "cut", "get")
            and after
            and after.article == "the"
            and any(each.word.text in ("out", "off", "away") for each in tokens[index + 2 : index + 5])
        ):
            token = replace(token, tag="verb", value="remove")
        elif (
            text == "between"
            and token.size == 1
            and not (after and (after.tag in ("action", "order") or (after.tag == "number" and not after.article)))
        ):
            token = replace(token, value="rest")
        elif (
            text in ("drop", "lose", "cut", "skip")
            and after
            and after.tag == "number"
            and any(
                t.tag == "action" or (t.is_a("unit", "step", "count") and text != "skip")
                for t in tokens[index + 2 : index + 4]
            )
        ):
            token = replace(token, tag="verb", value="remove")
        elif token.tag == "number" and token.article == "the" and before and before.word.text == "between":
            token = replace(token, tag="filler")
        elif token.is_a("verb", "swap", "replace") and text.endswith("ing") and after and after.tag == "limb":
            token = replace(token, tag="side", value="alternate")
        elif token.tag == "filler" and token.word.stem in _ENDS and _opens_with_action(tokens[index + 1 : index + 7]):
            token = replace(token, tag="mark", value=_ENDS[token.word.stem])
        elif text == "no" and (not after or after.tag not in ("action", "limb", "do", "side")):
            token = replace(token, tag="mark", value="instead")
        elif text == "as" and after and after.tag == "action" and token.size == 1:
            token = replace(token, tag="link", value="while")
        elif token.is_a("link", "after", "while") and after and after.tag == "number" and tokens[index + 2 : index + 3]:
            if tokens[index + 2].is_a("unit", "seconds") and not any(
                t.tag == "action" for t in tokens[index + 3 : index + 5] if t.word.text.endswith("ing")
            ):
                token = replace(token, tag="mark", value="at")
        elif (
            token.is_a("link", "and")
            and before
            and before.tag in ("number", "unit")
            and after
            and after.tag == "number"
        ):
            if any(each.word.text == "between" for each in tokens[max(index - 3, 0) : index]):
                token = replace(token, tag="mark", value="to")
        elif token.is_a("link", "then") and text == "until" and after and after.tag == "number":
            token = replace(token, tag="mark", value="to")
        yield token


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
            or (adjacent
            and tokens[before].word.text.endswith("ing"))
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
        clause.record, clause.named_by = library.get(named.value), named
    elif angle := next(
        (t for t in clause.all("number") if t.article == "a" and t.number in _TURNS_DEG and not clause.has("unit")),
        None,
    ):
        clause.record, clause.named_by = library.get("turn"), angle
    elif implied := next(
        iter(
            clause.all("unit", "step", "circle")
            + clause.all("path")
            + clause.all("light")
            + clause.all("mark", "return")
        ),
        None,
    ):
        if not (limb and limb.value != "leg"):
            name = implied.value if implied.tag == "light" else vocabulary()["implied"]
            clause.record, clause.named_by, clause.light = library.get(name), implied, True


def clauses_of(tokens: list[Token], library: Library, limb: str) -> list[Clause]:
    """`limb` is what "the left one" means."""
    tokens = list(_settled(tokens))
    for at, token in enumerate(tokens):
        if token.tag == "pronoun":
            sided = tokens[at - 1].tag == "side"
            spoken = next((each.value for each in reversed(tokens[:at]) if each.tag == "limb"), limb)
            tokens[at] = replace(token, tag="limb", value=spoken) if sided and spoken else replace(token, tag="filler")
    found = [each for clause in _at_links(tokens) for each in _at_actions(clause, library) if each.content]
    for clause in found:
        name_action(clause, library)
    return found
