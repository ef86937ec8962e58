"""Reading a take back, and saying where it differs from its plan."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from lamogen.generator.labanlite.model.plan import Event, Section
from lamogen.generator.metrics.facts import Facts
from lamogen.generator.performing.take import Take
from lamogen.tools.check.beats import beat_faults
from lamogen.tools.check.counts import count_faults, lead_faults
from lamogen.tools.check.forms import form_faults
from lamogen.tools.check.holds import angle_faults, constraint_faults
from lamogen.tools.check.reading import Reading, named, reading_of
from lamogen.tools.check.scenes import scene_faults
from lamogen.tools.check.targets import height_faults, miss_text, misses, side_faults
from lamogen.tools.check.travel import path_faults, turn_faults
from lamogen.tools.check.whole import floor_faults, place_faults, seam_faults, time_faults
from lamogen.tools.descriptions import turn_text

_NOTICED_M, _NOTICED_DEG = 0.25, 15
_MOST_MISSED, _MOST_SAID = 50, 5


@dataclass(frozen=True)
class Check:
    facts: Facts
    missed: tuple[Event, ...]
    mismatches: tuple[str, ...]
    mends: bool = False
    """Some of those are of a figure's own performance, which the solver might do better."""


def facts_text(facts: Facts) -> str:
    said = [f"{len(times)} {name}{'s' * (len(times) != 1)}" for name, times in facts.events.items() if times]
    said.append(f"{facts.seconds:.1f} s")
    said += [f"{facts.path_m:.1f} m"] * (facts.path_m > _NOTICED_M)
    said += [f"turned {turn_text(facts.turn_left_deg)}"] * (abs(facts.turn_left_deg) > _NOTICED_DEG)
    return ", ".join(said)


def _part_faults(reading: Reading) -> Iterator[str]:
    """The first fault of each part, since the others mostly follow from it."""
    plan = reading.take.plan
    for part in (*plan.sections, *plan.layers):
        counts = () if part.action.to_a_point else count_faults(reading, part)  # Each of its contacts is checked.
        faults = chain(side_faults(reading, part), counts)
        if isinstance(part, Section):
            later = (check(reading, part) for check in (lead_faults, path_faults, height_faults))
            faults = chain(turn_faults(reading, part), faults, *later)
        for fault in islice(faults, 1):
            yield f"The {named(part)} {fault}."


def _alone(take: Take) -> Check:
    reading = reading_of(take)
    missed = misses(reading)
    said = [*time_faults(take), *_part_faults(reading)]
    said += beat_faults(reading)
    said += [miss_text(reading, missed)] if missed else []
    said += chain(form_faults(reading), constraint_faults(reading), angle_faults(reading))
    said += chain(seam_faults(take), place_faults(take), floor_faults(take))
    return Check(reading.facts, tuple(miss.event for miss in missed[:_MOST_MISSED]), tuple(said))


def checked(take: Take) -> Check:
    """Each figure is held against its own plan as it was performed alone, and then they all against the scene."""
    figures = take.plan.scene.figures if take.plan.scene else ()
    copies = {at for at, each in enumerate(figures) if each.like and each.like.how != "follow"}
    first, *others = (_alone(own.alone) for at, own in enumerate(take.cast) if at not in copies or not at)
    own = list(dict.fromkeys(fault for check in (first, *others) for fault in check.mismatches))
    said = [*scene_faults(take), *own]
    if len(said) > _MOST_SAID + 1:
        said[_MOST_SAID:] = [f"{len(said) - _MOST_SAID} more things differ from what was asked."]
    return Check(first.facts, first.missed, tuple(said), bool(own))
