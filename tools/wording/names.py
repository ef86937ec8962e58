"""An action's name as a verb and as a noun. Records are named as one asks for them: "bow", "lift box", "side kick"."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section
from lamogen.generator.moves.words import read
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import origin, repeat_number
from lamogen.tools.wording.grammar import gerund, ordinal, plural, some
from lamogen.tools.wording.limbs import REVERSED, side_words
from lamogen.tools.wording.moves import has_poses, move_noun, move_words

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
WORDS = {kind: frozenset(text.split()) for kind, text in _TABLES["words"].items()}
_CLAUSES, _NOUNS = (
    [(re.compile(pattern), said) for pattern, said in (*_TABLES[table].items(), (re.escape(rounds.BREAK), "rest"))]
    for table in ("clauses", "nouns")
)
_OPENS_OBJECT = ("a", "an", "the", "something", "someone")
_EXERCISES = ("push up", "sit up")
"""Nouns, unlike "stand up"."""
_FROM_THE_SIDE = " from the side"
"""Ends the name of an action whose cause comes from the side that it goes away from."""
STILLED = re.compile(r"hold (.+) still")
_POSED = re.compile(r"(hands|hand on|arms) ")


def _looked_up(table: list[tuple[re.Pattern[str], str]], name: str) -> str:
    return next((found.expand(said) for pattern, said in table if (found := pattern.fullmatch(name))), "")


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
    if name in _EXERCISES or not (name in shipped().records or name == rounds.REST):
        return False
    first, *rest = name.split()
    if len(rest) == 1 and rest[0] in WORDS["heads"]:
        return False
    return first in WORDS["acts"] or first in WORDS["activities"] or any(word in _OPENS_OBJECT for word in rest[:1])


def _with_article(name: str, side: str | None = None) -> str:
    """As in "lift a box", "throw up the hands" and "raise the left arm"."""
    words = name.split()
    at = 1 + any(word in WORDS["particles"] for word in words[1:2])
    thing = "".join(words[at : at + 1])
    if side and thing in WORDS["sided"]:
        words[at] = f"both {plural(thing)}" if side == "both" else f"the {side} {thing}"
    elif thing in WORDS["the"] or thing in WORDS["sided"]:
        words[at] = f"the {thing}"
    elif thing in WORDS["a"]:
        words[at] = some(1, thing)
    return " ".join(words)


def _verbal_noun(name: str) -> str:
    """As in "backward jump", "head scratch", "guitar playing" and "mime of putting on a coat"."""
    verb, *rest = name.split()
    is_act = verb in WORDS["acts"]
    done = verb if is_act else gerund(verb)
    if not rest:
        return done
    if rest[-1] in WORDS["ways"]:
        return f"{rest[-1]} {noun(name.rpartition(' ')[0])}"
    if is_act and len(rest) == 1 and rest[0] in WORDS["particles"]:
        return f"{verb}-{rest[0]}"
    thing = rest[is_act and rest[0] in _OPENS_OBJECT[:3] :]
    if len(thing) == 1 and thing[0] not in (*_OPENS_OBJECT, *WORDS["particles"], *(() if is_act else WORDS["a"])):
        return f"{re.sub('(?<!bicep)s$', '', thing[0])} {done}"
    if is_act and rest[0] not in _OPENS_OBJECT:
        return name
    return f"mime of {gerund(_looked_up(_CLAUSES, name) or _with_article(name))}"


@lru_cache(1024)
def manner_words(manner: str) -> str:
    record = shipped().records.get(f"{manner} walk")
    words = (each for each in (record.manner_words if record else ()) if each[:4] == manner[:4] or manner in each)
    adverbs = (each for each in words if each.endswith("ly") or each.startswith("like "))
    return _TABLES["manners"].get(manner) or next(adverbs, f"in {some(1, f'{manner} way')}")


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
    return _looked_up(_NOUNS, name) or (_verbal_noun(name) if _is_verb(name) else name.removeprefix("the "))


def verb(part: Part) -> tuple[str, set[str]]:
    """A clause that opens with its verb, and which of the part's traits that says already."""
    name = part.name.removesuffix(REVERSED)
    record, after = shipped().records.get(name), part.name[len(name) :]
    if stilled := STILLED.fullmatch(name):
        return f"hold the {stilled[1]} still", {"side"}
    if is_move(name):
        return move_words(notation(part)) + f", all{after}" * bool(after), set()
    if name.endswith(_FROM_THE_SIDE) and part.direction in SIDES:
        return f"{name.removesuffix('side')}{SIDES[part.direction == 'left']}{after}", {"direction"}
    if clause := _looked_up(_CLAUSES, name):
        return clause + after, set()
    if " on one " in name and part.side:
        return f"{name.partition(' ')[0]} {' '.join(side_words(part))}{after}", {"side"}
    if _is_verb(name):
        clause = _with_article(name, part.side)
        return clause + after, {"side"} if clause != _with_article(name) else set()
    if not record or name in WORDS["dances"] or name.startswith("the ") or part.action.gait:
        return f"do the {noun(name)}{after}", set()
    filled = not part.count and (part.duration_s or part.beats) and not part.action.stays
    count = part.count or (1 if part.action.held else part.action.count)
    return f"do {plural(noun(name)) if filled else some(count, noun(name))}{after}", {"count"}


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
