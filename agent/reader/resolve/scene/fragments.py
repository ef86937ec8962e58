"""Clauses that are only part of a neighbour's meaning are put together with it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.names import HANDLES, is_new, is_pronoun, is_the_floor, words_in
from lamogen.agent.reader.resolve.scene.uses import HANDLING, USES
from lamogen.agent.reader.schema import ACTION, MEASURES, NOUNS, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.scene.kinds import kind_in

ONLY_AHEAD, SETS_OFF = "only ahead", "sets off"
"""Tags for what a neighbour implies: a shift that keeps its side, and a time that is of the start of a way."""
_BY_A_LIMB = (*HANDLING, "touch", "open", "close", "point", "meet")
_LIMBS = ("hand", "arm", "foot", "leg")
_PASSES = ("r.under", "r.around", "r.past", "r.through")
_DESCRIBING = (*MEASURES, "edge", "count", "step", "each", "home", "r.on", "r.at", "to.floor", "goal", "anchor")
_SWERVES = ("swing", "shift", "out", "go", "bit", "wider")


def _with_their_places(frames: Sequence[Frame]) -> Iterator[Frame]:
    """A place that opens a message, or stands alone before a new thing, is that thing's."""
    waiting: list[Span] = []
    for at, (frame, then) in enumerate(zip_longest(frames, frames[1:])):
        new = then and then.op == "set" and any(is_new(span) or not at for span in then.find("goal")[:1])
        alone = frame.op == "set" and frame.says_only("pos.") and (not at or not frames[at - 1].has("goal"))
        if alone and new and not then.has("pos.ahead", "pos.xz"):
            waiting += frame.spans
        else:
            yield replace(frame, spans=(*waiting, *frame.spans))
            waiting = []


def _describes(frame: Frame, before: Frame) -> bool:
    """Whether a clause with no noun says where the last one's is, or how large: "the stool, which is 60 cm tall"."""
    if frame.op == before.op == "set" and before.says_only("anchor", "r.", "dist", *MEASURES) and before.has("anchor"):
        return frame.text.lower().startswith(("which", "that"))
    own = [span for span in frame.find("goal", "anchor") if not is_the_floor(span)]
    if own or frame.action or not (frame.has(*MEASURES) and frame.says_only(*_DESCRIBING)):
        return False
    if before.op == "set" and before.has("anchor"):
        return before.spans[-1].tag == "anchor" and frame.text.lower().startswith(("which", "that"))
    if frame.op not in ("do", "set") or before.op not in MAKING or frame.follows == "then":
        return False
    if not (nouns := before.find("goal", "thing")):
        return before.has("count") and before.has("step") and frame.has("size.", "edge")
    placed = any(span.tag.startswith("pos.") for span in before.spans[before.spans.index(nouns[-1]) :])
    several = nouns[-1].plural and kind_in(nouns[-1].text) != "stairs"
    is_its_place = frame.op == "do" and not (placed or several or frame.follows or is_pronoun(nouns[-1]))
    return is_its_place or (frame.has("size.", "edge") and (frame.op == "do" or frame.has("step")))


def _with_their_descriptions(frames: list[Frame]) -> None:
    last = 0
    for at, frame in enumerate(frames[1:], 1):
        before = frames[last]
        if _describes(frame, before):
            frame.take(*("r.on", "r.at", "to.floor", "each"))
            frames[last] = replace(before.plus(frame.left_over), text=f"{before.text}, {frame.text}")
            frames[at] = replace(frame, op="keep", spans=())
        else:
            last = at


def _reaches_for(frame: Frame, then: Frame) -> bool:
    """Whether the first of two clauses is only the way to what the second takes."""
    nouns, taken = frame.find("goal", "thing"), then.find("goal", "thing")
    same = bool(nouns) and len(taken) == 1 and is_pronoun(taken[0]) and not frame.has("at")
    return same and (USES.get(frame.action) == "take" or (frame.action == "reach" and " for " in frame.text))


def _lacks_its_noun(frame: Frame) -> bool:
    last = frame.spans[-1].tag if frame.spans else ""
    return frame.op in MAKING and not frame.has(*NOUNS) and last.startswith(("r.", "up", "down"))


