"""An owner's library, as every interface opens it."""

from lamogen.agent.store.database import Database
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.shelf import FileShelf


def _has_a_meaning(name: str) -> bool:
    """Whether the built-in composer reads the whole name as one word or phrase of its own: "walking", "slower"."""
    from lamogen.agent.builtin.lexis.tokens import tagged
    from lamogen.agent.builtin.lexis.words import tidied

    text = tidied(name)
    tokens = tagged(text, Library(""), mending=False)
    whole = any((token.word.start, token.word.end) == (0, len(text)) for token in tokens)
    return whole and any(token.tag not in ("unknown", "filler", "scenery") for token in tokens)


def library_of(owner: str, database: Database) -> Library:
    return Library(owner, database.shelf or FileShelf(), _has_a_meaning)
