"""The status and the words of a turn's reply."""

from lamogen.agent.turns import Status
from lamogen.agent.work import Work
from lamogen.tools.checking import facts_text
from lamogen.tools.describing import changes, plan_text

_MOST_CHANGES = 8
_NOTHING = 'I found no motion in that. Try "walk forward six steps", or "help".'


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def differences(work: Work) -> tuple[list[str], list[str]]:
    """What the turn's take changed, in words and by id."""
    draft = work.draft
    return changes(draft.shown.plan, draft.current) if work.take and draft.shown and not draft.fresh else ([], [])


def reply_to(work: Work, moved: bool) -> tuple[Status, str]:
    """`moved` is whether the turn went to another take."""
    draft = work.draft
    left_out = [f"Left out {what}." for what in dict.fromkeys(draft.omitted)]
    errors = list(dict.fromkeys(work.errors))
    if work.take and work.check:
        lines = differences(work)[0]
        more = [f"and {len(lines) - _MOST_CHANGES} more"] * (len(lines) > _MOST_CHANGES)
        what = f"Changed: {'; '.join(lines[:_MOST_CHANGES] + more)}" if lines else plan_text(draft.current)
        said = [sentence(what), f"Measured: {facts_text(work.check.facts)}.", *work.check.mismatches, *draft.remarks]
        said += [*draft.answers, *left_out, *(f"Not done: {error}" for error in errors)]
        return "partial" if left_out or errors else "done", " ".join(said)
    if moved and draft.shown:
        said = [f"Back to: {plan_text(draft.shown.plan)}.", *draft.answers, *left_out, *errors]
        return "partial" if left_out or errors else "done", " ".join(said)
    if errors:
        return "declined", " ".join(errors + left_out)
    if moved or draft.answers:
        return "answered", " ".join([*draft.answers, *left_out]) or "Cleared. Describe a new motion."
    if draft.omitted:
        return "declined", " ".join(f"I cannot do {what}." for what in draft.omitted) + ' Say "help" for what I can do.'
    unchanged = "The motion is already that way, so nothing changed." if work.calls and draft.plan else _NOTHING
    return "declined", work.said.strip() or unchanged
