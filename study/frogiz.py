"""Frogiz: length, seats, ties, the optional rules, luck and handicaps."""

from collections import Counter

from frogpond import bots, frogiz
from frogpond.core.state import Json
from frogpond.frogiz.cards import LONGEST_ROW
from frogpond.lab.statistics import estimates
from study.sampling import Sampler, pooled

PLAYERS = (2, 3, 4)
RULES: dict[str, Json] = {"usual": {}, "no last chance": {"last_chance": False}, "long": {"long": True}}


def measure(sampler: Sampler) -> Json:
    games = sampler.size.frogiz
    return {
        "lengths": [
            _length(sampler, games // 5, players, row)
            for players in PLAYERS
            for row in range(1, LONGEST_ROW + 1)
        ],
        "rules": [_rules(sampler, games, players, name) for name in RULES for players in PLAYERS],
        "skill": [
            # What counting gains is so small that it takes many more games to see.
            _skill(sampler, games * 8 if bot == "counter" else games, bot, players, long=False)
            for bot in ("random", "sleepy", "counter")
            for players in PLAYERS
        ],
        "long_skill": [_skill(sampler, games, bot, 2, long=True) for bot in ("random", "sleepy")],
        "handicaps": [
            _handicap(sampler, games // 5, bot, row)
            for bot in ("sleepy", "random")
            for row in range(4, LONGEST_ROW + 1)
        ],
        "choices": _choices(max(2, games // 1000)),
    }


def evening_row(handicaps: list[Json], bot: str) -> Json:
    return min((one for one in handicaps if one["bot"] == bot), key=lambda one: abs(one["score"][0] - 0.5))


def _length(sampler: Sampler, games: int, players: int, row: int) -> Json:
    result = sampler.play("frogiz", games, "greedy", players=players, row=row)
    return {
        "players": players,
        "row": row,
        "games": games,
        "turns": result.turns,
        "actions": result.actions_per_game,
    }


def _rules(sampler: Sampler, games: int, players: int, name: str) -> Json:
    result = sampler.play("frogiz", games, "greedy", players=players, **RULES[name])
    figures = ("games", "rounds", "turns", "ties", "score_by_seat", "both_legs")
    return {"rules": name, "players": players, **{figure: getattr(result, figure) for figure in figures}}


def _skill(sampler: Sampler, games: int, bot: str, players: int, long: bool) -> Json:
    result = sampler.play("frogiz", games, [bot, *["greedy"] * (players - 1)], long=long)
    return {"bot": bot, "players": players, "games": games, "score": result.score_by_bot[0]}


def _handicap(sampler: Sampler, games: int, bot: str, row: int) -> Json:
    halves = [
        sampler.play("frogiz", games // 2, [bot, "greedy"], row=[row, LONGEST_ROW], first=first, rotate=False)
        for first in (0, 1)
    ]
    score = pooled((half.score_by_seat[0], half.games) for half in halves)
    return {"bot": bot, "row": row, "games": games, "score": score}


def _choices(games: int) -> Json:
    """How often a player of a two-player game has more than one legal action."""
    bot, choices, actions = bots.create("frogiz", "greedy"), Counter[int](), Counter[int]()
    for seed in range(games):
        state, open_choices = frogiz.new_game(seed=seed), 0
        while state.to_move is not None:
            open_choices += len(state.legal_actions()) > 1
            state = state.play(bot.choose(state.view(state.to_move)))
        choices[open_choices] += 1
        actions[len(state.actions)] += 1
    return {"games": games, "choices": estimates.mean(choices), "actions": estimates.mean(actions)}
