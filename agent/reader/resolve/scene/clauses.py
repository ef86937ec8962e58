"""A message's frames with their nouns named, and with the figures that each is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.figures import Figures
from lamogen.agent.reader.resolve.scene.fragments import joined
from lamogen.agent.reader.resolve.scene.meanings import RENAMES, as_meant
from lamogen.agent.reader.resolve.scene.mentions import Mention, mentions_in
from lamogen.agent.reader.resolve.scene.names import HANDLES, Things, is_new, is_pronoun, words_in
from lamogen.agent.reader.resolve.scene.plurals import listed, one_by_one
from lamogen.agent.reader.resolve.scene.uses import HANDLING, USES
from lamogen.generator.scene.kinds import kind_in
from lamogen.tools.targets import ORDINALS

_ROLES = {"sit": "seat", "open": "door", "close": "door", "climb": "stairs surface", "duck": "overhead"}
_ROLES |= {"r.under": "overhead", "r.through": "door", "r.around": "obstacle", "r.past": "obstacle door"}
"""What "it" is likeliest to be, by the word before it or by what is done."""
_KINDS = {"r.over": "hurdle", "r.under": "beam", "r.around": "pillar", "r.past": "pillar", "sit": "chair"}
_KINDS |= {"open": "door", "climb": "platform", "over": "hurdle", "put": "table", "take": "table"}
_KINDS |= dict.fromkeys(("touch", "point", "throw"), "target")


@dataclass(eq=False)
class Clause:
    frame: Frame
    mentions: list[Mention]
    """Without those that say who acts."""
    actors: list[int]
    """Empty if nothing so far has said."""
    subjects: list[Mention]
    earlier: str
    """The thing that was last spoken of before it."""

    @property
    def use(self) -> str:
        return USES.get(self.frame.action, "")

    def first(self, *relations: str) -> Mention | None:
        return next((each for each in self.mentions if each.relation in relations), None)

    def using(self, mention: Mention | None) -> str:
        """Its name. Its words are taken."""
        if not (mention and mention.name):
            return ""
        before = [span for span in self.frame.left_over if mention.relation and span.tag == mention.relation][:1]
        self.frame.taken.update(filter(None, (mention.span, *before)))
        mention.used = True
        self.using(mention.anchor)
        self.using(mention.faces)
        return mention.name


def _unnamed(mention: Mention, clause: Clause, things: Things) -> str:
    if clause.frame.has("r.follow"):
        return ""
    if clause.frame.has("return") and mention.relation == "r.to" and not mention.measures:
        return "start"
    if clause.frame.op != "set" and mention.measures and clause.use == "touch" and not mention.relation:
        return things.add("target")
    known = things.last(*_ROLES.get(mention.relation, "").split()) * (clause.frame.op == "set" or not mention.placed)
    return known or (things.add("mark") if mention.placed and clause.frame.op != "set" else "")


def _retagged(mention: Mention, frame: Frame, relation: str) -> str:
    frame.take(mention.relation)
    return relation


def _reached_by(mention: Mention, span: Span, clause: Clause, things: Things) -> str:
    """A place that is only named is the top of the stairs that lead up to it, or the far side of the last door."""
    last = things.last()
    if mention.measures or kind_in(span.text) not in ("", "platform") or things.knows(span):
        return ""
    if things.role(last) == "stairs" and mention.relation in ("r.to", "r.on") and clause.frame.has("up"):
        mention.relation = _retagged(mention, clause.frame, "r.on")
    elif things.role(last) == "door" and mention.relation == "r.in":
        mention.relation = _retagged(mention, clause.frame, "r.through")
    else:
        return ""
    return last


def _described_by(mention: Mention, span: Span, clause: Clause, things: Things) -> str:
    """A strange thing that is spoken of as known, and is only measured, is part of the last: "the cushion"."""
    last = things.last(but=[name for name in things.kinds if things.role(name) == "mark"])
    strange = span.text.lower().startswith("the ") and not (kind_in(span.text) or things.knows(span))
    if not (strange and clause.frame.op == "set" and mention.measures and len(clause.mentions) == 1):
        return ""
    whole = words_in(span)[-1] not in HANDLES and not mention.anchor and mention is clause.mentions[0]
    return last * (whole and (not mention.placed or last in things.said - {*things.spots}))


def _name(mention: Mention, clause: Clause, things: Things, figures: Figures) -> None:
    span, others = mention.span, [each.name for each in clause.mentions if each is not mention]
    if mention.name:
        pass
    elif not span:
        mention.name = _unnamed(mention, clause, things)
    elif span.tag == "home":
        mention.name = "start"
    elif (
        span.tag == "whom"
        and span.text.lower() in ("him", "her")
        and any(each.anchor is mention and not each.is_figure for each in clause.mentions)
    ):  # "She sits on a chair 2 m ahead of her."
        mention.name = figures.names[figures.one(replace(span, tag="who"), (clause.actors or [0])[0], False)]
    elif span.tag == "whom" or span.text.lower() in {*figures.names} - {*ORDINALS}:
        mention.name = figures.names[figures.one(replace(span, tag="whom"), (clause.actors or [0])[0], True)]
    elif whole := _reached_by(mention, span, clause, things) or _described_by(mention, span, clause, things):
        mention.name = things.noting(whole)
    else:
        handled = span.tag == "thing" or (clause.use in HANDLING and not mention.relation)
        roles = "portable" if handled else _ROLES.get(mention.relation) or _ROLES.get(clause.use, "")
        roles = "stairs" if clause.frame.op == "set" and clause.frame.has("step") else roles
        but = others * (words_in(span) != ["one"] or clause.frame.op != "set")  # "Swap it for one that is higher."
        if clause.frame.op == "set" and is_pronoun(span) and clause.frame.has("size.high", "pos.up"):
            solid = [name for name in things.kinds if things.role(name) != "mark"]
            but = [*but, *(name for name in things.kinds if solid and name not in solid)]
        many = any(each.span and each.span.text == f"another {span.text}" for each in clause.mentions)
        spot = mention.spot if mention.placed else None
        mention.name = things.meant(span, *roles.split(), spot=spot, but=but, listed=many)
        mention.name = mention.name or things.last() * bool(is_pronoun(span) and mention.faces)
        things.spots |= {mention.name: mention.spot} if mention.placed else {}
        if "".join(words_in(span)[-1:]) in ("top", "landing", *things.tops) and mention.relation in ("r.to", "r.at"):
            mention.relation = _retagged(mention, clause.frame, "r.on")
    for other in filter(None, (mention.anchor, mention.faces)):
        recent = things.recent[-1:]
        _name(other, replace(clause, mentions=[mention]), things, figures)
        things.recent += recent


def _kind_for(mention: Mention, clause: Clause, placed: bool) -> str:
    """What a thing must be, for what is done with it."""
    frame, relation = clause.frame, mention.relation
    if mention.tag == "thing" or (clause.use in HANDLING and not relation):
        return "box" if clause.use == "push" else "object"
    if relation == "r.on" and clause.use not in ("sit", "touch"):
        rises = (
            mention.said("size.high")
            or frame.has("up", "down", "step")
            or clause.use == "climb"
            or "jump" in frame.action
        )
        flat = placed and not rises
        return "table" if clause.use in ("put", "take") or mention.tag == "anchor" else "mark" if flat else "platform"
    if "kick" in frame.action and relation and mention is not clause.mentions[0]:
        return "mark"
    if "kick" in frame.action and not any(span.tag in ("pos.up", "size.high") for span in mention.measures):
        return "box"
    jumps = "jump" in frame.action and not relation
    return _KINDS.get(relation) or _KINDS.get(clause.use) or ("target" if frame.has("look") else "hurdle" * jumps)


def with_kinds(clauses: Sequence[Clause], things: Things) -> None:
    """A new thing whose name does not tell its kind, or tells one that would not do, takes it from its first use."""
    uses = [(own, each) for each in clauses for mention in each.mentions for own in (mention, mention.anchor) if own]
    for name in things.said:
        own, role = [(mention, clause) for mention, clause in uses if mention.name == name], things.role(name)
        kind = next(filter(None, (_kind_for(*each, name in things.spots) for each in own)), "")
        sized = any(mention.said("size.high") for mention, _ in own)
        kind = "platform" if kind == "mark" and sized else kind
        unfit = (kind == "object" and role != "portable" and role != "seat") or (
            kind == "hurdle" and (role == "overhead" or (role == "obstacle" and not sized))
        )
        unfit = unfit or (kind == "beam" and role != "overhead" and role != "door")
        raised = any(mention.said("pos.up") for mention, _ in own)
        bare = any(each.placed for each, _ in own) and not any(each.said("size.") or each.anchor for each, _ in own)
        gone_to = any(each.relation in ("r.to", "r.in", "r.at", "") and its.frame.op != "set" for each, its in own)
        if not (kind or role or raised) and bare and gone_to and not any(each.use for _, each in own):
            kind = "mark"  # A place that is only gone to.
        seen = any(clause.use == "point" or clause.frame.has("look") for _, clause in own)
        if raised and (things.kinds[name] in ("mark", "pillar") or (seen and role not in ("mounted", "portable"))):
            kind, unfit = "target", True
        hands = {span.side for mention, clause in own for span in clause.frame.find("hand") if mention.tag == "thing"}
        if things.kinds[name] == "box" and hands & {"left", "right"} and not any(m.said("size.") for m, _ in own):
            kind, unfit = "object", True  # It is small enough for one hand.
        things.kinds[name] = kind if kind and (unfit or not role) else things.kinds[name]


def _actors(frame: Frame, subjects: Sequence[Mention], figures: Figures, actor: int) -> list[int]:
    """Those that a frame names, also if no span has the name. Each subject is given its figure's number."""
    named, renames = list[int](), RENAMES.search(frame.text)
    for subject, span in ((each, each.span) for each in subjects if each.span):
        if span.tag == "who.all":
            own = figures.several(span)
        elif named and frame.op == "set" and span.text.istitle() and (renames or figures.names[named[-1]] in ORDINALS):
            figures.names[named[-1]], own = span.text.lower(), named[-1:]  # "A second dancer, Noor."
        else:
            own = [
                figures.one(span, actor, is_new(span) or frame.op == "set" or frame.has("sync.", "r.follow", "whom"))
            ]
        named, subject.name = named + own, str(own[0])
    figures.introduce(frame.text, bool(named) and frame.op == "set", next(iter(named), actor))
    spoken, words = " ".join(span.text.lower() for span in frame.spans), re.findall(r"[\w-]+", frame.text.lower())
    untagged = [
        at for at, name in enumerate(figures.names) if name in words and name not in (*ORDINALS, *spoken.split())
    ]
    if not (named or untagged) and len(figures.names) > 1 and frame.op in ("do", "add"):
        untagged = [figures.one(Span("who", word), actor, False) for word in words[:3] if word in ("he", "she")][:1]
    return list(dict.fromkeys(named)) or untagged


