"""The skinned figures and the things on a lit floor, drawn by pyrender: on Linux, through EGL."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from PIL import Image

from lamogen.generator.body.motion import Motion
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import job
from lamogen.generator.render.camera import FIELD_OF_VIEW, hiding, shot_of
from lamogen.generator.render.colours import SEEN_THROUGH, linear
from lamogen.generator.render.costumes import USUAL_HEIGHT_M, Costume, mannequin_costume
from lamogen.generator.render.meshes import mesh_of
from lamogen.generator.rotations import from_rotvec, yaw
from lamogen.generator.scene.props import Prop

_ADVICE = {
    "linux": "Rendering needs EGL. On Debian or Ubuntu: sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri libgl1 "
    "libglu1-mesa. Elsewhere, install Mesa's EGL, GL and GLU.",
    "darwin": "Rendering on macOS needs a desktop session and the main thread: run `lamogen generate` in Terminal.",
    "win32": "Rendering on Windows needs a desktop session with OpenGL 3.3. Update the graphics driver.",
}
_FLOOR_COLOURS = ((0.8, 0.79, 0.76), (0.7, 0.69, 0.66))
_SKY = (0.93, 0.93, 0.92)
_TILE_M, _FLOOR_TILES, _TEXELS = 0.5, 40, 1024
_SHADOW, _SHADOW_M = (0.4, 0.4, 0.4), 0.003
_SUN = np.array([0.25, 1.0, 0.45])


def render_frames(
    motion: Motion,
    frames: Sequence[int],
    width: int,
    height: int,
    view_deg: float | None = None,
    others: Sequence[Motion] = (),
    props: Sequence[Prop] = (),
    costume: Costume | None = None,
) -> Iterator[Image.Image]:
    """A picture of each of `frames`, from a camera that follows the action. `costume` is the first figure's."""
    from trimesh import Trimesh

    job().render()
    figures, clock = [motion, *others], np.array(frames, int)
    costumes = [costume if costume and not at else mannequin_costume(own, at) for at, own in enumerate(figures)]
    shot = shot_of(figures, props, clock, width / height, view_deg, max(costumes[0].height_m / USUAL_HEIGHT_M, 1))
    eyes, sun = shot.eyes, shot.facing @ _SUN
    hidden = hiding(figures, props, clock, eyes)
    pyrender, renderer = _renderer(width, height)

    def mesh(
        vertices: np.ndarray,
        normals: np.ndarray | None,
        faces: np.ndarray,
        colour: Sequence[float],
        opacity: float = 1.0,
        uvs: np.ndarray | None = None,
        texture: Any = None,
    ) -> Any:
        material = pyrender.MetallicRoughnessMaterial(
            baseColorFactor=[*colour, opacity],
            baseColorTexture=texture,
            metallicFactor=0.0,
            roughnessFactor=0.75,
            alphaMode="OPAQUE" if opacity == 1 else "BLEND",
        )
        normals = Trimesh(vertices, faces, process=False).vertex_normals if normals is None else normals
        return pyrender.Mesh([pyrender.Primitive(vertices, normals, texcoord_0=uvs, indices=faces, material=material)])

    def shadow(vertices: np.ndarray, faces: np.ndarray) -> Any:
        """Flattened along the sunlight: a sharper shadow than a shadow map's, at a fraction of the cost."""
        flat = vertices - np.outer(vertices[:, 1], sun) + (0, _SHADOW_M, 0)
        return mesh(flat, np.tile([0.0, 1, 0], (len(flat), 1)), faces, _SHADOW)

    scene = pyrender.Scene(bg_color=[*_SKY, 1.0], ambient_light=[0.3] * 3)
    lens = scene.add(pyrender.PerspectiveCamera(FIELD_OF_VIEW, znear=0.5, zfar=60 + shot.distances_m.max(initial=0)))
    for pitch, turn, intensity in ((-50.0, 30.0, 2.2), (-10.0, -70.0, 0.7), (-25.0, 170.0, 0.6)):
        aim = shot.facing @ yaw(np.radians(turn)) @ from_rotvec(np.radians([pitch, 0, 0]))
        scene.add(pyrender.DirectionalLight(intensity=intensity), pose=_pose(aim, np.zeros(3)))
    floor = scene.add(
        pyrender.Mesh([mesh(*_tiles(parity), colour).primitives[0] for parity, colour in enumerate(_FLOOR_COLOURS)])
    )
    shapes, pictures = [mesh_of(prop) for prop in props], {piece.picture for each in costumes for piece in each.pieces}
    textures = {own: pyrender.Texture(source=_pixels(own), source_channels="RGBA") for own in pictures if own}
    try:
        for row, frame in enumerate(frames):
            job().go_on()
            nodes = []
            for own in costumes:
                for piece, (vertices, normals) in zip(own.pieces, own.posed(frame), strict=True):
                    painted = (
                        (piece.uvs * (1, -1) + (0, 1), textures[piece.picture])
                        if piece.picture and piece.uvs is not None
                        else ()
                    )
                    nodes.append(scene.add(mesh(vertices, normals, piece.faces, piece.colour, 1.0, *painted)))
                    nodes.append(scene.add(shadow(vertices, piece.faces)))
            for prop, (vertices, normals, faces), hides in zip(props, shapes, hidden[row], strict=True):
                (place,), (turn,) = prop.at(clock[row : row + 1])
                vertices, opacity = vertices @ turn.T + place, SEEN_THROUGH if hides else 1.0
                nodes.append(scene.add(mesh(vertices, normals @ turn.T, faces, linear(prop.colour), opacity)))
                nodes.append(scene.add(shadow(vertices, faces)))
            scene.set_pose(lens, _pose(shot.turn, eyes[row]))
            tile = np.rint(shot.focus[row] * (1, 0, 1) / (2 * _TILE_M))
            scene.set_pose(floor, _pose(np.eye(3), 2 * _TILE_M * tile))
            picture, _ = renderer.render(scene)
            yield Image.fromarray(picture)
            for node in nodes:
                scene.remove_node(node)
    finally:
        renderer.delete()


def _pixels(picture: bytes) -> np.ndarray:
    opened = Image.open(io.BytesIO(picture)).convert("RGBA")
    opened.thumbnail((_TEXELS, _TEXELS))
    return np.array(opened)


def _renderer(width: int, height: int) -> tuple[Any, Any]:
    if sys.platform == "linux":
        os.environ.setdefault("PYOPENGL_PLATFORM", "egl")
    vars(np).setdefault("infty", np.inf)  # pyrender still uses this name, which NumPy 2 dropped.
    try:
        import pyrender

        return pyrender, pyrender.OffscreenRenderer(width, height)
    except Exception as error:  # Each missing library fails with an error of its own kind.
        raise UserError(_ADVICE.get(sys.platform, "Rendering needs OpenGL 3.3.")) from error


def _pose(turn: np.ndarray, place: np.ndarray) -> np.ndarray:
    return np.block([[turn, place[:, None]], [np.array([0, 0, 0, 1.0])]])


def _tiles(parity: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Vertices, normals and faces of the chequered floor's light or dark squares."""
    span = range(-_FLOOR_TILES, _FLOOR_TILES)
    cells = np.array([(x, 0, z) for x in span for z in span if (x + z) % 2 == parity])
    vertices = _TILE_M * (cells[:, None] + np.array([(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 0)])).reshape(-1, 3)
    faces = 4 * np.arange(len(cells))[:, None, None] + np.array([(0, 1, 2), (0, 2, 3)])
    return vertices, np.tile([0.0, 1, 0], (len(vertices), 1)), faces.reshape(-1, 3)
