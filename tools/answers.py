"""Answering questions about the take that is shown."""

from collections import Counter

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Part
from lamogen.generator.lingo.comparison import compare
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base.motion_words import sentence_text, similar
from lamogen.tools.arguments import Inspect, Search
from lamogen.tools.check.report import checked, facts_text
from lamogen.tools.descriptions import changes, counted, part_text, plan_text, turn_text
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.targets import targeted

_REFERENCES = 3


def help_text(draft: Draft) -> str:
    kinds = Counter(record.category for record in draft.library.records.values())
    return (
        f"I animate one figure, and know {kinds.total() - kinds['manner']} actions and {kinds['manner']} manners: "
        'gaits, jumps, gestures, exercise, sport, martial arts and dance. Try "walk five steps, then jump twice". '
        'Then change it: "slower", "raise the left arm", "remove the jump", "undo".'
    )


def _about_part(take: Take, part: Part, about: str) -> str:
    span = take.score.spans[part.id]
    if about == "count":
        return f"{part.name}: {counted(part, span.count)}"
    if about == "time":
        return f"{part.name}: {span.end_s - span.start_s:.1f} s, from {span.start_s:.1f} s to {span.end_s:.1f} s"
    frames = slice(take.frames(part.id).start, take.frames(part.id).stop + 1)
    facts = facts_of(take.motion[frames], take.travelling[frames])
    if about == "travel":
        pace = facts.path_m / facts.seconds
        went = f"{facts.path_m:.1f} m at {pace:.1f} m/s, turning {turn_text(facts.turn_left_deg)}"
        return f"{part_text(part, take.plan)}: measured {went}"
    if about == "side" and part.action.gait and facts.footfalls:
        return f"{part.name}: the {facts.footfalls[0][1]} foot steps first"
    return part_text(part, take.plan)


def _answer(draft: Draft, take: Take, call: Inspect) -> str:
    if call.about == "words":
        return f"From the motion alone, I read: {sentence_text(take.motion)}. Its plan: {plan_text(take.plan)}."
    if call.about == "similar":
        return f"The known actions that move most like it: {', '.join(similar(take.motion, 5))}."
    if call.about in ("changes", "compare"):
        if not (earlier := draft.earlier()):
            return "This is the first take, so there is nothing to compare it with."
        if call.about == "compare":
            return compare(earlier.motion, take.motion).text
        return f"Since the take before: {'; '.join(changes(earlier.plan, take.plan)[0]) or 'nothing in the plan'}."
    measured = f"Measured over the whole: {facts_text(checked(take).facts)}."
    if call.about == "plan" and not call.target:
        return f"The plan: {plan_text(take.plan)}. {measured}"
    try:
        cut, target = isolated(draft, call.target or "all")
        parts, take = targeted(cut, target), take if cut is draft else draft.take(cut.current)
    except UserError:
        return f"None: the plan has no {call.target}. It is: {plan_text(take.plan)}."
    text = "; ".join(_about_part(take, part, call.about) for part in parts[:12])
    return f"{text[0].upper()}{text[1:]}. {measured}"


def inspect(draft: Draft, call: Inspect) -> Draft:
    if call.about == "help":
        return draft.answering(help_text(draft))
    return draft.answering(_answer(draft, draft.take(draft.current), call))


def search(draft: Draft, call: Search) -> Draft:
    hits = draft.library.search(call.text, 2 * _REFERENCES)
    return draft.answering(f"The nearest actions: {', '.join(hit.record.name for hit in hits) or 'none'}.")
