"""A take as the page draws it."""

import base64
from typing import Any

import numpy as np

from lamogen.agent.turns import Turn
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES, pair
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.codebook import DETAILS, FIELDS
from lamogen.generator.labanlite.model.meanings import cell_of, holds
from lamogen.generator.labanlite.model.plan import TRACKS, Layer, Section
from lamogen.generator.labanlite.text.sentences import sentence
from lamogen.generator.networks.features import cues_of
from lamogen.generator.performing.performer import symbols_of
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import to_quaternions
from lamogen.generator.signals import runs
from lamogen.tools.descriptions import part_text
from lamogen.ui.staff import shapes, svg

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


def take_view(take: Take, made: Turn | None = None, rig: Rigged | None = None) -> View:
    score = take.score
    missed = {(event.track, round(event.start_s, 3)) for event in made.missed} if made else set()
    return {
        "take": made and made.number,
        "parent": made and made.parent,
        "duration": score.duration_s,
        "bpm": take.plan.bpm,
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


def staff_view(take: Take) -> View:
    return {
        "strips": svg.strips(take.score, svg.section_names(take.plan), take.plan.bpm),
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
