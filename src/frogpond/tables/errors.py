"""The ways in which a request to a table can fail, apart from breaking a game's rules."""

from frogpond.core.errors import N_, FrogpondError


class NoSuchTableError(FrogpondError):
    pass


class NotAllowedError(FrogpondError):
    """The seat, the turn or the right is someone else's."""


class ConflictError(FrogpondError):
    """The table has moved on, or is not at the point where this can be done."""


class StorageError(FrogpondError):
    """The database cannot be opened, read or written."""


def no_such_table() -> NoSuchTableError:
    return NoSuchTableError("no_such_table", N_("there is no such table; it may have been deleted"))
