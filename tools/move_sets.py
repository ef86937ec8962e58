"""Collecting takes under names, to be exported together."""

import dataclasses
from typing import Literal

from lamogen.generator.errors import UserError
from lamogen.tools.arguments import Arguments
from lamogen.tools.draft import Draft
from lamogen.tools.wording.grammar import listed

MAX_MOVES, _LONGEST_NAME = 200, 60
_HOW = 'Make each move, and say "add this to the move set as idle". The Move set button plays and exports them.'


class Collect(Arguments, frozen=True):
    """Put the motion in the conversation's move set, for a game."""

    name: str = ""
    do: Literal["remove", "list", "clear", "rename"] | None = None
    to: str = ""


def collect(draft: Draft, call: Collect) -> Draft:
    name, to = (" ".join("".join(filter(str.isprintable, own)).split())[:_LONGEST_NAME] for own in (call.name, call.to))
    names = {each.lower(): each for each in draft.moves}
    known = names.get(name.lower()) or names.get(name.lower().removeprefix("the "), "")
    if call.do == "clear":
        return dataclasses.replace(draft, moves={}).answering(
            f"Emptied the move set of {listed([*draft.moves]) or 'nothing'}."
        )
    if call.do == "list":
        return draft.answering(
            f"The move set has {listed([*draft.moves])}. {_HOW}" if draft.moves else f"The move set is empty. {_HOW}"
        )
    if call.do and not known:
        raise UserError(f"The move set has no {name!r}. It has {listed([*draft.moves]) or 'nothing'}.")
    if call.do == "rename":
        if not to or names.get(to.lower(), known) != known:
            raise UserError(f"Give {known} a name that the move set does not have yet.")
        moves = {to if each == known else each: take for each, take in draft.moves.items()}
        return dataclasses.replace(draft, moves=moves).answering(f"{known} is now {to} in the move set.")
    if call.do == "remove":
        moves = {each: take for each, take in draft.moves.items() if each != known}
        return dataclasses.replace(draft, moves=moves).answering(f"Removed {known} from the move set.")
    first = next(each.name for each in draft.current.sections if not each.bridge)
    if not name and first in draft.moves:
        raise UserError(
            f'The move set has a {first} already. Give this one a name: "add it to the move set as {first} 2".'
        )
    if len(moves := {**draft.moves, known or name or first: None}) > MAX_MOVES:
        raise UserError(f"A move set has {MAX_MOVES} moves at most.")
    said = f"This is now {known} in the move set" if known else f"Added {name or first} to the move set"
    return dataclasses.replace(draft, moves=moves).answering(f"{said}, which has {listed([*moves])}.")
