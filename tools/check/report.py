"""Reading a take back, and saying where it differs from its plan."""

from dataclasses import dataclass

from lamogen.generator.labanlite.model.plan import Event
from lamogen.generator.labanlite.text.sentences import sentence
from lamogen.generator.metrics.facts import Facts, facts_of, missed_events
from lamogen.generator.performing.take import Take
from lamogen.tools.descriptions import turn_text

_NOTICED_M, _NOTICED_DEG = 0.25, 15
_MOST_MISSED = 50


@dataclass(frozen=True)
class Check:
    facts: Facts
    missed: tuple[Event, ...]
    mismatches: tuple[str, ...]


def facts_text(facts: Facts) -> str:
    said = [f"{len(times)} {name}{'s' * (len(times) != 1)}" for name, times in facts.events.items() if times]
    said.append(f"{facts.seconds:.1f} s")
    said += [f"{facts.path_m:.1f} m"] * (facts.path_m > _NOTICED_M)
    said += [f"turned {turn_text(facts.turn_left_deg)}"] * (abs(facts.turn_left_deg) > _NOTICED_DEG)
    return ", ".join(said)


def checked(take: Take) -> Check:
    facts = facts_of(take.motion, take.travelling)
    mismatches = []
    for section in take.plan.sections:
        span = take.score.spans[section.id]
        if section.action.gait and section.count and not take.plan.loop:
            steps = sum(span.start_s + 0.07 < time <= span.end_s + 0.07 for time in facts.events["step"])
            if steps != span.count:
                mismatches.append(f"The {section.name} was to have {span.count} steps, and I measure {steps}.")
    missed = [] if take.plan.adjustments else missed_events(take.motion, take.score, take.guide)
    if missed:
        first = f'"{sentence(missed[0])}" at {missed[0].start_s:.1f} s'
        others = f" and {len(missed) - 1} more" * (len(missed) > 1)
        mismatches.append(f"The body could not quite reach {first}{others}.")
    return Check(facts, tuple(missed[:_MOST_MISSED]), tuple(mismatches))
