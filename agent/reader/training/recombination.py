"""New labelled messages from the written ones: other sides, numbers, names and synonyms, joined, cut and mistyped."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from lamogen.agent.reader.parse.labels import inflections
from lamogen.agent.reader.schema import ACTION, MEASURES, PARTS, TAUGHT, UNKNOWN
from lamogen.agent.reader.training.notation import Labelled, Piece

Message = list[Labelled]

_SPELLED = "two three four five six seven eight nine ten eleven twelve fifteen twenty thirty".split()  # noqa: SIM905
_NUMBER = re.compile(rf"\b(?:{'|'.join(_SPELLED)})\b|(?<![\d/.,])(?!1\b)\d+(?:\.\d+)?(?![\d/,]|st|nd|rd|th)", re.I)
_SIDE = re.compile(r"\b(left|right)(?=wards?\b|\b)", re.I)
_RENUMBERED = ("count", "time", "dist", "sets", "rest", "radius", "diameter", "at", "until", "first", "last", "num")
_SIDED = (*PARTS, "left", "right", "side.left", "side.right", "pos.left", "pos.right")
_ALIKE = (PARTS[:6], PARTS[6:10], ("forward", "back", "left", "right"), ("cw", "ccw"), MEASURES[:4])
"""Tags that can stand for each other in a sentence, as those with one prefix can."""
_JOINS = (", then ", ". ", ", ", " and ", " then ", ". Then ", "; ", ", and then ", ". After that ", " ")
_MAKES = ("do", "add")
_STRAY_KEYS = "aeiostnrl"


def _form(text: str) -> tuple[str, bool]:
    """What a span must share with one that takes its place: its first word's ending, and whether its last is plural."""
    words = text.lower().split() or [""]
    ending = next((end for end in ("ing", "ed", "ly", "er", "ss", "s") if words[0].endswith(end)), "")
    return ending.replace("ss", ""), len(words) > 1 and words[-1].endswith("s")


def _family(tag: str) -> str:
    prefix = tag.partition(".")[0]
    alike = next((tags[0] for tags in _ALIKE if tag in tags), tag)
    return prefix if prefix != tag and prefix in ("to", "m", "shape", "palm", "p") else alike


