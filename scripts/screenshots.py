"""Take screenshots of the screens at four sizes: `python -m scripts.screenshots [SCENE ...]`."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.browser.chromium import SIZES, chromium
from tests.browser.device import Device
from tests.browser.scenes import SCENES, scenes_for
from tests.browser.site_device import SiteDevice
from tests.servers import Server
from tests.static_site.host import StaticHost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="light", choices=["light", "dark"])
    parser.add_argument("--into", type=Path, default=Path("screenshots"))
    parser.add_argument("--site", type=Path, help="a folder from scripts/site, to use in place of a server")
    chosen = parser.parse_args()
    with ExitStack() as stack:
        if chosen.site:
            url = stack.enter_context(StaticHost(chosen.site)).url
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = stack.enter_context(Server(folder / "games.db", "--rate-limits", "off")).url
        browser = stack.enter_context(chromium())
        kind = SiteDevice if chosen.site else Device
        for name in chosen.scenes or scenes_for(kind):
            device = kind(browser, url, locale=chosen.language, color_scheme=chosen.theme)
            SCENES[name](device)
            for width, height in SIZES:
                device.page.set_viewport_size({"width": width, "height": height})
                device.page.screenshot(path=chosen.into / f"{name}-{width}x{height}.png")
            device.close()


if __name__ == "__main__":
    main()
