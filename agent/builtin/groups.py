"""Clauses as groups: a main clause with the words that belong to it, and the clauses that depend on it."""

from dataclasses import dataclass, field, replace

from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import SUBORDINATE, Clause, name_action
from lamogen.agent.builtin.settings import adjustment_of, side_and_way
from lamogen.knowledge_base.library import Library

_OWN_BUSINESS = (
    ("do",),
    ("mark", "whole"),
    ("verb", "repeat", "stop", "remove", "swap", "still", "make"),
    ("command",),
)


@dataclass
class Group:
    main: Clause
    others: list[Clause] = field(default_factory=list)
    replacement: Clause | None = None
    """What "replace the jump with..." or "swap the jump and..." goes on to name."""


def _clashes(clause: Clause, before: Clause) -> bool:
    """Whether it says again what the one before has said, as "and two back" does after "five steps forward"."""
    (side, ways), (old_side, old_ways) = (side_and_way(each, before.record) for each in (clause, before))
    own, old = amounts_of(clause), amounts_of(before)
    units = own.values.keys() & old.values.keys() or (own.bare and "count" in old.values)
    new, had = ({*each} - {"around", "out", "diagonal", "sideways"} for each in (ways, old_ways))
    completes = before.has("direction", "diagonal") or (
        "degrees" in own.values | old.values and not {"left", "right"} & had
    )
    back = clause.has("direction", "back") or clause.has("mark", "return")
    return bool(
        units or (side and old_side and "alternate" not in (side, old_side)) or (new and had and not completes) or back
    )


def _restates(clause: Clause, before: Clause) -> bool:
    """Whether it only says the same action in other words: "gets pushed and stumbles to the left"."""
    if not (clause.record and before.record and clause.named_by and before.named_by) or clause.light or before.light:
        return False
    families = {record.family or record.name for record in (clause.record, before.record)}
    reworded = clause.named_by.word.stem != before.named_by.word.stem and clause.link in ("", "and", "comma")
    plain = not (
        clause.record.manner
        or before.record.manner
        or clause.record.side
        or clause.record.category in ("gait", "jump", "turn")
    )
    plain = plain or (clause.record.category == "turn" and clause.link in ("", "while"))
    return len(families) == 1 and (reworded or clause.link == "while") and plain and not clause.has("unit", "count")


def _as_before(clause: Clause, before: Clause) -> None:
    """Fill in what an elliptical clause leaves out."""
    clause.record, clause.named_by, clause.light = before.record, clause.named_by or clause.tokens[0], before.light
    if before.limb and not clause.limb and clause.has("side"):
        clause.tokens.insert(clause.tokens.index(clause.all("side")[0]) + 1, before.limb)
    elif before.limb and not clause.limb and not (before.record and before.record.action.gait):
        clause.tokens += [*before.all("side"), before.limb]
    if clause.has("side", "other") and (old := before.value("side")) in ("left", "right"):
        opposite = "right" if old == "left" else "left"
        clause.tokens = [replace(t, value=opposite) if t.is_a("side", "other") else t for t in clause.tokens]
    steps = before.all("unit", "step")
    if steps and not clause.has("unit") and (numbers := clause.all("number")):
        clause.tokens.insert(clause.tokens.index(numbers[0]) + 1, replace(steps[0], word=numbers[0].word))
    elif not clause.has("number") and (clause.has("direction") or clause.has("side") or clause.has("mark", "likewise")):
        clause.tokens += [token for token in before.tokens if token.tag in ("number", "unit") and before.has("number")]
    clause.tokens += [] if clause.has("manner") else before.all("manner")


