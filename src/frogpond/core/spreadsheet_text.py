"""Keeping users' words as text in a CSV file."""

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) or cell[:1].isspace() else cell
