"""A motion at another frame rate, with its contacts solved at that rate."""

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS, pair
from lamogen.generator.signals import ease_through
from lamogen.generator.solver.goals import CLOSE, EXACT, Place
from lamogen.generator.solver.solver import solved

_FEET = [*pair("ankle"), *pair("foot")]
_NEAR_LEGS, _STILL_M_S = 0.15, 0.5


def at_rate(motion: Motion, fps: float) -> Motion:
    """Curves through the joints' rotations let a planted foot wander between frames, so each is held to its own way."""
    made, (source, frames) = motion.resampled(fps), motion.frames_at(fps)
    if fps == motion.fps or (frames == frames.round()).all():
        return made
    known = source.positions[:, _FEET].reshape(len(source), -1)
    places = ease_through(frames, np.arange(len(source)), known).reshape(len(frames), -1, 3)
    speeds = np.linalg.norm(np.gradient(places, axis=0), axis=2).reshape(-1, 2, 2) * fps
    stillest = np.where(np.diff(speeds, axis=1) < 0, [[CLOSE], [EXACT]], [[EXACT], [CLOSE]])
    near = np.clip(1 - made.sole_heights / (_NEAR_LEGS * motion.skeleton.leg_m), 0, 1)
    near = np.maximum(near, 1 - speeds.min(1) / _STILL_M_S)  # A foot may stand on a thing.
    places = made.positions[:, _FEET] + np.tile(np.minimum(2 * near, 1), 2)[..., None] * (
        places - made.positions[:, _FEET]
    )
    freedom = np.zeros(made.rotations.shape[:2])
    freedom[:, [0, *np.ravel(LEGS)]] = 1
    return solved(made, [Place(stillest.reshape(-1, 4), _FEET, places)], freedom)
