"""A gait along a shape, as the sections that trace it."""

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Section
from lamogen.tools.arguments import Shape
from lamogen.tools.traits import travels

_CORNERS = {"triangle": 3, "square": 4, "pentagon": 5, "hexagon": 6, "octagon": 8}
_SIDE_M = 2.0
_ZIGZAG_DEG = (40, -80, 80, -80, 40)


def along(shape: Shape, leg: Section, turn: Section) -> list[Section]:
    """For a polygon or a way there and back, what the leg pins is each side's; for a curve it is the whole's.

    The sign of the leg's own turn says which way round to go.
    """
    if not travels(leg.action):
        raise UserError(f"'{leg.name}' does not travel, so it cannot follow a path.")
    way = -1 if (leg.turn_deg or 0) < 0 else 1
    if shape == "circle":
        return [replace(leg, turn_deg=leg.turn_deg or 360.0)]
    if shape in ("eight", "zigzag"):
        turns = (360, -360) if shape == "eight" else _ZIGZAG_DEG
        ends = [round(leg.count * k / len(turns)) for k in range(len(turns) + 1)] if leg.count else []
        return [
            replace(
                leg,
                turn_deg=float(way * degrees),
                count=max(ends[k + 1] - ends[k], 1)
                if ends
                else None
                if leg.distance_m or leg.duration_s or leg.beats
                else count,
                distance_m=leg.distance_m and leg.distance_m / len(turns),
                duration_s=leg.duration_s and leg.duration_s / len(turns),
                beats=leg.beats and leg.beats / len(turns),
                on_beat=None if k else leg.on_beat,
            )
            for k, degrees in enumerate(turns)
            for count in [None if shape == "eight" else 2]
        ]
    corners = _CORNERS.get(shape, 2)
    sized = leg.count or leg.distance_m or leg.duration_s or leg.beats or corners == 2
    side = replace(leg, turn_deg=None, distance_m=leg.distance_m if sized else _SIDE_M)
    corner = replace(turn, turn_deg=way * 360 / corners, direction="left" if way > 0 else "right", speed=leg.speed)
    return [side, *[corner, replace(side, on_beat=None)] * (corners - 1)]
