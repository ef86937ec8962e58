"""Reading a move's words. The vocabulary is closed, and docs/moves.md is its manual.

move = pose > pose > ...        pose = PART term, term; PART term ...
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.hands import SHAPES, is_shape
from lamogen.generator.body.landmarks import CENTRAL, NAMED, on_own_limb
from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Track, Vector
from lamogen.generator.rotations import unit

ARM_PARTS = ("arm", "hand", "forearm", "elbow", "shoulder", "wrist")
LEG_PARTS = ("leg", "foot", "shin", "knee", "heel", "ankle")
_TRUNK: dict[str, Track] = {"head": "head", "chest": "torso", "pelvis": "pelvis"}
_OTHER_NAMES = {"upper arm": "elbow", "thigh": "knee", "feet": "foot", "hip": "leg", "hips": "pelvis"}
_OTHER_NAMES |= {"torso": "chest", "trunk": "chest", "neck": "head", "palm": "hand", "fingers": "hand", "toes": "foot"}
_OTHER_SPOTS = {"head": "crown", "top of head": "crown", "hair": "crown", "neck": "throat", "stomach": "belly"}
_OTHER_SPOTS |= {"back": "lower_back", "feet": "foot", "toe": "toes", "palm": "hand", "arm": "forearm", "lap": "thigh"}
_WAYS = {
    word: way
    for words, way in {
        "forward front": (0, 0, 1),
        "back backward": (0, 0, -1),
        "left": (1, 0, 0),
        "right": (-1, 0, 0),
        "up high": (0, 1, 0),
        "down low": (0, -1, 0),
    }.items()
    for word in words.split()
}
_OUTWARD = {"out": 1, "side": 1, "in": -1, "across": -1}
_COMPARED = {"higher": "up", "lower": "down", "wider": "out", "narrower": "in"}
ANGLES = {"flexion": ("flexion", 1), "extension": ("flexion", -1), "abduction": ("abduction", 1)}
ANGLES |= {"adduction": ("abduction", -1), "rotation": ("rotation", 1)}
ANGLES |= {"turned out": ("rotation", 1), "turned in": ("rotation", -1)}
REPEATING = ("tap", "swing", "shake", "circle")
RELATIONS = ("on", "near", "above", "below", "before", "behind", "beside")
_PLAIN = (
    "rest", "still", "straight", "bent", "closer", "further", "more", "less", "together", "apart", "level",
    "pointed", "flexed", "knuckles", "fingertip",
)  # fmt: skip
_SAME = {"thumbs up": "thumb", "thumb up": "thumb", "open": "spread", "bend": "bent", "straighten": "straight"}
_SIZES = {"small": 0.55, "big": 2.2, "full": 3.8}
_MOST_WORDS, _MOST_POSES = 2000, 64

_PART = "|".join(sorted((*ARM_PARTS, *LEG_PARTS, *_TRUNK, *_OTHER_NAMES), key=len, reverse=True))
_SUBJECT = re.compile(rf"(?:(?P<side>left|right|both) )?(?P<part>{_PART})(?P<plural>s?)\b ?(?P<rest>.*)")
_TERM_END = re.compile(rf",(?!\d)(?! ?(?:{'|'.join(_SIZES)}|(?:counter)?clockwise|[\d.]+ ?c?m) ?(?:,|$))")
"""A comma, unless only a size or a way round follows it, which belongs to the term before."""
_AMOUNT = re.compile(r"(-?\d*\.?\d+) ?(cm|m|°|deg(?:rees?)?)?(?![\w.])")
_WAY = rf"(?:(?:{'|'.join([*_WAYS, *_OUTWARD])})\b ?)+"
_TERM = re.compile(
    rf"(?P<kind>turn|tilt|shift|facing|palm|fingers|{'|'.join(REPEATING)})?\b ?"
    rf"(?P<way>{_WAY})?(?P<spin>(?:counter)?clockwise)?"
)


class Term(NamedTuple):
    """One thing that is said of one part."""

    part: str
    side: int
    """0 for the left, and for a part that has no side."""
    kind: str
    text: str
    way: Vector | None = None
    name: str = ""
    """A landmark, a shape or an angle."""
    metres: float | None = None
    degrees: float | None = None
    size: float = 1.0
    """Of the usual amount."""
    spin: int = 0
    """1 for a circle that goes counterclockwise as the figure sees it, and -1 for clockwise."""
    paired: bool = False
    """It is said of both sides."""

    @property
    def track(self) -> Track:
        return _TRUNK.get(self.part) or (HANDS if self.part in ARM_PARTS else FEET)[self.side]

    @property
    def outward(self) -> int:
        return 1 - 2 * self.side

    def refused(self, why: str) -> UserError:
        return UserError(f'"{self.text[:80]}" cannot be done: {why}.')


def _way(words: str, side: int) -> Vector | None:
    """A level with a direction is halfway up or down, as in Labanotation."""
    ways = [_WAYS.get(word) or (_OUTWARD[word] * (1 - 2 * side), 0, 0) for word in words.split()]
    left, up, forward = np.sign(np.sum(ways, 0)) if ways else np.zeros(3)
    way = unit(unit(np.array([left, 0.0, forward])) + np.array([0, up, 0]))
    return tuple(way.round(4).tolist()) if way.any() else None


def _landmark(words: str, term: Term) -> str:
    """One with no side is on the limb's own, if it can be. Two hands that go to one spot lie side by side."""
    found = re.fullmatch(r"(?:(left|right|same|other|opposite) )?(.+)", words)
    where, name = found.groups() if found else (None, "")
    single = name.removesuffix("s") if name.removesuffix("s").replace(" ", "_") in NAMED else name
    name = _OTHER_SPOTS.get(single, single.replace(" ", "_"))
    if name in ("floor", "overhead"):
        return name
    if name not in NAMED:
        raise term.refused(f"{words[:30]!r} is no landmark. They are {', '.join(NAMED).replace('_', ' ')} and floor")
    if where in SIDES:
        return f"{where}_{name}"
    if name in CENTRAL and not (where or term.paired):
        return name
    own = on_own_limb(f"left_{name}", JOINT["left_shoulder" if term.part in ARM_PARTS else "left_hip"])
    return f"{SIDES[term.side ^ (where in ('other', 'opposite') or (own and not where))]}_{name}"


