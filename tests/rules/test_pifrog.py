"""Every rule, ruling and option of PiFroG."""

from itertools import product

import pytest

from frogpond import NotationError, OptionError, Outcome, games, pifrog
from frogpond.pifrog import from_position, match_score, new_game
from tests.rules.helpers import legal, moves, play, refused

COMPASS = {
    "n": (0, 1),
    "ne": (1, 1),
    "e": (1, 0),
    "se": (1, -1),
    "s": (0, -1),
    "sw": (-1, -1),
    "w": (-1, 0),
    "nw": (-1, 1),
}
SQUARES = [file + rank for file in "abcdefg" for rank in "1234567"]
PIGS_SET_UP = " ".join(f"{file}1=n" for file in "gfedcba")
SET_UP = PIGS_SET_UP + "".join(f" {file}7=s" for file in "dcebfag")
THERE_AND_BACK = "a1=e a7=e a1=n a7=s "
THREE_IN_LINE = "a1n,b1n,c1n,d2n,d4n,d6n/a7n,d7s,g7n/frogs/0"
PIGS_WIN, FROGS_WIN, DRAWN = Outcome((0,), "home"), Outcome((1,), "captures"), Outcome((), "quiet")


def line(square, facing):
    """`square` and those ahead of it, worked out apart from the library's own tables."""
    east, north = COMPASS[facing]
    squares = [chr(ord(square[0]) + east * n) + str(int(square[1]) + north * n) for n in range(7)]
    return [square for square in squares if square in SQUARES]


def scene(side, squares, facing, pigs, frogs, **options):
    """Pieces at these indexes of a line, with two more a side out of the way so that nobody has won."""
    spare = [square for square in SQUARES if square not in squares and square[1] in "345"]
    sides = [[squares[index] for index in each if index < len(squares)] for each in (pigs, frogs)]
    fields = [",".join(square + facing for square in [*own, *spare[n:8:2]]) for n, own in enumerate(sides)]
    state = from_position(f"{fields[0]}/{fields[1]}/{side}/0", **options)
    assert state.outcome is None
    return state


def moves_from(state, square):
    return [move for move in moves(state) if move.startswith(square)]


def test_set_up_begins_with_a_pig_on_any_puddle_facing_any_way():
    state = new_game()
    assert state.position == "//pigs/setup"
    assert sorted(legal(state)) == sorted(f"{file}1={way}" for file, way in product("abcdefg", COMPASS))


def test_frogs_sets_up_after_seeing_all_seven_pigs():
    state = play(new_game(first="frogs"), PIGS_SET_UP)
    assert (state.to_move, len(state.view(1).pigs)) == (1, 7)
    assert {action.origin for action in state.legal_actions()} == {f"{file}7" for file in "abcdefg"}


@pytest.mark.parametrize(("first", "seat"), [("pigs", 0), ("frogs", 1)])
def test_option_first_moves_first_after_set_up(first, seat):
    assert (
        play(new_game(first=first), SET_UP).to_move == new_game(first=first, setup="forward").to_move == seat
    )


def test_option_setup_forward_faces_pigs_north_and_frogs_south():
    assert new_game(setup="forward").position == play(new_game(), SET_UP).position


@pytest.mark.parametrize(
    ("options", "pieces"),
    [
        ({}, "a1n,b1n,c1n,d1n,e1n,f1n,g1n/a7s,b7s,c7s,d7s,e7s,f7s,g7s"),
        ({"layout": "staggered"}, "a1n,b2n,c1n,d2n,e1n,f2n,g1n/a7s,b6s,c7s,d6s,e7s,f6s,g7s"),
    ],
)
def test_ruling_the_home_squares_are_the_back_rows_or_by_option_staggered(options, pieces):
    assert new_game(setup="forward", **options).position == f"{pieces}/pigs/0"


def test_a_piece_rotates_to_any_of_the_seven_other_facings_and_that_is_the_turn():
    state = new_game(setup="forward")
    assert {action[3:] for action in legal(state) if action[:3] == "c1="} == set(COMPASS) - {"n"}
    assert (state.play("c1=sw").view().pigs["c1"], state.play("c1=sw").to_move) == ("sw", 1)


def test_no_capture_is_compulsory():
    assert moves(from_position("a1n,b1s,d3n/a7n,d4w,g7n/pigs/0")) == ["a1-a2", "d3xd4"]


