"""The staff, read from the bottom up: as strips to stack, with its captions and its legend."""

from collections.abc import Iterator, Mapping
from math import ceil

from lamogen.generator.labanlite.layout.music.timing import PHRASE_COUNTS
from lamogen.generator.labanlite.model.plan import Score
from lamogen.generator.performing.take import Take
from lamogen.ui.staff import shapes
from lamogen.ui.staff.drawing import WIDTH, line, shortened, svg, text
from lamogen.ui.staff.notation import signs_of
from lamogen.ui.staff.shapes import Box
from lamogen.ui.staff.signs import OPENING_S, Sign

PX_PER_S = 128
STRIP_S = 6
FOOT_PX = 38
"""What the first strip has below time 0: the starting position."""
HEAD_PX = 14

_BAR_COUNTS = 4
_COLUMN = 20
_CENTRE = 128
# Each column's left edge, in columns from the centre line, and its caption.
_COLUMNS = {
    "left_hand": (-4.55, ""),
    "left_arm": (-3.85, "Arm"),
    "body": (-2.95, "Body"),
    "left_leg": (-2, "Leg"),
    "left_support": (-1, "Left"),
    "right_support": (0, "Right"),
    "right_leg": (1, "Leg"),
    "right_arm": (2.85, "Arm"),
    "right_hand": (3.55, ""),
    "head": (4.35, "Head"),
    "turn": (5.35, "Path"),
}
CAPTIONS_PX = 36
LEGEND_PX = 404
_PRESIGN_PX, _LEAST_PX, _BESIDE_PX = 11, 8, 7


def _upright(x: float, y: float, words: str, attributes: str = "", size: int = 10) -> str:
    return text(x, y, words, f'transform="rotate(-90 {x:.1f} {y:.1f})" {attributes}', size)


def _uncut(time_s: float, start_s: float, half_px: float) -> float:
    """The y of a label's middle, moved as far as keeps all of it in the strip that starts at `start_s`."""
    low = -start_s * PX_PER_S - half_px if start_s else 0
    return max(min(-time_s * PX_PER_S, low), half_px - (start_s + STRIP_S) * PX_PER_S)


def _direction(box: Box, sign: Sign) -> str:
    """Its pre-sign stands under it, or smaller beside it where it is too brief for both."""
    left_side = box.x < _CENTRE
    if not sign.bend and sign.bearer == "foot":
        return shapes.direction(box, sign.cell, left_side)

    def presign(box: Box) -> str:
        return shapes.bent(box, sign.bend) if sign.bend else shapes.bearer(box, sign.bearer, left_side)

    if box.height >= _PRESIGN_PX + _LEAST_PX:
        return shapes.direction(box._replace(height=box.height - _PRESIGN_PX), sign.cell, left_side) + presign(box)
    narrow = box._replace(x=box.x + _BESIDE_PX * left_side, width=box.width - _BESIDE_PX)
    x, y = box.x + (2 if left_side else box.width - 2), box.y + box.height / 2
    small = f'<g transform="translate({x:.1f} {y:.1f}) scale(.7)">{presign(Box(0, 4.5, 0, 0))}</g>'
    return shapes.direction(narrow, sign.cell, left_side) + small


def _degrees(sign: Sign, start_s: float) -> str:
    """Along the outer side of a turn."""
    y = _uncut((sign.start_s + sign.end_s) / 2, start_s, 11)
    return _upright(WIDTH - 1, y, f"{abs(sign.turn_left_deg):.0f}°", 'text-anchor="middle"', 9)


def _sign(sign: Sign) -> str:
    """Time 0 is at y = 0, and later is higher."""
    drop = 5 * (sign.start_s < 0)
    height = max(3.0, (sign.end_s - sign.start_s) * PX_PER_S - 2)
    box = Box(_CENTRE + _COLUMN * _COLUMNS[sign.column][0] + 2, drop - sign.end_s * PX_PER_S + 1, _COLUMN - 4, height)
    if sign.shape == "direction":
        drawn = _direction(box, sign)
    elif sign.shape in ("turn", "circle"):
        drawn = getattr(shapes, sign.shape)(box, sign.turn_left_deg)
    else:
        drawn = shapes.pin(box, sign.cell) if sign.shape == "pin" else getattr(shapes, sign.shape)(box)
    source = f' data-event="{sign.source[0]}:{sign.source[1]}"' if sign.source else ""
    return f'<g class="sign" data-shape="{sign.shape}" data-column="{sign.column}"{source}>{drawn}</g>'


def _seconds(start_s: float, end_s: float) -> Iterator[str]:
    for second in range(round(start_s), int(end_s) + 1):
        yield line(f"M40 {-second * PX_PER_S}H{WIDTH - 6}", 'stroke-opacity=".16"')
        if second > start_s or not second:
            yield text(36, _uncut(second, start_s, 6) + 3.5, f"{second}", 'text-anchor="end" opacity=".65"')


def _counts(start_s: float, end_s: float, bpm: float) -> Iterator[str]:
    """A tick across the centre line on each count, and a bar line on every fourth. They are numbered in eights."""
    beat_s = 60 / bpm
    for count in range(max(int(start_s / beat_s), 1), int(end_s / beat_s + 1e-6) + 1):
        y, bar, number = -count * beat_s * PX_PER_S, count % _BAR_COUNTS == 0, (count - 1) % PHRASE_COUNTS + 1
        yield line(f"M40 {y:.1f}H{WIDTH - 6}", 'class="bar" stroke-opacity=".6"' if bar else 'stroke-opacity=".1"')
        yield line(f"M{_CENTRE - 4} {y:.1f}h8")
        if count * beat_s > start_s + 1e-6 and (bar or beat_s * PX_PER_S > 12):
            weight = 'font-weight="600"' if bar else 'opacity=".65"'
            yield text(36, _uncut(count * beat_s, start_s, 6) + 3.5, f"{number}", f'text-anchor="end" {weight}')


