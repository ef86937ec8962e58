"""An action's name as a verb and as a noun. Records are named as one asks for them: "bow", "lift box", "side kick"."""

import re
from functools import lru_cache

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section
from lamogen.generator.moves.words import read
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import origin, repeat_number
from lamogen.tools.wording.grammar import gerund, ordinal, plural, some
from lamogen.tools.wording.limbs import REVERSED, side_words
from lamogen.tools.wording.moves import has_poses, move_noun, move_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VERBS = _words(
    """aim beat beckon bend block blow bounce bow bowl brush carry cartwheel catch check cheer chop clap clasp climb
    comb conduct cough cover crawl cross crouch cry curtsy dab dance dig dodge drag dribble drink drive duck eat fall
    fan flap flex flinch get hammer headbang hold hop hug jab jog juggle jump kick knead kneel knock laugh lean leave
    lie lift listen look lower lunge march nod open paint pat pick play point pour pray pull punch push put putt raise
    rake reach read rest rise rock row rub run salute saw scratch shade shake shimmy shiver shoo shoot shout shrug
    shush sidestep sit ski skip slice sneeze spin sprint squat stab stand step stir stomp stretch stumble sway sweep
    swim swing take talk tap think throw tilt tip tiptoe touch turn twist type wag walk wash wave whirl wipe write
    yawn"""
)
_COMPOUNDS = {"jump kick", "push kick", "squat jump", "crouch walk", "step touch", "push up", "sit up"}
"""Nouns, though they open with a verb."""
_SIDED = _words("arm elbow foot fist finger")
_ARTICLES = dict.fromkeys(_words("box cart baby photo kiss frisbee"), "a") | {"arrow": "an"}
_ARTICLES |= dict.fromkeys(
    _SIDED
    | _words(
        "arms hands head nose shoulder face ears eyes brow belly chest toes teeth hair biceps watch hat window door"
    )
    | _words("violin drums piano guitar"),
    "the",
)
_WAYS = _words("forward backward sideways overhead")
_PARTICLES = _words("up down over around ahead behind upright")
_NOUNS = {
    "sit down": "sit",
    "stand still": "pause",
    rounds.BREAK: "rest",
    "shake hands": "handshake",
    "push up": "push-up",
    "sit up": "sit-up",
    "lower arm": "arm drop",
    "blow kiss": "blown kiss",
    "raise the roof": "roof raise",
    "walk bent over": "stooped walk",
    "stand on one leg": "one-legged stand",
    "kneel on one knee": "half kneel",
    "sit upright": "rise to sitting",
    "lie face down": "face-down lie",
    "leave a plank": "exit from the plank",
    "lower to the floor": "descent to the floor",
    "get on all fours": "move onto all fours",
    "get off the floor": "rise off the floor",
}
_CLAUSES = {
    "lie face down": "lie face down",
    "shake hands": "shake hands",
    "shadow box": "shadow box",
    "fan self": "fan the face",
    "crouch walk": "crouch-walk",
    "high step": "high-step",
    "a pose": "stand in an A pose",
    "y pose": "stand in a Y pose",
    rounds.BREAK: "rest",
}
STILLED = re.compile(r"hold (.+) still")
_UNCOUNTED = _words("salsa charleston lambada macarena ballet disco floss")
_POSED = re.compile(r"(hands?|arms) ")


@lru_cache(1024)
def is_move(name: str) -> bool:
    """Whether it is named by the poses that it goes through. A long name may have been cut short."""
    if name in shipped().records:
        return bool(_POSED.match(name))
    try:
        return has_poses(name) and bool(re.search("[;>,]", name) or read(name.removesuffix(REVERSED)))
    except UserError:
        return False


def notation(part: Part) -> str:
    """Of a move. A record's name leaves its side out."""
    name = part.name.removesuffix(REVERSED)
    return f"{part.side} {name}".replace("both hand", "hands") if name.startswith("hand ") else name


def _is_verb(name: str) -> bool:
    known = name in shipped().records or name in (rounds.REST, rounds.BREAK)
    return known and name.partition(" ")[0] in _VERBS and name not in _COMPOUNDS