def _with_their_verbs(frames: list[Frame]) -> None:
    """Some clauses only finish the last: "shift it from the desk, to the shelf", and "ducking, as you pass it"."""
    looks = False
    for at in range(len(frames) - 1):
        frame, then = frames[at : at + 2]
        looks = frame.has("look") or (
            looks and not frame.action and frame.says_only("r.at", "goal", "anchor", *MEASURES)
        )
        bare = then.op == "do" and not then.action and then.spans
        takes_it = USES.get(frame.action) in HANDLING[1:] and not frame.has("r.to", "r.on") and not then.follows
        if bare and takes_it and then.spans[0].tag in ("r.to", "r.on") and then.says_only("r.", "goal", *MEASURES):
            frames[at : at + 2] = (
                replace(then, op="keep", spans=()),
                replace(frame.plus(then.spans), text=f"{frame.text} {then.text}"),
            )
        elif bare and USES.get(frame.action) == "duck" and frame.says_only(ACTION) and then.has("r.under"):
            frames[at : at + 2] = (
                replace(frame, op="keep", spans=(), action=""),
                replace(then.plus(frame.spans), action=frame.action),
            )
        elif USES.get(then.action) == "take" and _reaches_for(frame, then):
            said = frame.without(ACTION, "go", "r.to", "r.at", *WAYS, *_LIMBS * then.has(*_LIMBS)).spans
            frames[at] = replace(frame, op="keep", spans=())
            frames[at + 1] = replace(then.without("goal", "thing").plus(said), text=f"{frame.text} {then.text}")
        elif bare and not then.follows and _lacks_its_noun(frame) and then.spans[0].tag in ("count", "goal"):
            frames[at] = replace(frame, op="keep", spans=())
            frames[at + 1] = replace(frame.plus(then.spans), text=f"{frame.text} {then.text}")
        elif then.op == "change" and then.says_only("it", *_LIMBS) and frame.has("pos.left", "pos.right"):
            side = frame.find("pos.left", "pos.right")[0].value  # "And use that hand."
            then.taken.update(then.spans)
            frames[at + 1] = replace(then, spans=tuple(replace(each, side=each.side or side) for each in then.spans))
        elif bare and looks and then.says_only(*WAYS):
            frames[at + 1] = replace(then, spans=(Span("look", ""), *then.spans))


def _with_their_gaits(frames: list[Frame]) -> None:
    """As in "be on the chair by 5 s, at a walk", and "while walking, watch the lamp"."""
    for at, (frame, then) in enumerate(pairwise(frames)):
        if frame.link == "while>" and frame.action not in ("", *USES) and then.has("look") and not then.link:
            frames[at : at + 2] = replace(frame, link=""), replace(then, link="while")
        paces = then.op == "do" and then.action and then.text.lower().startswith("at a") and not then.has(*NOUNS, "at")
        if paces and frame.op in MAKING and frame.has("goal", "thing", "pos."):
            goes = replace(frame.plus(then.spans), action=then.action), replace(then, op="keep", spans=())
            frames[at : at + 2] = (replace(then, op=frame.op, link=""), frame) if frame.action else goes


def _with_their_spots(frames: list[Frame]) -> None:
    """As in "leave it on the floor, at the point 4 m ahead"."""
    for at, (frame, then) in enumerate(pairwise(frames)):
        puts = USES.get(frame.action) in ("put", "throw") and not frame.has("pos.")
        if puts and then.op == "set" and then.has("pos.") and then.says_only("pos.", "r.at", "home"):
            then.take("r.at", "home")
            frames[at : at + 2] = frame.plus(then.find("pos.")), replace(then, op="keep", spans=())


def _nearest(at: int, among: Sequence[int]) -> int | None:
    """A clause that opens the message or a sentence goes with the next, and any other with the last."""
    return min(among, key=lambda other: abs(other - at + 0.1), default=None)


def _with_their_limbs(frames: list[Frame]) -> None:
    """As in "with your left hand, go and lift it"."""
    for at, frame in enumerate(frames):
        limbs, goals = frame.find(*_LIMBS), frame.find("goal")
        on_a_handle = bool(goals) and all("".join(words_in(goal)[-1:]) in HANDLES for goal in goals)
        bare = not frame.action and frame.says_only(*_LIMBS, *("r.on", "goal", "pos.") * on_a_handle)
        users = [k for k, each in enumerate(frames) if USES.get(each.action) in _BY_A_LIMB and not each.has(*_LIMBS)]
        if limbs and bare and frame.op in ("do", "add") and (user := _nearest(at, users)) is not None:
            frames[user] = replace(frames[user], spans=(*frames[user].spans, *limbs))
            frame.take("r.on")
            frames[at] = replace(frame, op="set", link="", spans=tuple(frame.find("goal", "pos.")))