def _frame(score: Score, start_s: float, end_s: float, names: Mapping[str, str], bpm: float | None) -> str:
    """The three lines, the seconds or the counts, the double lines at both ends, and the sections' names."""
    left, span, end = _CENTRE - 2 * _COLUMN, 4 * _COLUMN, -score.duration_s * PX_PER_S
    top, bottom = max(-end_s * PX_PER_S, end - 4), -start_s * PX_PER_S if start_s else OPENING_S * PX_PER_S + 7
    drawn = [line("".join(f"M{left + k * span / 2:g} {bottom:.1f}V{top:.1f}" for k in range(3)))]
    drawn.append(line("".join(f"M{left} {y:.1f}h{span}" for y in (0, 4, OPENING_S * PX_PER_S + 7, end, end - 4))))
    last_s = min(end_s, score.duration_s)
    drawn += _counts(start_s, last_s, bpm) if bpm else _seconds(start_s, last_s)
    for key, name in names.items():
        part = score.spans[key]
        if part.start_s < end_s and part.end_s > start_s:
            low, room = -part.start_s * PX_PER_S, (part.end_s - part.start_s) * PX_PER_S
            drawn.append(line(f"M15 {low - 2:.1f}v{4 - room:.1f}", 'stroke-opacity=".35"'))
            from_s, to_s = max(part.start_s, start_s), min(part.end_s, end_s)
            label = shortened(name, int((to_s - from_s) * PX_PER_S / 6.5))
            drawn.append(_upright(11, -from_s * PX_PER_S - 3, label, 'font-weight="600"'))
    return "".join(drawn)


def strips(take: Take) -> list[tuple[float, str]]:
    """The staff cut every `STRIP_S` seconds, earliest first: each strip's height and SVG element."""
    score, names, bpm = take.score, {each.id: each.name for each in take.plan.sections}, take.plan.bpm
    count = max(1, ceil(score.duration_s / STRIP_S - 1e-6))
    drawn: list[list[str]] = [[] for _ in range(count)]
    for sign in signs_of(take):
        shape = _sign(sign)
        for strip in drawn[max(0, int(sign.start_s // STRIP_S)) : int(sign.end_s // STRIP_S) + 1]:
            strip.append(shape)
        if sign.column == "turn":
            index = min(int((sign.start_s + sign.end_s) / 2 // STRIP_S), count - 1)
            drawn[index].append(_degrees(sign, index * STRIP_S))
    cut: list[tuple[float, str]] = []
    for index, strip in enumerate(drawn):
        start_s, end_s = index * STRIP_S, (index + 1) * STRIP_S
        top = -end_s * PX_PER_S if index + 1 < count else -ceil(score.duration_s * PX_PER_S) - HEAD_PX
        height = -start_s * PX_PER_S + FOOT_PX * (index == 0) - top
        cut.append((height, svg(height, _frame(score, start_s, -top / PX_PER_S, names, bpm) + "".join(strip), top)))
    return cut


def captions(bpm: float | None = None) -> str:
    """What each column is for, to stand under the staff."""
    words = [
        _upright(_CENTRE + _COLUMN * (edge + 0.68), 4, caption, 'text-anchor="end" opacity=".7"')
        for edge, caption in _COLUMNS.values()
    ]
    units = enumerate((f"{bpm:.4g}", "bpm") if bpm else ("s",))
    words += (text(36, 14 + 11 * row, unit, 'text-anchor="end" opacity=".65"') for row, unit in units)
    return svg(CAPTIONS_PX, "".join(words))


def legend() -> str:
    def row(y: int, title: str, *entries: tuple[str, str]) -> str:
        cells = (
            f'<g transform="translate({30 + 51 * k} {y + 8})">{shape}{text(0, 38, label, centred, 9)}</g>'
            for k, (shape, label) in enumerate(entries)
        )
        return text(10, y, title, 'font-weight="600"') + "".join(cells)

    box, centred = Box(-8, 0, 16, 26), 'text-anchor="middle"'
    ways = {"place": (0, 0), "forward": (0, 1), "backward": (0, -1), "side": (-1, 0), "diagonal": (-1, 1)}
    levels = {"high": 1, "middle": 0, "low": -1}
    notes = (
        "Read from the bottom up. Length is time.",
        "Weight is written beside the centre line;",
        "a gap on both sides is a jump.",
    )
    return svg(
        LEGEND_PX,
        row(16, "Direction", *((shapes.direction(box, (x, 0, z)), way) for way, (x, z) in ways.items()))
        + row(84, "Level", *((shapes.direction(box, (0, y, 0)), level) for level, y in levels.items()))
        + row(
            152,
            "Other signs",
            (shapes.hold(box._replace(height=19)), "hold"),
            (shapes.turn(box, 90), "turn left"),
            (shapes.turn(box, -90), "turn right"),
            (shapes.pin(box, (0, -1, 1)), "small move"),
            (shapes.circle(box, -90), "circle right"),
        )
        + row(
            220,
            "Before a direction",
            *((shapes.bent(box._replace(height=19), degree), name) for degree, name in ((1, "bent"), (2, "folded"))),
            (shapes.leans(box._replace(height=19)), "on a hand"),
        )
        + row(
            288,
            "The weight is on",
            *(
                (shapes.bearer(box._replace(height=19), part, False), part)
                for part in ("knee", "seat", "trunk", "hand")
            ),
        )
        + "".join(text(10, 360 + 15 * k, note, 'opacity=".7"') for k, note in enumerate(notes)),
    )