@lru_cache(1024)
def manner_words(manner: str) -> str:
    record = shipped().records.get(f"{manner} walk")
    words = (each for each in (record.manner_words if record else ()) if each[:4] == manner[:4] or manner in each)
    return next((each for each in words if each.endswith("ly") or each[:5] == "like "), f"in {some(1, manner)} way")


@lru_cache(1024)
def noun(name: str) -> str:
    """To follow "the" or a number."""
    if name.endswith(REVERSED):
        return f"reversed {noun(name.removesuffix(REVERSED))}"
    if is_move(name):
        return move_noun(name)
    if stilled := STILLED.fullmatch(name):
        return f"hold on the {stilled[1]}"
    if name not in shipped().records and re.search(r"[\d_.]", name):
        return f'"{name}" clip'
    verb, *rest = name.split() or [name]
    if name in _NOUNS or not (rest and _is_verb(name)):
        return _NOUNS.get(name, name.removeprefix("the "))
    if rest[-1] in _WAYS:
        return f"{rest[-1]} {noun(name.rpartition(' ')[0])}"
    if len(rest) > 1:
        return name.replace("get up", "rise").replace("push up", "push")
    if rest[0] in _PARTICLES:
        return f"{verb}-{rest[0]}"
    return f"{rest[0]} {verb}" if rest[0] in _SIDED else f"{rest[0].removesuffix('s')} {gerund(verb)}"


def verb(part: Part) -> tuple[str, set[str]]:
    """A clause that opens with its verb, and which of the part's traits that says already."""
    name = part.name.removesuffix(REVERSED)
    record, after = shipped().records.get(name), part.name[len(name) :]
    if name in _CLAUSES:
        return _CLAUSES[name] + after, set()
    if stilled := STILLED.fullmatch(name):
        return f"hold the {stilled[1]} still", {"side"}
    if is_move(name):
        return move_words(notation(part)) + f", all{after}" * bool(after), set()
    if " on one " in name and part.side:
        return f"{name.partition(' ')[0]} {' '.join(side_words(part))}{after}", {"side"}
    if not _is_verb(name):
        if not record or name in _UNCOUNTED or name.startswith("the ") or part.action.gait:
            return f"do the {noun(name)}{after}", set()
        filled = not part.count and (part.duration_s or part.beats) and not part.action.stays
        name = _NOUNS.get(name, name)
        count = part.count or (1 if part.action.held else part.action.count)
        return f"do {plural(name) if filled else some(count, name)}{after}", {"count"}
    first, *rest = name.split()
    if rest and rest[0] in _ARTICLES:
        if sided := rest[0] in _SIDED and part.side:
            rest[0] = f"both {plural(rest[0])}" if sided == "both" else f"the {sided} {rest[0]}"
        else:
            rest.insert(0, _ARTICLES[rest[0]])
        return " ".join([first, *rest]) + after, {"side"} if sided else set()
    return name + after, set()


def the(part: Part, plan: Plan, whole: bool = False) -> str:
    """As in "the walk", "the second walk" and "squats 2 to 4". With `whole`, a piece stands for its action."""
    name, source = noun(part.name), origin(part.id)
    kin: list[Part] = [*plan.layers] if isinstance(part, Layer) else [*plan.sections]
    if isinstance(part, Section) and not part.bridge:
        kin = [*rounds.asked(plan)]
    moves = is_move(part.name)
    kin = [each for each in kin if each.name == part.name or (moves and noun(each.name) == name)]
    if not whole and len(run := [each for each in kin if origin(each.id) == source]) > 1:
        first, count = repeat_number(part, run), part.count or 1
        if not part.action.gait:
            return f"{plural(name)} {first} to {first + count - 1}" if count > 1 else f"the {ordinal(first)} {name}"
        return f"{f'steps {first} to {first + count - 1}' if count > 1 else f'step {first}'} of the {name}"
    if isinstance(part, Layer) and any(section.round for section in plan.sections):
        return f"the {name}"
    sources = list({origin(each.id): 0 for each in kin if rounds.path_of(each) == rounds.path_of(part)})
    return (
        f"the {ordinal(sources.index(source) + 1)} {name}" if source in sources[len(sources) < 2 :] else f"the {name}"
    )
