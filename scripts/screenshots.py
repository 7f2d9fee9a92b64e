"""Take screenshots of the screens at four sizes: `python -m scripts.screenshots [SCENE ...]`."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from tests.browser.chromium import SIZES, chromium
from tests.browser.device import Device
from tests.browser.scenes import SCENES, scenes_for
from tests.browser.site_device import SiteDevice
from tests.servers import Server
from tests.static_site.host import StaticHost

DOCS = Path("docs/screenshots")
AS_IN_THE_DOCS = ["--public-url", "https://frogs.example.org", "--bot", "Raider=level2"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="light", choices=["light", "dark"])
    parser.add_argument("--into", type=Path, default=Path("screenshots"))
    parser.add_argument("--site", type=Path, help="a folder from scripts/site, to use in place of a server")
    parser.add_argument("--docs", action="store_true", help=f"redraw the pictures that are in {DOCS}")
    chosen = parser.parse_args()
    in_docs = {path.name for path in DOCS.glob("*.png")}
    if chosen.docs:
        chosen.into, chosen.scenes = DOCS, sorted({name.rpartition("-")[0] for name in in_docs})
    with ExitStack() as stack:
        if chosen.site:
            url = stack.enter_context(StaticHost(chosen.site)).url
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            flags = ["--rate-limits", "off", *(AS_IN_THE_DOCS if chosen.docs else [])]
            url = stack.enter_context(Server(folder / "games.db", *flags)).url
        browser = stack.enter_context(chromium())
        kind = SiteDevice if chosen.site else Device
        for name in chosen.scenes or scenes_for(kind):
            device = kind(browser, url, locale=chosen.language, color_scheme=chosen.theme)
            SCENES[name](device)
            for width, height in SIZES:
                path = chosen.into / f"{name}-{width}x{height}.png"
                if chosen.docs and path.name not in in_docs:
                    continue
                device.page.set_viewport_size({"width": width, "height": height})
                device.page.screenshot(path=path)
                if chosen.docs:  # A palette makes the file a quarter of the size.
                    Image.open(path).convert("RGB").quantize(dither=Image.Dither.NONE).save(
                        path, optimize=True
                    )
            device.close()


if __name__ == "__main__":
    main()
