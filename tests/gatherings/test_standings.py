import csv
import io
from dataclasses import replace

from frogpond.gatherings.gathering import NOT_PLAYED, Board, Result, Round
from frogpond.gatherings.standings import standings
from frogpond.gatherings.standings_csv import standings_csv
from tests.gatherings.helpers import gathering_of, with_guest


def game(*players, winners, reason="captures"):
    return Board.of(*players)._replace(result=Result(winners, reason))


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
