"""The browser's scripts keep to their parts. Biome holds who may use `fetch`, `WebSocket` and `location`."""

import re

from frogpond import games
from frogpond.ui import assets

SCRIPTS = {
    path.removeprefix("js/"): text.decode() for path, text in assets.files().items() if path.endswith(".js")
}


def scripts_with(pattern):
    return {path for path, text in SCRIPTS.items() if re.search(pattern, text)}


def test_only_the_http_backend_knows_the_routes_of_the_api():
    assert scripts_with("/api/") == {"backend/http/http_backend.js", "backend/http/gatherings.js"}


def test_only_its_entry_script_imports_the_http_backend():
    assert scripts_with(r'"\.[./\w]*/http/') == {"start_http.js"}


def test_shared_scripts_neither_import_a_game_nor_compare_its_name():
    names = "|".join(games.GAMES)
    found = scripts_with(rf'/({names})/\w+\.js"|[=!]== "({names})"')
    shared = {path for path in found if not re.match(f"({names})/", path)}
    shared.remove("screens/grown_ups.js")  # It sets the step in Frogiz.
    # These screens belong to PiFroG alone.
    assert shared == {"screens/analysis.js", "screens/puzzle.js", "screens/puzzles.js"}


def test_every_screen_exports_open_and_nothing_else():
    exports = {
        path: re.findall(r"^export (?:async )?\w+ (\w+)", text, re.MULTILINE)
        for path, text in SCRIPTS.items()
        if path.startswith("screens/")
    }
    assert set(map(tuple, exports.values())) == {("open",)}
