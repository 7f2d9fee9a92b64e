import csv
import io
from dataclasses import replace

from frogpond.core.state import NOT_PLAYED, Outcome
from frogpond.gatherings.gathering import Board, Round
from frogpond.gatherings.standings import standings, standings_csv
from tests.gatherings.helpers import gathering_of, with_guest


def game(*players, winners, reason="captures"):
    return Board.of(*players)._replace(result=Outcome(winners, reason))


ROUNDS = (
    Round((game(0, 1, winners=(0,)), game(2, 3, winners=())), (4,)),
    Round((game(4, 0, winners=(1,)), game(1, 2, winners=(0,))), (3,)),
    Round((game(0, 3, winners=(), reason=NOT_PLAYED), Board.of(1, 4)), (2,)),
)


def test_swiss_standings_are_as_worked_out_on_paper():
    # Rank, player, points, (Buchholz, Sonneborn-Berger, wins), games.
    assert standings(replace(gathering_of(5), rounds=ROUNDS)) == [
        (1, 0, 2, (2, 2, 2), 2),
        (2, 2, 1.5, (4, 2.25, 0), 2),
        (3, 3, 1.5, (3, 2.25, 0), 1),
        (4, 1, 1, (3.5, 1.5, 1), 2),
        (5, 4, 1, (3, 1, 0), 1),
    ]


def test_a_rest_in_a_round_robin_earns_nothing():
    table = standings(replace(gathering_of(5, "round_robin"), rounds=ROUNDS))
    assert {each.player: each.points for each in table} == {0: 2, 1: 1, 2: 0.5, 3: 0.5, 4: 0}
    assert [each.rank for each in table] == [1, 2, 3, 3, 5]


def test_at_mixed_tables_each_winner_gets_a_point_and_beating_more_players_breaks_the_tie():
    played = Round((game(0, 1, 2, 3, winners=(1, 2)), game(4, 5, 6, 7, winners=(3,))))
    table = standings(replace(gathering_of(8, "mixed"), rounds=(played,)))
    assert [each[:4] for each in table[:3]] == [(1, 7, 1, (3, 0)), (2, 1, 1, (2, 1)), (2, 2, 1, (2, 1))]


def test_the_rounds_that_a_leaver_missed_are_draws_for_those_who_met_them():
    # 0 and 2 are level. 0 beat 1, who then left, and 2 beat 3, who went on to lose every game.
    rounds = (
        Round((game(0, 1, winners=(0,)), game(2, 3, winners=(0,)), game(4, 5, winners=()))),
        Round((game(0, 2, winners=()), game(4, 3, winners=(0,))), (5,)),
        Round((game(5, 3, winners=(0,)), Board.of(0, 4)), (2,)),
    )
    over = (*rounds[:2], rounds[2]._replace(boards=(rounds[2].boards[0], game(0, 4, winners=(0,)))))

    def row(player, played):
        return next(
            each[2:4] for each in standings(replace(gathering_of(6), rounds=played)) if each.player == player
        )

    assert row(0, rounds[:2]) == (1.5, (0.5 + 1.5, 0.5 + 0.75, 1))
    assert row(2, rounds[:2]) == (1.5, (0 + 1.5, 0 + 0.75, 1))
    assert row(0, rounds)[1][0] == 0.5 + 2.5  # A round that is still on is no draw yet.
    assert row(0, over)[1][0] == 1 + 2.5 + 1.5
    assert row(1, over)[0] == 0


def test_in_a_round_of_two_games_each_game_counts_a_bye_is_two_wins_and_an_opponent_counts_once():
    rounds = (
        Round((game(0, 1, winners=(0,)), game(1, 0, winners=())), (2,)),
        Round((game(2, 0, winners=(1,)), game(0, 2, winners=(0,)))),
    )
    gathering = replace(gathering_of(3, games=2), rounds=rounds)
    # For those who met 1, the round that 1 missed is two draws.
    assert standings(gathering) == [
        (1, 0, 3.5, (1.5 + 2, 1.5 * 1.5 + 2 * 2, 3), 4),
        (2, 2, 2, (2 + 3.5, 2 * 2, 0), 2),
        (3, 1, 0.5, (3.5, 0.5 * 3.5, 0), 2),
    ]
    assert standings_csv(gathering).splitlines()[1].endswith('"in",1.5,2')


def test_a_name_stays_text_in_the_csv_file():
    names = ["=1+1", "@cmd", 'Mia, "the" fox', "a;=2+2", "נועה"]
    gathering = gathering_of(0)
    for name in names:
        gathering = with_guest(gathering, name)
    text = standings_csv(replace(gathering, rounds=ROUNDS))
    head, *rows = csv.reader(io.StringIO(text))
    assert head[:3] + head[-4:] == ["name", "rank", "points", "status", "round_1", "round_2", "round_3"]
    assert [row[0] for row in rows] == ["'=1+1", 'Mia, "the" fox', "a;=2+2", "'@cmd", "נועה"]
    assert rows[1][1:] == ["2", "1.5", "4", "2.25", "0", "2", "in", "0.5", "0", "1"]
    assert {len(row) for row in csv.reader(io.StringIO(text), delimiter=";")} == {1}
