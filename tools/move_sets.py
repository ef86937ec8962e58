"""Collecting takes under names, to be exported together."""

import dataclasses
from typing import Literal

from lamogen.generator.errors import UserError
from lamogen.tools.arguments import Arguments
from lamogen.tools.draft import Draft
from lamogen.tools.wording.grammar import listed

MAX_MOVES, _LONGEST_NAME = 200, 60


class Collect(Arguments, frozen=True):
    """Put the motion in the conversation's move set, for a game."""

    name: str = ""
    do: Literal["remove", "list"] | None = None


def collect(draft: Draft, call: Collect) -> Draft:
    name = " ".join("".join(filter(str.isprintable, call.name)).split())[:_LONGEST_NAME]
    known = next((each for each in draft.moves if each.lower() == name.lower()), "")
    if call.do == "list":
        return draft.answering(
            f"The move set has {listed([*draft.moves])}. Play or export it under Move set."
            if draft.moves
            else 'The move set is empty. Say "add this to the move set as idle".'
        )
    if call.do == "remove":
        if not known:
            raise UserError(f"The move set has no {name!r}. It has {listed([*draft.moves]) or 'nothing'}.")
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
