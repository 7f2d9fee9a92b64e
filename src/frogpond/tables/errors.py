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


class BusyError(FrogpondError):
    """Too much was asked at once. `params["seconds"]` says when to ask again."""


def no_such_table() -> NoSuchTableError:
    return NoSuchTableError("no_such_table", N_("there is no such table; it may have been deleted"))


def table_damaged() -> StorageError:
    return StorageError("table_damaged", N_("this table is damaged in the database"))


def database_damaged(name: str, cause: str) -> StorageError:
    return StorageError(
        "database_damaged",
        N_("the database {path} is damaged ({cause}); restore a backup, or move it away to start afresh"),
        path=name,
        cause=cause,
    )


def cause_of(error: BaseException) -> str:
    """The driver's own first line. The lines after it can quote the data, and so a seed."""
    cause = getattr(error, "orig", None) or error
    return " ".join(str(cause).strip().partition("\n")[0].split()) or type(cause).__name__