def _completed(clauses: list[Clause], editing: bool, library: Library) -> list[Clause]:
    """A clause with no action of its own joins its neighbour, or repeats that neighbour's action."""
    found: list[Clause] = []
    waiting: Clause | None = None
    for index, clause in enumerate(clauses):
        if waiting:
            clause.tokens, clause.link, waiting = waiting.tokens + clause.tokens, waiting.link, None
        if (
            found
            and clause.link in ("comma", "and")
            and clause.content[0].word.text == "not"
            and not clause.has("quality")
        ):
            found[-1].tokens.append(replace(clause.content[0], tag="mark", value="instead"))  # "Walking, not running."
            continue
        before = next((each for each in reversed(found) if each.record), None)
        if (
            before
            and before is found[-1]
            and before.light
            and not before.has("number")
            and clause.link == "comma"
            and clause.record
            and clause.record.action.gait
            and not before.has("direction")
        ):
            found.pop()  # "Stepping off on the right foot, walk seven steps."
            clause.tokens, clause.link = (
                [t for t in before.tokens if t is not before.named_by] + clause.tokens,
                before.link,
            )
            before = next((each for each in reversed(found) if each.record), None)
        following = clauses[index + 1] if index + 1 < len(clauses) else None
        if (
            before
            and before.limb
            and not clause.record
            and not clause.limb
            and (clause.has("mark", "it") or clause.link != "comma")
        ):
            again = replace(
                clause,
                tokens=[
                    *clause.tokens,
                    *before.all("side") * (not clause.has("side")),
                    replace(before.limb, article=""),
                ],
            )
            name_action(again, library)  # "Raise the left arm and lower it."
            clause = again if again.record and not clause.has("mark", "with") else clause
        apart = any(clause.has(*mark) for mark in _OWN_BUSINESS) or clause.link in SUBORDINATE
        apart = apart or clause.has("verb", "not") or adjustment_of(clause, amounts_of(clause)) is not None
        doing = (
            clause.limb and not clause.has("mark", "with") and not clause.has("side") and not clause.has("number")
        ) or clause.has("verb", "raise", "extend", "swing", "rotate")
        apart = apart or bool(doing and not editing)
        timed = (
            clause.link == "while"
            and not clause.record
            and amounts_of(clause).values.keys() & {"first", "last", "first half", "second half", "last half"}
        )
        curving = (
            clause.light
            and clause.named_by
            and clause.named_by.word.text in ("0.25", "circle")
            and clause.link == "comma"
            and not clause.named_by.article
            and not clause.content[0].article
        )
        if found and (timed or (curving and found[-1].has("unit", "circle"))):
            found[-1].tokens += clause.tokens
            continue
        rests = clause.has("mark", "rest") and before is not None
        if (
            before
            and before.light
            and clause.record
            and clause.record.action.gait
            and len(clause.content) == 1
            and clause.link in ("comma", "")
            and not clause.light
        ):
            before.record = clause.record  # "Go three metres, walking."
        elif (
            before
            and editing
            and before.light
            and clause.link != "then"
            and (clause.has("degree") or clause.has("comparative"))
        ):
            found.append(clause)
        elif before and before is found[-1] and _restates(clause, before):
            before.tokens += [token for token in clause.tokens if token.tag != "action"]
        elif ((clause.record and not clause.light) or apart) and not rests:
            found.append(clause)
        elif (
            before and (rests or not editing or not before.definite) and not clause.has("light", "pause", "turn")
        ) or rests:
            assert before
            gait = before.record is not None and before.record.category in ("gait", "manner")
            sequel = (
                clause.link == "then"
                or (clause.link == "stop" and before.has("number"))
                or clause.has("mark", "again")
                or _clashes(clause, before)
            )
            if rests or (not sequel and (gait or not clause.light) and not (editing and clause.has("comparative"))):
                before.tokens += [token for token in clause.tokens if not (rests and token.tag == "action")]
                continue
            timing = amounts_of(clause).values.keys() & {"delay", "from"} and following and following.record
            if timing and not clause.record:
                waiting = clause
                continue
            same_limb = not (clause.limb and before.limb) or clause.limb.value == before.limb.value
            if (gait or not clause.light) and same_limb and _says_how(clause):
                acting = (each for each in reversed(found) if each.record and each.record.action.tracks)
                _as_before(clause, next(acting, before))

            found.append(clause)
        elif (
            not before
            and len(clauses) > index + 2
            and not clause.record
            and clause.has("unit", "count", "set")
            and all(t.tag in ("number", "unit", "mark", "verb") for t in clause.content)
            and not editing
        ):
            times = [replace(t, value="count") if t.tag == "unit" else t for t in clause.tokens]
            clauses.append(
                Clause([*times, replace(times[0], tag="verb", value="repeat")], "then")
            )  # "Three rounds of: ..."
            clauses[index + 1].link = ""
        elif (
            not before
            and following
            and following.record
            and not clause.record
            and not (
                editing
                and (_says_how(clause) or clause.has("comparative"))
                and not amounts_of(clause).values.keys() & {"delay", "from", "first", "last"}
            )
        ):
            waiting = clause
        elif not before and following and clause.has("light") and not editing and len(clause.content) == 1:
            continue  # "Stands and waves."
        else:
            found.append(clause)
    return found


def _says_how(clause: Clause) -> bool:
    said = ("number", "direction", "side", "unit", "path", "manner", "quality")
    return any(token.tag in said for token in clause.tokens) or clause.has("mark", "again", "likewise", "return")


def grouped(clauses: list[Clause], editing: bool, library: Library) -> list[Group]:
    groups: list[Group] = []
    leading: list[Clause] = []
    for clause in _completed(clauses, editing, library):
        last = groups[-1] if groups else None
        exchanging = last and editing and last.main.has("verb", "replace", "swap") and not last.replacement
        if (
            last
            and editing
            and clause.link == "and"
            and clause.definite
            and len(clause.content) == 1
            and last.others
            and last.others[-1].link == "after"
        ):
            continue  # The second half of "between the walk and the jump".
        if (
            last
            and exchanging
            and clause.record
            and (last.main.record or last.main.has("order"))
            and (clause.link in ("", "while") or (clause.definite and not clause.has("verb")))
        ):
            last.replacement = clause
        elif clause.leading or (clause.link in SUBORDINATE and not last):
            leading.append(clause)
        elif (
            last
            and not leading
            and (clause.link in SUBORDINATE or clause.has("mark", "together") or _accompanies(clause, last))
        ):
            last.others.append(clause if clause.link in SUBORDINATE else replace(clause, link="while"))
        else:
            groups.append(Group(replace(clause, link="then") if leading and groups else clause, leading))
            leading = []
    return groups + [Group(replace(clause, link="then")) for clause in leading]


def _accompanies(clause: Clause, group: Group) -> bool:
    """ "Walks forward, waving" and "while waving and nodding" go on at the same time."""
    if not (clause.record and clause.named_by and group.main.record and group.main.named_by):
        return False
    opener = next((token for token in clause.content if token.tag != "side"), clause.content[0])
    posed = clause.link == "comma" and (
        opener.is_a("mark", "with") or opener.tag == "limb" or opener.word.stem in ("arm", "hand")
    )
    gerund = any(token.word.text.endswith("ing") for token in (clause.named_by, *clause.all("verb")))
    plain = not group.main.named_by.word.text.endswith("ing")
    after_while = bool(group.others) and group.others[-1].link == "while"
    return posed or (
        gerund
        and (
            (
                clause.link == "comma"
                and plain
                and (
                    clause.record.action.starts == "any"
                    or (clause.record.category == "turn" and group.main.has("unit", "circle"))
                )
            )
            or (clause.link == "and" and after_while)
        )
    )
