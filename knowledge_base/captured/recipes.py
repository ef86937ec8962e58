"""The manifest: for each captured record, where it is in the corpus and how to cut it."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.flesh import lowest_points
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.model.plan import TRACKS, Action, Track, Value
from lamogen.knowledge_base.captured import cycles
from lamogen.knowledge_base.captured.calibration import Aim, aimed, recentred
from lamogen.knowledge_base.captured.cuts import (
    closed,
    from_rest,
    gait_action,
    leaning,
    loop_action,
    meeting,
    narrowed,
    reaching,
    rooted,
    single_action,
    straightened,
)
from lamogen.knowledge_base.hands import with_hands
from lamogen.knowledge_base.record import Category, Record, listed

MANIFEST = Path(__file__).with_name("manifest")
KEYFRAMED = "#"


class Cut(Value, frozen=True, kw_only=True):
    """One performance. Times are in seconds of the clip."""

    clip: str
    """An id, or "FILE#ANIMATION" for one of `keyframed/FILE.glb`. Several with " + " between them are joined."""
    laps: int = 1
    """How often a keyframed loop is played."""
    carried: tuple[tuple[float, float, float, float], ...] = ()
    """For a clip that was made on the spot: from when to when it goes how many metres to the left and forward."""
    grounded: bool = False
    """The body touches the floor in every frame, which a clip of other proportions may not."""
    span: tuple[float, float] | None = None
    """Where the action is, or where to look for its cycle; the whole clip by default."""
    whole: bool = False
    """Keeps the standing about at the two ends of a "once"."""
    cuts: tuple[float, ...] = ()
    """Ends the entry, each count and so starts the exit of a "once"."""
    rest: str | None = None
    """The clip to calibrate by, where this one's own bearing is part of the action; "" for none."""
    mirror: bool = False
    reverse: bool = False
    tempo: float = 1.0
    form: Literal["once", "loop", "gait"] = "once"
    period: tuple[float, float] | None = None
    """The shortest and longest that a cycle may be. A gait without one takes a stride."""
    beats: int = 1
    """How many counts a loop's cycle has."""
    even: bool = False
    """Makes a gait's two steps alike, or the two sides of anything else."""
    aim: Aim | None = None
    """What says which way is forward, if the hips do not. The action then never turns."""
    bearing_deg: float = 0.0
    """How far to the left of forward that points."""
    rooted: bool = False
    """Both feet stay planted."""
    stance_m: float | None = None
    """The most that its opening stance may differ from the standing one. Within 0.26 m, getting into it is no step."""
    lean: float = 1.0
    """Scales the trunk's pitch."""
    reach: float = 1.0
    """Scales how far forward the hands go. A punch's full stretch falls between a capture's frames."""
    palms_meet: bool = False
    """The hands touch where they come nearest, which those of another's proportions do not."""
    tracks: tuple[Track, ...] = TRACKS
    """Those that are kept. A gesture keeps the arms that make it, and the accompanist moves the rest."""
    count: int | None = None
    hands: str = ""
    """The shapes of the hands, as `hands.with_hands` reads them. Its times are the action's."""


_OF_ONE_CLIP = ("clip", "laps", "carried", "grounded", "span", "whole", "cuts", "mirror", "reverse", "tempo")


class Recipe(Cut, frozen=True, kw_only=True):
    """The last group of fields goes into the `Record` as it is."""

    others: tuple[dict[str, Any], ...] = ()
    """Other performers' cuts. Each has the first's settings, but for those of its clip and those that it gives."""
    held: bool = False
    starts: str = "stand"
    ends: str = "stand"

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

    @property
    def performances(self) -> list[Cut]:
        shared = {name: getattr(self, name) for name in Cut.__struct_fields__ if name not in _OF_ONE_CLIP}
        return [self, *(msgspec.convert(shared | other, Cut) for other in self.others)]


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
    actions, sources = zip(*(_performance(recipe, cut, read) for cut in recipe.performances), strict=True)
    load, *others = ((lambda action=action: action) for action in actions)
    said = {field.name: getattr(recipe, field.name) for field in fields(Record) if hasattr(recipe, field.name)}
    said |= {words: listed(said[words]) for words in ("aliases", "manner_words")}
    said["others"] = tuple(others)
    return Record(name=name, load=load, source=", ".join(sources), **said)


