"""Retrieving the instructions and the tools that a request needs, so that a prompt stays small as the tools grow."""

import json
import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from lamogen.generator.labanlite.text.triplets import legend
from lamogen.tools.toolbox import schemas

MORE = "more"
"""The tool by which a model asks for a topic that it was not given."""
_ROOM_CHARS = {False: 5900, True: 7600}
"""For a new motion and for an edit. With the messages, the two come to under 5,000 tokens."""


class _Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tools: dict[str, str]
    text: str = ""
    about: str = ""
    cues: str = ""
    always: bool = False
    edits: bool = False
    """It is of use only when there is a plan."""
    only_if_cued: bool = False

    def is_cued_by(self, request: str) -> bool:
        cues = (re.escape(cue.strip()) for cue in self.cues.split(",") if cue)
        return self.always or any(re.search(cue if cue[0] == "\\" else rf"(?<![a-z]){cue}", request) for cue in cues)


@cache
def _topics() -> dict[str, _Topic]:
    topics = msgspec.convert(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), dict[str, _Topic])
    return topics | {"labanlite": msgspec.structs.replace(topics["labanlite"], text=f"add(triplets=...): {legend()}")}


def every_topic() -> tuple[str, ...]:
    return tuple(_topics())


def known(names: Collection[str]) -> tuple[str, ...]:
    """Those that are topics, in the manual's order."""
    return tuple(name for name in _topics() if name in names)


def text_of(names: Sequence[str]) -> str:
    return "\n".join(text for name in names if (text := _topics()[name].text.strip()))


@cache
def tools_of(names: tuple[str, ...]) -> list[dict[str, Any]]:
    """In OpenAI's format, with only those topics' arguments."""
    offered = []
    for schema in schemas():
        name, parameters = schema["function"]["name"], schema["function"]["parameters"]
        if wanted := {word for topic in names for word in _topics()[topic].tools.get(name, "").split()}:
            kept = {
                key: each for key, each in parameters["properties"].items() if wanted & {key, "*"} or key == "target"
            }
            offered.append(
                schema | {"function": schema["function"] | {"parameters": parameters | {"properties": kept}}}
            )
    if others := {name: topic.about for name, topic in _topics().items() if topic.about and name not in names}:
        about = "Get more tools. " + "; ".join(f"{name}: {text}" for name, text in others.items())
        parameters = {"type": "object", "properties": {"topic": {"type": "string"}}, "required": ["topic"]}
        offered.append({"type": "function", "function": {"name": MORE, "description": about, "parameters": parameters}})
    return offered


def _size(names: Collection[str]) -> int:
    return len(text_of(known(names))) + len(json.dumps(tools_of(known(names)), separators=(",", ":")))


def topics_for(request: str, editing: bool) -> tuple[str, ...]:
    useful = {name: topic for name, topic in _topics().items() if editing or not topic.edits}
    chosen = {name for name, topic in useful.items() if topic.is_cued_by(request.lower())}
    for name, topic in useful.items():
        if not topic.only_if_cued and _size({*chosen, name}) <= _ROOM_CHARS[editing]:
            chosen.add(name)
    return known(chosen)