@pytest.mark.parametrize("facing", COMPASS)
class TestFromEverySquare:
    def test_a_piece_steps_one_square_ahead_and_keeps_its_facing(self, facing):
        for origin, (seat, side) in product(SQUARES, enumerate(["pigs", "frogs"])):
            squares = line(origin, facing)
            state = scene(side, squares, facing, *([[0], []] if seat == 0 else [[], [0]]))
            steps = [f"{origin}-{ahead}" for ahead in squares[1:2]]
            assert moves_from(state, origin) == steps
            for step in steps:
                pieces = state.play(step).view().to_json()["pieces"][seat]
                assert (pieces[squares[1]], origin in pieces) == (facing, False)

    def test_a_pig_crushes_the_frog_it_faces_even_on_an_edge_or_corner(self, facing):
        for squares in (line(origin, facing) for origin in SQUARES):
            if len(squares) > 1:
                view = scene("pigs", squares, facing, [0], [1]).play("x".join(squares[:2])).view()
                assert view.pigs[squares[1]] == facing
                assert (squares[0] in view.pigs, squares[1] in view.frogs) == (False, False)

    @pytest.mark.parametrize(
        ("pigs", "frogs", "gap", "protected"),
        [([0], [1, 2], False, True), ([0, 2], [1], False, False), ([0, 2], [1], True, True)],
    )
    def test_ruling_only_a_frog_protects_unless_crush_needs_gap(self, facing, pigs, frogs, gap, protected):
        for origin in SQUARES:
            squares = line(origin, facing)
            state = scene("pigs", squares, facing, pigs, frogs, crush_needs_gap=gap)
            can_crush = len(squares) == 2 or (len(squares) > 2 and not protected)
            assert moves_from(state, origin) == ["x".join(squares[:2])] * can_crush

    @pytest.mark.parametrize("most", [2, 3])
    def test_a_frog_jumps_pigs_in_a_line_but_never_off_the_board(self, facing, most):
        for origin in SQUARES:
            squares = line(origin, facing)
            # Three pigs along the waterlilies would have won already.
            pigs = [1, 3] if origin[1] == "7" and facing in ("e", "w") else [1, 3, 5]
            state = scene("frogs", squares, facing, pigs, [0], max_jumps=most)
            landings = range(2, min(len(squares), 2 * min(most, len(pigs)) + 1), 2)
            jumps = ["x".join(squares[: landing + 1 : 2]) for landing in landings]
            assert moves_from(state, origin) == jumps
            for jump, landing in zip(jumps, landings, strict=True):
                view = state.play(jump).view()
                assert view.frogs[squares[landing]] == facing
                assert state.view().pigs.keys() - view.pigs.keys() == set(squares[1:landing:2])

    @pytest.mark.parametrize(("pigs", "frogs"), [([1, 2], [0]), ([1], [0, 2]), ([], [0, 1])])
    def test_a_frog_needs_a_pig_to_jump_and_an_empty_square_behind_it(self, facing, pigs, frogs):
        for origin in SQUARES:
            assert moves_from(scene("frogs", line(origin, facing), facing, pigs, frogs), origin) == []


def test_ruling_a_frog_may_stop_after_one_jump_and_never_makes_three():
    assert moves(from_position(THREE_IN_LINE)) == ["d7xd5", "d7xd5xd3"]


def test_the_fifth_capture_wins_and_the_fourth_does_not():
    assert from_position("a1n,b1n,d3n/a7n,d4w,g7n/pigs/0").play("d3xd4").outcome == Outcome((0,), "captures")
    assert from_position("a1n,b1n,d3n/a7n,b7n,d4w,g7n/pigs/0").play("d3xd4").outcome is None


def test_three_pieces_on_the_opponents_home_squares_at_the_same_time_win():
    state = from_position("a7s,b7n,e6n/c4s,d4s,g5w/pigs/0")
    assert state.play("e6-e7").outcome == PIGS_WIN
    assert play(state, "a7-a6 c4=n e6-e7").outcome is None


def test_ruling_a_win_is_checked_after_the_whole_action_so_a_double_jump_may_take_a_sixth():
    state = from_position("a1n,c5n,e3n/a7n,b6se,g7n/frogs/0").play("b6xd4xf2")
    assert (state.outcome, state.view().to_json()["captures"][1]) == (FROGS_WIN, 6)


def test_ruling_the_third_repetition_draws_and_the_position_after_set_up_counts():
    state = play(new_game(), f"{SET_UP} {THERE_AND_BACK} a1=e a7=e a1=n")
    assert state.outcome is None
    assert state.play("a7=s").outcome == Outcome((), "repetition")


def test_ruling_a_repetition_needs_the_same_side_to_move():
    state = play(new_game(setup="forward", repetition_limit=2), "a1=e a7=e a1=w a7=s a1=n")
    assert (state.position.split("/")[:2], state.outcome) == (state.initial().position.split("/")[:2], None)


def test_option_repetition_limit_sets_the_count_or_turns_it_off():
    assert play(new_game(setup="forward", repetition_limit=2), THERE_AND_BACK).outcome.reason == "repetition"
    assert play(new_game(setup="forward", repetition_limit=None), THERE_AND_BACK * 9).outcome is None


