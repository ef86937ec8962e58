"""The shapes of Labanotation as SVG, each drawn into a box.

Ink is `currentColor`, and what is left white has the class "paper", so that a page can theme both.
"""

from math import atan2, cos, sin
from typing import NamedTuple

from lamogen.generator.labanlite.model.meanings import Cell
from lamogen.ui.staff.drawing import line

HATCH = (
    '<pattern id="hatch" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">'
    '<rect class="paper" width="4" height="4" fill="white"/>'
    '<rect width="1.2" height="4" fill="currentColor"/></pattern>'
)
"""The shading of the high level. A document that holds shapes needs it once."""

_FILLS = {1: 'fill="url(#hatch)"', 0: 'class="paper" fill="white"', -1: 'fill="currentColor"'}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def _polygon(box: Box, corners: list[tuple[float, float]], level: int) -> str:
    """`corners` run from (0, 0), the top left of the box, to (1, 1)."""
    points = " ".join(f"{box.x + u * box.width:.1f},{box.y + v * box.height:.1f}" for u, v in corners)
    return f'<polygon points="{points}" {_FILLS[level]} stroke="currentColor" stroke-linejoin="round"/>'


def _circle(x: float, y: float, radius: float, level: int) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {_FILLS[level]} stroke="currentColor"/>'


def direction(box: Box, cell: Cell, left_side: bool = False) -> str:
    """Its outline is the direction, its shading the level and its length the time.

    The indicator of forward and backward stands on the side nearer the staff's centre line.
    """
    left, level, forward = cell
    tip = min(0.42, 0.7 * box.width / box.height)
    corners: list[tuple[float, float]] = [(0, 0), (1, 0), (1, 1), (0, 1)]
    dot_u, dot_v = 0.5, 0.5 + abs(forward) * tip / 2
    if left and forward:
        corners = [(0, tip), (1, 0), (1, 1), (0, 1)]
    elif left:
        corners, dot_u = [(0, 0), (1, 0.5), (0, 1)], 0.36
    elif forward:
        corners = [(0, 0), (0.45, 0), (0.45, tip), (1, tip), (1, 1), (0, 1)]
    mirror = left > 0 if left else left_side
    *corners, (dot_u, dot_v) = (
        (1 - u if mirror else u, 1 - v if forward < 0 else v) for u, v in [*corners, (dot_u, dot_v)]
    )
    dot = _circle(box.x + dot_u * box.width, box.y + dot_v * box.height, 1.3, -1) if level == 0 else ""
    return _polygon(box, corners, level) + dot


def hold(box: Box) -> str:
    """It stands where the hold begins."""
    return _circle(box.x + box.width / 2, box.y + box.height - 6, 3.5, 0)


def pin(box: Box, cell: Cell) -> str:
    """A small displacement. It points the way, forward being up; its head is white, a bar or black by level."""
    left, level, forward = cell
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if not left and not forward:
        return f'<path d="M{x - 6:.1f} {y:.1f}h12" stroke="currentColor"/>' + _circle(x, y, 2.4, min(level, 0))
    angle = atan2(-forward, -left)
    dx, dy = 5 * cos(angle), 5 * sin(angle)
    bar = "" if level else f"M{x - dx - 0.7 * dy:.1f} {y - dy + 0.7 * dx:.1f}l{1.4 * dy:.1f} {-1.4 * dx:.1f}"
    shaft = f'<path d="M{x - dx:.1f} {y - dy:.1f}l{2.3 * dx:.1f} {2.3 * dy:.1f}{bar}" stroke="currentColor"/>'
    return shaft + (_circle(x - dx, y - dy, 2.4, min(level, 0)) if level else "")


def turn(box: Box, turn_left_deg: float) -> str:
    """Its upper point shows the way round, and the pin in it where the front ends up."""
    tip = min(0.3, 0.7 * box.width / box.height)
    corners = [(0, tip), (1, 0), (1, 1 - tip), (0, 1)]
    outline = _polygon(box, [(1 - u if turn_left_deg > 0 else u, v) for u, v in corners], 0)
    eighth = round(turn_left_deg / 45) % 8
    left, forward = (0, 1, 1, 1, 0, -1, -1, -1)[eighth], (1, 1, 0, -1, -1, -1, 0, 1)[eighth]
    return outline + (pin(box, (left, -1, forward)) if box.height > box.width else "")


def circle(box: Box, turn_left_deg: float) -> str:
    """A circular path. Its two strokes slant up towards the way round."""
    x, rise = box.x + box.width / 2, 4 if turn_left_deg < 0 else -4
    top, bottom = box.y + 4, box.y + box.height - 4
    strokes = "".join(f"M{x - 7:.1f} {y + rise:.1f}l14 {-2 * rise}" for y in (top, bottom))
    return line(f"M{x:.1f} {top:.1f}V{bottom:.1f}{strokes}")


def leans(box: Box) -> str:
    """The angular bow of a support, where the weight comes onto a hand."""
    return line(f"M{box.x + 1:.1f} {box.y + box.height - 8:.1f}l3 6h{box.width - 8:.1f}l3 -6")


def bent(box: Box, degree: int) -> str:
    """A cross for a limb that is bent, and a double one for one that is folded."""
    x, y = box.x + box.width / 2 - 3 - 1.5 * (degree - 1), box.y + box.height - 7
    return line("".join(f"M{x + 3 * k:.1f} {y:.1f}l6 6m0 -6l-6 6" for k in range(degree)))


def bearer(box: Box, part: str, left_side: bool) -> str:
    """The sign of a knee, the pelvis, the whole trunk or a hand."""
    x, y, way = box.x + box.width / 2, box.y + box.height - 5.5, -1 if left_side else 1
    if part == "seat":
        return _circle(x, y, 3.5, -1)
    if part == "trunk":
        return line(f"M{x - 4:.1f} {y - 5.5:.1f}h8v11h-8z") + _circle(x, y - 2.5, 1.8, 0) + _circle(x, y + 2.5, 1.8, -1)
    ticks = ((-1.5, 0), (1.5, 0)) if part == "knee" else ((-4, -2), (-1.5, -2), (1, -2), (3.5, -2))
    return line(f"M{x:.1f} {y - 5:.1f}v10" + "".join(f"M{x:.1f} {y + at:.1f}l{5 * way} {up}" for at, up in ticks))
