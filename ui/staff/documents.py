"""A take's staves with their floor plans and the legend: as one SVG, or as pages to print."""

from math import ceil

from lamogen.generator.performing.take import Take
from lamogen.ui.staff.drawing import WIDTH, printable, shortened, svg, text
from lamogen.ui.staff.floor_plans import FLOOR_PX, floor_plan
from lamogen.ui.staff.shapes import HATCH
from lamogen.ui.staff.svg import CAPTIONS_PX, LEGEND_PX, STRIP_S, captions, legend, strips

_SHEET, _PAGE, _MARGIN, _TOP = 5, 3, 24, 56
_STYLE = "@page{size:A4;margin:12mm}body{margin:0 auto;max-width:186mm}section{break-after:page}section>svg{width:100%;height:auto;max-height:250mm}"  # noqa: E501


def _staves(take: Take) -> list[tuple[float, str]]:
    """Each with what stands under it, and its height without that. The legend is the last."""
    found = []
    for index, (height, strip) in enumerate(strips(take)):
        under = captions(take.plan.bpm), floor_plan(take, index * STRIP_S, (index + 1) * STRIP_S)
        placed = zip((height, height + CAPTIONS_PX), under, strict=True)
        found.append((height, strip + "".join(f'<g transform="translate(0 {y:g})">{part}</g>' for y, part in placed)))
    return [*found, (LEGEND_PX, svg(LEGEND_PX, legend()))]


def _sheet(staves: list[tuple[float, str]], title: str, across: int) -> str:
    """From left to right, and then down."""
    floor = max(height for height, _ in staves)
    pitch = floor + CAPTIONS_PX + FLOOR_PX + _MARGIN
    width, height = _MARGIN + across * (WIDTH + _MARGIN), _TOP + ceil(len(staves) / across) * pitch
    placed = (
        f'<g transform="translate({_MARGIN + at % across * (WIDTH + _MARGIN)} {_TOP + at // across * pitch + floor - own:g})">{part}</g>'  # noqa: E501
        for at, (own, part) in enumerate(staves)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height:g}" viewBox="0 0 {width} {height:g}" '
        f'font-family="sans-serif" color="#111"><defs>{HATCH}</defs><rect width="100%" height="100%" fill="white"/>'
        f"{text(_MARGIN, 34, shortened(title, width // 9), '', 16)}{''.join(placed)}</svg>\n"
    )


def staff_svg(take: Take, title: str) -> str:
    staves = _staves(take)
    return _sheet(staves, title, min(len(staves), _SHEET))


def staff_pages(take: Take, title: str) -> str:
    """HTML that prints on A4 or Letter, three staves a page."""
    staves = _staves(take)
    pages = [staves[at : at + _PAGE] for at in range(0, len(staves), _PAGE)]
    sheets = (_sheet(own, f"{number}/{len(pages)}  {title}", _PAGE) for number, own in enumerate(pages, 1))
    head = (
        f'<!doctype html><meta charset="utf-8"><title>{printable(shortened(title, 80))}</title><style>{_STYLE}</style>'
    )
    return head + "".join(f"<section>{each}</section>" for each in sheets)
