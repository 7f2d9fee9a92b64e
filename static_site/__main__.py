"""`python -m static_site FOLDER [--server URL]`."""

import argparse
import subprocess
import sys
from pathlib import Path

from frogpond import FrogpondError
from frogpond.ui import site_urls
from static_site import publish


def _build(server: str | None) -> publish.Files:
    try:
        return publish.assemble(publish.edition_files(server))
    except subprocess.CalledProcessError as error:
        sys.exit(f"frogpond: cannot build the site: {Path(error.cmd[0]).name} failed, and says why above")
    except OSError as error:
        sys.exit(f"frogpond: cannot build the site: {error}")


def _server(text: str | None) -> str | None:
    """Its origin, which is empty for the site's own. A variable that is not set gives an empty text."""
    if not text or text == "/":
        return "" if text else None
    try:
        url = site_urls.checked(text, "--server")
    except FrogpondError as error:
        sys.exit(f"frogpond: {error}")
    if url != f"{site_urls.origin(url)}/":
        sys.exit("frogpond: --server must have no path, since a server needs a whole host name")
    return site_urls.origin(url)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/site")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--server")
    asked = parser.parse_args()
    folder, server = asked.folder, _server(asked.server)
    try:
        publish.check(folder)
        publish.write(_build(server), folder)
    except OSError as error:
        sys.exit(f"frogpond: cannot write the site to {str(folder)!r}: {error.strerror or error}")
    print(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")


main()
