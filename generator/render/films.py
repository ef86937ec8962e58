"""Videos and contact sheets of the figure."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import GifImagePlugin, Image, ImageDraw
from tqdm import tqdm

from lamogen.generator.body.motion import Motion
from lamogen.generator.render.stage import render_frames

_VIDEO, _GIF, _CELL = (640, 640), (360, 360), (240, 320)
_COLUMNS, _ROWS = 6, 2


def _frames(motion: Motion, size: tuple[int, int]) -> tqdm:
    return tqdm(render_frames(motion, range(len(motion)), *size), "Rendering", len(motion), disable=None, leave=False)


def write_mp4(motion: Motion, path: Path) -> None:
    with av.open(str(path), "w", options={"movflags": "faststart"}) as video:
        stream = video.add_stream("h264", Fraction(motion.fps).limit_denominator(1001))
        (stream.width, stream.height), stream.pix_fmt = _VIDEO, "yuv420p"
        for picture in _frames(motion, _VIDEO):
            video.mux(stream.encode(av.VideoFrame.from_image(picture)))
        video.mux(stream.encode())


def write_gif(motion: Motion, path: Path) -> None:
    """Frame by frame, since Pillow's `save` keeps them all in memory. A GIF counts in hundredths of a second."""
    delays_ms = 10 * np.diff(np.rint(100 * np.arange(len(motion) + 1) / motion.fps))
    with path.open("wb") as file:
        for picture, delay_ms in zip(_frames(motion, _GIF), delays_ms.tolist(), strict=True):
            picture = picture.quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
            if not file.tell():
                file.writelines(GifImagePlugin.getheader(picture.copy(), info={"loop": 0})[0])
            file.writelines(GifImagePlugin.getdata(picture, duration=delay_ms, include_color_table=True))
        file.write(b";")


def write_sheet(motion: Motion, path: Path) -> None:
    frames = np.linspace(0, len(motion) - 1, _COLUMNS * _ROWS).round().astype(int).tolist()
    sheet = Image.new("RGB", (_COLUMNS * _CELL[0], _ROWS * _CELL[1]))
    for index, (frame, picture) in enumerate(zip(frames, render_frames(motion, frames, *_CELL), strict=True)):
        ImageDraw.Draw(picture).text((8, 6), f"{frame / motion.fps:.2f} s", "#333", font_size=13)
        sheet.paste(picture, (index % _COLUMNS * _CELL[0], index // _COLUMNS * _CELL[1]))
    sheet.save(path)
