"""Take screenshots of the screens at four sizes: `python -m scripts.screenshots [SCENE ...]`."""

import argparse
import tempfile
from pathlib import Path

from tests.browser.chromium import SIZES, chromium
from tests.browser.device import Device
from tests.browser.scenes import SCENES
from tests.servers import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="light", choices=["light", "dark"])
    parser.add_argument("--into", type=Path, default=Path("screenshots"))
    chosen = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db", "--rate-limits", "off") as server,
        chromium() as browser,
    ):
        device = Device(browser, server.url, locale=chosen.language, color_scheme=chosen.theme)
        for name in chosen.scenes or SCENES:
            device.page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
            SCENES[name](device)
            for width, height in SIZES:
                device.page.set_viewport_size({"width": width, "height": height})
                device.page.screenshot(path=chosen.into / f"{name}-{width}x{height}.png")
        device.close()


if __name__ == "__main__":
    main()
