"""`python -m static_site FOLDER`."""

import argparse
import subprocess
import sys
from pathlib import Path

from static_site import publish


def _build() -> publish.Files:
    try:
        return publish.assemble(publish.edition_files())
    except subprocess.CalledProcessError as error:
        sys.exit(f"frogpond: cannot build the site: {Path(error.cmd[0]).name} failed, and says why above")
    except OSError as error:
        sys.exit(f"frogpond: cannot build the site: {error}")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/site", description="Write Frogpond as a static site.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="new, empty, or holding an earlier site")
    folder = parser.parse_args().folder
    try:
        publish.check(folder)
        publish.write(_build(), folder)
    except OSError as error:
        sys.exit(f"frogpond: cannot write the site to {str(folder)!r}: {error.strerror or error}")
    print(f"The site is in {folder}. To try it: python -m http.server --directory {folder}")


main()
