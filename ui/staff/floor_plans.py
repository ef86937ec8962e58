"""A floor plan: each figure's path from above, with the front of the room at the top."""

import numpy as np

from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.take import Take
from lamogen.generator.signals import smoothed
from lamogen.ui.staff.drawing import line, shortened, svg, text

FLOOR_PX = 150
_WIDE_PX, _LEFT_PX, _MARGIN_PX, _LEAST_M, _TRAVELS_M = 200, 32, 20, 2.0, 0.4


def _marker(place: np.ndarray, heading: float, body: str) -> str:
    return f'<g transform="translate({place[0]:.1f} {place[1]:.1f}) rotate({-np.degrees(heading):.0f})">{body}</g>'


def floor_plan(take: Take, first_s: float = 0, last_s: float = np.inf) -> str:
    """Nothing, if one figure stays on its spot. A pin is where each starts and faces, and a wedge where it ends."""
    frames = slice(round(first_s * take.motion.fps), round(min(last_s * take.motion.fps, len(take.motion))) + 1)
    motions = [own.motion[min(frames.start, len(own.motion) - 1) : frames.stop] for own in take.cast]
    paths = [smoothed(each.root[:, ::2], 0.2 * each.fps)[:: max(len(each) // 200, 1)] for each in motions]
    things = (
        {each.name: each.at(np.array([frames.start]))[0][0, ::2] for each in props_of(take)} if take.plan.scene else {}
    )
    every = np.vstack([*paths, *things.values()])
    if np.ptp(every, axis=0).max() < _TRAVELS_M:
        return ""
    room = np.array([_WIDE_PX, FLOOR_PX - 16]) - 2 * _MARGIN_PX
    scale, middle = (room / np.ptp(every, axis=0).clip(_LEAST_M)).min(), (every.min(0) + every.max(0)) / 2

    def on_paper(spots: np.ndarray) -> np.ndarray:
        return (_LEFT_PX + _WIDE_PX / 2, FLOOR_PX / 2 - 4) - scale * (spots - middle)

    bar_m = max(each for each in (0.5, 1, 2, 5, 10, 50, 200, 1000, 5000) if each * scale < 70 or each == 0.5)
    drawn = [
        line(f"M{_LEFT_PX} 4v{FLOOR_PX - 16}h{_WIDE_PX}V4"),
        text(_LEFT_PX + _WIDE_PX / 2, 9, "front", 'text-anchor="middle" opacity=".6"', 9),
        line(f"M{_LEFT_PX} {FLOOR_PX - 5}h{bar_m * scale:.1f}", 'stroke-width="2"'),
        text(_LEFT_PX + bar_m * scale + 4, FLOOR_PX - 2, f"{bar_m:g} m", "", 9),
    ]
    for name, (x, y) in zip(things, on_paper(np.reshape([*things.values()], (-1, 2))), strict=True):
        drawn += [line(f"M{x - 3:.1f} {y - 3:.1f}h6v6h-6z"), text(x + 6, y + 3, shortened(name, 14), 'opacity=".7"', 8)]
    names = [each.name for each in take.plan.scene.figures] if take.plan.scene and take.others else [""]
    for name, motion, path in zip(names, motions, map(on_paper, paths), strict=True):
        drawn += [
            line("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in path)),
            _marker(path[-1], motion.facing[-1], '<path d="M0-7l4 10h-8z" fill="currentColor"/>'),
            _marker(
                path[0],
                motion.facing[0],
                line("M0 0v-11") + '<circle r="3.5" class="paper" fill="white" stroke="currentColor"/>',
            ),
            text(path[0, 0] + 7, path[0, 1] + 11, shortened(name, 14), 'font-weight="600"', 9),
        ]
    return svg(FLOOR_PX, "".join(drawn))
