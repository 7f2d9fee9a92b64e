"""A page as HTML."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import jinja2
from jinja2.utils import htmlsafe_json_dumps

from frogpond import bots
from frogpond.core.state import Json
from frogpond.ui import assets, languages
from frogpond.ui.languages import Language
from frogpond.ui.pages import Page


class Place(NamedTuple):
    """Where the pages are served from, and by what."""

    root: str
    static: str
    backend: str
    """It names the entry script, js/start_NAME.js, and its folder under js/backend."""


@cache
def _templates(place: Place) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= place._asdict() | {"modules": assets.modules, "bot_titles": bots.titles()}
    return environment


def render(
    page: Page, language: Language, theme: str | None, place: Place, messages: Mapping[str, str]
) -> str:
    """`messages` are the translations that the page brings for its scripts."""
    return (
        _templates(place)
        .get_template(page.template)
        .render(
            _=language.gettext,
            language=language,
            languages=languages.names(),
            # Escaped, Hebrew would take three times the bytes.
            messages=htmlsafe_json_dumps(messages, ensure_ascii=False),
            theme=theme if theme in ("light", "dark") else "auto",
            data=page.data,
            game=page.game,
        )
    )


def manifest(place: Place) -> Json:
    """What lets a browser add the pages to the home screen."""
    icons = [
        {"src": f"{place.static}art/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = {"background_color": "#a5dcd8", "theme_color": "#a5dcd8"}
    return {"name": "Frogpond", "start_url": place.root, "display": "standalone", "icons": icons, **colours}
