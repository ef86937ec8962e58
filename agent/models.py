"""The composer that a user has named."""

import os
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lamogen.agent.builtin.composer import BuiltInComposer

BUILT_IN = "built-in"


def model_name(named: str | None) -> str:
    return named or os.environ.get("LAMOGEN_MODEL") or BUILT_IN


@cache
def built_in() -> "BuiltInComposer":
    from lamogen.agent.builtin.composer import BuiltInComposer

    return BuiltInComposer()
