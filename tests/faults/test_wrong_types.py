"""A wrong type given to a public function raises a FrogpondError."""

from functools import partial, update_wrapper

import pytest

from frogpond import FrogpondError, bots, frogiz, lab, pifrog, records
from frogpond.adapters.encodings import frogiz as card_encoding
from frogpond.adapters.encodings import pifrog as board_encoding
from frogpond.adapters.pettingzoo import frogiz_v0, pifrog_v0
from frogpond.pifrog import engine
from frogpond.pifrog.engine.levels import LEVELS
from frogpond.pifrog.engine.player import Player

WRONG = [object(), 1.5j, {"a": object()}, [object()], {1.5}, b"\xff"]
POSITION = "a1n,b1n,c1n/e7s,f7s,g7s/pigs/0"
CARDS, BOARD = frogiz.new_game(seed=1), pifrog.from_position(POSITION)
FROGIZ_RULES = [*CARDS.options.to_json(), "seed", "decks"]
PIFROG_RULES = list(BOARD.options.to_json())


def finished_cards():
    state, bot = frogiz.new_game(seed=1, row=1), bots.create("frogiz", "greedy")
    while state.to_move is not None:
        state = state.play(bot.choose(state.view(state.to_move)))
    return state


def calls():
    """Each function, with good arguments to spoil one at a time, and the keywords that it also takes."""
    yield frogiz.new_game, [], FROGIZ_RULES
    yield pifrog.new_game, [], PIFROG_RULES
    yield pifrog.from_position, [POSITION], PIFROG_RULES
    yield pifrog.from_moves, ["a1-a2"], PIFROG_RULES
    yield pifrog.match_score, [None, None], []
    yield finished_cards().long_game, [], ["seed"]
    for state in CARDS, BOARD:
        yield state.play, [state.legal_actions()[0]], []
        yield state.view, [0], []
        yield state.resign, [0], []
    yield records.dumps, [CARDS], []
    yield records.loads, [records.dumps(CARDS)], []
    yield bots.names, ["frogiz"], []
    yield bots.create, ["frogiz", "random"], ["seed", "seconds"]
    for name in bots.names("frogiz"):
        yield bots.create("frogiz", name).choose, [CARDS.view(0)], []
    yield engine.analyse, [BOARD.view(0)], ["seconds", "nodes", "lines"]
    keywords = ["seed", "jobs", "scheduler", "rotate", "long", "seconds", "opening", "progress", "each_game"]
    yield lab.simulate, ["frogiz", 1, "random"], [*keywords, "players", "row"]
    grid = partial(lab.compare, vary={"last_chance": [True]})
    yield update_wrapper(grid, lab.compare), ["frogiz", 1, "random"], [*keywords, "vary", "players", "row"]
    yield FrogpondError("code", "text").message, [str], []
    yield card_encoding.observation, [CARDS.view(0)], []
    yield card_encoding.action_mask, [CARDS.view(0)], []
    yield card_encoding.action_at, [CARDS.view(0), 0], []
    yield card_encoding.action_index, ["draw"], []
    yield board_encoding.action_index, ["a1-a2"], []
    yield card_encoding.fields, [card_encoding.observation(CARDS.view(0)), 2], []
    for module, rules in (frogiz_v0, FROGIZ_RULES), (pifrog_v0, PIFROG_RULES):
        yield module.env, [None], rules
        environment = module.raw_env()
        environment.reset(seed=1)
        yield environment.reset, [1], []
        yield environment.step, [0], []
        for method in "view", "observe", "observation_space", "action_space":
            yield getattr(environment, method), ["player_0"], []


def spoiled(good, keywords):
    for wrong in WRONG:
        for place in range(len(good)):
            yield [*good[:place], wrong, *good[place + 1 :]], {}
        for keyword in keywords:
            yield good, {keyword: wrong}


def test_every_argument_of_the_wrong_type_is_refused():
    faults = []
    for function, good, keywords in calls():
        for arguments, named in spoiled(good, keywords):
            try:
                function(*arguments, **named)
                result = "accepted"
            except FrogpondError:
                continue
            except Exception as error:
                result = repr(error)
            faults.append(f"{function.__qualname__}({arguments}, {named}): {result}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("bot", "view"),
    [
        (bots.create("frogiz", "counter"), BOARD.view(0)),
        # The refusal comes before any search, so the kernels need not be loaded.
        (Player(LEVELS["level1"], searcher=object()), CARDS.view(0)),
    ],
)
def test_a_bot_refuses_the_other_games_view(bot, view):
    with pytest.raises(FrogpondError, match="view must be a view of a"):
        bot.choose(view)
