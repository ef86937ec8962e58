"""Giving a count to a part that is written out. It has only one phrase, however many repeats that holds."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.sizes import leaps
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import by_track, joined
from lamogen.generator.labanlite.model.plan import FEET, LIMBS, Action, Part, Phrase, Pose, Track
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.generator.labanlite.model.routes import flights, stances
from lamogen.generator.metrics.traces import swings
from lamogen.tools.check.reading import is_capture
from lamogen.tools.draft import Draft

_DEG_A_METRE = 130


def _ways(phrase: Phrase, pose: Pose) -> dict[tuple[Track, int], np.ndarray]:
    """Each number's waypoints, with angles scaled to weigh as metres do."""
    tracks = {track: own for track, own in by_track(phrase.events).items() if track != "travel"}
    return {
        (track, axis): values / (1 if track in LIMBS or (track, axis) == ("pelvis", 0) else _DEG_A_METRE)
        for track, own in tracks.items()
        for axis, values in enumerate(np.array([pose[track], *(at for e in own for _, at in waypoints(e))]).T)
    }


def _repeats_in(written: Action, stock: Action) -> int:
    """As the stock action counts them."""
    phrase, pose = written.cycle[0], poses_of(written)[0]
    if stock.gait:
        tracks = by_track(phrase.events)
        return sum(len(stances(tracks.get(foot, ()), pose[foot], phrase.duration_s)[1:]) for foot in FEET)
    if leaps(stock):
        return len(flights(phrase, pose))
    own, twice = _ways(phrase, pose), _ways(joined(2 * stock.cycle), poses_of(stock)[bool(stock.entry)])
    if not (widest := max(sorted(twice.keys() & own.keys()), key=lambda key: np.ptp(twice[key]), default=None)):
        return 1
    least = max(np.ptp(twice[widest]) / 2, 1e-3)
    return round(2 * len(stock.cycle) * swings(own[widest], least) / max(swings(twice[widest], least), 1))


def countable(draft: Draft, part: Part) -> Draft:
    """A stock action that was cut becomes itself again. Else each count would be all of its repeats."""
    action, library = part.action, draft.library
    if not action.verbatim or len(action.phrases) > 1:
        return draft
    record = library.find(part.name)
    stock = record and not record.action.verbatim and library.variant(record, part.direction, part.side, part.manner)
    if not stock or (inside := _repeats_in(action, stock.action)) < 2:
        return draft
    if not action.clipped or is_capture(part):
        raise UserError(f"The {part.name} is written out {inside} times over. Repeat it or cut it: it has no count.")
    whole = replace(part, action=stock.performance(part.seed), count=inside * (part.count or 1), retouches=())
    return draft.with_part(whole).remarking(f"To be recounted, the {part.name} has lost its cuts and edits by hand.")
