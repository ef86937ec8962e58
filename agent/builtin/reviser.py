"""Whether a message is about the motion that is shown, and what it then does to it."""

from dataclasses import replace

from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.edits import change_of, in_plan, removal_of, target_of
from lamogen.agent.builtin.groups import Group
from lamogen.agent.builtin.placer import Placer
from lamogen.agent.builtin.requests import overlay
from lamogen.agent.builtin.settings import adjustment_of
from lamogen.generator.labanlite.model.plan import Layer, Section
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture, layerable


class Reviser(Placer):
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


def builds_on_plan(groups: list[Group], draft: Draft, reader: Reviser) -> bool:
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
    return (
        rises
        or lowers
        or (alone and (reader.goes_over(main) or (reader.settled and is_gesture(main.record.action))))
        or (joint and len(groups) == 1)
    )
