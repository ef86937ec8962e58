"""A move set: named takes that share their poses at the joins, from a conversation or from a file that lists them."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from lamogen.agent.exports import as_animation
from lamogen.agent.turns import Turn
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation, Marker
from lamogen.generator.formats.files import SKINNED, Options, write_motion
from lamogen.generator.formats.imports import import_all
from lamogen.generator.formats.rates import scene_at_rate
from lamogen.generator.home import read_text
from lamogen.generator.labanlite.text.files import read_plan
from lamogen.generator.limits import reading
from lamogen.generator.performing.joins import chained, joined
from lamogen.generator.performing.take import Take
from lamogen.tools.move_sets import MAX_MOVES

if TYPE_CHECKING:
    from lamogen.agent.chat import Chat

Wishes = Mapping[str, tuple[str, str]]
_SHOWN_LOOP_S = 1.5


class Listed(msgspec.Struct, forbid_unknown_fields=True, rename={"starts": "from", "ends": "to"}):
    """One move of a file. What it says is said of its plan or its file, if it has one."""

    say: str | list[str] = []
    plan: str = ""
    file: str = ""
    clip: str = ""
    loop: bool = False
    in_place: bool = False
    starts: str = ""
    ends: str = ""


class _List(msgspec.Struct, forbid_unknown_fields=True):
    moves: dict[str, Listed]
    version: int = 1


def move_set(takes: Mapping[str, Take], fps: float | None = None, wishes: Wishes | None = None) -> list[Animation]:
    """At one frame rate. Each one's notes name the poses that it goes `from` and `to`."""
    if not takes:
        raise UserError('The move set is empty. Make a take, and say "add this to the move set as idle".')
    rate = fps or max(take.motion.fps for take in takes.values())
    animations = {name: scene_at_rate(as_animation(take, name), rate) for name, take in takes.items()}
    # A take that is staged among things or figures must keep its contacts and its length.
    free = {
        name: each.motion for name, each in animations.items() if not (each.others or any(p.moves for p in each.props))
    }
    for name, (motion, starts, ends) in joined(free, wishes or {}).items():
        own = animations[name]
        markers = [each for each in own.markers if each.time_s < motion.duration_s]
        animations[name] = replace(
            own, motion=motion, markers=markers, props=(), metadata={**own.metadata, "from": starts, "to": ends}
        )
    return list(animations.values())


def played_through(animations: Sequence[Animation]) -> Animation:
    """In order, with a short loop played more than once."""
    laps = [
        max(round(_SHOWN_LOOP_S / each.motion.duration_s + 0.3), 1) if each.motion.loops else 1 for each in animations
    ]
    motion, starts_s = chained(
        [each.motion for each, count in zip(animations, laps, strict=True) for _ in range(count)]
    )
    return Animation(
        motion, "move set", [Marker(each.name, starts_s[sum(laps[:at])]) for at, each in enumerate(animations)]
    )


def joins_text(animations: Sequence[Animation]) -> list[str]:
    def joins(notes: Mapping[str, Any], loops: bool) -> str:
        return (
            "as it was made"
            if "from" not in notes
            else f"loops at {notes['from']}"
            if loops
            else f"{notes['from']} → {notes['to']}"
        )

    return [
        f"{each.name}: {each.motion.duration_s:.2f} s, {joins(each.metadata, each.motion.loops)}" for each in animations
    ]


def save_move_set(
    takes: Mapping[str, Take], path: Path | str, wishes: Wishes | None = None, **options: Any
) -> list[str]:
    """As one file of named animations, or in any other format played through. Returns a line about each move."""
    animations = move_set(takes, Options(**options).fps, wishes)
    write_motion(
        animations if Path(path).suffix.lower() in SKINNED else played_through(animations), path, Options(**options)
    )
    return joins_text(animations)


def read_list(path: Path) -> dict[str, Listed]:
    with reading(path):
        try:
            found = msgspec.convert(tomllib.loads(read_text(path)), _List)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise UserError(str(error).replace("`", "")) from None
        if found.version != 1:
            raise UserError(f"it is of version {found.version}, which needs a later LaMoGen")
        if not 0 < len(found.moves) <= MAX_MOVES:
            raise UserError(f"it has {len(found.moves)} moves, and a set has from 1 to {MAX_MOVES}")
        order = sorted(found.moves, key=lambda name: not found.moves[name].loop)
        for name, each in found.moves.items():
            if not (each.say or each.plan or each.file) or (each.plan and each.file):
                raise UserError(f"{name} needs something to say, or one plan or file")
            if strange := {each.starts, each.ends} - {"", *order[: order.index(name)]}:
                raise UserError(
                    f"{name} joins {min(strange)!r}, which is neither marked as a loop nor listed before it"
                )
    return found.moves


def _turns(chat: "Chat", listed: Listed, folder: Path) -> list[Callable[[], Turn]]:
    def bring() -> Turn:
        (found,) = import_all(folder / listed.file, [listed.clip] if listed.clip else ())
        motion = found.motion  # A loop is often saved with its first pose again at the end.
        closes = listed.loop and not motion.loops and abs(motion.rotations[-1] - motion.rotations[0]).max() < 0.02
        motion = replace(motion[:-1], loops=True) if closes and len(motion) > 4 else motion
        return chat.bring(motion, found.clip or Path(listed.file).stem, found.remarks)

    turns = [bring] * bool(listed.file) + [lambda: chat.perform(read_plan(folder / listed.plan))] * bool(listed.plan)
    return turns + [partial(chat.say, text) for text in ([listed.say] if isinstance(listed.say, str) else listed.say)]


def listed_take(name: str, listed: Listed, folder: Path, model: str | None, seed: int) -> tuple[Take, list[Turn]]:
    """With the turns that made it. One that makes nothing is an error."""
    from lamogen.agent.chat import passing_chat

    chat, turns = passing_chat(model, seed), []
    for run in _turns(chat, listed, folder):
        turns.append(turn := run())
        if turn.status == "declined" or not turn.take:
            raise UserError(f"{name}: {turn.reply}")
    switches = {
        key: True for key in ("loop", "in_place") if getattr(listed, key) and not getattr(chat.take().plan, key)
    }
    turns += [chat.perform(lambda draft: draft.with_plan(**switches))] if switches else []
    return chat.take(), turns
