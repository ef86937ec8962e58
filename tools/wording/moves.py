"""A move is named by its notation (docs/moves.md). This is that notation in plain English."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from lamogen.generator.body.hands import is_shape
from lamogen.generator.moves.words import ARM_PARTS, LEG_PARTS, RELATIONS, REPEATING
from lamogen.tools.wording.grammar import gerund, listed, plural, some

_PARTS = "|".join(("upper arm", *ARM_PARTS, *LEG_PARTS, "thigh|feet|toe|hip|head|neck|chest|torso|trunk|pelvis"))
_SUBJECT = re.compile(rf"(?:(left|right|both) )?((?:{_PARTS}|palm|finger)s?)\b ?(.*)")
_SIZE = re.compile(r"\b(small|big|full)\b")
_NUMBER = re.compile(r"(-?\d*\.?\d+) ?(cm\b|m\b)?(?:°|deg\w*)?")
_VERBS = {
    "turn": ("turn", "turned"),
    "turned": ("turn", "turned"),
    "tilt": ("tilt", "tilted"),
    "shift": ("shift", "shifted"),
    "bent": ("bend", "bent"),
    "bend": ("bend", "bent"),
    "straight": ("straighten", "straight"),
    "straighten": ("straighten", "straight"),
    "pointed": ("point", "pointed"),
    "flexed": ("flex", "flexed"),
    "flexion": ("flex", "flexed"),
    "extension": ("extend", "extended"),
    "abduction": ("abduct", "abducted"),
    "adduction": ("adduct", "adducted"),
    "rotation": ("rotate", "rotated"),
}
"""For a term's first word, what one does and how the part is then."""
_SPOTS = {"crown": "top of the head", "back of head": "back of the head", "top of head": "top of the head"}
_PAIRED = re.compile(r"eye|cheek|temple|ear|shoulder|hip|buttock|thigh|knee|shin|ankle|heel|elbow|forearm|wrist")
_SHAPES = {"fist": "in a fist", "point": "pointing", "thumb": "with the thumb up", "cup": "cupped", "grip": "gripping"}
_SHAPES |= {word: word for word in ("relaxed", "flat", "spread")}
_WAYS = {"high": "up", "low": "down", "side": "to the side", "front": "forward"}
_LEVEL = re.compile(r"(?:(?<=forward)|(?<=back)|(?<=out)) (up|down|high|low)$")
_FURTHER = {"up": "higher", "down": "lower"}
_TRUNK = ("chest", "torso", "trunk")


class _Term(NamedTuple):
    verb: str
    how: str
    """Follows the verb and the part."""
    state: str
    """Follows the part alone."""


class _Clause(NamedTuple):
    side: str
    part: str
    terms: list[_Term]

    @property
    def subject(self) -> str:
        return " ".join(filter(None, ("the" * (self.side != "both"), self.side, self.part)))


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))


def _term(part: str, words: str) -> _Term:
    size = "".join(f", {each}" for each in _SIZE.findall(words))
    amount = _joined(*(f"{number} {unit}" if unit else f"{number}°" for number, unit in _NUMBER.findall(words)))
    words = _joined(*_NUMBER.sub("", _SIZE.sub("", words)).split())
    first, _, rest = words.partition(" ")
    to_amount = f"to {amount}" * bool(amount)
    if (verb := first.removesuffix("s")) in REPEATING:
        how = _joined(rest, f"by {amount}" * bool(amount)) + size
        return _Term(verb, how, _joined(gerund(verb), how))
    if first in _VERBS:
        how = _joined(amount, rest) if rest else to_amount
        return _Term(_VERBS[first][0], how, _joined(_VERBS[first][1], how))
    if first in ("more", "further") and rest:
        how = _joined(amount, _FURTHER.get(rest, f"further {rest}"))
        verb = {"up": "raise", "down": "lower"}.get(rest, "")
        return _Term(verb, amount or "further", how) if verb else _Term("lean" if part in _TRUNK else "take", how, how)
    if first in RELATIONS and rest:
        spot = plural(rest) if part.endswith("s") and _PAIRED.fullmatch(rest) else _SPOTS.get(rest, rest)
        how = _joined(amount, "in front of" if first == "before" else first, "the", spot)
        return _Term("put", how, how)
    if first == "at":
        level = rest if rest.endswith(" height") else f"a height of {amount}"
        return _Term("bring", f"to {level}", f"at {level}")
    if words in ("rest", "still"):
        return _Term("bring", "back to rest", "at rest")
    if is_shape(words.replace(" ", "-")):
        how = _SHAPES.get(words) or (f"with the {listed(words.split())} out" if rest else f"in {some(1, words)} shape")
        return _Term("hold", how, how)
    words = _LEVEL.sub(lambda level: f" and {_WAYS.get(level[1], level[1])}", _WAYS.get(words, words)) + size
    how = _joined(words, to_amount) if amount.endswith("°") else _joined(amount, words)
    if how in ("up", "down"):
        return _Term("raise" if how == "up" else "lower", "", how)
    if first in ("palm", "fingers", "facing", "level", "crossed", "knuckles", "fingertip"):
        return _Term("hold", f"with the {how}" if first in ("palm", "fingers") else how, how)
    return _Term("lean" if part in _TRUNK else "bring" if first == "together" else "take", how, how)


