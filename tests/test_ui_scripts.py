"""The browser's scripts keep to their parts. Biome holds who may use `fetch`, `WebSocket` and `location`."""

import re
from graphlib import TopologicalSorter

from frogpond import bots, games
from frogpond.ui import assets, gathering_pages, pages

SCRIPTS = {path: text.decode() for path, text in assets.files().items() if path.endswith(".js")}
IMPORTS = {path: assets.imports(path) for path in SCRIPTS}
LAYERS = ["storage", "kit", "backend", "app", "features", "games", "start"]


def scripts_with(pattern):
    return {path for path, text in SCRIPTS.items() if re.search(pattern, text)}


def folders(path):
    return path.split("/")


def test_imports_point_down_and_no_game_imports_another():
    pairs = [(folders(path), folders(other)) for path, others in IMPORTS.items() for other in others]
    assert len(pairs) > 500
    assert [pair for pair in pairs if LAYERS.index(pair[0][0]) < LAYERS.index(pair[1][0])] == []
    assert [
        (one, other) for one, other in pairs if one[0] == other[0] == "games" and one[1] != other[1]
    ] == []


def test_no_script_imports_itself_by_way_of_others():
    order = list(TopologicalSorter(IMPORTS).static_order())  # A CycleError names the circle.
    assert order.index("kit/view.js") < order.index("features/home/home.js")


def test_only_the_backend_knows_the_addresses_of_the_api():
    assert {folders(path)[0] for path in scripts_with("/api/")} == {"backend"}


def test_only_an_entry_script_imports_one_kind_of_backend():
    users = {path for path, others in IMPORTS.items() for each in others if re.match("backend/.*/", each)}
    assert {folders(path)[0] for path in users} == {"backend", "start"}


def test_shared_scripts_name_no_game_and_none_of_its_bots():
    names = [*games.GAMES, *(name for name in bots.titles() if name != "random")]
    found = scripts_with(rf"""["`/:]({"|".join(names)})["`/:]""")
    assert {folders(path)[0] for path in found - {"storage/keys.js"}} == {"games"}


def test_every_address_has_a_screen_that_exports_open_and_nothing_else():
    for screen in (pages.PAGES | gathering_pages.PAGES).values():
        exported = re.findall(r"^export (?:async )?\w+ (\w+)", SCRIPTS[f"{screen.path}.js"], re.MULTILINE)
        assert exported == ["open"], screen.path
