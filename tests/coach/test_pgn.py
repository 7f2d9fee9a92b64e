"""PGN-style text: a tree comes back from it unchanged, and a file of several games comes apart."""

import random

import pytest

from frogpond import FrogpondError, pifrog, records
from frogpond.game_files import MAX_GAMES, list_games, read_game, read_saved
from frogpond.pifrog import pgn
from tests.coach.games import SHORT_GAME
from tests.rules.variants import random_variant

SCRAPS = [
    *'{}[]()"\\;#*$/ \n\r\t\0\x1b\x85\u2028\xa0\u200d\u200f\u202e\ufeff\u201c\u201d\u2013\xd7\u2026\xbd',
    *"\uff5b\uff5d\uff02\uff3c\U0001f438\U0001d7d4",
    *("\r\n", "\n\n", "\\u007d", "\\n", "שלום", "Zoë", "6", "4,3", "win draws", "staggered", "even", "?"),
    *("d1-d2", "1-0\n", '\n[Event "x"]\n', '"format": 1', '\n["', "a1,b1,c1/e7,f7,g7", "a1n/a7s/pigs/0"),
]
FORWARD = pifrog.new_game(setup="forward")


def awkward(chance):
    return "".join(chance.choices(SCRAPS, k=chance.choice([0, 1, 1, 2, 6])))


def random_tree(chance):
    options = {
        "setup": chance.choice(["choose", "forward"]),
        "first": chance.choice(["pigs", "frogs"]),
        "quiet_limit": chance.choice([100, None, 5]),
        "frogs_win_draws": chance.choice([False, True]),
        **chance.choice([{}, {"layout": "staggered"}, random_variant(chance)]),
    }
    start = pifrog.new_game(**options)
    for _ in range(chance.choice([0, 0, 3, 17])):
        start = start.play(chance.choice(start.legal_actions())) if start.to_move is not None else start
    names = chance.sample(["Event", "Pigs", "Frogs", "Board", "Home", "Annotator"], 4)
    game = pgn.Game(
        pifrog.from_position(start.position, **options), {name: awkward(chance) for name in names}
    )
    game.comment, nodes = awkward(chance), [game]
    for _ in range(chance.choice([0, 2, 40])):
        node = chance.choice(chance.choice([nodes, *[nodes[-1:]] * 4]))
        if legal := node.state.legal_actions():
            nodes.append(node.add_variation(chance.choice(legal), awkward(chance)))
            nodes[-1].marks = chance.choice(["", "", "!", "?! $14", "$1"])
    chance.choice(nodes).promote()
    if (end := game.end().state).outcome is None:
        game.ending = chance.choice(
            [end, end.resign(0), end.lose_on_time(1), end.agree_draw(), end.abandon()]
        ).outcome
    return game


def whole(game):
    nodes = [(node.action, node.marks, node.comment, len(node.variations)) for node in (game, *game.walk())]
    return game.tags, nodes, records.dumps(game.final_state())


def test_a_tree_with_any_words_comes_back_unchanged_alone_or_among_others():
    chance = random.Random(15)
    trees = [random_tree(chance) for _ in range(400)]
    texts = list(map(pgn.dumps, trees))
    for tree, text in zip(trees, texts, strict=True):
        assert whole(pgn.loads(text)) == whole(tree), text
        assert read_game(text.encode("utf-8-sig").replace(b"\n", b"\r\n")) == tree.final_state(), text
    assert list(map(pgn.dumps, pgn.loads_all("".join(texts)))) == texts


def test_variations_nest_as_deep_as_a_text_is_long():
    node = game = pgn.Game(pifrog.new_game(setup="forward", repetition_limit=None, quiet_limit=None))
    for depth in range(5000):
        node.add_variation(("g1=w", "g7=w")[depth % 2])
        node = node.add_variation(("a1=e", "a7=e", "a1=n", "a7=s")[depth % 4])
    text = pgn.dumps(game)
    assert text.count("(") == 5000
    assert whole(pgn.loads(text)) == whole(game)


def test_a_tree_too_large_to_read_is_not_written():
    game = pgn.Game(FORWARD, {f"Note{number}": "" for number in range(200)})
    with pytest.raises(FrogpondError, match="too long for one game"):
        pgn.dumps(game)


def test_all_that_a_person_typed_is_kept():
    game = pgn.loads(
        'Sunday\n[event "A"]\n[Event "B"]\n{ Calm }\n1. D1 \u2013 D2!? # so \u2013 so\n'
        "({Or} e1-e2 $2) () d7-d6+ ; fine\n1-0 {Tea \u2026}"
    )
    assert game.tags == {"Event": "A; B"}
    assert game.comment == "Sunday\nCalm"
    assert [(str(node.action), node.marks, node.comment) for node in game.walk()] == [
        ("d1-d2", "!?", "so \u2013 so"),
        ("d7-d6", "", "fine\nTea \u2026"),
        ("e1-e2", "$2", "Or"),
    ]


def test_a_variation_typed_before_its_action_does_not_become_the_main_line():
    game = pgn.loads("1. (e1-e2) d1-d2 (d1-d2 a7-a6) ((b1-b2) c1-c2)")
    assert [str(node.action) for node in game.variations] == ["d1-d2", "e1-e2", "d1-d2", "c1-c2", "b1-b2"]
    assert game.final_state() == FORWARD.play("d1-d2")


