"""A take as any file that the product writes, the staff included."""

from pathlib import Path
from typing import Any

from lamogen.agent.exports import save_take
from lamogen.generator.formats.files import Options
from lamogen.generator.home import writing
from lamogen.generator.performing.take import Take
from lamogen.tools.descriptions import plan_text
from lamogen.ui.staff.svg import section_names, staff_svg


def save(take: Take, path: Path, in_place: bool = False, **options: Any) -> list[Path]:
    """Returns the files written, as `save_take` does."""
    if path.suffix.lower() != ".svg":
        return save_take(take, path, in_place, **options)
    Options(**options).each([path])
    with writing(path) as scratch:
        staff = staff_svg(take.score, plan_text(take.plan), section_names(take.plan), take.plan.bpm)
        scratch.write_text(staff, encoding="utf-8")
    return [path]
