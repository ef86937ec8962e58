"""The answer to "Which do you mean?"."""

from collections.abc import Sequence

from lamogen.agent.builtin.lexis.tokens import tagged
from lamogen.agent.builtin.lexis.words import tidied
from lamogen.tools.draft import Draft
from lamogen.tools.targets import ORDINALS, named

_PLACES = {"former": 0, "latter": -1, "last": -1} | {word: index for index, word in enumerate(ORDINALS)}


def chosen(answer: str, options: Sequence[str], draft: Draft) -> tuple[str, ...]:
    """The options that a message picks out, by name or by place. None, if it says anything else as well."""
    found: list[str] = []
    for token in tagged(tidied(answer), draft.library) if options else ():
        text = token.word.text
        if token.tag == "action" and (own := [part.id for part in named(draft, token.value) if part.id in options]):
            found += own
        elif text in _PLACES:
            found += options[_PLACES[text] :][:1]
        elif text in ("both", "all", "each"):
            found += options
        elif token.tag not in ("filler", "link", "mark") and text != "one":
            return ()
    return tuple(dict.fromkeys(found))
