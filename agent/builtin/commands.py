"""Messages about the conversation: questions, undo and redo."""

from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.edits import in_plan, target_of
from lamogen.agent.builtin.lexis.senses import VERSIONS
from lamogen.agent.builtin.lexis.tokens import Token
from lamogen.agent.builtin.settings import Call
from lamogen.tools.draft import Draft
from lamogen.tools.targets import ORDINALS

_ASKING = ("what", "whats", "which", "why", "where", "who", "how", "is", "are", "does", "did", "was", "will")
_THE_TAKE = ("motion", "animation", "clip", "plan", "sequence", "figure", "he", "she", "this", "we")
_TAKES = ("version", "message", "request", "prompt", "attempt", "original")
_GREETINGS = ("help", "hi", "hello", "hey")


def question(tokens: list[Token], clauses: list[Clause], draft: Draft, source: str) -> list[Call] | None:
    """The call that answers the message, if it is a question."""
    first = tokens[0]
    if all(token.word.text in (*_GREETINGS, "?", "!", ".", "there") for token in tokens):
        return [("inspect", {"about": "help"})]
    topics = [token for token in tokens if token.tag == "question"]
    asks = first.word.text in _ASKING and not (first.tag == "filler" and first.size > 1)
    commanded = any(
        clause.has("verb") or clause.has("number") or clause.has("command") or clause.has("comparative")
        for clause in clauses
    )
    named = (
        topics
        and topics[0].value in ("plan", "similar", "time")
        and any(clause.record and not in_plan(clause, draft) for clause in clauses)
    )
    if not asks and (
        not topics or ((commanded or named) and topics[0] is not first and not source.rstrip().endswith("?"))
    ):
        return None
    about = topics[0].value if topics else "plan"
    unknown = [token for token in tokens[1:] if token.tag == "unknown"]
    if (
        about != "help"
        and unknown
        and not any(clause.record for clause in clauses)
        and about in ("plan", "words")
        and not {*_THE_TAKE} & {token.word.text for token in tokens}
    ):
        return [("omit", {"words": source.strip(), "why": "I can only answer questions about the motion"})]
    target = next(
        (
            target_of(clause, draft)
            for clause in clauses
            if in_plan(clause, draft) or (clause.record and not clause.light)
        ),
        "",
    )
    return [("inspect", {"about": about} | ({"target": target} if target else {}))]


def history(clause: Clause) -> Call | None:
    amounts = amounts_of(clause)
    number = amounts.bare or amounts.values.get("count")
    words = [token.word.text for token in clause.tokens]
    if (
        clause.has("command", "go")
        and (number or clause.has("order") or "original" in words)
        and (len(clause.content) < 3 or {*VERSIONS} & {*words})
    ):
        order = clause.value("order") or "first"
        if order == "last":
            return "history", {"do": "undo"}
        return "history", {"do": "go", "n": int(number or (ORDINALS.index(order) + 1 if order in ORDINALS else 1))}
    back = [token.word.text for token in clause.content] == ["go", "back"] and clause.link in ("", "comma")
    if do := next((token.value for token in clause.all("command", "undo", "redo")), "undo" if back else None):
        return "history", {"do": do, "n": int(number or 1)}
    return None


def restoring(tokens: list[Token]) -> Call | None:
    """The call for a whole message such as "bring back version 2" or "what I had after my first message"."""
    words = [token.word.text for token in tokens]
    if any(token.tag in ("action", "comparative", "do") and token.word.text not in VERSIONS for token in tokens):
        return None
    number = next((int(token.number) for token in tokens if token.tag == "number"), None)
    order = next((token.value for token in tokens if token.tag == "order" or token.word.text == "second"), None)
    if "history" in words and not {*_TAKES} & {*words}:
        return "history", {"do": "redo" if "forward" in words else "undo", "n": number or 1}
    if (
        not {*_TAKES} & {*words}
        or not (number or order or "original" in words)
        or any(token.is_a("command", "undo", "redo") for token in tokens)
    ):
        return None
    if order == "last":
        return "history", {"do": "undo"}
    return "history", {
        "do": "go",
        "n": number or (ORDINALS.index(order) + 1 if order in ORDINALS else 2 if order else 1),
    }