def _term(term: Term, words: str) -> Term:
    for number, unit_ in _AMOUNT.findall(words):
        if unit_ in ("cm", "m"):
            term = term._replace(metres=float(number) / (100 if unit_ == "cm" else 1))
        else:
            term = term._replace(degrees=float(number))
    rest = _AMOUNT.sub("", words).replace(",", " ").split()
    term = term._replace(size=next((_SIZES[word] for word in rest if word in _SIZES), 1.0))
    words = " ".join(word for word in rest if word not in _SIZES)
    words = _SAME.get(words) or re.sub(r"\b(fist|thumb|claw|circle|tap|swing|shake)s\b", r"\1", words)
    first, _, after = words.partition(" ")
    if words in _PLAIN:
        return term._replace(kind=words)
    if is_shape(shape := "-".join(words.removeprefix("fingers ").replace("little", "pinky").split())):
        return term._replace(kind="shape", name=shape)
    if words in ANGLES:
        name, sign = ANGLES[words]
        return term._replace(kind="angle", name=name, degrees=sign * (40 if term.degrees is None else term.degrees))
    if words in _COMPARED:
        return term._replace(kind="shift", way=_way(_COMPARED[words], term.side))
    if first in ("more", "further") and re.fullmatch(_WAY, after):
        return term._replace(kind="shift", way=_way(after, term.side))
    if first == "at" and (term.metres is not None or after.endswith(" height")):
        name = after.removesuffix("height").strip()
        return term._replace(kind="height", name=name and _landmark(name, term).replace("crown", "face"))
    if first in RELATIONS and after:
        return term._replace(kind=first, name=_landmark(after, term))
    found = _TERM.fullmatch(words)
    way = _way(found["way"] or "", term.side) if found else None
    if found and (way or found["kind"] in REPEATING) and (not found["spin"] or found["kind"] == "circle"):
        kind = found["kind"] or ("way" if term.metres is None else "shift")
        return term._replace(kind=kind, way=way, spin={"clockwise": -1, "counterclockwise": 1}.get(found["spin"], 0))
    raise UserError(
        f'In "{term.text[:80]}", {words[:40]!r} is not one term. Put commas between these: a direction ('
        f"{', '.join([*_WAYS, *_OUTWARD])}); {'/'.join(RELATIONS)} LANDMARK; at LANDMARK height; "
        f"{', '.join([*_COMPARED, *_PLAIN, *ANGLES, *REPEATING])}; turn/tilt/shift/facing/palm/fingers DIRECTION; "
        f"a hand shape ({', '.join(SHAPES)}), or the fingers that are out (index ring pinky)."
    )


def _terms(pose: str) -> Iterator[Term]:
    for clause in filter(None, map(str.strip, pose.split(";"))):
        part, sides = "", list[int]()
        for words in filter(None, map(str.strip, _TERM_END.split(clause))):
            if found := _SUBJECT.fullmatch(words):
                named = found["part"] + found["plural"]
                part = _OTHER_NAMES.get(named) or _OTHER_NAMES.get(found["part"], found["part"])
                if part in _TRUNK or found["side"] in SIDES:
                    sides = [int(found["side"] == "right")]
                elif found["side"] or not sides or named == "feet":
                    if not (found["side"] or found["plural"] or named in ("feet", "fingers", "toes")):
                        raise UserError(f'In "{clause[:80]}", say which {named}: left, right, or {named}s for both.')
                    sides = [0, 1]
                aims = found["part"] in ("palm", "fingers") and re.fullmatch(_WAY, found["rest"])
                words = f"{found['part']} {found['rest']}" if aims else found["rest"]
            if not part:
                raise UserError(
                    f'"{clause[:80]}" must begin with a part: left or right {", ".join((*ARM_PARTS, *LEG_PARTS))}; '
                    "a plural for both; head, chest or pelvis."
                )
            for side in sides if words else ():
                yield _term(Term(part, side, "", clause, paired=len(sides) == 2), words)


def tidied(words: str) -> str:
    words = re.sub(r"\b(?:the|your|its|his|her)\b", "", words.lower().replace("_", " "))
    return re.sub(r" (?=[,;])", "", " ".join(words.split())).strip(" .;")


def read(words: str) -> list[list[Term]]:
    """The terms of each pose in turn."""
    if len(words) > _MOST_WORDS or words.count(">") >= _MOST_POSES:
        raise UserError(f"One move has at most {_MOST_POSES} poses and {_MOST_WORDS} characters. Make it in parts.")
    poses = [list(_terms(pose)) for pose in tidied(words).split(">")]
    if not all(poses):
        raise UserError(
            f'Each pose of {words[:80]!r} needs a part and what it does, as in "left arm up > left arm out".'
        )
    return poses
