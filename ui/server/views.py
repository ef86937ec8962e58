"""A take as the page draws it."""

import base64
from typing import Any

import numpy as np

from lamogen.agent.turns import Turn
from lamogen.generator.formats.rigged import Rigged
from lamogen.generator.labanlite.codebook import DETAILS, FIELDS
from lamogen.generator.labanlite.meanings import cell_of, holds
from lamogen.generator.labanlite.plan import TRACKS, Layer, Section
from lamogen.generator.labanlite.segmentation import runs
from lamogen.generator.labanlite.sentences import sentence
from lamogen.generator.motion import Motion
from lamogen.generator.networks.features import cues_of
from lamogen.generator.performing.perform import symbols_of
from lamogen.generator.performing.performance import Performance
from lamogen.generator.rotations import to_quaternions
from lamogen.generator.skeleton import FPS, NAMES, pair
from lamogen.tools.describing import part_text
from lamogen.ui.staff import drawing, shapes

View = dict[str, Any]


def _packed(values: np.ndarray, kind: str = "<f4") -> str:
    return base64.b64encode(values.astype(kind).tobytes()).decode()


def clip_view(motion: Motion, rig: Rigged | None = None) -> View:
    """The nodes of the body's GLB that move, with their quaternions as 16-bit integers."""
    nodes, turns, shifts = rig.tracks(motion) if rig else (list(range(len(NAMES))), motion.rotations, {0: motion.root})
    ((carrier, shift),) = shifts.items()
    return {
        "fps": motion.fps,
        "frames": len(motion),
        "nodes": nodes,
        "turns": _packed(np.rint(to_quaternions(turns) * 32767), "<i2"),
        "carrier": carrier,
        "shifts": _packed(shift),
        "pelvis": _packed(motion.root),
        "scale": rig.metres if rig else 1,
    }


def _footprints(take: Performance) -> list[list[float]]:
    ankles, toes = take.motion.positions[:, pair("ankle")], take.motion.positions[:, pair("foot")]
    return [
        [side, start / FPS, *(ankles[at, side, ::2] + ahead / 2).round(3).tolist(), round(float(np.arctan2(*ahead)), 2)]
        for side in range(2)
        for start, stop in runs(take.guide.planted[:, side] & ~take.in_place)
        for at in [min((start + stop) // 2, start + 4)]
        for ahead in [toes[at, side, ::2] - ankles[at, side, ::2]]
    ]


def take_view(take: Performance, made: Turn | None = None, rig: Rigged | None = None) -> View:
    score = take.score
    missed = {(event.track, round(event.start_s, 3)) for event in made.missed} if made else set()
    return {
        "take": made and made.number,
        "parent": made and made.parent,
        "duration": score.duration_s,
        "clip": clip_view(take.motion, rig),
        "footprints": _footprints(take),
        "parts": [
            {
                "id": part.id,
                "name": part.name,
                "text": part_text(part, take.plan),
                "start": score.spans[part.id].start_s,
                "end": score.spans[part.id].end_s,
                "kind": "layer" if not isinstance(part, Section) else "bridge" if part.bridge else "section",
                "tracks": part.action.tracks if isinstance(part, Layer) else TRACKS,
                "changed": bool(made and part.id in made.changed),
            }
            for part in (*take.plan.sections, *take.plan.layers)
        ],
        "tracks": {
            track: [
                [
                    round(e.start_s, 3),
                    round(e.end_s, 3),
                    sentence(e),
                    e.meaning and cell_of(e.meaning),
                    holds(e),
                    (track, round(e.start_s, 3)) in missed,
                ]
                for e in score.tracks.get(track, ())
            ]
            for track in TRACKS
        },
    }


def staff_view(take: Performance) -> View:
    return {
        "strips": drawing.strips(take.score, drawing.section_names(take.plan)),
        "captions": drawing.captions(),
        "legend": drawing.legend(),
        "hatch": shapes.HATCH,
        "pxPerS": drawing.PX_PER_S,
        "footPx": drawing.FOOT_PX,
    }


def detail_view(take: Performance) -> View:
    """The detail symbols that the decoder was given, as one digit a frame."""
    symbols = symbols_of(take, take.guide, cues_of(take.guide))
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