def test_ruling_a_hundred_actions_without_a_capture_draw_and_set_up_does_not_count():
    state = play(new_game(repetition_limit=None), f"{SET_UP} {THERE_AND_BACK * 24} a1=e a7=e a1=n")
    assert state.outcome is None
    assert state.play("a7=s").outcome == DRAWN


def test_a_capture_starts_the_quiet_count_again():
    state = from_position("a1n,b1n,d3n/a7n,b7n,d4w,g7n/pigs/99").play("d3xd4")
    assert (state.view().quiet, state.outcome) == (0, None)


def test_ruling_a_win_comes_before_a_draw():
    assert from_position("a7n,b7n,e6n/c4s,d4s,g5w/pigs/99").play("e6-e7").outcome == PIGS_WIN


def test_option_quiet_limit_sets_the_count_or_turns_it_off():
    assert play(new_game(setup="forward", quiet_limit=2), "a1-a2 a7-a6").outcome == DRAWN
    assert from_position("a1n,b1n,d3n/a7n,b7n,g7n/pigs/500", quiet_limit=None).play("a1=e").outcome is None


def test_ruling_a_game_may_be_drawn_by_agreement():
    assert new_game().agree_draw().outcome == Outcome((), "agreement")


@pytest.mark.parametrize(("limit", "reason"), [(4, "quiet"), (100, "repetition")])
def test_option_frogs_win_draws_gives_frogs_both_automatic_draws(limit, reason):
    state = new_game(setup="forward", frogs_win_draws=True, quiet_limit=limit)
    assert play(state, THERE_AND_BACK * (1 if limit == 4 else 2)).outcome == Outcome((1,), reason)


@pytest.mark.parametrize(
    ("first", "second", "points", "winners", "title"),
    [
        (PIGS_WIN, FROGS_WIN, (2, 0), (0,), 0),
        (FROGS_WIN, PIGS_WIN, (0, 2), (1,), 1),
        (PIGS_WIN, PIGS_WIN, (1, 1), (), None),
        (DRAWN, PIGS_WIN, (0.5, 1.5), (1,), None),
        (DRAWN, DRAWN, (1, 1), (), None),
        (PIGS_WIN, Outcome((), "unfinished"), (1, 0), (0,), None),
    ],
)
def test_ruling_a_match_swaps_sides_and_only_two_wins_earn_the_title(first, second, points, winners, title):
    assert match_score(first, second) == pifrog.MatchScore(points, True, winners, title)


def test_ruling_a_match_has_no_winner_after_one_game():
    assert match_score(PIGS_WIN) == pifrog.MatchScore((1, 0), False, (), None)


def test_ruling_the_same_side_moves_first_in_the_second_game():
    game, state = games.find("pifrog"), new_game(setup="forward", first="frogs")
    assert game.new_game(game.follow_up(state.play("a7-a6").resign(0))) == state


def test_a_tables_score_goes_by_the_latest_games_seats():
    score = games.find("pifrog").score([PIGS_WIN, FROGS_WIN])
    assert score == {"game": 2, "points": [0, 2], "finished": True, "winners": [1], "true_pifrog": 1}


def test_position_text_sorts_pieces_by_file_then_rank():
    assert from_position("D3NE, a2n,a1n/g7s,a7s,d4w/Pigs/7").position == "a1n,a2n,d3ne/a7s,d4w,g7s/pigs/7"


def test_position_text_may_have_an_empty_side():
    assert from_position("/a7s,d4w,g7s/pigs/0").outcome == FROGS_WIN


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a1n/a7s/pigs", "position_fields"),
        (None, "position_fields"),
        ("a1n/a7s/cows/0", "position_side"),
        ("a1n/a7s/pigs/-1", "position_count"),
        ("h1n/a7s/pigs/0", "position_piece"),
        ("a1/a7s/pigs/0", "position_piece"),
        ("a1n/a1s/pigs/0", "position_overlap"),
        ("a1n,a2n,a3n,a4n,a5n,a6n,a7n,b1n/g7s/pigs/0", "position_too_many"),
        ("a2n//pigs/setup", "position_off_home"),
        ("a1n/a7s/pigs/setup", "position_setup_order"),
        ("a1n//frogs/setup", "position_setup_order"),
    ],
)
def test_bad_position_text_is_refused(text, code):
    with refused(code, NotationError):
        from_position(text)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        *[({name: "other"}, "option_choice") for name in ("layout", "first", "setup")],
        *[({name: 1}, "option_flag") for name in ("crush_needs_gap", "frogs_win_draws")],
        *[({"max_jumps": value}, "option_range") for value in (1, 4)],
        ({"repetition_limit": 1}, "option_range"),
        ({"quiet_limit": 0}, "option_range"),
        ({"seed": 1}, "option_unknown"),
    ],
)
def test_a_bad_option_is_refused(options, code):
    with refused(code, OptionError):
        new_game(**options)