@lru_cache(1024)
def _poses(name: str) -> list[list[_Clause]]:
    poses: list[list[_Clause]] = []
    for pose in name.split(">"):
        clauses: list[_Clause] = []
        for words in filter(None, map(str.strip, re.split(r";|,(?! ?(?:small|big|full|\w*clockwise)\b)", pose))):
            found = _SUBJECT.fullmatch(words := words.replace(",", ""))
            if found and (found[1] or not clauses or found[2] not in ("palm", "palms", "fingers")):
                side, part, words = found.groups("")
                clauses.append(_Clause(side, part, []))
            if clauses and words:
                clauses[-1].terms.append(_term(clauses[-1].part, words))
        poses += filter(None, [[each for each in clauses if each.terms]])
    return poses


def has_poses(name: str) -> bool:
    return bool(_poses(name))


def is_pose(name: str) -> bool:
    """Whether it goes to one pose and stays."""
    first, *later = _poses(name)
    return not later and not any(term.verb in REPEATING for clause in first for term in clause.terms)


def is_shift(name: str) -> bool:
    """Whether it only takes parts further from where they were."""
    return all(re.search(r"\b(more|further|higher|lower)\b", words) for words in name.split(";"))


def _said(opening: str, clause: _Clause) -> str:
    return ", ".join([opening, *(term.state for term in clause.terms[1:])]).replace(" ,", ",")


def pose_words(name: str) -> str:
    """To follow "with": "the head turned left"."""
    said = (_said(f"{each.subject} {each.terms[0].state}", each) for pose in _poses(name) for each in pose)
    return listed(dict.fromkeys(said))


def move_words(name: str, inflected: Callable[[str], str] = str) -> str:
    """As an instruction. A verb and a part that go on from the pose before are not said again."""
    said, last = [], ""
    for pose in _poses(name):
        clauses = []
        for clause in pose:
            verb, how, _ = clause.terms[0]
            opening = f"{inflected(verb)} {clause.subject}"
            goes_on = how and len(pose) == 1 and (opening == last or (how == "back to rest" and clause.subject in last))
            clauses.append(_said(how if goes_on else _joined(opening, how), clause))
            last = last if goes_on else opening * (len(pose) == 1)
        said.append(listed(dict.fromkeys(clauses)))
    return ", then ".join(said)


def move_noun(name: str) -> str:
    """As in "head turn", "arm circle" and "leg move"."""
    clauses = [clause for pose in _poses(name) for clause in pose]
    parts = {"foot" if each.part == "feet" else re.sub(r"(?<!i)s$", "", each.part) for each in clauses}
    verbs = {each.terms[0].verb for each in clauses} - {"bring"}
    if len(parts) == len(verbs) == 1 and verbs <= {*REPEATING, "turn", "tilt", "shift", "bend", "raise", "lean"}:
        return _joined(*parts, *verbs)
    limb = "arm" if parts <= {*ARM_PARTS} else "leg" if parts <= {*LEG_PARTS} else ""
    return _joined(parts.pop() if len(parts) == 1 else limb, "pose" if is_pose(name) else "move")
