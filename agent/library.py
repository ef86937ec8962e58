"""An owner's library, as every interface opens it."""

from lamogen.agent.store.database import Database
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.shelf import FileShelf


def _has_a_meaning(name: str) -> bool:
    from lamogen.agent.reader.parse.taught import has_a_meaning

    return has_a_meaning(name)


def library_of(owner: str, database: Database) -> Library:
    return Library(owner, database.shelf or FileShelf(), _has_a_meaning)
