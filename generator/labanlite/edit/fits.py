"""Making a phrase last, turn and head exactly as asked."""

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import warped
from lamogen.generator.labanlite.model.plan import FEET, Phrase, Pose
from lamogen.generator.labanlite.model.routes import distances_m, flights, rerouted, route_of, with_corners

OWN_TURN_DEG = 30
"""An action that turns further than this is a turn; less is drift."""
_CURVE_S = 0.25


def time_map(phrase: Phrase, pose: Pose, duration_s: float) -> tuple[np.ndarray, np.ndarray]:
    """Old and new times for `warped`. Gravity sets a flight's length: slowing leaves it, and haste makes it lower."""
    factor = duration_s / phrase.duration_s
    airborne = flights(phrase, pose) if abs(factor - 1) > 0.03 else []
    old = np.array([0, *(time for flight in airborne for time in flight), phrase.duration_s])
    spans = np.diff(old)
    spans[1::2] *= min(1, max(factor**0.5, factor))
    ground_s = duration_s - spans[1::2].sum()
    if ground_s < 0.6 * factor * spans[::2].sum() or not spans[::2].any():
        return old, old * factor
    spans[::2] *= ground_s / spans[::2].sum()
    return old, np.r_[0, np.cumsum(spans)[:-1], duration_s]


def lasting(phrase: Phrase, pose: Pose, duration_s: float) -> Phrase:
    if abs(duration_s - phrase.duration_s) < 1e-9:
        return phrase
    return warped(phrase, *time_map(phrase, pose, duration_s))


def in_flight(route: np.ndarray, airborne: list[tuple[float, float]]) -> tuple[np.ndarray, np.ndarray]:
    """The route with a row at each take-off and landing, and the share of the flights that is done at each row."""
    times = np.ravel(airborne)
    route = with_corners(route, times)
    return route, np.interp(route[:, 0], times, (np.arange(len(times)) + 1) // 2 / len(airborne))


def bent(route: np.ndarray, turns: np.ndarray) -> np.ndarray:
    """The route with each of its legs swung to the left by an angle."""
    legs = (np.diff(route[:, 2]) + 1j * np.diff(route[:, 1])) * np.exp(1j * turns)
    points = np.r_[0, np.cumsum(legs)]
    return np.column_stack([route[:, 0], points.imag, points.real, route[:, 3]])


def headed(phrase: Phrase, pose: Pose, bearing_deg: float) -> Phrase:
    return rerouted(phrase, pose, bent(route_of(phrase), np.radians(bearing_deg)))


def turning(phrase: Phrase, pose: Pose, turn_deg: float, gait: bool, name: str) -> Phrase:
    """A turn is rescaled, a jump spins in the air, and anything else that steps curves as it goes."""
    route = route_of(phrase)
    own = route[-1, 3]
    extra = np.radians(turn_deg) - own
    if abs(extra) < 1e-3:
        return phrase
    if not gait and (airborne := flights(phrase, pose)):
        route, done = in_flight(route, airborne)
        spinning = np.diff(done) > 0
        route = bent(route, extra * done[:-1] * ~spinning)
    else:
        route = with_corners(route, np.arange(0, phrase.duration_s, _CURVE_S))
        gone = distances_m(route)
        steps = [(event.start_s, event.end_s) for event in phrase.events if event.track in FEET and not holds(event)]
        if not gait and abs(own) > np.radians(OWN_TURN_DEG):
            done = route[:, 3] / own
        elif not steps:
            raise UserError(f"'{name}' keeps both feet planted, so it cannot turn. Turn before or after it.")
        elif np.ptp(route[:, 1:3], axis=0).max() > 0.5:
            done = gone / gone[-1]
        else:
            done = np.interp(route[:, 0], (np.min(steps), np.max(steps)), (0, 1))
        route = bent(route, extra * (done[1:] + done[:-1]) / 2)
    route[:, 3] += extra * done
    return rerouted(phrase, pose, route)
