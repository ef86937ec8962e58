"""Naming a motion in the knowledge base's own words, which are LingoMotion's vocabulary too."""

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.record import Record

_MOST_PHRASES = 14
_NOTABLE = 1.5


def word_of(record: Record) -> str:
    """A manner is an attribute of its gait's word, and not a word of its own."""
    return record.family if record.manner and record.family else record.name


def sentence_text(motion: Motion) -> str:
    from lamogen.generator.lingo.sentences import sentence_of
    from lamogen.generator.lingo.words import current_lexicon

    events, said = facts_of(motion).events, []
    phrases = sentence_of(motion, current_lexicon())
    for phrase in phrases[:_MOST_PHRASES]:
        record = shipped().records.get(phrase.word)
        counts = {name: sum(phrase.start_s <= time < phrase.end_s for time in times) for name, times in events.items()}
        kind = (
            "step"
            if record and record.category == "gait"
            else "jump"
            if record and record.category == "jump"
            else "kick"
        )
        repeats = bool(record and not record.action.held and record.category != "turn") and phrase.strokes > 1
        count = (
            f"{counts[kind]} {kind}{'s' * (counts[kind] > 1)}" if counts[kind] else f"{phrase.strokes} times" * repeats
        )
        notes = (
            count,
            "large" if phrase.size > _NOTABLE else "small" if phrase.size < 1 / _NOTABLE else "",
            "quick" if phrase.tempo > _NOTABLE else "slow" if phrase.tempo < 1 / _NOTABLE else "",
            f"{phrase.start_s:.1f}-{phrase.end_s:.1f} s",
        )
        said.append(f"{phrase.word} ({', '.join(filter(None, notes))})")
    return ", then ".join(said + [f"{len(phrases) - len(said)} more"] * (len(phrases) > len(said)))


def similar(motion: Motion, count: int) -> list[str]:
    from lamogen.generator.lingo.sentences import ranked
    from lamogen.generator.lingo.words import current_lexicon

    return ranked(motion, current_lexicon())[:count]


def likely_next(take: Take) -> str:
    """An action that often follows the take's last few, and that is more than standing still or changing posture."""
    from lamogen.generator.lingo.sentences import sentence_of
    from lamogen.generator.lingo.words import current_lexicon

    lexicon, records = current_lexicon(), shipped().records
    own = [records.get(section.name) for section in take.plan.sections]
    said = [word_of(each) for each in own if each] if own[-1] else [p.word for p in sentence_of(take.motion, lexicon)]
    chances = lexicon.grammar.after([lexicon.names.index(word) for word in said if word in lexicon.names] or [0])
    following = (records[name] for word in np.argsort(-chances) if (name := lexicon.names[word]) in records)
    return next(
        each.name for each in following if each.action.tracks and not each.bridge and each.name not in said[-1:]
    )