def _with_their_grips(frames: list[Frame]) -> None:
    """The hand that a thing is brought in is the one that takes it."""
    for at, (frame, then) in enumerate(pairwise(frames)):
        brings = then.has("thing") and (USES.get(then.action) == "carry" or then.has("go", "home", "return"))
        if USES.get(frame.action) == "take" and not frame.has(*_LIMBS) and brings and (hands := then.find("hand")):
            rest = tuple(span for span in then.spans if span not in hands)
            frames[at : at + 2] = frame.plus(hands), replace(then, spans=rest)


def _with_their_sides(frames: list[Frame]) -> None:
    """As in "swing out to your right, to get past it"."""
    for at, frame in enumerate(frames):
        sides, passing = frame.find("side.left", "side.right", "left", "right"), frame.has("r.past", "r.around")
        rounds = [k for k, each in enumerate(frames) if each.has("r.past", "r.around") and abs(k - at) == 1]
        if passing and sides and not frame.has(*_LIMBS) and frame.has("swing", "shift"):
            frames[at] = replace(frame.without(*_SWERVES), spans=(Span("go", ""), *frame.without(*_SWERVES).spans))
        elif sides and frame.says_only("side.left", "side.right", *_SWERVES) and rounds:
            frame.take(*_SWERVES)
            frames[rounds[-1]] = replace(frames[rounds[-1]], spans=(*frames[rounds[-1]].spans, *sides))
            frames[at] = replace(frame, op="keep", spans=())


def _with_what_is_kept(frames: list[Frame]) -> None:
    """As in "a metre closer, and as far to the left", and "start later, but arrive at the same time"."""
    for at, (frame, then) in enumerate(pairwise(frames)):
        if then.op == "keep" and frame.has("closer", "further") and then.has(*SIDES, "pos.left", "pos.right"):
            frames[at] = frame.plus([Span(ONLY_AHEAD, "")])
        elif then.op == "keep" and frame.has("earlier", "later") and not frame.has("ev.arrive", "ev.touch"):
            arrives = then.has("ev.arrive", "go") or "arriv" in then.text.lower()
            frames[at] = replace(frame.without(ACTION), action="").plus([Span(SETS_OFF, "")]) if arrives else frame


def _with_their_times(frames: list[Frame]) -> None:
    """As in "when the clock reaches 4 s, be at the mark"."""
    for at, (frame, then) in enumerate(pairwise(frames)):
        if frame.op == then.op == "do" and frame.says_only("at") and not then.has("at"):
            times = [span for span in frame.spans if span.amount and span.amount.stated]
            frame.taken.update(span for span in frame.spans if span not in times)
            frames[at : at + 2] = replace(frame, op="keep", spans=()), replace(then, spans=(*times, *then.spans))
    if len(frames) > 1 and frames[-1].op == frames[-2].op == "do" and frames[-1].says_only("at"):
        frames[-2:] = frames[-2].plus(frames[-1].spans), replace(frames[-1], op="keep", spans=())


def _with_their_ends(frames: list[Frame]) -> None:
    """A first distance that passes something on the way is a place: "walk 6 m, ducking under the pipe"."""
    first, second = [*(at for at, each in enumerate(frames) if each.op == "do"), None, None][:2]
    if first is None or second is None:
        return
    walk, way = frames[first], frames[second]
    straight = walk.has("dist") and walk.says_only(ACTION, "go", "dist", "forward", "m.") and walk.action not in USES
    if straight and way.has(*_PASSES) and way.follows != "then" and not way.has("r.to", "dist"):
        walk.take("dist", "forward")
        spans = (replace(span, tag="pos.ahead") if span.tag == "dist" else span for span in walk.spans)
        frames[first] = replace(walk, spans=tuple(span for span in spans if span.tag != "forward"))


def joined(said: Sequence[Frame], opens: bool) -> list[Frame]:
    """`opens` is whether the figure has yet to move."""
    frames = list(_with_their_places(said))
    _with_their_descriptions(frames)
    _with_their_verbs(frames)
    _with_their_limbs(frames)
    _with_their_grips(frames)
    _with_their_sides(frames)
    _with_their_spots(frames)
    _with_their_times(frames)
    _with_their_gaits(frames)
    _with_what_is_kept(frames)
    if opens:
        _with_their_ends(frames)
    return [each for each, old in zip(frames, _with_their_places(said), strict=True) if each.spans or not old.spans]
