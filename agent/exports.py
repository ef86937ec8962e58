"""A take as a file: its motion, or its plan as JSON, text or a staff."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from lamogen.generator.body.loops import looped
from lamogen.generator.body.motion import Motion
from lamogen.generator.formats.animation import Animation, Marker
from lamogen.generator.formats.companions import drop_stale
from lamogen.generator.formats.files import WRITABLE, Options, write_motion
from lamogen.generator.formats.imports import suffix_of
from lamogen.generator.labanlite.text.files import PLAN_SUFFIXES, write_plan
from lamogen.generator.networks.weights import weights_hash
from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.take import Take
from lamogen.tools.descriptions import plan_text

SUFFIXES = (*WRITABLE, *PLAN_SUFFIXES)


def _markers(take: Take) -> list[Marker]:
    return [Marker(section.name, take.score.spans[section.id].start_s) for section in take.plan.sections]


def _keeping_with(first: Motion, other: Motion) -> Motion:
    """A scene loops as a whole, if its first figure does."""
    return looped(other) if first.loops and not other.loops else replace(other, loops=first.loops)


def as_animation(take: Take, name: str = "") -> Animation:
    metadata: dict[str, str | float] = {"plan": plan_text(take.plan), "seed": take.seed, "weights": weights_hash()}
    metadata |= {"bpm": take.plan.bpm} if take.plan.bpm else {}
    asked = next((each for each in take.plan.sections if take.plan.scene and not each.bridge), take.plan.sections[0])
    animation = Animation(take.motion, name or asked.name, _markers(take), metadata)
    if not (scene := take.plan.scene):
        return animation
    others = dict(zip((figure.name for figure in scene.figures[1:]), take.others, strict=True))
    return replace(
        animation,
        figure=scene.figures[0].name,
        others={name: _keeping_with(take.motion, own.motion) for name, own in others.items()},
        others_markers={name: _markers(own) for name, own in others.items()},
        props=props_of(take),
    )


def save_take(take: Take, path: Path, in_place: bool = False, **options: Any) -> list[Path]:
    """Returns the files written, the first figure's first. `in_place` moves the whole scene with that figure."""
    if suffix_of(path, SUFFIXES, "write") in PLAN_SUFFIXES:
        Options(**options).each([path])
        write_plan(take.plan, path)
        return [path]
    animation = as_animation(take)
    written = write_motion(animation.in_place() if in_place else animation, path, Options(**options))
    drop_stale(path, len(written))
    return written


def save_takes(takes: Mapping[str, Take], path: Path | str, **options: Any) -> None:
    """Several named takes in one .glb."""
    write_motion([as_animation(take, name) for name, take in takes.items()], path, Options(**options))
