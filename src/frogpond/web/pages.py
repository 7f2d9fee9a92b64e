"""The pages. Each is a template, with the data that its script starts from."""

import json
from functools import cache
from importlib import resources
from typing import Any

import jinja2
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from frogpond import bots, games
from frogpond.core.game import Game
from frogpond.tables import identity
from frogpond.tables.pond import LIST_LIMIT
from frogpond.tables.snapshot import snapshot, summary
from frogpond.web import assets, devices, languages, lessons
from frogpond.web.api import pond_of
from frogpond.web.problems import JsonResponse

router = APIRouter(include_in_schema=False)


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"static": assets.url(""), "modules": assets.modules}
    return environment


def render(
    request: Request, template: str, data: object = None, status: int = 200, **context: Any
) -> Response:
    language = languages.of(request)
    theme = request.cookies.get("theme")
    context |= {
        "_": language.gettext,
        "language": language,
        "languages": languages.names(),
        "theme": theme if theme in ("light", "dark") else "auto",
        "data": data,
    }
    response = HTMLResponse(_templates().get_template(template).render(context), status)
    devices.remember(request, response, devices.token_of(request) or identity.new_token())
    return response


@router.get("/")
async def home(request: Request) -> Response:
    device = devices.device_of(request)
    found = await pond_of(request).store.list_for(device, LIST_LIMIT) if device else []
    titles = {name: game.title for name, game in games.GAMES.items()}
    return render(
        request, "home.html", {"tables": [summary(table, device) for table in found], "titles": titles}
    )


@router.get("/new/{name}")
async def new_game(name: str, request: Request) -> Response:
    game = _game(name)
    return render(request, "new.html", {"game": game.name, "bots": bots.names(game.name)}, game=game)


@router.get("/new/{name}/setup")
async def set_up(name: str, request: Request) -> Response:
    game = _game(name)
    findings = json.loads(resources.files(__package__).joinpath("findings.json").read_bytes())
    data = {"game": game.name, "bots": bots.names(game.name), "findings": findings}
    return render(request, "setup.html", data, game=game)


@router.get("/rules/{name}")
async def rules(name: str, request: Request) -> Response:
    game = _game(name)
    return render(request, f"rules-{game.name}.html", game=game)


@router.get("/learn/{name}")
async def learn(name: str, request: Request) -> Response:
    game = _game(name)
    frames = lessons.frames(game.name, languages.of(request).gettext)
    return render(request, "lesson.html", {"frames": frames}, game=game)


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    icons = [
        {"src": assets.url(f"art/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = {"background_color": "#a5dcd8", "theme_color": "#a5dcd8"}
    app = {"name": "Frogpond", "id": "/", "start_url": "/", "display": "standalone", "icons": icons}
    return JsonResponse(app | colours, media_type="application/manifest+json")


@router.get("/t/{table_id}")
async def table(table_id: str, request: Request) -> Response:
    room = await pond_of(request).room(table_id)
    game = room.table.game
    shown = snapshot(room.table, devices.device_of(request), room.connected)
    return render(request, "table.html", {"snapshot": shown, "bots": bots.names(game.name)}, game=game)


def _game(name: str) -> Game:
    if name not in games.GAMES:
        raise HTTPException(404)
    return games.GAMES[name]
