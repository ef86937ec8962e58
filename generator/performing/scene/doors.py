"""How a door swings. It opens away from whoever pushes it, with the hand at first and then by itself."""

from collections.abc import Iterable

import numpy as np

from lamogen.generator.performing.scene.contacts import Contact
from lamogen.generator.rotations import rotate, yaw
from lamogen.generator.scene.things import Thing
from lamogen.generator.signals import ease_through

OPEN_RAD = np.radians(100)
_PUSHED_RAD, _SWING_S = np.radians(13), 1.1


def hinge_of(door: Thing) -> np.ndarray:
    """In its own axes."""
    return np.array([-np.copysign(door.size[0] / 2, door.handle[0]), 0, 0])


def opens_to(door: Thing, point: np.ndarray) -> float:
    """The sign of its swing, if it is pushed at a point of the world, or stands open with its handle there."""
    return float(np.sign(door.own(point)[2] * door.handle[0]))


def turned_rad(door: Thing, contacts: Iterable[Contact], frames: int, fps: float) -> np.ndarray:
    """(T,) by how much some openings and closings have swung it."""
    turned = np.zeros(frames)
    for contact in contacts:
        assert contact.section.fit and contact.section.fit.point
        latched, swing = (2 * contact.first + contact.last) / 3, _SWING_S * fps
        keys = np.array([-1, latched, contact.last + 0.01, contact.last + swing, frames + swing + 1])
        angles = ease_through(np.arange(frames), keys, np.array([[0, 0, _PUSHED_RAD, OPEN_RAD, OPEN_RAD]]).T)
        turned += opens_to(door, np.array(contact.section.fit.point)) * angles[:, 0]
    return turned


def swung(door: Thing, points: np.ndarray, swing: np.ndarray) -> np.ndarray:
    """(T, 3) where a point of the world that is on its leaf goes."""
    return rotate(door.turn, rotate(yaw(swing), door.own(points) - hinge_of(door)) + hinge_of(door)) + door.place
