"""The analysis board and the review. Each request brings its whole game, as options and actions."""

from collections.abc import Mapping, Sequence

from frogpond import games
from frogpond.core.errors import N_, OptionError, Translate
from frogpond.core.state import AnyState, Json
from frogpond.game_files import read_game
from frogpond.service.ports import SearchRunner
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import after_actions

MOST_ACTIONS = 4000


class Analysis:
    def __init__(self, runner: SearchRunner) -> None:
        self._runner = runner
        self.game, self._coach = games.coached()

    async def moment(self, options: Json, actions: Sequence[str], client: str = "") -> Moment:
        state = await self._runner.run("rules", lambda: self._after(options, actions), client)
        return moment(state, state.to_move)

    async def lines(
        self, options: Json, actions: Sequence[str], client: str = ""
    ) -> Sequence[Mapping[str, object]]:
        return await self._runner.search(
            "advice", lambda: self._coach.best_lines(self._after(options, actions)), client
        )

    async def review(
        self,
        options: Json,
        actions: Sequence[str],
        judge: Sequence[str],
        translate: Translate,
        client: str = "",
    ) -> Sequence[Mapping[str, object]]:
        """Judge the actions in `judge`, which follow `actions`."""
        return await self._runner.search(
            "review", lambda: self._coach.review(self._after(options, actions), judge, translate), client
        )

    async def read(self, file: str | bytes, client: str = "") -> Json:
        """The options and actions of a record or a typed game."""
        return await self._runner.run("rules", lambda: self._line(read_game(file)), client)

    async def read_link(self, query: Mapping[str, str], client: str = "") -> Json:
        """The options and actions that the board's address holds."""
        text = f"{query.get('position', '')}\n{query.get('moves', '')}"
        given = [each for each in self.game.options if each.name in query and each.name != "position"]
        options = {each.name: each.kind.read(query[each.name]) for each in given}

        def read() -> Json:
            return self._line(
                self._coach.read(text, options) if text.strip() else self._coach.opening(options)
            )

        return await self._runner.run("rules", read, client)

    def _after(self, options: Json, actions: Sequence[str]) -> AnyState:
        return after_actions(self.game.new_game(options), actions)

    def _line(self, state: AnyState) -> Json:
        if state.game != self.game.name:
            raise OptionError(
                "not_pifrog", N_("only PiFroG can be analysed; open this game from the home page")
            )
        if len(state.actions) > MOST_ACTIONS:
            raise OptionError(
                "line_length", N_("the analysis board holds at most {limit} actions"), limit=MOST_ACTIONS
            )
        return {"options": self._coach.describe_start(state), "actions": list(map(str, state.actions))}
