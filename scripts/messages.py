"""Bring the catalogues up to date with the source: `python -m scripts.messages [NEW_LANGUAGE ...]`."""

import sys
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src" / "frogpond"
LOCALE = PACKAGE / "ui" / "locale"
_METHODS = [
    ("**/preact.js", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2.ext:babel_extract"),
    ("**.js", "javascript"),
]
_OPTIONS: dict[str, dict[str, Any]] = {
    "**.html": {"silent": "false"},
    "**.js": {"parse_template_string": True},
}
_HEADER = "# Model-written translation of Frogpond."


def extract() -> dict[str, set[str]]:
    """Every message in the source, with the files that use it."""
    messages: dict[str, set[str]] = {}
    for path, _, text, _, _ in extract_from_dir(PACKAGE, _METHODS, _OPTIONS, {"_": None, "N_": None}):
        messages.setdefault(str(text), set()).add(path)
    return messages


def read(code: str) -> Catalog:
    with (LOCALE / f"{code}.po").open("rb") as file:
        return read_po(file)


def update(code: str, messages: dict[str, set[str]]) -> int:
    """Rewrite one catalogue, and return how many messages it lacks."""
    path = LOCALE / f"{code}.po"
    old = read(code) if path.exists() else Catalog(header_comment=_HEADER)
    new = Catalog(code, fuzzy=False)
    for text, files in messages.items():
        known = old.get(text)
        new.add(text, known.string if known else "", [(file, 0) for file in sorted(files)])
        new[text].flags.clear()
    with path.open("wb") as file:
        # Babel's own header is all dates and placeholders for people's names.
        header = f'Language: {code}\\n"\n"Content-Type: text/plain; charset=utf-8\\n'
        file.write(f'{old.header_comment}\nmsgid ""\nmsgstr ""\n"{header}"\n\n'.encode())
        write_po(file, new, width=0, omit_header=True, include_lineno=False)
    return sum(not message.string for message in new if message.id)


def main() -> None:
    messages = extract()
    for code in sorted({*sys.argv[1:], *(path.stem for path in LOCALE.glob("*.po"))}):
        print(f"{code}: {update(code, messages)} of {len(messages)} messages to translate")


if __name__ == "__main__":
    main()
