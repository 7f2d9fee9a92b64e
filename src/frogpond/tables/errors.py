"""The ways in which a request to a table can fail, apart from breaking a game's rules."""

from frogpond.core.errors import N_, FrogpondError


class NotFoundError(FrogpondError):
    """There is no such table, page or puzzle."""


class NotAllowedError(FrogpondError):
    """The seat, the turn or the right is someone else's."""


class ConflictError(FrogpondError):
    """The table has moved on, or is not at the point where this can be done."""


class StorageError(FrogpondError):
    """The database cannot be opened, read or written."""


class BusyError(FrogpondError):
    """Too much was asked at once. `params["seconds"]` says when to ask again."""


def no_such_table() -> NotFoundError:
    return NotFoundError("no_such_table", N_("there is no such table; it may have been deleted"))


def not_found() -> NotFoundError:
    return NotFoundError("not_found", N_("there is nothing at this address"))


def not_your_seat() -> NotAllowedError:
    return NotAllowedError("not_your_seat", N_("that is not your seat"))


def not_available(command: str) -> ConflictError:
    return ConflictError(
        "not_available", N_("that cannot be done at this point of this game"), command=command
    )


def table_damaged() -> StorageError:
    return StorageError("table_damaged", N_("this table is damaged in the database"))
