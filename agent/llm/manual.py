"""Retrieving the instructions and the tools that a request needs, so that a prompt stays small as the tools grow."""

import json
import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from lamogen.generator.labanlite.model.plan import Scene
from lamogen.generator.labanlite.text.triplets import legend
from lamogen.generator.scene.kinds import kind_in
from lamogen.tools.toolbox import schemas

MORE = "more"
"""The tool by which a model asks for a topic that it was not given."""
_ROOM_CHARS = {False: 5900, True: 7600}
"""For a new motion and for an edit. With the messages, the two come to under 5,000 tokens. A scene takes more."""
_NOUN_PHRASE = re.compile(r"\b(?:an?|the|that|this|some|two|three)\s+(?=([a-z]+(?: [a-z]+)?))")


class _Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tools: dict[str, str]
    text: str = ""
    about: str = ""
    cues: str = ""
    always: bool = False
    edits: bool = False
    """It is of use only when there is a plan."""
    only_if_cued: bool = False
    things_but: str | None = None
    """If it is given, any kind of thing is a cue, except these words, which more often mean something else."""
    needs: str = ""

    def is_cued_by(self, request: str) -> bool:
        cues = (re.escape(cue.strip()).replace(r"N\ ", r"[\d.]+ ?") for cue in self.cues.split(",") if cue)
        nouns = {*" ".join(_NOUN_PHRASE.findall(request)).split()}
        if self.things_but is not None and any(map(kind_in, nouns.difference(self.things_but.split()))):
            return True
        return self.always or any(re.search(cue if cue[0] == "\\" else rf"(?<![a-z]){cue}", request) for cue in cues)


@cache
def _topics() -> dict[str, _Topic]:
    topics = msgspec.convert(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), dict[str, _Topic])
    return topics | {"labanlite": msgspec.structs.replace(topics["labanlite"], text=f"add(triplets=...): {legend()}")}


def every_topic() -> tuple[str, ...]:
    return tuple(_topics())


def known(names: Collection[str]) -> tuple[str, ...]:
    """Those that are topics, and those that they need, in the manual's order."""
    needed = {need for name, topic in _topics().items() if name in names for need in topic.needs.split()}
    return tuple(name for name in _topics() if name in names or name in needed)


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


def _called_for(scene: Scene) -> set[str]:
    """What a request may change without naming it. A chair that nobody asked for makes no scene."""
    sections = [section for figure in scene.figures if figure.plan for section in figure.plan.sections]
    has = {
        "scenes": any(not thing.loose for thing in scene.things) or any(section.aim for section in sections),
        "pins": any(section.pin for section in sections),
        "figures": len(scene.figures) > 1,
    }
    return {name for name, there in has.items() if there}


def topics_for(request: str, scene: Scene) -> tuple[str, ...]:
    """`scene` has every figure's plan."""
    editing = any(figure.plan for figure in scene.figures)
    useful = {name: topic for name, topic in _topics().items() if editing or not topic.edits}
    chosen = {name for name, topic in useful.items() if topic.is_cued_by(request.lower())} | _called_for(scene)
    for name, topic in useful.items():
        if not topic.only_if_cued and _size({*chosen, name}) <= _ROOM_CHARS[editing]:
            chosen.add(name)
    return known(chosen)
