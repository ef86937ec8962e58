"""Answering questions about the take that is shown."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from lamogen.generator.lingo.comparison import compare
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base.motion_words import sentence_text, similar
from lamogen.tools.arguments import Inspect, Search, Topic
from lamogen.tools.check.report import facts_text
from lamogen.tools.draft import Draft
from lamogen.tools.questions import doings, space, stance, times
from lamogen.tools.questions.body import body_parts
from lamogen.tools.questions.places import places
from lamogen.tools.questions.scenes import Question, scenes_named, sequence_of
from lamogen.tools.scene.cast import name_of
from lamogen.tools.wording.changes import changes
from lamogen.tools.wording.grammar import listed, sentence
from lamogen.tools.wording.names import noun
from lamogen.tools.wording.parts import doing
from lamogen.tools.wording.plans import in_sets, plan_words
from lamogen.tools.wording.scenes import whole_words

_REFERENCES, _MOST_SENTENCES, _MOST_PLACES = 3, 8, 4
_OF_THE_WHOLE = ("time", "travel", "loop", "steps", "slide")
"""Asked of something that is not there, these are answered for the whole motion."""


def _parts(question: Question) -> Iterator[str]:
    if question.body:
        yield from doings.doings(question)
        return
    for scene in question.scenes:
        what = doing(scene.part, scene.take.plan) if scene.part else f"comes {scene.name}"
        yield f"from {scene.start_s:.1f} s to {scene.end_s:.1f} s{',' * bool(scene.part)} {what}"


_MEASURES: dict[Topic, Callable[[Question], Iterator[str]]] = {
    "plan": _parts,
    "count": times.count,
    "time": times.time,
    "when": times.when,
    "order": times.order,
    "whether": doings.whether,
    "travel": space.travel,
    "height": space.height,
    "speed": space.speed,
    "angle": space.angle,
    "side": space.side,
    "loop": space.loop,
    "pose": stance.pose,
    "steps": stance.steps,
    "slide": stance.slide,
}


def help_text(draft: Draft) -> str:
    kinds = Counter(record.category for record in draft.library.records.values())
    return (
        f"I animate figures among simple things, and know {kinds.total() - kinds['manner']} actions and "
        f"{kinds['manner']} manners: "
        'gaits, jumps, gestures, exercise, sport, martial arts and dance. Try "walk five steps, then jump twice". '
        'Then change it: "slower", "raise the left arm", "remove the jump", "undo".'
    )


def _measured(draft: Draft, take: Take, call: Inspect) -> str:
    target = "" if call.target.strip().lower() in ("all", "everything") else call.target.strip()
    body, sequence = body_parts(call.part) if call.part else [], sequence_of(draft, take)
    if not (scenes := scenes_named(draft, take, target) if target else sequence):
        lead = "No, there" if call.about == "whether" else "There"
        missing = target[:60].removeprefix("the ")
        names = dict.fromkeys(f"the {noun(each.part.name)}" if each.part else each.name for each in sequence)
        whole = _measured(draft, take, replace(call, target="")) if call.about in _OF_THE_WHOLE else ""
        return f"{lead} is no {missing} in it. {whole or f'It has {listed(names)}.'}"
    said = _MEASURES[call.about](Question(take, scenes, bool(target), sequence, body, call.at, call.time))
    sentences = list(dict.fromkeys(map(sentence, islice(said, _MOST_SENTENCES + 1))))
    if len(sentences) > _MOST_SENTENCES:
        sentences[-1] = "Name an action to hear about the rest."
    return in_sets(" ".join(sentences), take.plan)


def _answer(draft: Draft, take: Take, call: Inspect) -> str:
    if call.about == "where":
        names = [name for name in map(name_of, call.target.split(",")) if name] or [draft.staging.figures[0].name]
        return " ".join(map(sentence, places(take, names[:_MOST_PLACES])))
    if call.about == "words":
        return f"From the motion alone, I read: {sentence_text(take.motion)}. Its plan: {plan_words(take.plan)}"
    if call.about == "similar":
        return f"The known actions that move most like it are {listed(similar(take.motion, 5))}."
    if call.about in ("changes", "compare"):
        if not (earlier := draft.earlier()):
            return "This is the first take, so there is nothing to compare it with."
        if call.about == "compare":
            counts = doings.counts(scenes_named(draft, take, call.target), earlier) if call.target else ""
            return counts + compare(earlier.motion, take.motion).text
        return " ".join(changes(earlier.plan, take.plan)[0]) or "Nothing in the plan changed since the take before."
    if call.about in ("plan", "whether") and not (call.target or call.part or call.at):
        return f"{plan_words(take.plan)} Measured: {facts_text(facts_of(take.motion, take.travelling))}."
    return _measured(draft, take, call)


def inspect(draft: Draft, call: Inspect) -> Draft:
    if call.about == "help" or (call.about == "nothing" and not draft.plan):
        return draft.answering(help_text(draft))
    if call.about == "nothing":
        return draft.answering("The motion stays as it is. Tell me what to change or add next.")
    if draft.whole and draft.whole.plan.scene and call.about == "plan" and not (call.target or call.part or call.at):
        return draft.answering(f"{whole_words(draft.whole.plan)} It lasts {draft.whole.motion.duration_s:.1f} s.")
    take = draft.whole if draft.whole and call.about == "where" else draft.take(draft.current)
    return draft.answering(_answer(draft, take, call))


def search(draft: Draft, call: Search) -> Draft:
    hits = draft.library.search(call.text, 2 * _REFERENCES)
    return draft.answering(f"The nearest actions: {', '.join(hit.record.name for hit in hits) or 'none'}.")
