"""The one kind of error that is shown to users as it is."""


class UserError(Exception):
    """Bad input or a missing resource. The message is one line that names the cause and what to do."""
