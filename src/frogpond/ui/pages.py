"""The address table: each address's screen, and the data that the screen starts from."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from importlib import resources
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from frogpond import bots, games
from frogpond.core.errors import N_, FrogpondError, OptionError, Translate, quoted
from frogpond.core.game import Game
from frogpond.core.state import Json
from frogpond.service import variants
from frogpond.service.calls import Caller
from frogpond.service.learning import challenges, chances, lessons
from frogpond.tables.errors import not_found

if TYPE_CHECKING:
    from frogpond.service.gatherings.use_cases import Gatherings

Found = TypeVar("Found")
PROBLEM = "features/problem/problem"


class Visit(NamedTuple):
    caller: Caller
    path: Mapping[str, str]
    """The parts of the address that its pattern names."""
    query: Mapping[str, str]
    gatherings: "Gatherings | None" = None
    """Only a server has them."""

    @property
    def game(self) -> Game:
        if game := games.GAMES.get(self.path["game"]):
            return game
        raise not_found()


class Page(NamedTuple):
    data: Json | None = None
    game: Game | None = None
    screen: str = ""

    @property
    def name(self) -> str:
        """Pages of one name differ only in their data."""
        return self.screen.replace("/", ".") + (f".{self.game.name}" if self.game else "")


class Redirect(NamedTuple):
    address: str


class Screen(NamedTuple):
    path: str
    """Under this folder, that of its `.html` and its `.js`, and of its `.css` if it has one."""
    contents: Callable[[Visit], Awaitable[Page | Redirect]] | None = None

    async def page(self, visit: Visit) -> Page | Redirect:
        page = await self.contents(visit) if self.contents else Page()
        return page._replace(screen=self.path) if isinstance(page, Page) else page


async def _home(visit: Visit) -> Page:
    tables = await visit.caller.service.tables.list_for(visit.caller.device) if visit.caller.device else None
    return Page({"tables": tables, "titles": _titles(), "analysed": games.coached()[0].name})


async def _grown_ups(visit: Visit) -> Page:
    return Page({"titles": _titles()})


def _titles() -> dict[str, str]:
    return {name: game.title for name, game in games.GAMES.items()}


async def _new_game(visit: Visit) -> Page:
    game, offered = visit.game, None
    if game.presets:
        offered = variants.offered(game, visit.query)
    else:
        variants.check_names(visit.query, ())
    return Page(choices(game, visit) | {"offered": offered}, game)


async def _set_up(visit: Visit) -> Page:
    variants.check_names(visit.query, ())
    findings = json.loads(resources.files(__package__).joinpath("features/setup/findings.json").read_bytes())
    return Page(choices(visit.game, visit) | {"findings": findings}, visit.game)


async def _variant(visit: Visit) -> Page:
    if not visit.game.presets:
        raise not_found()
    variants.check_names(visit.query, ["edit"])
    return Page(choices(visit.game, visit), visit.game)


async def _rules(visit: Visit) -> Page:
    game, in_force = visit.game, None
    if game.presets:
        in_force = variants.read_link(game, visit.query, ["position"])  # The rules are the same from any.
    else:
        variants.check_names(visit.query, ())
    data = {"options": _options(game, visit), "in_force": in_force} if in_force else None
    return Page(data, game)


async def _lesson(visit: Visit) -> Page:
    return Page({"frames": lessons.frames(visit.game, visit.caller.translate)}, visit.game)


async def _challenges(visit: Visit) -> Page:
    return Page({"challenges": challenges.listing(visit.game)}, visit.game)


async def _challenge(visit: Visit) -> Page:
    game = visit.game
    challenge = await challenges.describe(game, visit.path["challenge"], visit.caller.translate)
    return Page({"challenge": challenge, "challenges": challenges.listing(game)}, game)


async def _table(visit: Visit) -> Page:
    snapshot = await visit.caller.service.tables.look(
        visit.path["table"], visit.caller.device, will_watch=True
    )
    game = games.find(snapshot["game"])
    return Page({"snapshot": snapshot, "bots": bots.on_offer(game.name)}, game)


async def _replay(visit: Visit) -> Page | Redirect:
    service, table = visit.caller.service, await visit.caller.service.tables.table(visit.path["table"])
    game, state = table.game, table.state
    if state.outcome is None:
        return Redirect(f"/t/{table.id}")
    data = {
        "table": await service.tables.look(table.id, visit.caller.device),
        "bots": bots.on_offer(game.name),
        "first": await service.replays.window(table.id, 0),
        "line": {"options": game.describe_start(state), "actions": list(map(str, state.actions))},
    }
    return Page(data, game)


async def _analysis(visit: Visit) -> Page:
    analysis, game = visit.caller.service.analysis, visit.caller.service.analysis.game
    usual = game.describe_start(game.new_game({}))
    data = {
        "line": await analysis.read_link(visit.query, visit.caller.device or ""),
        "usual": usual,
        "ready": game.is_ready(),
    }
    return Page(choices(game, visit) | data, game)


async def _puzzles(visit: Visit) -> Page:
    return Page({"presets": list(games.coached()[0].presets)})


async def _mistakes(visit: Visit) -> Page:
    return Page(game=games.coached()[0])


async def _puzzle(visit: Visit) -> Page:
    puzzles = visit.caller.service.puzzles
    return Page(puzzles.describe(visit.path["puzzle"]), puzzles.game)


async def _course(visit: Visit) -> Page:
    return Page({"chapters": visit.caller.service.puzzles.chapters(visit.caller.translate)})


async def _chapter(visit: Visit) -> Page:
    puzzles = visit.caller.service.puzzles
    return Page(puzzles.chapter(visit.path["chapter"], visit.caller.translate), puzzles.game)


async def _exercise(visit: Visit) -> Page:
    puzzles, path = visit.caller.service.puzzles, visit.path
    return Page(puzzles.exercise(path["chapter"], path["number"], visit.caller.translate), puzzles.game)


async def _experiment(visit: Visit) -> Page:
    return Page({"most_games": chances.MOST_GAMES})


async def _message(visit: Visit) -> Page:
    return Page(game=visit.game)


def query_of(text: str) -> dict[str, str]:
    """An address's parameters. Raises OptionError for one that is given two values."""
    query: dict[str, str] = {}
    for name, value in parse_qsl(text, keep_blank_values=True):
        if query.setdefault(name, value) != value:
            raise OptionError("link_parameter", N_("{option} is given two values"), option=quoted(name))
    return query


