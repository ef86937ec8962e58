"""How a door swings. It opens away from whoever pushes it, with the hand at first and then by itself."""

import numpy as np

from lamogen.generator.performing.scene.contacts import Contact
from lamogen.generator.rotations import rotate, yaw
from lamogen.generator.scene.things import Thing
from lamogen.generator.signals import ease_through

_PUSHED_RAD, _OPEN_RAD, _SWING_S = np.radians(13), np.radians(100), 1.1


def hinge_of(door: Thing) -> np.ndarray:
    """In its own axes."""
    return np.array([-np.copysign(door.size[0] / 2, door.handle[0]), 0, 0])


def swing_rad(door: Thing, contact: Contact, frames: int, fps: float) -> np.ndarray:
    assert contact.section.fit and contact.section.fit.point
    away = np.sign(door.own(np.array(contact.section.fit.point))[2] * door.handle[0])
    latched = (2 * contact.first + contact.last) / 3
    keys = np.array([-1, latched, contact.last + 0.01, contact.last + _SWING_S * fps, frames + _SWING_S * fps + 1])
    angles = np.array([[0, 0, _PUSHED_RAD, _OPEN_RAD, _OPEN_RAD]]).T
    return away * ease_through(np.arange(frames), keys, angles)[:, 0]


def swung(door: Thing, points: np.ndarray, swing: np.ndarray) -> np.ndarray:
    """(T, 3) where a point of the world that is on the shut leaf goes."""
    return rotate(door.turn, rotate(yaw(swing), door.own(points) - hinge_of(door)) + hinge_of(door)) + door.place
