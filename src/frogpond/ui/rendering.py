"""A page as HTML."""

import re
from functools import cache
from typing import NamedTuple

import jinja2
from jinja2.utils import htmlsafe_json_dumps

from frogpond import bots, games
from frogpond.core.state import Json
from frogpond.ui import assets, languages
from frogpond.ui.languages import Language
from frogpond.ui.pages import PAGES, Page

_STARTS = {
    "http": ["start/http.js"],
    "worker": ["start/worker.js", "backend/worker/python.js", "start/site_app.js"],
}
# Opening a file loads `tree_address` from any page.
_FOR_STUDY = re.compile(r"games/\w+/(analysis|review|puzzles|course|experiment)/(?!tree_address)")


class Place(NamedTuple):
    """Where the pages are served from, and by what."""

    root: str
    static: str
    backend: str
    """It names the entry script, start/NAME.js."""


@cache
def _templates(place: Place) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= place._asdict() | {"bots": bots.described()}
    return environment


@cache
def shared_messages(language: Language) -> dict[str, str]:
    """The translations that every page's scripts have. A screen for study brings its own beside them."""
    scripts = [path for path in assets.files() if path.endswith(".js") and not _FOR_STUDY.match(path)]
    titles = {
        title: language.messages[title] for title in bots.titles().values() if title in language.messages
    }
    return titles | language.used_in(f"ui/{path}" for path in scripts)


@cache
def _own_messages(language: Language, modules: tuple[str, ...]) -> dict[str, str]:
    used, shared = language.used_in(f"ui/{path}" for path in modules), shared_messages(language)
    return {text: own for text, own in used.items() if text not in shared}


def render(
    page: Page, language: Language, theme: str | None, place: Place, with_shared_messages: bool = True
) -> str:
    scripts = _scripts(page)
    modules = assets.modules(*_STARTS[place.backend], *scripts.values())
    return (
        _templates(place)
        .get_template(f"{page.screen}.html")
        .render(
            _=language.gettext,
            language=language,
            languages=languages.names(),
            # Escaped, Hebrew would take three times the bytes.
            messages=htmlsafe_json_dumps(
                shared_messages(language) if with_shared_messages else {}, ensure_ascii=False
            ),
            own_messages=htmlsafe_json_dumps(_own_messages(language, tuple(modules)), ensure_ascii=False),
            theme=theme if theme in ("light", "dark") else "auto",
            data=page.data,
            game=page.game,
            screen=page.screen,
            files=assets.files(),
            scripts=scripts,
            modules=modules,
        )
    )


def _scripts(page: Page) -> dict[str, str]:
    """Its screen's, its game's, and that game's part of the feature. With no game, every game's part."""
    feature, names = page.screen.split("/")[-2], [page.game.name] if page.game else games.GAMES
    wanted = {"screen": f"{page.screen}.js"} | {name: f"games/{name}/parts/{feature}.js" for name in names}
    if page.screen == "start/frame":  # The static site's first screen is most often home.
        wanted["screen"] = f"{PAGES['/'].path}.js"
    if page.game:
        wanted["game"] = f"games/{page.game.name}/game.js"
    return {role: path for role, path in wanted.items() if path in assets.files()}


def manifest(place: Place) -> Json:
    """What lets a browser add the pages to the home screen."""
    icons = [
        {"src": f"{place.static}art/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = {"background_color": "#a5dcd8", "theme_color": "#a5dcd8"}
    return {"name": "Frogpond", "start_url": place.root, "display": "standalone", "icons": icons, **colours}