def problem(error: FrogpondError, translate: Translate) -> Page:
    clause = error.message(translate)
    return Page({"message": f"{clause[:1].upper()}{clause[1:]}."}, screen=PROBLEM)


def choices(game: Game, visit: Visit) -> Json:
    """What a player can choose for a game."""
    return {
        "game": game.name,
        "bots": bots.on_offer(game.name),
        "options": _options(game, visit),
        # A list, since a page's JSON has its keys sorted.
        "presets": [{"id": name, "options": options} for name, options in variants.presets(game).items()],
        "rates_players": game.rates_players,
        "head_starts": list(map(visit.caller.translate, game.head_starts)),
    }


def _options(game: Game, visit: Visit) -> list[Json]:
    return [
        option.describe(visit.caller.translate) | {"named": game.named_values.get(option.name, {})}
        for option in game.options
    ]


PAGES = {
    "/": Screen("features/home/home", _home),
    "/pond": Screen("features/pond/pond"),
    "/grown-ups": Screen("features/players/grown_ups", _grown_ups),
    "/new/{game}": Screen("features/setup/new_game", _new_game),
    "/new/{game}/setup": Screen("features/setup/setup", _set_up),
    "/new/{game}/variant": Screen("features/variants/variant", _variant),
    "/rules/{game}": Screen("features/rules/rules", _rules),
    "/learn/{game}": Screen("features/lesson/lesson", _lesson),
    "/challenges/{game}": Screen("features/challenges/challenges", _challenges),
    "/challenges/{game}/{challenge}": Screen("features/challenges/challenge", _challenge),
    "/t/{table}": Screen("features/table/table", _table),
    "/t/{table}/replay": Screen("features/replay/replay", _replay),
    "/analysis": Screen("games/pifrog/analysis/analysis", _analysis),
    "/puzzles": Screen("games/pifrog/puzzles/puzzles", _puzzles),
    "/puzzles/mistakes": Screen("games/pifrog/puzzles/mistake", _mistakes),
    "/puzzles/{puzzle}": Screen("games/pifrog/puzzles/puzzle", _puzzle),
    "/experiment": Screen("games/frogiz/experiment/experiment", _experiment),
    "/course": Screen("games/pifrog/course/chapters", _course),
    "/course/{chapter}": Screen("games/pifrog/course/chapter", _chapter),
    "/course/{chapter}/{number}": Screen("games/pifrog/puzzles/puzzle", _exercise),
}
# Only the static site plays by message.
SITE_PAGES = PAGES | {"/message/{game}": Screen("features/message/message", _message)}


def find(address: str, table: Mapping[str, Found]) -> tuple[Found, dict[str, str]]:
    """What a table has for this address, and the parts of the address that its pattern names."""
    for pattern, entry in table.items():
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", pattern), address):
            return entry, found.groupdict()
    raise not_found()


async def named_page(
    address: str, table: Mapping[str, Screen], visit: Callable[[Mapping[str, str], str], Visit]
) -> Json:
    """Its `address` after any redirect, its `name` and its `data`. `visit` takes the path and the query."""
    path, _, query = address.partition("#")[0].partition("?")
    screen, parts = find(path, table)
    page = await screen.page(visit(parts, query))
    if isinstance(page, Redirect):
        return await named_page(page.address, table, visit)
    return {"address": address, "name": page.name, "data": page.data}
