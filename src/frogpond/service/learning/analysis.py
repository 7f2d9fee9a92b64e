"""The analysis board and the review. Each request brings its whole game, as a line or as a tree."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from frogpond import games, records
from frogpond.core.endings import ended_as, unforced
from frogpond.core.errors import N_, FrogpondError, OptionError, Translate
from frogpond.core.game import Opponent
from frogpond.core.move_tree import Move, MoveTree
from frogpond.core.state import AnyState, Json
from frogpond.game_files import is_record, read_game, read_one, saved_in
from frogpond.service import variants
from frogpond.service.ports import SearchRunner
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import after_actions

MOST_ACTIONS = 4000


class GameLine(TypedDict):
    options: Json
    actions: list[str]


class Written(TypedDict):
    text: str


class Analysis:
    def __init__(self, runner: SearchRunner) -> None:
        self._runner = runner
        self.game, self._coach = games.coached()

    async def moment(self, options: Json, actions: Sequence[str], client: str = "") -> Moment:
        """The board after these actions, or the reason against one of them."""
        state = await self._runner.run("rules", lambda: self._after(options, actions), client)
        return moment(state, state.to_move)

    async def lines(
        self, options: Json, actions: Sequence[str], client: str = ""
    ) -> Sequence[Mapping[str, object]]:
        """The engine's three best lines after these actions."""
        return await self._runner.search(
            "advice", lambda: self._coach.analyst.best_lines(self._after(options, actions)), client
        )

    async def openings(
        self, options: Json, actions: Sequence[str], client: str = ""
    ) -> Sequence[Mapping[str, object]]:
        """What the engine chose after these actions in its games against itself, most played first."""
        return await self._runner.run(
            "rules", lambda: self._coach.analyst.openings(self._after(options, actions)), client
        )

    async def review(
        self,
        options: Json,
        actions: Sequence[str],
        judge: Sequence[str],
        translate: Translate,
        client: str = "",
    ) -> Sequence[Mapping[str, object]]:
        """Judge up to ten actions. A whole game takes several calls, so that others' searches get a turn."""
        return await self._runner.search(
            "review",
            lambda: self._coach.reviewer.judge(self._after(options, actions), judge, translate),
            client,
        )

    async def verdict(
        self,
        options: Json,
        actions: Sequence[str],
        judgements: Sequence[Json],
        translate: Translate,
        ending: Json | None = None,
        client: str = "",
    ) -> Mapping[str, object]:
        """Sum a game up, from the review's judgement of each of its actions."""

        def sum_up() -> Mapping[str, object]:
            final = self._after(options, actions)
            ended = ended_as(final, ending) if ending else None
            return self._coach.reviewer.verdict(ended or final, judgements, translate)

        return await self._runner.run("rules", sum_up, client)

    async def read(self, file: str | bytes, client: str = "", game: int | None = None) -> GameLine:
        """The options and actions of a record or a typed game. `game` picks one of several."""
        return await self._runner.run("rules", lambda: self._line(read_game(file, game)), client)

    async def read_tree(self, file: str | bytes, client: str = "", game: int | None = None) -> MoveTree:
        """Read a game with its variations, comments and tags."""
        return await self._runner.run("rules", lambda: read_one(file, game, self._tree), client)

    async def write_tree(
        self,
        translate: Translate = str,
        judgements: Sequence[Json] | None = None,
        client: str = "",
        **tree: Unpack[MoveTree],
    ) -> Written:
        """A tree as PGN-style text. With `judgements` of its main line, it holds that review too."""

        def write() -> Written:
            if judgements is None:
                text = self._coach.notation.write_tree(self._start(tree), tree)
            else:
                text = self._coach.reviewer.write(self._start(tree), tree, judgements, translate)
            records.check_size(text)
            return {"text": text}

        return await self._runner.run("rules", write, client)

    async def refused(self, client: str = "", **tree: Unpack[MoveTree]) -> list[int]:
        """The index of each move that the rules do not allow, though they allow the moves before it."""

        def find() -> list[int]:
            states: dict[int | None, AnyState] = {None: self._start(tree)}
            refused = []
            for index, move in enumerate(tree["moves"]):
                if before := states.get(move["parent"]):
                    try:
                        states[index] = before.play(move["action"])
                    except FrogpondError:
                        refused.append(index)
            return refused

        return await self._runner.run("rules", find, client)

    async def even_opponent(
        self, game: str, results: Sequence[Json], options: Json | None, match: bool, client: str = ""
    ) -> Opponent | None:
        """The bot and head start that should give a player an even game. Null if the rules are not rated."""
        return await self._runner.run(
            "rules", lambda: games.find(game).even_opponent(results, options, match), client
        )

    async def read_link(self, query: Mapping[str, str], client: str = "") -> GameLine:
        """The options and actions that the board's address holds."""
        options = variants.options_in(self.game, query, ["position", "moves"])
        parts = [query[name] for name in ("position", "moves") if name in query]
        text = "\n".join(parts)

        def read() -> GameLine:
            if "position" in query:
                self._coach.read(parts[0], options)  # Above moves, a damaged one might pass for a title.
            return self._line(
                self._coach.read(text, options) if text.strip() else self._coach.opening(options)
            )

        return await self._runner.run("rules", read, client)

    def _after(self, options: Json, actions: Sequence[str]) -> AnyState:
        return after_actions(self.game.new_game(options), actions)

    def _start(self, tree: MoveTree) -> AnyState:
        if len(tree["moves"]) > MOST_ACTIONS:
            raise _too_long()
        for index, move in enumerate(tree["moves"]):
            if move["parent"] is not None and not 0 <= move["parent"] < index:
                raise OptionError("tree_parent", "the parent of move {index} is no earlier move", index=index)
        return self.game.new_game(tree["options"])

    def _tree(self, text: str) -> MoveTree:
        if not is_record(text):
            if tree := self._coach.notation.read_tree(text, MOST_ACTIONS):
                return tree
            raise _too_long()
        state, details = saved_in(text)
        line, ending = self._line(state), unforced(state.outcome)
        moves = [
            Move(parent=index - 1 if index else None, action=action, marks="", comment="")
            for index, action in enumerate(line["actions"])
        ]
        return MoveTree(
            options=line["options"],
            tags=details.to_tags(self.game.sides),
            comment="",
            moves=moves,
            ending=ending.to_json() if ending else None,
        )

    def _line(self, state: AnyState) -> GameLine:
        if state.game != self.game.name:
            raise OptionError("not_pifrog", N_("only PiFroG can be analysed"))
        if len(state.actions) > MOST_ACTIONS:
            raise _too_long()
        return {"options": self._coach.describe_start(state), "actions": list(map(str, state.actions))}


def _too_long() -> OptionError:
    return OptionError(
        "line_length", N_("the analysis board holds at most {limit} actions"), limit=MOST_ACTIONS
    )
