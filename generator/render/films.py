"""Videos and contact sheets of the figures and the things."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import GifImagePlugin, Image, ImageDraw
from tqdm import tqdm

from lamogen.generator.body.motion import Motion
from lamogen.generator.render.costumes import Costume
from lamogen.generator.render.sound import RATE
from lamogen.generator.render.stage import render_frames
from lamogen.generator.scene.props import Prop

_VIDEO, _GIF = (640, 640), (360, 360)
_CELLS, _SHEET_WIDTH = 12, 1440
_CELL, _SCENE_CELL = (240, 320), (360, 300)


def _frames(figures: Sequence[Motion], props: Sequence[Prop], costume: Costume | None, size: tuple[int, int]) -> tqdm:
    pictures = render_frames(
        figures[0], range(len(figures[0])), *size, others=figures[1:], props=props, costume=costume
    )
    return tqdm(pictures, "Rendering", len(figures[0]), disable=None, leave=False)


def write_mp4(
    figures: Sequence[Motion],
    props: Sequence[Prop],
    path: Path,
    costume: Costume | None = None,
    sound: np.ndarray | None = None,
) -> None:
    """`sound` is (2, N) samples."""
    with av.open(str(path), "w", options={"movflags": "faststart"}) as video:
        stream = video.add_stream("h264", Fraction(figures[0].fps).limit_denominator(1001))
        codec = stream.codec_context
        (codec.width, codec.height), codec.pix_fmt = _VIDEO, "yuv420p"
        if sound is not None:
            audio, frame = video.add_stream("aac", RATE), av.AudioFrame.from_ndarray(sound, "fltp", "stereo")
            frame.sample_rate, frame.pts = RATE, 0
            video.mux([*audio.encode(frame), *audio.encode()])
        for picture in _frames(figures, props, costume, _VIDEO):
            video.mux(stream.encode(av.VideoFrame.from_image(picture)))
        video.mux(stream.encode())


def write_gif(figures: Sequence[Motion], props: Sequence[Prop], path: Path, costume: Costume | None = None) -> None:
    """Frame by frame, since Pillow's `save` keeps them all in memory. A GIF counts in hundredths of a second."""
    delays_ms = 10 * np.diff(np.rint(100 * np.arange(len(figures[0]) + 1) / figures[0].fps))
    with path.open("wb") as file:
        for picture, delay_ms in zip(_frames(figures, props, costume, _GIF), delays_ms.tolist(), strict=True):
            picture = picture.quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
            if not file.tell():
                file.writelines(GifImagePlugin.getheader(picture.copy(), info={"loop": 0})[0])
            file.writelines(GifImagePlugin.getdata(picture, duration=delay_ms, include_color_table=True))
        file.write(b";")


def write_sheet(figures: Sequence[Motion], props: Sequence[Prop], path: Path, costume: Costume | None = None) -> None:
    motion, (width, height) = figures[0], _SCENE_CELL if props or len(figures) > 1 else _CELL
    frames, columns = np.linspace(0, len(motion) - 1, _CELLS).round().astype(int).tolist(), _SHEET_WIDTH // width
    pictures = render_frames(motion, frames, width, height, others=figures[1:], props=props, costume=costume)
    sheet = Image.new("RGB", (_SHEET_WIDTH, _CELLS // columns * height))
    for index, (frame, picture) in enumerate(zip(frames, pictures, strict=True)):
        ImageDraw.Draw(picture).text((8, 6), f"{frame / motion.fps:.2f} s", "#333", font_size=13)
        sheet.paste(picture, (index % columns * width, index // columns * height))
    sheet.save(path)
