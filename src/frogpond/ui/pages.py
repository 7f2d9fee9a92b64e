"""The pages, by address. Each is a template, with the data that its script starts from."""

import json
import re
from collections.abc import Callable, Coroutine, Mapping
from importlib import resources
from typing import NamedTuple, TypeAlias
from urllib.parse import parse_qsl

from frogpond import bots, games
from frogpond.core.errors import N_, FrogpondError, OptionError, Translate, quoted
from frogpond.core.game import Game
from frogpond.core.state import Json
from frogpond.service import Service, challenges, lessons, variants
from frogpond.tables.errors import not_found


class Visit(NamedTuple):
    service: Service
    device: str | None
    translate: Translate
    path: Mapping[str, str]
    """The parts of the address that its pattern names."""
    query: Mapping[str, str]

    @property
    def game(self) -> Game:
        if game := games.GAMES.get(self.path["game"]):
            return game
        raise not_found()


class Page(NamedTuple):
    template: str
    data: Json | None = None
    game: Game | None = None

    @property
    def name(self) -> str:
        """Pages of one name differ only in their data."""
        return self.template.removesuffix(".html") + (f".{self.game.name}" if self.game else "")


class Redirect(NamedTuple):
    address: str


async def _home(visit: Visit) -> Page:
    tables = await visit.service.tables.list_for(visit.device) if visit.device else None
    return Page("home.html", {"tables": tables, "titles": _titles()})


async def _pond(visit: Visit) -> Page:
    return Page("pond.html", {})


async def _grown_ups(visit: Visit) -> Page:
    return Page("grown_ups.html", {"titles": _titles()})


def _titles() -> dict[str, str]:
    return {name: game.title for name, game in games.GAMES.items()}


async def _new_game(visit: Visit) -> Page:
    game, offered = visit.game, None
    if game.presets:
        offered = variants.offered(game, visit.query)
    else:
        variants.check_names(visit.query, ())
    return Page("new.html", choices(game, visit) | {"offered": offered}, game)


async def _set_up(visit: Visit) -> Page:
    variants.check_names(visit.query, ())
    findings = json.loads(resources.files(__package__).joinpath("findings.json").read_bytes())
    return Page("setup.html", choices(visit.game, visit) | {"findings": findings}, visit.game)


async def _variant(visit: Visit) -> Page:
    if not visit.game.presets:
        raise not_found()
    variants.check_names(visit.query, ["edit"])
    return Page("variant.html", choices(visit.game, visit), visit.game)


async def _rules(visit: Visit) -> Page:
    game, in_force = visit.game, None
    if game.presets:
        in_force = variants.read_link(game, visit.query, ["position"])  # The rules are the same from any.
    else:
        variants.check_names(visit.query, ())
    data = {"options": _options(game, visit), "in_force": in_force} if in_force else None
    return Page(f"rules-{game.name}.html", data, game)


async def _lesson(visit: Visit) -> Page:
    return Page("lesson.html", {"frames": lessons.frames(visit.game, visit.translate)}, visit.game)


async def _challenges(visit: Visit) -> Page:
    return Page("challenges.html", {"challenges": challenges.listing(visit.game)}, visit.game)


async def _challenge(visit: Visit) -> Page:
    game = visit.game
    challenge = challenges.describe(game, visit.path["challenge"], visit.translate)
    return Page("challenge.html", {"challenge": challenge, "challenges": challenges.listing(game)}, game)


async def _table(visit: Visit) -> Page:
    snapshot = await visit.service.tables.look(visit.path["table"], visit.device, will_watch=True)
    game = games.find(snapshot["game"])
    return Page("table.html", {"snapshot": snapshot, "bots": bots.names(game.name)}, game)


async def _replay(visit: Visit) -> Page | Redirect:
    service, table = visit.service, await visit.service.tables.table(visit.path["table"])
    game, state = table.game, table.state
    if state.outcome is None:
        return Redirect(f"/t/{table.id}")
    data = {
        "table": await service.tables.look(table.id, visit.device),
        "bots": bots.names(game.name),
        "first": await service.replays.window(table.id, 0),
        "line": {"options": game.describe_start(state), "actions": list(map(str, state.actions))},
    }
    return Page("replay.html", data, game)


async def _analysis(visit: Visit) -> Page:
    analysis, game = visit.service.analysis, visit.service.analysis.game
    usual = game.describe_start(game.new_game({}))
    data = {
        "line": await analysis.read_link(visit.query, visit.device or ""),
        "usual": usual,
        "ready": game.is_ready(),
    }
    return Page("analysis.html", choices(game, visit) | data, game)


async def _puzzles(visit: Visit) -> Page:
    return Page("puzzles.html", {"puzzles": visit.service.puzzles.listing()})


async def _puzzle(visit: Visit) -> Page:
    puzzles = visit.service.puzzles
    data = puzzles.describe(visit.path["puzzle"]) | {"puzzles": puzzles.listing()}
    return Page("puzzle.html", data, puzzles.game)


def query_of(text: str) -> dict[str, str]:
    """An address's parameters. Raises OptionError for one that is given two values."""
    query: dict[str, str] = {}
    for name, value in parse_qsl(text, keep_blank_values=True):
        if query.setdefault(name, value) != value:
            raise OptionError("link_parameter", N_("{option} is given two values"), option=quoted(name))
    return query


def problem(error: FrogpondError, translate: Translate) -> Page:
    clause = error.message(translate)
    return Page("problem.html", {"message": f"{clause[:1].upper()}{clause[1:]}."})


def choices(game: Game, visit: Visit) -> Json:
    """What a player can choose for a game."""
    return {
        "game": game.name,
        "bots": bots.names(game.name),
        "options": _options(game, visit),
        # A list, since a page's JSON has its keys sorted.
        "presets": [{"id": name, "options": options} for name, options in variants.presets(game).items()],
        "head_starts": list(map(visit.translate, game.head_starts)),
    }


def _options(game: Game, visit: Visit) -> list[Json]:
    return [
        option.describe(visit.translate) | {"named": game.named_values.get(option.name, {})}
        for option in game.options
    ]


PageMaker: TypeAlias = Callable[[Visit], Coroutine[None, None, Page | Redirect]]

PAGES: dict[str, PageMaker] = {
    "/": _home,
    "/pond": _pond,
    "/grown-ups": _grown_ups,
    "/new/{game}": _new_game,
    "/new/{game}/setup": _set_up,
    "/new/{game}/variant": _variant,
    "/rules/{game}": _rules,
    "/learn/{game}": _lesson,
    "/challenges/{game}": _challenges,
    "/challenges/{game}/{challenge}": _challenge,
    "/t/{table}": _table,
    "/t/{table}/replay": _replay,
    "/analysis": _analysis,
    "/puzzles": _puzzles,
    "/puzzles/{puzzle}": _puzzle,
}


def find(path: str) -> tuple[PageMaker, dict[str, str]]:
    """What makes the page at this path, and the parts of the path that its pattern names."""
    for pattern, maker in PAGES.items():
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", pattern), path):
            return maker, found.groupdict()
    raise not_found()
