"""The status and the words of a turn's reply."""

from lamogen.agent.graph.state import State
from lamogen.agent.turns import Status
from lamogen.tools.check.report import facts_text
from lamogen.tools.descriptions import UNCHANGED
from lamogen.tools.wording import omissions
from lamogen.tools.wording.aims import called
from lamogen.tools.wording.scenes import assumptions, whole_changes, whole_words

_MOST_CHANGES = 8
_NOTHING = 'I found no motion in that. Try "walk forward six steps", or "help".'


def differences(state: State) -> tuple[list[str], list[str]]:
    """What the turn's take changed, in words and by id."""
    draft = state.draft
    return (
        whole_changes(draft.whole.plan, state.take.plan) if state.take and draft.whole and not draft.fresh else ([], [])
    )


def reply_to(state: State, moved: bool) -> tuple[Status, str]:
    """`moved` is whether the turn went to another take. A model's own words are not part of this."""
    draft = state.draft
    left_out = [omissions.left_out(what) for what in dict.fromkeys(draft.omitted)]
    errors = list(dict.fromkeys(state.errors))
    if state.question:
        return "declined", "" if state.said else state.question
    if state.take and state.check:
        lines = differences(state)[0]
        more = [f"There is more: {len(lines)} changes in all."] * (len(lines) > _MOST_CHANGES)
        what = " ".join(lines[:_MOST_CHANGES] + more) or whole_words(state.take.plan)
        scene = state.take.plan.scene
        whose = f"for {called(scene.figures[0].name, scene)}, " if scene and len(scene.figures) > 1 else ""
        said = [what, f"Measured: {whose}{facts_text(state.check.facts)}.", *state.check.mismatches, *draft.remarks]
        said += assumptions(None if draft.fresh or not draft.whole else draft.whole.plan, state.take.plan)
        said += [*draft.answers, *left_out, *(f"Not done: {error}" for error in errors)]
        return "partial" if left_out or errors or state.check.mismatches else "done", " ".join(said)
    if moved and draft.whole:
        said = [f"Back to this: {whole_words(draft.whole.plan)}", *draft.answers, *left_out, *errors]
        return "partial" if left_out or errors else "done", " ".join(said)
    if errors:
        return "declined", " ".join([*draft.answers, *errors, *left_out])
    if moved or draft.answers:
        return "answered", " ".join([*draft.answers, *left_out]) or "Cleared. Describe a new motion."
    if draft.omitted:
        return "declined", " ".join(map(omissions.refused, draft.omitted)) + ' Say "help" for what I can do.'
    if any(call.name not in ("search", "finish") for call in state.calls) and draft.whole:
        return "declined", UNCHANGED
    return ("answered", "") if state.said else ("declined", _NOTHING)


def with_guesses(status: Status, reply: str, state: State) -> tuple[Status, str]:
    """A motion that rests on a guess is never `done`."""
    guesses = () if state.question else dict.fromkeys(state.guesses)
    return "partial" if guesses and status == "done" else status, " ".join(filter(None, [reply, *guesses]))