def test_a_line_is_promoted_and_removed():
    game = pgn.loads("d1-d2 (e1-e2 e7-e6 (a7-a6 a1-a2)) d7-d6")
    deep = game.variations[1].variations[1]
    deep.promote()
    assert [str(node.action) for node in game.mainline()] == ["e1-e2", "a7-a6", "a1-a2"]
    deep.remove()
    assert pgn.dumps(game).endswith("\n1. e1-e2 (1. d1-d2 d7-d6) 1... e7-e6 *\n")
    for node in game, deep:
        with pytest.raises(FrogpondError, match="start of the game, or has been removed"):
            node.remove()


@pytest.mark.parametrize("name", ["Result", "MaxJumps", "MaxJump", "FEN", "two words", "", "1st", 3])
def test_a_tag_that_would_not_be_read_as_a_description_is_refused(name):
    with pytest.raises(FrogpondError, match="a tag cannot be named"):
        pgn.dumps(pgn.Game(FORWARD, {name: "3"}))


ONE_LINE = records.dumps_with(FORWARD.play("e1-e2").resign(0), {"players": ["Ann", "Bo"]}, one_line=True)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("d1-d2 1-0 {done}\n\nGame two\ne1-e2 0-1\n{The end}", 3),
        ('Mia 1-0\n[Event "a"]\nd1-d2 {\n[Event "no"]\n*\n}\n[Event "b"]\n[Result "0-1"]\ne1-e2', 7),
        (records.dumps(FORWARD) + ONE_LINE, 8),
        (f"{ONE_LINE}\r\n{ONE_LINE}\n", 3),
    ],
)
def test_a_file_of_two_games_needs_a_choice(text, line):
    assert [part.line for part in list_games(text)] == [1, line]
    assert list_games(text)[1].winners == (1,)
    assert read_game(text, 2) == FORWARD.play("e1-e2").resign(0)
    with pytest.raises(FrogpondError, match=f"line {line}, .* choose a game from 1 to 2"):
        read_game(text)
    for number in 0, 3:
        with pytest.raises(FrogpondError, match=f"no game {number}; its last is game 2"):
            read_game(text, number)


@pytest.mark.parametrize(
    ("good", "bad"), [("d1-d2 *\n", "d1-d2\noops *\n"), (ONE_LINE, '{"format":\n oops}\n')]
)
def test_a_damaged_game_spoils_no_other_and_its_fault_has_the_line_of_the_file(good, bad):
    text = good + bad + good
    assert len(list_games(text)) == 3
    assert len(read_game(text, 3).actions) == 1
    with pytest.raises(FrogpondError, match="line 3"):
        read_game(text, 2)


def test_a_line_of_rules_holds_for_every_game_until_the_next_such_line():
    games = [
        "Tuesday\nmax_jumps=3 --frogs-win-draws first=frogs\nd7-d6 *",
        "d1-d2 *",
        '[QuietLimit "9"]\nfirst=pigs\nd1-d2 *',
        pgn.dumps(pgn.Game(FORWARD.play("d1-d2"))),
        "d1-d2 *",
        "Rules: even\nd2-d3 *",
        "d2-d3 *",
        "Rules: standard\nd1-d2 *",
        "d1-d2 *",
    ]
    house, even = {"max_jumps": 3, "frogs_win_draws": True}, pifrog.PRESETS["even"]
    rules = [house | {"first": "frogs"}, house, house | {"quiet_limit": 9}, {}, house, even, even, {}, {}]
    expected = [pifrog.Options(setup="forward", **each) for each in rules]
    text = "\n".join(games)
    assert [game.state.options for game in pgn.loads_all(text)] == expected
    assert [read_game(part.text).options for part in list_games(text)] == expected


@pytest.mark.parametrize(
    ("rules", "words"),
    [("max_jump=3", "line 2, 'max_jump=3'"), ("max_jumps=9", "line 2, "), ("max_jumps=3", "line 5, 'oops")],
)
def test_a_fault_under_shared_rules_has_the_line_of_the_file(rules, words):
    text = f"Tuesday\n{rules}\nd1-d2 *\nd1-d2\noops *"
    with pytest.raises(FrogpondError, match=words):
        read_game(text, 2)
    with pytest.raises(FrogpondError, match="line 4, 'd1-d2': a second game"):
        read_game(text)


def test_a_file_has_limits_and_so_has_each_game_in_it():
    with pytest.raises(FrogpondError, match=f"at most {MAX_GAMES} games"):
        list_games("d1-d2 *\n" * (MAX_GAMES + 1))
    large = f"d1-d2 {{{' ' * records.MAX_BYTES}}} *\n{SHORT_GAME}"
    assert read_game(large, 2).outcome
    with pytest.raises(FrogpondError, match="larger than 1 MiB"):
        read_game(large, 1)


@pytest.mark.parametrize(
    ("extra", "kept"),
    [
        ({"players": ["A", "B"], "date": "2026/1/2"}, {"players": ["A", "B"], "date": "2026-01-02"}),
        ({"date": "01/02/2026", "players": ["A"]}, {"tags": {"Date": "01/02/2026"}}),
        ({"players": 2, "date": 5, "tags": ["fun"]}, {}),
    ],
)
def test_a_records_other_fields_never_keep_it_from_opening(extra, kept):
    assert read_saved(records.dumps_with(FORWARD, extra)).details.to_json() == kept


def test_a_name_keeps_its_curly_quotes_in_a_record_that_was_saved_again():
    text = ONE_LINE.replace("Ann", "\u201cAnn\u201d")
    assert read_saved(text).details.players == ("\u201cAnn\u201d", "Bo")
