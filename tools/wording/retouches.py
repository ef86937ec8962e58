"""What a part's retouches do."""

from lamogen.generator.labanlite.layout.retouches import Clock
from lamogen.generator.labanlite.layout.score import compile_plan, counts_of
from lamogen.generator.labanlite.model.plan import Part, Plan, Retouch
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.tools.wording.grammar import listed
from lamogen.tools.wording.names import the


def _cell_words(retouch: Retouch) -> str:
    left, up, forward = map(round, retouch.cell)
    way = " ".join(filter(None, [("", "forward", "backward")[forward], ("", "left", "right")[left]]))
    return f"{way or 'in place'}, {('middle', 'high', 'low')[up]}"


def _words(retouch: Retouch, part: Part, plan: Plan) -> str:
    limb = f"the {spoken(retouch.track)}"
    if not (times_s := Clock(part, compile_plan(plan).spans[part.id], counts_of(plan)[part.id]).times_s(retouch)):
        return f"{limb} has an edit for a count that is not there"
    when, by_s = f"at {times_s[0]:.1f} s", retouch.by * times_s[1]
    return {
        "set": f"{limb}'s move {when} now goes {_cell_words(retouch)}",
        "add": f"{limb} now moves {_cell_words(retouch)}, {when}",
        "retime": f"{limb}'s move {when} now ends {abs(by_s):.2f} s {'later' if by_s > 0 else 'earlier'}",
        "delete": f"{limb} no longer moves {when}",
    }[retouch.do]


def retouch_change(old: Part, new: Part, plan: Plan) -> str:
    said = [_words(each, new, plan) for each in new.retouches if each not in old.retouches]
    gone = {
        f"the {spoken(each.track)} is as it was before it was edited": 0
        for each in old.retouches
        if each not in new.retouches
    }
    return f"in {the(new, plan)}, {listed(said or [*gone] or ['the edits by hand are in another order'])}"
