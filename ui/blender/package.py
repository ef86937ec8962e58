"""The add-on as a zip that Blender installs."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile


def add_on_zip() -> bytes:
    with ZipFile(whole := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path in sorted(filter(Path.is_file, Path(__file__).with_name("add_on").iterdir())):
            archive.writestr(f"lamogen_chat/{path.name}", path.read_bytes())
    return whole.getvalue()
