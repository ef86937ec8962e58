"""A take as a file: its motion, or its plan as JSON, text or a staff."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lamogen.generator.formats.animation import Animation, Marker
from lamogen.generator.formats.files import WRITABLE, Options, suffix_of, write_motion
from lamogen.generator.labanlite.text.files import PLAN_SUFFIXES, write_plan
from lamogen.generator.networks.weights import weights_hash
from lamogen.generator.performing.take import Take
from lamogen.tools.descriptions import plan_text

SUFFIXES = (*WRITABLE, *PLAN_SUFFIXES)


def as_animation(take: Take, name: str = "") -> Animation:
    markers = [Marker(section.name, take.score.spans[section.id].start_s) for section in take.plan.sections]
    metadata: dict[str, str | int] = {"plan": plan_text(take.plan), "seed": take.seed, "weights": weights_hash()}
    return Animation(take.motion, name or take.plan.sections[0].name, markers, metadata)


def save_take(take: Take, path: Path, **options: Any) -> None:
    if suffix_of(path, SUFFIXES, "write") in PLAN_SUFFIXES:
        Options(**options).each([path])
        write_plan(take.plan, path)
    else:
        write_motion(as_animation(take), path, Options(**options))


def save_takes(takes: Mapping[str, Take], path: Path | str, **options: Any) -> None:
    """Several named takes in one .glb."""
    write_motion([as_animation(take, name) for name, take in takes.items()], path, Options(**options))
