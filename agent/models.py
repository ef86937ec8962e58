"""The composer that a user has named."""

import os

BUILT_IN = "built-in"


def model_name(named: str | None) -> str:
    return named or os.environ.get("LAMOGEN_MODEL") or BUILT_IN
