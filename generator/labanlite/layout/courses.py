"""A section that staging has sent along a course: its route is bent so that it ends exactly where that does."""

import dataclasses
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.sizes import TRAVELS_M, travel_m
from lamogen.generator.labanlite.layout.flow import way_rad
from lamogen.generator.labanlite.layout.setting import Laid
from lamogen.generator.labanlite.model.plan import Action, Fit, Section
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.routes import rerouted, route_of, with_corners
from lamogen.generator.rotations import length
from lamogen.generator.scene.paths import lengths_m
from lamogen.generator.signals import smoothstep

_ROW_S, _SWING_M, _AHEAD_M = 0.15, 0.7, 0.25


class Stand(NamedTuple):
    spot: complex
    heading_rad: float

    @property
    def ahead(self) -> complex:
        return complex(np.exp(1j * self.heading_rad))

    def then(self, move: "Stand") -> "Stand":
        """After a move that is given as the figure sees it."""
        return Stand(self.spot + self.ahead * move.spot, self.heading_rad + move.heading_rad)

    def seen(self, spots: np.ndarray) -> np.ndarray:
        return (spots - self.spot) / self.ahead


ORIGIN = Stand(0j, 0.0)


def goes_along(action: Action) -> bool:
    """Whether it goes any distance by repeating, as a gait or a crawl does."""
    return action.gait or (bool(length(travel_m(action)) > TRAVELS_M) and action.count > 1 and not action.verbatim)


def wrapped_rad(angle: float) -> float:
    return float((angle + np.pi) % (2 * np.pi) - np.pi)


def stand_after(laid: Laid, stand: Stand = ORIGIN) -> Stand:
    _, left, forward, turn = route_of(laid.phrase)[-1]
    return stand.then(Stand(complex(forward, left), turn))


def _course(fit: Fit, stand: Stand) -> np.ndarray:
    """As the figure sees it, and from wherever the figure really is."""
    spots = stand.seen(np.array(fit.course) @ (1j, 1))
    gone = lengths_m(spots)
    return spots - spots[0] * (1 - gone / max(min(gone[-1], 3 * _SWING_M), 1e-6)).clip(0)


def as_fitted(section: Section, stand: Stand) -> Section:
    if not (fit := section.fit):
        return section
    section = replace(section, count=fit.count or section.count, duration_s=fit.duration_s or section.duration_s)
    if fit.duration_s:
        section = replace(section, pace_m_s=None)
    if fit.course and goes_along(section.action):
        return replace(section, distance_m=float(lengths_m(_course(fit, stand))[-1]), turn_deg=None)
    if fit.facing_deg is not None and section.turn_deg is not None:
        miss_rad = wrapped_rad(np.radians(fit.facing_deg - section.turn_deg) - stand.heading_rad)
        return replace(section, turn_deg=section.turn_deg + float(np.degrees(miss_rad)))
    return section


def on_course(laid: Laid, section: Section, stand: Stand) -> Laid:
    if not (section.fit and section.fit.course):
        return laid
    course, route = _course(section.fit, stand), route_of(laid.phrase)
    route = with_corners(route, np.arange(0, laid.phrase.duration_s, _ROW_S))
    own, lengths = route[:, 2] + 1j * route[:, 1], lengths_m(course)
    if goes_along(section.action) and min(abs(own[-1]), lengths[-1]) > 1e-3:
        gone = (own / own[-1]).real * lengths[-1]
        spots, behind, ahead = (np.interp(gone + way * _AHEAD_M, lengths, course) for way in (0, -1, 1))
        swing = np.unwrap(np.angle((ahead - behind) / np.exp(1j * way_rad(section))))
        spots += 1j * (own / own[-1]).imag * abs(own[-1]) * np.exp(1j * (swing + way_rad(section)))
        span_m = min(_SWING_M, lengths[-1])
        done, heading = smoothstep(1 - (lengths[-1] - gone) / span_m), route[:, 3] + swing
        heading -= swing[0] * smoothstep(1 - gone / span_m)
    else:
        done = smoothstep(route[:, 0] / laid.phrase.duration_s)
        spots, heading = own + (course[-1] - own[-1]) * done, route[:, 3]
    if section.fit.facing_deg is not None:
        heading = heading + done * wrapped_rad(np.radians(section.fit.facing_deg) - stand.heading_rad - heading[-1])
    phrase = rerouted(laid.phrase, laid.before, np.column_stack([route[:, 0], spots.imag, spots.real, heading]))
    return dataclasses.replace(laid, phrase=phrase, after=pose_after(phrase, laid.before))
