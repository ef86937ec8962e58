"""The manifest: for each captured record, where it is in the corpus and how to cut it."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.model.plan import Action, Value
from lamogen.knowledge_base.captured import cycles
from lamogen.knowledge_base.captured.calibration import recentred
from lamogen.knowledge_base.captured.cuts import gait_action, loop_action, rooted, single_action, squared, straightened
from lamogen.knowledge_base.hands import with_hands
from lamogen.knowledge_base.record import Category, Record, listed

MANIFEST = Path(__file__).with_name("manifest")


class Recipe(Value, frozen=True, kw_only=True):
    """Times are in seconds of the clip. The last group of fields goes into the `Record` as it is."""

    clip: str
    span: tuple[float, float] | None = None
    """Where the action is, or where to look for its cycle; the whole clip by default."""
    form: Literal["once", "loop", "gait"] = "once"
    period: tuple[float, float] | None = None
    """The shortest and longest that a cycle may be. A gait without one takes a stride."""
    beats: int = 1
    """How many counts a loop's cycle has."""
    cuts: tuple[float, ...] = ()
    """Ends the entry, each count and so starts the exit of a "once"."""
    rest: str | None = None
    """The clip to calibrate by, where this one's own bearing is part of the action; "" for none."""
    even: bool = False
    """Makes a gait's two steps alike."""
    mirror: bool = False
    reverse: bool = False
    tempo: float = 1.0
    rooted: bool = False
    squared: bool = False
    count: int | None = None
    held: bool = False
    starts: str = "stand"
    ends: str = "stand"
    hands: str = ""
    """Captures have no fingers, so this gives them, as `hands.with_hands` reads it. Its times are the action's."""

    category: Category
    aliases: str = ""
    """Separated by commas, as `manner_words` are."""
    captions: tuple[str, ...] = ()
    family: str = ""
    side: Literal["left", "right", "both"] | None = None
    direction: str | None = None
    manner: str | None = None
    manner_words: str = ""
    approximates: str = ""
    bridge: bool = False


def read_manifest(folder: Path = MANIFEST) -> dict[str, Recipe]:
    """A file's `defaults` table fills in each of its recipes."""
    recipes: dict[str, Recipe] = {}
    for path in sorted(folder.glob("*.toml")):
        tables = msgspec.toml.decode(path.read_bytes())
        defaults = tables.pop("defaults", {})
        recipes |= {name: msgspec.convert(defaults | table, Recipe) for name, table in tables.items()}
    return recipes


def make_record(name: str, recipe: Recipe, read: Callable[[str], Motion]) -> Record:
    """`read` gives the motion of a clip."""
    whole = read(recipe.clip)
    if recipe.rest != "":
        whole = recentred(whole, read(recipe.rest or recipe.clip))
    first, last = (round(time * CORPUS_FPS) for time in recipe.span) if recipe.span else (0, len(whole))
    motion = whole[first : last + 1]
    motion = motion.mirrored() if recipe.mirror else motion
    motion = motion[::-1] if recipe.reverse else motion
    action, start, stop = _once(recipe, motion, first) if recipe.form == "once" else _cyclic(recipe, motion)
    if recipe.rooted:
        action = rooted(action)
    if recipe.squared:
        action = squared(action)
    if recipe.hands:
        action = with_hands(action, recipe.hands)
    action = replace(
        action, count=recipe.count or action.count, held=recipe.held, starts=recipe.starts, ends=recipe.ends
    )
    if recipe.reverse:
        start, stop = len(motion) - 1 - stop, len(motion) - 1 - start
    said = {field.name: getattr(recipe, field.name) for field in fields(Record) if hasattr(recipe, field.name)}
    said |= {words: listed(said[words]) for words in ("aliases", "manner_words")}
    source = f"{recipe.clip} {(first + start) / CORPUS_FPS:g}-{(first + stop) / CORPUS_FPS:g} s"
    return Record(name=name, load=lambda: action, source=source, **said)


def _at_tempo(motion: Motion, tempo: float) -> Motion:
    return motion if tempo == 1 else cycles.retimed(motion, round((len(motion) - 1) / tempo))


def _once(recipe: Recipe, motion: Motion, first: int) -> tuple[Action, int, int]:
    start, stop = cycles.moving_span(motion)
    cuts = [round((time * CORPUS_FPS - first - start) / recipe.tempo) for time in recipe.cuts]
    action = single_action(_at_tempo(motion[start : stop + 1], recipe.tempo), cuts)
    return straightened(action) if recipe.starts == recipe.ends and not recipe.held else action, start, stop


def _cyclic(recipe: Recipe, motion: Motion) -> tuple[Action, int, int]:
    spans = cycles.spans_lasting(motion, *recipe.period) if recipe.period else cycles.strides(motion)
    start, stop = cycles.best_cycle(motion, spans, recipe.direction)
    cycle = _at_tempo(cycles.closed(motion, start, stop), recipe.tempo)
    if recipe.form == "loop":
        return loop_action(cycle, recipe.direction, recipe.beats), start, stop
    cycle = cycles.evened(cycle) if recipe.even else cycle
    return gait_action(cycle, recipe.direction or "forward"), start, stop