CROWD = "a1n,a2n,b4e,d3n,g5n/c4w,d4w,d5w,e6e,g6s,a3s/{}/0"


@pytest.mark.parametrize(
    ("position", "action", "code"),
    [
        ("a1n//pigs/setup", "a1-a2", "in_setup"),
        ("a1n//pigs/setup", "a7=n", "not_home"),
        ("a1n//pigs/setup", "a1=e", "occupied"),
        (CROWD.format("pigs"), "d4=n", "wrong_side"),
        (CROWD.format("pigs"), "f1=n", "no_piece"),
        (CROWD.format("pigs"), "a1=n", "same_facing"),
        (CROWD.format("pigs"), "a1-b1", "not_facing"),
        (CROWD.format("pigs"), "a1-a2", "occupied"),
        (CROWD.format("pigs"), "g5xg7", "pigs_do_not_jump"),
        (CROWD.format("pigs"), "a1xa2", "nothing_to_crush"),
        (CROWD.format("pigs"), "d3xd4", "protected"),
        (CROWD.format("frogs"), "e6-g6", "step_too_far"),
        (CROWD.format("frogs"), "g6xg5", "not_a_jump"),
        (CROWD.format("frogs"), "g6xg4xg2", "nothing_to_jump"),
        (CROWD.format("frogs"), "a3xa1", "occupied"),
        ("a4n,d1n,g1n/b4w,d2s,f2se/frogs/0", "b4xa4", "off_the_board"),
        (THREE_IN_LINE, "d7xd5xd3xd1", "too_many_jumps"),
        ("a1n/a7s,b7s,c7s/pigs/0", "a1-a2", "game_over"),
    ],
)
def test_a_refusal_says_why(position, action, code):
    state = from_position(position)
    with refused(code):
        state.play(action)


def test_a_refusal_names_the_squares_and_can_be_translated():
    with refused("protected") as caught:
        from_position(CROWD.format("pigs")).play("d3xd4")
    assert str(caught.value) == "the frog on d4 is protected by the frog on d5"
    assert caught.value.message(lambda _: "{guard} protegge {square}") == "d5 protegge d4"


@pytest.mark.parametrize("text", ["", "pass", "a1", "a1=up", "h1-h2", "a1-a2-a3", None])
def test_there_is_no_passing_and_unreadable_text_is_not_an_illegal_action(text):
    with refused("unreadable_action", NotationError):
        new_game().play(text)


@pytest.mark.parametrize(
    ("position", "action", "event"),
    [
        ("//pigs/setup", "c1=ne", {"type": "place", "square": "c1", "facing": "ne"}),
        (CROWD.format("pigs"), "a1=e", {"type": "rotate", "square": "a1", "facing": "e", "was": "n"}),
        ("a1n,b1n,c1n/a7s,b7s,c7s/pigs/0", "a1-a2", {"type": "step", "from": "a1", "to": "a2"}),
        (CROWD.format("pigs"), "g5xg6", {"type": "crush", "from": "g5", "to": "g6", "captured": "g6"}),
    ],
)
def test_an_action_has_one_event(position, action, event):
    assert from_position(position).play(action).events == [{"seat": 0, **event}]


def test_a_double_jump_has_an_event_for_each_hop():
    assert from_position(THREE_IN_LINE).play("d7xd5xd3").events == [
        {"type": "jump", "seat": 1, "from": "d7", "to": "d5", "captured": "d6"},
        {"type": "jump", "seat": 1, "from": "d5", "to": "d3", "captured": "d4"},
    ]


def test_a_views_json_holds_the_board_and_the_race_to_win():
    state = from_position("a7n,b1n,d3n/c7s,d4w,e5s,g7s/pigs/4")
    assert state.view(0).to_json() == {
        "options": pifrog.Options().to_json(),
        "position": state.position,
        "pieces": [{"a7": "n", "b1": "n", "d3": "n"}, {"c7": "s", "d4": "w", "e5": "s", "g7": "s"}],
        "homes": [[file + rank for file in "abcdefg"] for rank in "17"],
        "setup": False,
        "quiet": 4,
        "repetitions": 1,
        "captures": [3, 4],
        "invaders": [1, 0],
        "to_win": {"captures": 5, "invaders": 3},
    }


def test_changing_what_a_view_hands_out_changes_no_state():
    state = new_game(setup="forward")
    state.view().pigs.clear()
    state.view().to_json()["pieces"][1].clear()
    assert state == new_game(setup="forward")