class Recombiner:
    def __init__(self, messages: Sequence[Message], names: Mapping[str, str], seed: int) -> None:
        """`names` has the action that each name and alias of a record means."""
        self.random = Random(seed)
        self.spans: dict[tuple[str, tuple[str, bool]], list[tuple[Piece, str]]] = defaultdict(list)
        for clause in (clause for message in messages for clause in message):
            for piece in self._whole(clause):
                for key in {piece.tag, _family(piece.tag)}:
                    self.spans[key, _form(piece.text)].append((piece, clause.action))
        for name, action in names.items():
            for text in (inflections(name)[form] for form in (0, 1, 3)):  # As it is, with -s and with -ing.
                self.spans[ACTION, _form(text)].append((Piece(text, ACTION), action))
        self.requests = [each for each in messages if each[0].op == "do" and not each[0].link and len(each) < 3]
        self.notes = [each for each in messages if each[0].op in ("change", "remove", "still") and len(each) < 3]
        self.settings = [each for each in messages if {clause.op for clause in each} == {"set"}]
        self.unmet = [piece for each in messages for clause in each for piece in clause.pieces[2:] if piece.tag == "x"]

    @staticmethod
    def _whole(clause: Labelled) -> list[Piece]:
        """The spans that are all that the clause has of their tag."""
        tags = [piece.tag for piece in clause.pieces]
        return [piece for piece in clause.pieces if piece.tag and tags.count(piece.tag) == 1]

    def _sometimes(self, chance: float) -> bool:
        return self.random.random() < chance

    def _number(self, found: re.Match[str]) -> str:
        if "." in found[0]:
            return f"{self.random.randint(1, 95) / 10:g}"
        small = self.random.choice([*_SPELLED, *map(str, range(2, 13))])
        return str(self.random.randint(13, 400)) if found[0].isdecimal() and int(found[0]) > 12 else small

    def _reworded(self, clause: Labelled) -> Labelled:
        whole, pieces = self._whole(clause), []
        for piece in clause.pieces:
            if piece.tag == ACTION and piece in whole and self._sometimes(0.03):
                piece, clause = Piece(TAUGHT, ACTION), clause._replace(action=UNKNOWN)
            elif piece.tag == "name" and self._sometimes(0.5 if clause.op == "forget" else 0.1):
                piece = Piece(TAUGHT, "name")
            elif piece in whole and self._sometimes(0.25 if piece.tag == ACTION else 0.14):
                key = _family(piece.tag) if self._sometimes(0.5) else piece.tag
                piece, action = self.random.choice(self.spans.get((key, _form(piece.text))) or [(piece, clause.action)])
                clause = clause._replace(action=action) if piece.tag == ACTION else clause
            if piece.tag in (*_RENUMBERED, *MEASURES) and self._sometimes(0.5):
                piece = piece._replace(text=_NUMBER.sub(self._number, piece.text))
            pieces.append(piece)
        if clause.op in (*_MAKES, "change") and self._sometimes(0.02):
            pieces += [Piece(" "), self.random.choice(self.unmet), Piece(" ")]
        return clause._replace(pieces=tuple(pieces))

    @staticmethod
    def _mirrored(clause: Labelled) -> Labelled:
        def other(text: str) -> str:
            return _SIDE.sub(lambda found: "left" if found[0].lower() == "right" else "right", text)

        def turned(piece: Piece) -> Piece:
            sided = piece.tag in _SIDED or piece.tag.startswith("to.")
            return Piece(other(piece.text), other(piece.tag)) if sided and _SIDE.search(piece.text) else piece

        return clause._replace(pieces=tuple(map(turned, clause.pieces)))

    def _slip(self, found: re.Match[str]) -> str:
        word, at = found[0], self.random.randrange(1, len(found[0]) - 1)
        slips = (word[at + 1] + word[at], word[at + 1], word[at] + self.random.choice(_STRAY_KEYS) + word[at + 1])
        return word[:at] + self.random.choice(slips) + word[at + 2 :] if self._sometimes(0.12) else word

    def _hurried(self, message: Message) -> Message:
        """As someone types who leaves out punctuation or articles, or slips."""
        bare, terse, slips = self._sometimes(0.15), self._sometimes(0.12), self._sometimes(0.08)

        def text_of(piece: Piece) -> str:
            text = re.sub(r"[,.;:!]", " ", piece.text) if bare and not piece.tag else piece.text
            text = re.sub(r"\b(the|his|her|your|their)\b", "", text) if terse and not piece.tag else text
            return re.sub(r"[a-z]{4,}", self._slip, text) if slips else text

        return [each._replace(pieces=tuple(p._replace(text=text_of(p)) for p in each.pieces)) for each in message]

    def _joined(self, first: Message, second: Message) -> Message:
        mark, _, words = self.random.choice(_JOINS).partition(" ")
        words = words if second[0].op == "do" or "and" in words.split()[:1] == words.split() else ""
        *pieces, last = first[-1].pieces
        ended = first[-1]._replace(pieces=(*pieces, last._replace(text=last.text.rstrip(" .!")), Piece(f"{mark} ")))
        return [*first[:-1], ended, second[0]._replace(pieces=(Piece(words), *second[0].pieces)), *second[1:]]

    def variant(self, message: Message) -> Message:
        op = message[-1].op
        if len(message) > 1 and self._sometimes(0.1):  # Only its first clauses.
            cuts = [n for n in range(1, len(message)) if not message[n].link and ">" not in message[n - 1].link]
            message = message[: self.random.choice(cuts or [len(message)])]
        elif op in (*_MAKES, "change", "remove") and self._sometimes(0.16):
            # Poses that follow each other with only a comma are one pose, so only actions are strung together.
            others = self.requests if op in _MAKES else self.notes
            for other in self.random.choices(others, k=self.random.choice((1, 1, 1, 1, 2, 4))):
                if op not in _MAKES or (other[0].action and message[-1].action):
                    message = self._joined(message, other)
        elif self.settings and message[0].op == "do" and message[0].action and self._sometimes(0.03):
            message = self._joined(self.random.choice(self.settings), message)
        message = list(map(self._reworded, message))
        return self._hurried(list(map(self._mirrored, message)) if self._sometimes(0.4) else message)
