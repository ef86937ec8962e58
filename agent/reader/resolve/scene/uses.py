"""What each action does with a thing or a figure, from uses.toml."""

import tomllib
from pathlib import Path

_TABLE = tomllib.loads(Path(__file__).with_name("uses.toml").read_text("utf-8"))
USES = {action: use for use, actions in _TABLE.items() for action in actions}
HANDLING = ("take", "put", "give", "receive", "carry", "throw", "push")