def source_of(cut: Cut, read: Callable[[str], Motion]) -> Motion:
    """The whole clip, calibrated. A keyframed one has no errors to take out."""
    parts = [read(clip) for clip in cut.clip.split(" + ")] * cut.laps
    whole = parts[0] if len(parts) == 1 else cycles.chained(parts)
    clock = np.arange(len(whole)) / CORPUS_FPS
    for start_s, end_s, left, forward in cut.carried:
        whole = whole.shifted(np.outer(np.interp(clock, (start_s, end_s), (0, 1)), (left, 0, forward)))
    if cut.grounded:
        whole = whole.shifted(np.outer(-lowest_points(whole)[0].min(1), (0, 1, 0)))
    return whole if cut.rest == "" or KEYFRAMED in cut.clip else recentred(whole, read(cut.rest) if cut.rest else whole)


def _performance(recipe: Recipe, cut: Cut, read: Callable[[str], Motion]) -> tuple[Action, str]:
    whole = source_of(cut, read)
    first, last = (round(time * CORPUS_FPS) for time in cut.span) if cut.span else (0, len(whole))
    motion = whole[first : last + 1]
    motion = motion.mirrored() if cut.mirror else motion
    motion = motion[::-1] if cut.reverse else motion
    action, start, stop = _once(cut, motion, first) if cut.form == "once" else _cyclic(cut, motion, recipe.direction)
    if cut.form == "once" and recipe.starts == recipe.ends and not recipe.held:
        action = closed(straightened(action))
    if cut.rooted:
        action = rooted(action)
    if cut.stance_m is not None:
        action = narrowed(action, cut.stance_m)
    if cut.lean != 1:
        action = leaning(action, cut.lean)
    if cut.reach != 1:
        action = reaching(action, cut.reach)
    if cut.palms_meet:
        action = meeting(action)
    action = only(action, cut.tracks)
    if cut.hands:
        action = with_hands(action, cut.hands)
    if recipe.starts == "any":
        action = from_rest(action, recipe.held)
    action = replace(action, count=cut.count or action.count, held=recipe.held, starts=recipe.starts, ends=recipe.ends)
    if cut.reverse:
        start, stop = len(motion) - 1 - stop, len(motion) - 1 - start
    return action, f"{cut.clip} {(first + start) / CORPUS_FPS:g}-{(first + stop) / CORPUS_FPS:g} s"


def _prepared(motion: Motion, cut: Cut) -> Motion:
    motion = aimed(motion, cut.aim, cut.bearing_deg) if cut.aim else motion
    return motion if cut.tempo == 1 else cycles.retimed(motion, round((len(motion) - 1) / cut.tempo))


def _once(cut: Cut, motion: Motion, first: int) -> tuple[Action, int, int]:
    start, stop = (0, len(motion) - 1) if cut.whole else cycles.moving_span(motion)
    motion = _prepared(motion[start : stop + 1], cut)
    motion = cycles.symmetric(motion) if cut.even else motion
    cuts = np.clip([round((time * CORPUS_FPS - first - start) / cut.tempo) for time in cut.cuts], 0, len(motion))
    return single_action(motion, cuts.tolist(), bool(cut.aim)), start, stop


def _cyclic(cut: Cut, motion: Motion, direction: str | None) -> tuple[Action, int, int]:
    spans = cycles.spans_lasting(motion, *cut.period) if cut.period else cycles.strides(motion)
    start, stop = cycles.best_cycle(motion, spans, direction)
    cycle = _prepared(cycles.closed(motion, start, stop), cut)
    if cut.form == "loop":
        return loop_action(cycle, direction, cut.beats, bool(cut.aim)), start, stop
    cycle = cycles.evened(cycle) if cut.even else cycle
    return gait_action(cycle, direction or "forward"), start, stop
