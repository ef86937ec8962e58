"""A whole plan, as the instructions that one would give a performer."""

import re
from collections.abc import Iterator, Sequence

from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.outline import Outline
from lamogen.tools.scopes.pieces import is_singled_out, origin, runs
from lamogen.tools.wording.grammar import listed, sentence
from lamogen.tools.wording.joints import adjustment_words, constraint_words
from lamogen.tools.wording.names import the
from lamogen.tools.wording.parts import doing, during, meanwhile, part_change, shape_changes, unusual_size

_MOST = 12
SWITCHES = {"loop": ("loops", "no longer loops"), "in_place": ("stays in place", "travels again")}
RATES = {"bpm": ("tempo", "bpm"), "fps": ("frame rate", "fps")}


class _Prose(Outline):
    MORE = "do {} more actions"
    ASIDE = "{}"

    def rounds_words(self, size: str, usual: str, rests: str, others: Sequence[str]) -> str:
        said = [f"do {size} of this: {usual}"]
        return ", ".join([*said, *[f"resting {rests} s between {size.split()[-1]}"] * bool(rests), *others]) + ";"


def in_sets(text: str, *plans: Plan) -> str:
    """Rounds of a single action are called sets."""
    work = [each for plan in plans for each in plan.sections if each.round and not each.bridge and each.action.tracks]
    single = len({each.name for each in work}) == 1 and all(len(rounds.path_of(each)) == 1 for each in work)
    return re.sub(r"\bround(?=s?\b)", "set", text) if single else text


def _under(layer: Layer, sections: Sequence[Section]) -> str:
    """The id of the section with which a layer is said, if it has one to itself."""
    under = [each for each in sections if each.id in layer.over or not layer.over]
    return under[0].id if len(under) == 1 and not under[0].round else ""


def _apart(piece: Part, run: Sequence[Part]) -> str:
    """What tells a piece from the others of its action."""
    if len(run) < 2:
        return ""
    plain = next((each for each in run if not is_singled_out(each)), piece)
    how = shape_changes(plain, piece, cycles_only=True) if is_singled_out(piece) and not unusual_size(piece) else []
    once = ["once"] * (piece.count == 1 and not piece.action.gait and not unusual_size(piece))
    return " ".join([*once, *[f"so that it {listed(how)}".replace(" now ", " ")] * bool(how)])


def sequence_words(plan: Plan, sections: Sequence[Section], depth: int = 0) -> str:
    asked, over = rounds.asked(plan), dict[str, list[Layer]]()
    pieces = runs(sections)
    for layer in plan.layers[-_MOST:]:
        over.setdefault(_under(layer, asked), []).append(layer)

    def text(part: Part, _: bool) -> str:
        layers = listed(dict.fromkeys(meanwhile(layer, plan) for layer in over.get(part.id, ())))
        return " ".join(filter(None, (doing(part, plan), _apart(part, pieces[origin(part.id)]), layers)))

    def difference(usual: Section, own: Section) -> str:
        return part_change(usual, own, plan, plan).replace(" now ", " ") or f"{the(own, plan)} differs"

    # A semicolon closes each group of rounds.
    return _Prose(text, difference, _MOST).of(sections, depth).replace(";,", ";").replace("; and", ", and").rstrip(";")


def _clauses(plan: Plan) -> Iterator[str]:
    sections = rounds.asked(plan) or list(plan.sections)
    yield sequence_words(plan, sections)
    spans: dict[str, list[str]] = {}
    for layer in plan.layers[-_MOST * _MOST :]:
        if not _under(layer, sections):
            spans.setdefault(doing(layer, plan), []).extend(layer.over or (each.id for each in sections))
    yield from (f"{during(ids, plan)}, {words}" for words, ids in list(spans.items())[-_MOST:])
    yield from (adjustment_words(each, plan) for each in plan.adjustments[-_MOST:])
    yield from (constraint_words(each, plan) for each in plan.constraints[-_MOST:])
    whole = [f"lasts {plan.duration_s:.3g} s in all"] if plan.duration_s else []
    whole += [words for name, (words, _) in SWITCHES.items() if getattr(plan, name)]
    if rates := [f"{rate:g} {unit}" for name, (_, unit) in RATES.items() if (rate := getattr(plan, name))]:
        whole.append(f"runs at {listed(rates)}")
    if whole:
        yield f"it {listed(whole)}"


def plan_words(plan: Plan) -> str:
    """In whole sentences."""
    return in_sets(" ".join(map(sentence, dict.fromkeys(_clauses(plan)))), plan)
