"""A message as tool calls: is it a new motion, an edit or a question, and what goes with what?"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lamogen.agent.builtin import commands
from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import Clause, clauses_of
from lamogen.agent.builtin.edits import change_of, in_plan, removal_of, span_for_layer, target_of
from lamogen.agent.builtin.grouping import Group, grouped
from lamogen.agent.builtin.reading import Call, adjustment_of
from lamogen.agent.builtin.requests import Step, in_sets, overlay, routed, step_of, together
from lamogen.agent.builtin.tagging import tagged
from lamogen.agent.builtin.unknowns import resolved
from lamogen.agent.builtin.words import tidied
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.plan import Layer, Part, Section
from lamogen.generator.skeleton import SIDES, other_side
from lamogen.knowledge_base.naming import likely_next
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture, layerable, moves_feet

_NO_PLAN = 'There is no motion to change yet. Describe one first, such as "walk forward six steps".'


@dataclass
class _Reader:
    source: str
    draft: Draft
    editing: bool = False
    calls: list[Call] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    """What the message has added so far."""

    def omit(self, words: str, why: str = "", mimed: bool = False) -> None:
        self.calls.append(("omit", {"words": words[:200], "why": why, "mimed": mimed}))

    def add(self, steps: list[Step], where: str) -> None:
        steps = [replace(step, settings=dict(step.settings)) for step in steps]
        for step in steps:
            step.settings |= {"action": step.record.name, "where": where}  # A later clause may still settle an angle.
            self.calls.append(("add", step.settings))
            where = "end" if where in ("new", "end") else "after it"
            own = "last" if where == "end" and "path" not in step.settings else "it"
            for name, arguments in step.extras:
                aimed = {"add": {"where": f"during {own}"}, "omit": {}}.get(name, {"target": own})
                self.calls.append((name, arguments | aimed))
        self.steps += steps

    def steps_of(self, clauses: list[Clause]) -> list[Step]:
        library = self.draft.library
        steps = routed(together(clauses, library, self.source), clauses[0], self.steps, library)
        return steps and [*steps[:-1], *in_sets(steps[-1], clauses[0], library)]

    def refers(self, clause: Clause) -> bool:
        """Whether a subordinate clause only points at something in the plan."""
        if not self.editing:
            return False
        if not clause.record:
            return clause.has("mark", "it", "whole") or clause.has("order")
        there = bool(in_plan(clause, self.draft))
        return (clause.definite and (there or not clause.limb)) or (there and not clause.has("number"))

    def request(self, group: Group) -> None:
        """A group whose main clause is an action to add."""
        main, where = group.main, "end" if self.steps or self.editing else "new"
        anchors = {clause.link: clause for clause in group.others if self.refers(clause) or clause.link == "instead"}
        others = [clause for clause in group.others if clause not in anchors.values()]
        at_once = [main, *(clause for clause in others if clause.link == "while")]
        if "while" in anchors and not {"before", "after"} & {*anchors}:
            self.lay_over(at_once, target_of(anchors["while"], self.draft) or "all")
            return
        if self.editing and ("instead" in anchors or main.has("mark", "instead") or self.replaces(main)):
            old = anchors.get("instead")
            where = f"instead of {target_of(old, self.draft) if old and old.record else ''}".strip()
        elif placed := next((link for link in ("before", "after") if link in anchors), None):
            where = f"{placed} {target_of(anchors[placed], self.draft) or 'it'}"
        elif self.editing and main.has("mark", "rest") and not main.has("unit", "set") and not self.steps:
            gaps = [part.id for part in self.draft.parts if isinstance(part, Section)][:-1]
            for id in gaps:
                self.add([step_of(main, self.draft.library)], f"after {id}")
            if not gaps and (count := self.draft.parts[0].count or 1) > 1:
                self.calls.append(("change", {"target": "first", "count": 1}))
                self.add([step_of(main, self.draft.library)], "end")
                self.calls += [
                    ("change", {"target": "all", "times": count}),
                    ("arrange", {"target": "last", "to": "remove"}),
                ]
            elif not gaps:
                self.omit(main.text(self.source), "there is only one action")
            return
        elif (
            main.has("mark", "start")
            or main.content[0].word.stem == "prepend"
            or (self.editing and main.content[-1].is_a("order", "first"))
        ):
            where = "start" if self.steps or self.editing else where
        elif main.has("mark", "earlier") and (self.steps or self.editing):
            where = "before it"
        elif self.editing and self.goes_over(main) and not self.steps:
            self.lay_over(at_once, "all")
            return
        sequence = [
            *([clause] for clause in others if clause.link == "after" and clause.record),
            at_once,
            *([clause] for clause in others if clause.link == "before" and clause.record),
        ]
        for clauses in sequence:
            self.add(self.steps_of(clauses), where)
            where = "end" if where in ("new", "end") else "after it"
        self.switch(main)

    def switch(self, clause: Clause) -> None:
        for token in clause.all("do"):
            self.calls.append(
                ("change", {"do": token.value} | ({"target": "it"} if token.value in ("mirror", "reverse") else {}))
            )

    def replaces(self, clause: Clause) -> bool:
        """ "Make it a run", "change it to a skip"."""
        assert clause.record and clause.named_by
        gaits = clause.record.action.gait and any(part.action.gait for part in self.draft.parts)
        said = clause.has("verb", "replace", "swap") or (
            clause.has("verb", "make") and (gaits or clause.named_by.article == "a")
        )
        return said and not clause.has("mark", "end", "start", "also")

    def goes_over(self, clause: Clause) -> bool:
        """Whether an action that is added with no place given is meant to be done at the same time."""
        assert clause.record
        action = clause.record.action
        if clause.has("mark", "together") or (span_for_layer(clause, self.draft) and layerable(action)):
            return True
        if clause.link == "then" or clause.has("mark", "end", "again"):
            return False
        moving = any(isinstance(part, Section) and not is_gesture(part.action) for part in self.draft.parts)
        free = not any({*action.tracks} & {*part.action.tracks} for part in self.draft.parts)
        settled = self.draft.current.sections[-1].action.ends not in ("stand", "any")
        return is_gesture(action) and (moving or free) and not settled

    def lay_over(self, clauses: list[Clause], target: str) -> None:
        for clause in clauses:
            step = step_of(clause, self.draft.library) if clause.record else None
            if step and step.record.category == "turn":
                turn = step.settings.get("degrees", 90) * (-1 if step.settings.get("direction") == "right" else 1)
                self.calls.append(("change", {"target": target.replace("all", ""), "degrees": turn}))
            elif call := overlay(clause, step):
                timing = span_for_layer(clause, self.draft) | {"where": f"during {target}"}
                self.calls.append((call[0], call[1] | (timing if call[0] == "add" else {"target": target})))
            elif step:
                self.calls.append(("add", {"action": step.record.name, "where": f"during {target}"}))

    def edit(self, group: Group) -> bool:
        """Make the calls for a group that is about what is already there; False if it is not."""
        main, draft = group.main, self.draft
        there, anchors = in_plan(main, draft), {clause.link: clause for clause in group.others}
        negated = main.has("verb", "not", "stop", "remove") and not (
            main.has("quality")
            or main.has("comparative")
            or main.has("do")
            or main.has("degree")
            or main.has("number")
            or main.has("unit")
        )
        scope = target_of(anchors["while"], draft) if "while" in anchors and self.refers(anchors["while"]) else ""
        held = overlay(main, None)
        lowers = (
            main.record
            and main.record.direction == "down"
            and main.link != "then"
            and main.limb
            and any(isinstance(p, Layer) or p.side == "both" for p in draft.parts)
        )
        if (
            there
            and main.definite
            and main.has("mark", "only")
            and main.has("mark", "keep")
            and not self.calls
            and (rest := [part.id for part in draft.parts if part not in there])
        ):
            self.calls.append(("arrange", {"target": ",".join(rest), "to": "remove"}))
        elif (
            held
            and not (there and ((held[0] == "adjust" and not main.limb) or negated))
            and main.link != "then"
            and not main.has("unit", "count")
        ):
            self.calls.append((held[0], held[1] | {"target": scope or "all"}))
        elif lowers and not main.has("degree") and not amounts_of(main).values:
            self.calls += removal_of(replace(main, record=None), draft)
        elif negated and (main.record or main.has("verb", "remove")):
            self.calls += removal_of(main, draft)
        elif group.replacement and group.replacement.definite and main.has("verb", "swap"):
            other = target_of(group.replacement, draft)
            self.calls.append(("arrange", {"target": target_of(main, draft), "to": f"swap {other}"}))
        elif group.replacement:
            self.add(self.steps_of([group.replacement]), f"instead of {target_of(main, draft)}".strip())
        elif main.has("verb", "swap") and not (
            main.record
            or main.limb
            or main.has("limb")
            or main.has("side")
            or main.has("direction", "left", "right", "opposite")
            or any(t.word.stem == "direction" for t in main.tokens)
        ):
            self.calls.append(("arrange", {"target": "all", "to": "swap"}))
        elif (
            there
            and scope
            and main.record
            and layerable(main.record.action)
            and not main.has("comparative")
            and not main.has("mark", "also")
            and (main.definite or main.has("mark", "instead"))
        ):
            self.calls.append(("arrange", {"target": target_of(main, draft), "to": f"during {scope}"}))
        elif (
            main.has("mark", "together")
            and not main.record
            and len(draft.parts) > 1
            and (gestures := [part.id for part in draft.parts if isinstance(part, Section) and is_gesture(part.action)])
        ):
            self.calls.append(
                ("arrange", {"target": ",".join(gestures[len(gestures) == len(draft.parts) :]), "to": "during all"})
            )
        elif there and main.has("mark", "together") and main.definite:
            self.calls.append(("arrange", {"target": target_of(main, draft), "to": "during all"}))
        elif there and (place := self.new_place(main, anchors)):
            self.calls.append(("arrange", {"target": target_of(main, draft), "to": place}))
        elif not main.record or self.about_a_part(main, bool(there)):
            calls = change_of(main, draft)
            self.calls += [(name, arguments | ({"target": scope} if scope else {})) for name, arguments in calls]
            if calls:
                self.lay_over([each for each in group.others if each.link == "while" and not self.refers(each)], "all")
            if not calls and main.record and not main.definite:
                return False
            if (
                not calls
                and not main.has("verb", "not")
                and not main.has("mark", "instead")
                and not main.has("mark", "keep")
                and any(
                    token.tag not in ("mark", "scenery")
                    and token is not main.named_by
                    and not token.is_a("verb", "make")
                    for token in main.content
                )
            ):
                self.omit(main.text(self.source), "I do not see what to change")
        else:
            return False
        return True

    def new_place(self, clause: Clause, anchors: dict[str, Clause]) -> str | None:
        if clause.has("verb", "add") or clause.has("degree", "more") or clause.has("mark", "again", "also"):
            return None
        bare = (
            len(clause.content) == 1
            and not clause.content[0].article
            and clause.link == ""
            and clause.content[0].word.plural
        )
        moved = any(token.word.stem in ("mov", "shift") for token in clause.tokens)
        if not (
            clause.definite
            or bare
            or moved
            or (clause.content[-1].tag == "order" and not clause.limb)
            or any(name == "arrange" for name, _ in self.calls)
            or clause.has("mark", "instead")
        ):
            return None
        for link in ("before", "after"):
            if link in anchors:
                return f"{link} {target_of(anchors[link], self.draft)}"
        last = clause.content[-1]
        ends = {"first": "start", "second": "end", "last": "end"}.get(last.value) if last.tag == "order" else None
        return next((token.value for token in clause.all("mark", "start", "end")), ends)

    def about_a_part(self, clause: Clause, there: bool) -> bool:
        """Whether a clause that names an action changes that action, and does not ask for another."""
        if (
            there
            and len(self.draft.parts) > 1
            and len(clause.content) == 2
            and clause.content[0].tag == "number"
            and not clause.link
            and not clause.light
        ):
            return True  # "Three punches", when the plan has punches among other things.
        if there and clause.has("verb", "make") and clause.content[1:2] and clause.content[1].article == "the":
            return True
        if clause.light and (there or not clause.has("unit", "step")) and clause.link != "then":
            going = clause.has("direction") and clause.has("number") and not clause.has("mark", "instead")
            return not (
                going
                or clause.has("light", "pause")
                or (clause.has("path") and not (clause.has("verb") or clause.has("mark", "instead")))
                or clause.has("mark", "end", "start", "return")
            )
        if (
            clause.link == "then"
            or clause.has("mark", "end", "start", "again")
            or (clause.has("verb", "put") and not clause.has("comparative") and not clause.definite)
        ):
            return False
        if (
            there
            and (
                clause.has("side", "other")
                or clause.has("direction", "opposite")
                or clause.has("quality", "many")
                or clause.has("degree", "as")
            )
            and not clause.has("mark", "also")
        ):
            return True
        more = clause.has("degree", "more", "less") or clause.has("comparative") or clause.has("verb", "not", "remove")
        said = (
            clause.has("verb", "make", "replace", "repeat")
            or clause.has("mark", "instead", "only", "it")
            or clause.has("do")
        )
        return (clause.definite and (not clause.limb or (there and clause.named_by in clause.all("action")))) or (
            there and (more or said) and not clause.has("mark", "also")
        )


def _edits(groups: list[Group], draft: Draft, reader: _Reader) -> bool:
    """Whether the message builds on the motion that is shown."""
    main = groups[0].main
    if not main.record or main.link in ("then", "and") or groups[0].replacement:
        return True
    clauses = [clause for group in groups[:1] for clause in (group.main, *group.others)]
    if any((clause.definite and in_plan(clause, draft)) or clause.link == "instead" for clause in clauses):
        return True
    whole_request = any(
        token.word.stem in ("person", "human", "man", "woman", "someon", "somebody") for token in main.tokens[:2]
    )
    if whole_request:
        return False
    reader.editing = True
    if any(reader.refers(clause) for clause in groups[0].others) and not main.record.action.gait:
        return True
    there = bool(in_plan(main, draft))
    marked = (
        (
            main.has("mark", "rest")
            and not main.has("unit", "set")
            and len(groups) == 1
            and not (main.record.action.tracks and main.has("number"))
        )
        or main.has("mark", "also", "instead", "again", "end", "start", "earlier", "together")
        or main.has("degree", "more", "less")
        or main.has("comparative")
    )
    marked = marked or (main.content[-1].is_a("order", "first") and not main.limb)
    verbed = main.has("verb", "add", "remove", "replace", "swap", "repeat") or (
        main.has("verb", "not", "stop") and len(groups) == 1
    )
    marked = (
        marked
        or (overlay(main, None) or ("",))[0] == "change"
        or (there and any(token.word.stem == "normally" for token in main.tokens))
    )
    if (
        marked
        or verbed
        or reader.replaces(main)
        or (there and reader.about_a_part(main, there) and (not main.light or not main.has("direction")))
    ):
        return True
    if (
        main.light
        and not main.has("unit", "step")
        and not main.has("number")
        and not main.has("light", "pause")
        and main.has("quality") + main.has("direction", "opposite")
    ):
        return True
    posture = draft.current.sections[-1].action.ends
    rises = main.record.bridge and main.record.action.ends == "stand" and posture not in ("stand", "any")
    lowers = main.record.direction == "down" and main.limb is not None
    alone = all(group.main.record is None or is_gesture(group.main.record.action) for group in groups) and not any(
        c.record and not is_gesture(c.record.action) for c in groups[0].others
    )
    joint = adjustment_of(main, amounts_of(main)) is not None and not main.has("number")
    return rises or lowers or (alone and reader.goes_over(main)) or (joint and len(groups) == 1)


def _after_history(clauses: list[Clause], reader: _Reader) -> Iterator[Clause]:
    for clause in clauses:
        if call := commands.history(clause):
            reader.calls.append(call)
        elif clause.has("command", "continue") and reader.draft.shown and not clause.record:
            reader.calls.append(("add", {"action": likely_next(reader.draft.shown), "where": "end"}))
        else:
            yield clause


def _last_sided(draft: Draft) -> Part | None:
    parts = [part for part in draft.parts if part.side] if draft.plan else []
    return max(reversed(parts), key=lambda part: part.id in draft.focus, default=None)


def interpret(message: str, draft: Draft) -> list[Call]:
    source = tidied(message)
    tokens, last_calls = commands.naming(tagged(source, draft.library), draft, source)
    sided = _last_sided(draft)
    clauses = clauses_of(tokens, draft.library, ("leg" if moves_feet(sided.action) else "arm") if sided else "")
    for clause in clauses:
        if (
            draft.plan
            and clause.named_by
            and clause.named_by.tag == "limb"
            and (sided or clause.named_by.value == "hip")
            and clause.has("comparative", "height", "size")
            and clause.content[0].word.stem != "lower"
        ):
            clause.record = None  # "Get that foot up higher" asks for no new action.
        if (
            sided
            and sided.side in SIDES
            and clause.record
            and (clause.has("mark", "also") or not in_plan(clause, draft) or clause.link == "then")
        ):
            clause.tokens = [
                replace(t, value=other_side(sided.side)) if t.is_a("side", "other") else t for t in clause.tokens
            ]
    if tokens and not last_calls and (asked := commands.question(tokens, clauses, draft, source)):
        return asked
    if draft.plan and (back := commands.restoring(tokens)):
        return [back]
    reader = _Reader(source, draft)
    anew = any(clause.has("command", "new") for clause in clauses)
    for clause in clauses:
        clause.tokens = [token for token in clause.tokens if not token.is_a("command", "new")]
    clauses = list(_after_history([clause for clause in clauses if clause.content], reader))
    reader.editing = bool(draft.plan) and not anew
    groups = grouped(
        [clause for clause in clauses if resolved(clause, source, draft, reader.editing and len(clauses), reader.omit)],
        reader.editing,
        draft.library,
    )
    if anew and not groups:
        return reader.calls or [("history", {"do": "clear"})]
    reader.editing = (
        bool(groups)
        and reader.editing
        and ((bool(reader.calls) and reader.calls[0][0] != "omit") or _edits(groups, draft, reader))
    )
    for group in groups:
        main = group.main
        if (
            reader.editing
            and not (reader.steps and main.record and not main.definite and not main.has("verb"))
            and reader.edit(group)
        ):
            continue
        if (main.record and not main.has("verb", "not", "remove", "stop")) or (main.record and main.has("quality")):
            reader.request(group)
        elif reader.steps and main.has("verb", "stop") and group is not groups[-1]:
            reader.add(
                [Step(draft.library.get("pause"), {"seconds": amounts_of(main).values.get("seconds", 1)})], "end"
            )
        elif reader.steps and not main.record:
            _afterthought(main, reader)
        elif not main.record and (main.limb or main.has("scenery") or (main.has("manner") and len(main.content) > 1)):
            reader.omit(main.text(source), "I know no such action")
        elif not reader.steps and group is groups[-1] and not draft.plan:
            raise UserError(_NO_PLAN)
    return reader.calls + last_calls


def _afterthought(clause: Clause, reader: _Reader) -> None:
    """A clause with no action, about what the same message has asked for: "and make it loop"."""
    amounts = amounts_of(clause)
    if call := overlay(clause, None):
        reader.calls.append((call[0], call[1] | {"target": "all"}))
    elif clause.has("verb", "stop") and "seconds" in amounts.values:
        reader.add([Step(reader.draft.library.get("pause"), {"seconds": amounts.values["seconds"]})], "end")
    elif (
        clause.has("verb", "repeat")
        or clause.has("mark", "again")
        or (clause.has("mark", "whole", "it") and clause.has("unit", "count"))
    ):
        times = amounts.values.get("count") or 1 + amounts.relative.get("count", 1)
        reader.calls.append(("change", {"target": "all", "times": int(times)}))
    elif clause.has("mark", "whole") and "seconds" in amounts.values:
        reader.calls.append(("change", {"target": "all", "seconds": amounts.values["seconds"]}))
    elif clause.has("do") or clause.has("mark", "spot"):
        reader.switch(clause)
        reader.calls += [("change", {"do": "in place"})] * clause.has("mark", "spot")
    elif any(token.tag not in ("mark", "scenery", "verb", "order") for token in clause.content) and not clause.has(
        "verb", "not", "stop"
    ):
        reader.omit(clause.text(reader.source), "I do not see what it applies to")
