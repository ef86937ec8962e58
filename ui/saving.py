"""A take as any file that the product writes, the staff included."""

from pathlib import Path
from typing import Any

from lamogen.agent.exports import save_take
from lamogen.generator.formats.files import Options
from lamogen.generator.home import writing
from lamogen.generator.performing.performance import Performance
from lamogen.tools.describing import plan_text
from lamogen.ui.staff.drawing import section_names, staff_svg


def save(take: Performance, path: Path, **options: Any) -> None:
    if path.suffix.lower() != ".svg":
        return save_take(take, path, **options)
    Options(**options).each([path])
    with writing(path) as scratch:
        scratch.write_text(staff_svg(take.score, plan_text(take.plan), section_names(take.plan)), encoding="utf-8")
    return None
