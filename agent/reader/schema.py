"""What a frame can say. `messages/README.md` tells what each label means."""

OPS = (
    "do", "add", "change", "remove", "still", "keep", "only", "order", "repeat", "rounds", "ref", "start", "end",
    "trim", "cut", "freeze", "ask", "undo", "redo", "goto", "new", "teach", "forget", "continue", "chat", "other",
    "set",
)  # fmt: skip
LINKS = ("", "while", "before", "after", "instead", "also", "except", "while>", "before>", "after>", "instead>")


def _kind(words: str, prefix: str = "") -> tuple[str, ...]:
    return tuple(prefix + word for word in words.split())


ACTION = "@"
PARTS = _kind("arm hand forearm elbow shoulder wrist leg foot knee heel head chest pelvis")
VERBS = _kind(
    "raise lower bend straighten cross circle swing shake tap twist tilt look shift relax together apart pointed "
    "flexed turnout turnin flexion extension abduction adduction rotation"
)
WAYS = _kind("forward back left right up down out in cw ccw diagonal around opposite")
RELATIONS = _kind("near above below front behind beside level")
EFFORTS = _kind("stronger lighter snappier smoother windup")
QUALITIES = EFFORTS + _kind(
    "faster slower higher lowered deeper shallower wider narrower bigger smaller longer shorter further closer earlier "
    "later more less normal"
)
AMOUNTS = _kind("count time dist angle pace fps bpm sets rest radius diameter tall factor at until first last num")
SWITCHES = _kind("mirror reverse retake loop noloop cycle inplace travel")
UNMET = _kind("goal x")
PREPOSITIONS = _kind(
    "to at on in from over under around past through along between behind front beside follow meet", "r."
)
MEASURES = (*_kind("ahead behind left right up away apart xz", "pos."), *_kind("high wide deep across", "size."))
NOUNS = _kind("goal thing anchor home who who.all whom")
TAGS = (
    "",
    ACTION,
    *PARTS,
    *VERBS,
    *WAYS,
    *RELATIONS,
    *QUALITIES,
    *AMOUNTS,
    *SWITCHES,
    *UNMET,
    *_kind("go step return hold facing bit very it all each nth too thing name knuckles fingertip"),
    *_kind("left right both other alt each", "side."),
    *_kind("start end middle between during instead swap", "put."),
    *_kind("circle curve triangle square rectangle pentagon hexagon octagon eight zigzag", "path."),
    *_kind("up down forward back in out", "palm."),
    *_kind("relaxed fist flat spread point grip cup claw pinch ok thumb peace three four gun horns call", "shape."),
    *_kind(
        "head backhead forehead face nose mouth chin eye cheek temple ear throat nape shoulder chest heart upperback "
        "ribs belly waist back hip buttock thigh knee shin calf ankle heel foot toes upperarm elbow forearm wrist hand "
        "floor body",
        "to.",
    ),
    *_kind("takeoff landing top bottom reach touch down up", "ev."),
    *_kind("stand sit floor crouch kneel fours plank back front moving", "p."),
    *_kind(
        "sneaky tired happy joyful sad depressed angry scared shy proud cool macho elegant sassy old drunk limping "
        "zombie mummy robot stiff bouncy careful clumsy hurried relaxed penguin cowboy chicken gorilla "
        "hesitant cartoon dinosaur gangly monster posh sick stern pigeon wacky groucho dragging lopsided swinging",
        "m.",
    ),
    *_kind(
        "count time when far high speed angle side way order loop whether plan changes compare words similar help",
        "ask.",
    ),
    *PREPOSITIONS,
    *MEASURES,
    *NOUNS[2:],
    *_kind("edge flow ev.arrive keypose take take.at fill"),
    *_kind("unison mirror canon beat", "sync."),
    *_kind("side facing back line", "formed."),
)
SMALL_WORDS = frozenset(_kind("the a an his her their your its my to of with on at for by and as from than is it's"))
"""They never begin or end a span, unless it is an amount or is quoted back, so that writers cannot differ on them."""
QUOTED = (*AMOUNTS, *UNMET, *PREPOSITIONS, *MEASURES, "name", "take.at")
UNKNOWN = "?"
"""The action of an act that no record is."""
TAUGHT = "[MASK]"
"""What the encoder is shown in place of an action that the user has named."""
COLUMNS: dict[str, slice | int] = {
    "tag": slice(0, len(TAGS)),
    "op": slice(len(TAGS), len(TAGS) + len(OPS)),
    "link": slice(len(TAGS) + len(OPS), -2),
    "begins": -2,
    "unknown": -1,
}
"""Of the encoder's logits for a word: its tag, its clause's op and link, whether it begins the clause, and whether its
action is `UNKNOWN`."""
SHARPNESS = 20
"""An action's logit is its cosine with the words' meaning, times this."""
