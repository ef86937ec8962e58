"""What a clause says, with the words that say so. The resolver takes spans from it, and what stays is left out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lamogen.agent.reader.parse.amounts import Amount, Place


@dataclass(frozen=True, eq=False)
class Span:
    tag: str
    text: str
    side: str = ""
    """ "left", "right", "both" or "other", if its words have one."""
    plural: bool = False
    amount: Amount | None = None
    place: Place | None = None
    loose: bool = False
    """Its word is "back", which may be the way that the figure came, and not "backward"."""
    compares: bool = False
    """Its word is a comparative: "higher", and not "high"."""
    strange: bool = False
    """Its words are rare, and no message has them, so its tag is a guess."""

    @property
    def value(self) -> str:
        """ "hip" of "to.hip"."""
        return self.tag.rpartition(".")[2]


@dataclass(frozen=True, eq=False)
class Frame:
    op: str
    link: str
    text: str
    action: str = ""
    """A record's name, or `schema.UNKNOWN`."""
    spans: tuple[Span, ...] = ()
    guessed: bool = False
    """Half of the words for its action, or more, are like none that a message has for it."""
    follows: str = ""
    """ "and" if it begins with a word that only joins it on, and "then" if with one that puts it later."""
    heads: bool = False
    """It ends in a colon."""
    taken: set[Span] = field(default_factory=set)
    """The frames of one message share it."""

    def find(self, *tags: str) -> list[Span]:
        """In order. A tag that ends in a dot stands for its whole kind."""
        return [span for span in self.spans if span.tag in tags or span.tag[: span.tag.find(".") + 1] in tags]

    def has(self, *tags: str) -> bool:
        return bool(self.find(*tags))

    def says_only(self, *tags: str) -> bool:
        return bool(self.spans) and len(self.find(*tags)) == len(self.spans)

    def take(self, *tags: str) -> list[Span]:
        self.taken.update(found := self.find(*tags))
        return found

    def values(self, *tags: str) -> list[str]:
        """Takes them all."""
        return list(dict.fromkeys(span.value for span in self.take(*tags)))

    def value(self, *tags: str) -> str:
        """Takes the first, and those that say the same."""
        found = self.find(*tags)
        return self.take(found[0].tag)[0].value if found else ""

    def amount(self, *tags: str) -> Amount | None:
        """Takes the first that has a number, and those that say no other."""
        spans = self.find(*tags)
        best = max((span.amount for span in spans if span.amount), key=lambda amount: amount.stated, default=None)
        self.taken.update(s for s in spans if best and (not s.amount or s.amount == best or not s.amount.stated))
        return best

    def without(self, *tags: str) -> "Frame":
        dropped = self.take(*tags)
        return replace(self, spans=tuple(span for span in self.spans if span not in dropped))

    def plus(self, spans: Iterable[Span]) -> "Frame":
        return replace(self, spans=(*self.spans, *spans))

    @property
    def left_over(self) -> list[Span]:
        return [span for span in self.spans if span not in self.taken]
