"""Where a scene's things and figures are, and how far apart."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Scene
from lamogen.generator.performing.scene.contacts import contacts_of
from lamogen.generator.performing.scene.holds import holds_of
from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length
from lamogen.tools.wording.aims import called
from lamogen.tools.wording.scenes import where_words

_MOVES_M = 0.05


def _way(whole: Take, scene: Scene, name: str) -> np.ndarray:
    """(T, 3) of a figure's pelvis, or of a thing's base."""
    if (who := scene.figure(name)) is not None:
        return whole.cast[who].motion.root
    if not (prop := next((each for each in props_of(whole) if each.name == name), None)):
        raise UserError(f"The scene has no {name[:40]!r}. It has: {', '.join(scene.names)}.")
    return np.broadcast_to(prop.places, whole.motion.root.shape)


def _place(whole: Take, scene: Scene, name: str, frame: int) -> str:
    left_m, up_m, ahead_m = _way(whole, scene, name)[frame]
    for figure, take in zip(scene.figures, whole.cast, strict=True):
        for hold in holds_of(scene, figure.name, list(contacts_of(take.plan, take.guide))):
            if hold.thing.name == name and not (hold.left if frame else hold.taken):
                return f"held by {called(figure.name, scene) if len(scene.figures) > 1 else 'the figure'}"
    return where_words(left_m, ahead_m) + f", {up_m:.2f} m up" * bool(scene.thing(name) and up_m > _MOVES_M)


def places(whole: Take, names: Sequence[str]) -> Iterator[str]:
    """Of one, where it is. Of more, how far their middles are apart over the floor."""
    scene = whole.plan.scene or Scene()
    for one, other in combinations(names, 2):
        gaps = length((_way(whole, scene, one) - _way(whole, scene, other))[:, ::2])
        said = f"{called(one, scene)} and {called(other, scene)} are {gaps[0]:.2f} m apart"
        nearest = f"come nearest at {gaps.argmin() / whole.motion.fps:.1f} s, at {gaps.min():.2f} m"
        yield said + f" at first, {nearest}, and end {gaps[-1]:.2f} m apart" * bool(np.ptp(gaps) > _MOVES_M)
    for name in names if len(names) == 1 else ():
        first, last = (_place(whole, scene, name, frame) for frame in (0, -1))
        yield f"{called(name, scene)} " + (f"stays {first}" if first == last else f"starts {first}, and ends {last}")
