"""A take as any file that the product writes, the staff included."""

from pathlib import Path
from typing import Any

from lamogen.agent.exports import save_take
from lamogen.generator.formats.files import Options
from lamogen.generator.home import writing
from lamogen.generator.performing.take import Take
from lamogen.tools.descriptions import plan_text
from lamogen.ui.staff.documents import staff_pages, staff_svg

STAVES = {".svg": staff_svg, ".html": staff_pages}


def save(take: Take, path: Path, in_place: bool = False, **options: Any) -> list[Path]:
    """Returns the files written, as `save_take` does."""
    if not (write := STAVES.get(path.suffix.lower())):
        return save_take(take, path, in_place, **options)
    Options(**options).each([path])
    with writing(path) as scratch:
        scratch.write_text(write(take, plan_text(take.plan)), encoding="utf-8")
    return [path]
