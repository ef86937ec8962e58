"""The one kind of error that is shown to users as it is."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """Bad input or a missing resource. The message is one line that names the cause and what to do."""

    about: object = None
    """What it is about, so that a plan's text can name the line: a part's id, an adjustment or a constraint."""


@contextmanager
def about(culprit: object) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        error.about = error.about or culprit
        raise
