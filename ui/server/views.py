"""A take as the page draws it."""

from collections.abc import Hashable, Sequence

import numpy as np

from lamogen.agent.turns import Turn
from lamogen.generator.body.skeleton import pair
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.cells import cell_at, ends
from lamogen.generator.labanlite.model.codebook import DETAILS, FIELDS
from lamogen.generator.labanlite.model.meanings import Cell, holds
from lamogen.generator.labanlite.model.plan import LIMBS, STANDING, TRACKS, Event, Layer, Scene, Score, Section, Track
from lamogen.generator.labanlite.text.sentences import sentence
from lamogen.generator.networks.features import cues_of
from lamogen.generator.performing.performer import symbols_of
from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.take import Take
from lamogen.generator.retarget.touches import carried
from lamogen.generator.signals import runs
from lamogen.knowledge_base.lessons import captured_plan
from lamogen.tools.descriptions import part_text
from lamogen.tools.edits.keys import GAZE_M, keys_of
from lamogen.tools.wording.aims import aimed
from lamogen.ui.server.clips import View, clip_view
from lamogen.ui.server.scenes import scene_view
from lamogen.ui.staff import shapes, svg
from lamogen.ui.staff.floor_plans import floor_plan


def _footprints(take: Take) -> list[list[float]]:
    ankles, toes = take.motion.positions[:, pair("ankle")], take.motion.positions[:, pair("foot")]
    return [
        [
            side,
            start / take.motion.fps,
            *(ankles[at, side, ::2] + ahead / 2).round(3).tolist(),
            round(float(np.arctan2(*ahead)), 2),
        ]
        for side in range(2)
        for start, stop in runs(take.guide.planted[:, side] & ~take.in_place)
        for at in [min((start + stop) // 2, start + round(0.2 * take.motion.fps))]
        for ahead in [toes[at, side, ::2] - ankles[at, side, ::2]]
    ]


def _figure_view(own: Take, scene: Scene | None, clip: View, changed: tuple[str, ...] = ()) -> View:
    return {
        "clip": clip,
        "footprints": _footprints(own),
        "parts": [
            {
                "id": part.id,
                "name": part.name,
                "text": part_text(part, own.plan),
                "aim": aimed(part.name, part, part.aim, scene) if part.aim else "",
                "start": own.score.spans[part.id].start_s,
                "end": own.score.spans[part.id].end_s,
                "kind": "layer" if not isinstance(part, Section) else "bridge" if part.bridge else "section",
                "changed": part.id in changed,
            }
            for part in (*own.plan.sections, *own.plan.layers)
        ],
    }


def _likeness(event: Event) -> Hashable:
    places = (event.target or (), *event.via)
    return event.track, round(event.duration_s, 2), event.form, *(round(each, 2) for own in places for each in own)


def _changed_events(take: Take, ids: Sequence[str], before: Take | None) -> set[int]:
    """Those of the parts that a turn changed, but for any that the take before it had too."""
    parts = (each for each in (*take.plan.sections, *take.plan.layers) if each.id in ids)
    spans = [(take.score.spans[each.id], each.action.tracks if isinstance(each, Layer) else TRACKS) for each in parts]
    old = {part.id: part for part in (*before.plan.sections, *before.plan.layers)} if before else {}
    known = {*map(_likeness, before.score.events)} if before and old.keys() >= {*ids} and ids else ()
    return {
        id(event)
        for span, tracks in spans
        for track in tracks
        for event in take.score.tracks.get(track, ())
        if span.start_s < event.end_s - 0.01 and event.start_s < span.end_s - 0.01
        if not known or _likeness(event) not in known
    }


def _cells(score: Score, track: Track) -> Sequence[Cell | None]:
    """Where each of a limb's events ends. The cell of a relative meaning is only the way that it goes."""
    events, opening = score.tracks.get(track, ()), STANDING | score.opening
    if track not in LIMBS:
        return [None] * len(events)
    keys = [(0.0, opening["pelvis"][0]), *((e.end_s, e.target[0]) for e in score.tracks.get("pelvis", ()) if e.target)]
    heights = np.interp([e.end_s for e in events], *np.transpose(keys)).tolist()
    places = np.array(ends(events, opening[track])).tolist()
    return [cell_at(track, place, height) for place, height in zip(places, heights, strict=True)]


def take_view(take: Take, made: Turn | None = None, rig: Rigged | None = None, before: Take | None = None) -> View:
    """Its clip, parts and tracks are the first figure's. One that no turn made brings its staff with it."""
    changed = _changed_events(take, made.changed if made else (), before)
    score, scene, (first, *others) = take.score, take.plan.scene, take.cast
    missed = {(event.track, round(event.start_s, 3)) for event in made.missed} if made else set()
    motions, props = [own.motion for own in take.cast], props_of(take) if scene else []
    worn = motions
    if rig:
        worn = [rig.character.fitted(own, props, [each for each in motions if each is not own]) for own in motions]
        for own, fitted in zip(motions, worn, strict=True):
            props = carried(props, own, fitted, rig.character.physique)
    clip, *clips = (clip_view(own, rig) for own in worn)
    return {
        "take": made and made.number,
        "parent": made and made.parent,
        "duration": max(own.score.duration_s for own in take.cast),
        "bpm": take.plan.bpm,
        **_figure_view(first, scene, clip, made.changed if made else ()),
        "others": [_figure_view(own, scene, clip) for own, clip in zip(others, clips, strict=True)],
        "scene": scene_view(take, props),
        "keys": [{"joint": each.joint, "time": round(time_s, 3)} for each, time_s in keys_of(first)],
        "gaze": GAZE_M,
        "staff": None if made else staff_view(take),
        "tracks": {
            track: [
                [
                    round(e.start_s, 3),
                    round(e.end_s, 3),
                    sentence(e),
                    cell,
                    holds(e),
                    (track, round(e.start_s, 3)) in missed,
                    id(e) in changed,
                ]
                for e, cell in zip(score.tracks.get(track, ()), _cells(score, track), strict=True)
            ]
            for track in TRACKS
        },
    }


def move_view(move: Animation, take: int | None) -> View:
    joins = {name: move.metadata.get(name) for name in ("from", "to")}
    return {"name": move.name, "take": take, "seconds": move.motion.duration_s, "loop": move.motion.loops, **joins}


def set_view(played: Animation, rig: Rigged | None) -> View:
    """A move set that is played through, with a section for each move."""
    view = take_view(Take(captured_plan(played.motion, played.name), played.motion), None, rig)
    ends_s = [*(each.time_s for each in played.markers[1:]), view["duration"]]
    view["parts"] = [
        view["parts"][0] | {"id": f"s{at}", "name": name, "text": name, "start": start_s, "end": end_s}
        for at, ((name, start_s), end_s) in enumerate(zip(played.markers, ends_s, strict=True))
    ]
    return view


def staff_view(take: Take) -> View:
    return {
        "strips": svg.strips(take),
        "floor": floor_plan(take),
        "captions": svg.captions(take.plan.bpm),
        "legend": svg.legend(),
        "hatch": shapes.HATCH,
        "pxPerS": svg.PX_PER_S,
        "footPx": svg.FOOT_PX,
    }


def detail_view(take: Take) -> View:
    """The detail symbols that the decoder was given, as one digit a frame."""
    guide = guide_of(take.score)
    symbols = symbols_of(take, guide, cues_of(guide))
    return {
        "fields": [
            {
                "track": track,
                "name": FIELDS[column].name,
                "size": FIELDS[column].size,
                "values": "".join(map(str, symbols[:, column].tolist())),
            }
            for track, columns in DETAILS.items()
            for column in columns
        ]
    }
