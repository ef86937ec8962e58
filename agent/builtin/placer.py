"""Where each action that a message asks for goes: in a new plan, after, before, over or in place of another."""

from dataclasses import dataclass, field, replace

from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.edits import in_plan, span_for_layer, target_of
from lamogen.agent.builtin.groups import Group
from lamogen.agent.builtin.requests import Step, in_sets, overlay, routed, step_of, together
from lamogen.agent.builtin.settings import Call
from lamogen.generator.labanlite.model.plan import Section
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture, layerable


@dataclass
class Placer:
    """Collects one message's calls."""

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
        return is_gesture(action) and (moving or free) and not self.settled

    @property
    def settled(self) -> bool:
        """Whether the plan ends by taking a posture, in which a gesture would follow."""
        last = self.draft.current.sections[-1].action
        return last.ends not in ("stand", "any", last.starts)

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