def _without_headings(clause: Clause, following: Frame | None) -> None:
    """A plural may only head a list of points: "through three spots: ..."."""
    later = [*clause.mentions[1:], *(mentions_in(following)[:1] if following else ())]
    for mention, then in zip(clause.mentions[:], later, strict=False):
        if mention.span and mention.span.text.lower().rstrip("'’").endswith("s") and mention.relation == "r.through":
            clause.frame.take(*["count"] * (not clause.frame.has("step")))
        plural = mention.span and mention.span.plural and not is_pronoun(mention.span)
        if mention.span and plural and then.placed and not (then.span or mention.measures or then.relation == "r.to"):
            mention.name = mention.span.text
            clause.using(mention)
            clause.mentions.remove(mention)


def clauses_of(frames: Sequence[Frame], things: Things, figures: Figures) -> Iterator[Clause]:
    actors: list[int] = []
    frames, opens = joined(list(listed(frames)), not figures.kept), not figures.kept
    for said, following in one_by_one(frames, things):
        alone = len(figures.names) == 1 and not any(each.has("who.all") for each in frames)
        frame = as_meant(said, things, alone, opens)
        opens &= frame.op not in MAKING
        mentions = [] if frame.op in ("chat", "other", "keep") else mentions_in(frame)
        subjects = [each for each in mentions if each.tag in ("who", "who.all")]
        named = _actors(frame, subjects, figures, (actors or [0])[0]) if frame.op != "keep" else []
        aside = frame.op == "set" and [span.text.lower() for span in frame.find("who")] == ["who"]
        figures.spoken += [0] * bool(frame.action and not (named or actors or figures.kept or figures.spoken))
        before, actors = actors, named or actors
        clause = Clause(frame, [each for each in mentions if each not in subjects], actors, subjects, things.last())
        _without_headings(clause, following)
        for mention in (*clause.mentions, *(own for each in subjects for own in (each.anchor, each.faces) if own)):
            _name(mention, clause, things, figures)
        yield clause
        leader = next((each.name for each in clause.mentions if each.is_figure and frame.has("r.follow")), "")
        actors = [figures.names.index(leader)] if leader else before if aside else actors
