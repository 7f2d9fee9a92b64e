"""What SQLite's and PostgreSQL's failures have in common."""

from frogpond.core.errors import N_
from frogpond.tables.errors import StorageError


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
