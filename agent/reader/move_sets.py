"""What a message says of the move set. It has a fixed name and a move's name is any text, so both are read exactly."""

import re

from lamogen.agent.reader.resolve.script import Call

_SET = r"(?:(?:the|my|our|a) )?(?:move[- ]?set)|(?:the|my|our) set"
_THIS = r"(?:this|that|it|this one|(?:this|that|the) (?:take|move|motion|clip|animation))"
_AS = r"(?:as|under|named|called|(?:and )?(?:call|name) it)"
_LEAD = r"(?:^|[,.;]|\b(?:and|then)\b)[\s,.]*(?:(?:and|then|now|please|ok|okay|also|can you|could you),? )*"
_KEEPS = rf"(?:add|put|save|keep|store|collect)(?: {_THIS})?"
_WAYS = {
    rf"{_KEEPS} (?:to|in|into) (?:{_SET})(?:,? {_AS} (?P<name>.+?))?": None,
    rf"{_KEEPS} {_AS} (?P<name>.+?) (?:to|in|into) (?:{_SET})": None,
    rf"(?:remove|delete|drop|take) (?P<name>.+?) (?:from|out of) (?:{_SET})": "remove",
    rf"(?:what(?:'s| is) in|show(?: me)?|list|play|preview|export) (?:{_SET})(?: so far| (?:as|to) .{{1,20}})?": "list",
    r"(?:make|build|create|start|i need|i want)(?: me)? (?:an? )?(?:new )?move[- ]?set(?: (?:with|of|for) .+)?": "list",
    r"what moves (?:do (?:i|we) have|are there)(?: so far)?": "list",
    rf"(?:clear|empty|reset) (?:{_SET})": "clear",
    rf"rename (?P<name>.+?) (?:to|as) (?P<to>.+?) in (?:{_SET})": "rename",
}
_PATTERNS = {re.compile(rf"{_LEAD}{way}(?:,? please)?[\s.!?]*$", re.IGNORECASE): do for way, do in _WAYS.items()}


def collecting(message: str) -> tuple[str, list[Call]]:
    """The rest of a message, and the call that its end asks for."""
    for pattern, do in _PATTERNS.items():
        if re.search("set|moves", message, re.IGNORECASE) and (found := pattern.search(message)):
            said = {key: (text or "").strip("\"'“”‘’") for key, text in found.groupdict().items()} | {"do": do}
            return message[: found.start()], [("collect", {key: value for key, value in said.items() if value})]
    return message, []
