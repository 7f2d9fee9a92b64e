"""Whatever looks like a rule or an action in a typed game is read or refused, and never skipped."""

import json
import random
import re
from pathlib import Path

import pytest

from frogpond import FrogpondError, pifrog, records
from frogpond.game_files import list_games, read_game, read_saved
from frogpond.pifrog import pgn
from frogpond.pifrog.pgn import reader
from tests.coach.games import SHORT_GAME, UP_TO_THE_JUMP
from tests.rules.variants import random_variant

VECTORS = json.loads((Path(__file__).parents[1] / "vectors" / "typed.json").read_text(encoding="utf-8"))
SETUP = " ".join([f"{file}1=n" for file in "abcdefg"] + [f"{file}7=s" for file in "abcdefg"])


def attempt(text):
    try:
        return read_game(text)
    except FrogpondError as error:
        return error


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["text"])
def test_the_vectors_are_read_or_refused_as_they_say(case):
    found = attempt(case["text"])
    if isinstance(found, FrogpondError):
        words = case.get("refusal_quoting", case.get("or_refusal_quoting"))
        assert words is not None, found
        assert words in str(found)
    else:
        assert list(map(str, found.actions)) == case["actions"]
        assert found.options == pifrog.new_game(setup="forward", **case["options"]).options
        assert list(found.outcome.winners if found.outcome else []) == case.get("winners", [])


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        ("d1-d2 +=", "$14"),
        ("d1-d2+/-", "$16"),
        ("d1-d2!? =/+", "!? $15"),
        ("d1-d2??\u2213", "?? $17"),
        ("d1-d2! +\u2013", "! $18"),
        ("d1-d2+ -+", "$19"),
        ("c1=ne =", "$10"),
        ("c1 = ne \u221e.", "$13"),
        ("d1d2 +/= $1$6", "$14 $1 $6"),
    ],
)
def test_an_evaluation_is_kept_as_pgns_number_for_it(typed, marks):
    game = pgn.loads(f"1. {typed} d7d6 +/=")
    assert [node.marks for node in pgn.loads(pgn.dumps(game)).walk()] == [marks, "$14"]


@pytest.mark.parametrize("sign", ["", " ", "->", " --> ", "\u2192", ">", " to ", ":"])
def test_squares_with_no_sign_of_a_step_or_a_capture_are_whichever_the_position_allows(sign):
    typed = re.sub(r"(?<!x..)[-x](?!..x)", sign, SHORT_GAME)
    assert read_game(typed) == read_game(SHORT_GAME)
    position = "a1n,b1n,c1n,c2n,c4n,d1n,e1n/a7s,b7s,c5s/frogs/0"
    for path in ["c5", "c3"], ["c5", "c3", "c1"][: 2 if sign == " " else 3]:
        game = pgn.loads(f"{position.replace('c1n', 'g1n')}\n{sign.join(path)}")
        assert str(game.end().action) == "x".join(path)


@pytest.mark.parametrize(
    ("text", "actions", "comments"),
    [
        ("d1-d2 ; d7-d6 ; c1-c2", 3, []),
        ("d1-d2 ; better than c1-c2 {or 1-0\nd7-d6", 2, ["better than c1-c2 {or 1-0"]),
        ("d1-d2; good (I think)\nd7-d6", 2, ["good (I think)"]),
        ('[Event "x"]\nd1-d2 ; c1-c2; too slow\nd7-d6 ;e7-e6', 2, ["c1-c2; too slow", "e7-e6"]),
        ('[Event "x"]\nd1-d2 ; d7-d6 ; c1-c2', 3, []),
        ('[Event "x"]\nd1-d2; d7-d6', 2, []),
        (
            '; by hand, d1-d2\n%d1-d2 1-0\n[Event "x"]\nd1-d2 * ; adjourned',
            1,
            ["by hand, d1-d2\nd1-d2 1-0", "adjourned"],
        ),
    ],
)
def test_a_semicolon_parts_actions_or_starts_a_comment(text, actions, comments):
    game = pgn.loads(text)
    assert len(read_game(text).actions) == actions
    assert [node.comment for node in (game, *game.walk()) if node.comment] == comments


@pytest.mark.parametrize(
    "title", ["Room B2, table C3", "Tisch a1 und Tisch b2", "\u05db\u05d9\u05ea\u05d4 B4 / C4"]
)
def test_a_title_above_move_one_may_name_squares(title):
    assert pgn.loads(f"{title}\n1. d1-d2").comment == title


@pytest.mark.parametrize("text", ["Result: 0-1\nd1-d2", "Ergebnis 0 : 1\nd1-d2", "d1-d2\nRisultato: 0 - 1"])
def test_a_result_may_have_a_label(text):
    assert read_game(text).outcome.winners == list_games(text)[0].winners == (1,)


@pytest.mark.parametrize("moves", ["1. d1-d2 {+0.25/12 0.5s} d7-d6 ", ""])
def test_a_tournament_managers_file_is_read_with_its_players(moves):
    names = "Event Site Round ECO Opening PlyCount GameDuration TimeControl WhiteElo Winner Adjudicated"
    tags = "".join(f'[{name} "2"]\n' for name in names.split())
    tags += '[White "Ann"]\n[Black "Bo"]\n[Result "0-1"]\n[SetUp "1"]\n[FEN "startpos"]\n'
    text = f"{tags}\n{moves}0-1\n\n" * 2
    state, details = read_saved(text, 2)
    assert (state.initial(), state.outcome.winners) == (pifrog.new_game(setup="forward"), (1,))
    assert details.players == list_games(text)[1].details.players == ("Ann", "Bo")
    assert read_saved(f'[Pigs "Mia"]{text}', 1).details.players == ("Mia", "Bo")


@pytest.mark.parametrize(
    "head",
    [
        "Table C3 versus table D4",
        "First game",
        "My first game",
        "Frogs win again",
        "Pigs: Mia\nFrogs = Grandpa :)",
        "A quiet game",
        "B4 vs C4",
        "https://example.org/?game=3",
        '[Event "a \\"big\\" day"] [Opening "e1-e2"]\n[SetUp "0"]',
        '{"Well played"}',
        "Rules: standard",
        "Variant: rulebook",
        "Pieces of eight",
        "Nieces day",
        "Present: Mia",
        "An even game",
        "Even Grandpa lost",
        "Game 3 Pigs win",
        '[PigsElo "1500"]',
        "2",
        'Home: Mia\n[Home "Mia"]',
    ],
)
def test_a_title_changes_nothing(head):
    assert read_game(f"{head}\nd1-d2 ; a good start") == pifrog.from_moves("d1-d2")


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Ours\nlayuot: row\nd1-d2", "moves_options", 2),
        ("Jumps: 3\nd1-d2", "moves_options", 1),
        ('[MaxJump "3"]\nd1-d2', "moves_options", 1),
        ("We played with max jumps 3\nd1-d2", "moves_options", 1),
        ("A staggered game\na1-a2", "moves_options", 1),
        ("max_jumps=3\nmax_jumps=2\nd1-d2", "moves_options", 2),
        ("max_jumps=9\nd1-d2", "option_range", 1),
        ("Ours\nPeices: 6, 7\nd1-d2", "moves_options", 2),
        ("pieces=6,\n7\nd1-d2", "moves_options", 1),
        ("pieces=6\n,7\nd1-d2", "moves_options", 2),
        ("home_to_win=3\n2\nd1-d2", "moves_options", 2),
        ("6 pigs against 7 frogs\nd1-d2", "moves_options", 1),
        ('[Pigs "6"]\nd1-d2', "moves_options", 1),
        ("Frogs need 2 puddles\nd1-d2", "moves_options", 1),
        ("Head start: 2\nd1-d2", "moves_options", 1),
        ("Even\nd1-d2", "moves_options", 1),
        ("Ours\nThe even variant\nd1-d2", "moves_options", 2),
        ("Mia plays the even game\nd1-d2", "moves_options", 1),
        ("Variant - even\nd1-d2", "moves_options", 1),
        ("pieces=6 7\nd1-d2", "moves_options", 1),
        ("pieces=6,7,7\nd1-d2", "moves_options", 1),
        ("Captures: 4, 3\nd1-d2", "moves_options", 1),
        ("Pigs have 6 pieces\nd1-d2", "moves_options", 1),
        ('[Home "4,3"]\nd1-d2', "moves_options", 1),
        ('[Puddles "a1,b1,c1"]\nd1-d2', "moves_options", 1),
        ('[Board "a1,b1,c1/e7,f7,g7"]\nd1-d2', "moves_options", 1),
        ("Our layout a1,b1,c1/e7,f7,g7\nd1-d2", "moves_options", 1),
        ("layout=a1,b1,h1/e7,f7,g7\nd1-d2", "layout_square", 1),
        ("layout=a1,b1,c1\nd1-d2", "layout_form", 1),
        ("preset=fair\nd1-d2", "option_choice", 1),
        ("d1-d2\nmax_jumps=3", "wrong_move", 2),
        ("Pig from d1 moves to d2\nd7-d6", "wrong_move", 1),
        ("Pig d1 NE\n1. d7-d6", "wrong_move", 1),
        ("Pigs: a1 b1 c1\n1. a1-a2", "wrong_move", 1),
        ("Result: 1-0\nd1-d2 0-1", "moves_result", 2),
        ("#1 d1-d2\n#2 d7+d6", "wrong_move", 2),
        ("1. g1 saw\na7-a6", "wrong_move", 1),
        ("1) d/ sw\na7-a6", "wrong_move", 1),
        ("d1-d2 {oops\nd7-d6 {fine}", "moves_bracket", 1),
        ("d1-d2\n(e1-e2 d7-d6", "moves_bracket", 2),
        ("d1-d2 d7-d6)", "moves_bracket", 1),
        ("1. d1-d2 d7-d6\n3. e1-e2 e7-e6", "moves_numbering", 2),
        ("d1-d2 d7-d6 *\ne1-e2 e7-e6 *", "moves_two_games", 2),
        ('d1-d2 d7-d6\n[Event "Next"]\ne1-e2', "moves_two_games", 2),
        (f"1. {UP_TO_THE_JUMP}\n1. g1-g2", "moves_two_games", 2),
        (f"{SHORT_GAME}\n1/2-1/2", "moves_result", 2),
        ('[Result "1-0"]\nd1-d2 0-1', "moves_result", 2),
    ],
)
def test_a_refusal_gives_its_line(text, code, line):
    error = attempt(text)
    assert (error.code, error.params["line"]) == (code, line)
    assert str(error).startswith(f"line {line}, ")


@pytest.mark.parametrize(
    "head",
    [
        "layout=c5,d5,e5,d6/c2,d2,e2 pieces=4,3 captures_to_win=3 home_to_win=2,1",
        "--layout C5,D5,E5,D6/C2,D2,E2 --pieces 4,3 --captures-to-win 3 --home-to-win 2,1",
        "Layout: c5 d5 e5 d6 / c2 d2 e2\nPieces: 4, 3\nCaptures to win: 3\nHome to win: (2, 1)",
        '[Layout "c5,d5,e5,d6/c2,d2,e2"] [Pieces "[4, 3]"]\n[CapturesToWin "3"]\n[HomeToWin "2,1"]',
        'Rules: layout="c5,d5,e5,d6/c2,d2,e2", pieces=[4,3], captures_to_win=[3,3], home_to_win=[2,1]',
    ],
)
def test_a_variant_is_read_and_its_homes_tell_which_side_began(head):
    variant = {
        "layout": "c5,d5,e5,d6/c2,d2,e2",
        "pieces": (4, 3),
        "captures_to_win": 3,
        "home_to_win": (2, 1),
    }
    assert read_game(f"{head}\nd6-d7").options == pifrog.Options(setup="forward", **variant)
    assert read_game(f"{head}\nc2-c1").options == pifrog.Options(setup="forward", first="frogs", **variant)
    with_set_up = read_game(f"{head}\nc5=e d5=e e5=e d6=s c2=n d2=n e2=n\n1. d2-d3")
    assert with_set_up.options == pifrog.Options(first="frogs", **variant)


@pytest.mark.parametrize(
    "head", ["preset=even", "--preset even", '[Variant "Even"]', "Rules: even", "Even PiFroG\npreset=even"]
)
def test_a_preset_is_read_by_its_name_and_other_options_override_it(head, monkeypatch):
    monkeypatch.setitem(pifrog.PRESETS, "even", {"pieces": (6, 7), "home_to_win": (4, 3)})
    options = read_game(f"home_to_win=2\n{head}\nd1-d2").options
    assert (options.pieces, options.home_to_win) == ((6, 7), (2, 2))


def test_a_variation_must_be_legal():
    assert len(read_game("1. d1-d2 (1. e1-e2 e7-e6 (1... a7-a6)) (1. a1-a2) d7-d6").actions) == 2
    with pytest.raises(FrogpondError, match=r"line 1.*d7-d6"):
        read_game("d1-d2 (d7-d6)")


@pytest.mark.parametrize(
    ("result", "winners", "reason"),
    [("1-0", (0,), "resignation"), ("0-1", (1,), "resignation"), ("½-½", (), "agreement")],
)
def test_a_result_ends_a_game_that_the_moves_leave_open(result, winners, reason):
    outcome = read_game(f'[Result "{result}"]\nd1-d2 {result}').outcome
    assert (outcome.winners, outcome.reason) == (winners, reason)


@pytest.mark.parametrize("number", [1, 2, 8, 15])
def test_numbers_may_go_on_or_start_again_after_the_set_up(number):
    assert len(read_game(f"1. {SETUP}\n{number}. d1-d2 {number}... d7-d6").actions) == 16


def test_a_tag_may_give_the_position():
    assert read_game('[SetUp "1"]\n[FEN "a1n,b1n,c1n/a7s,b7s,c7s/frogs/4"]\n9... a7-a6').position.endswith(
        "/5"
    )


def test_a_list_holds_as_many_actions_as_a_record():
    assert reader.MAX_ACTIONS == records.MAX_ACTIONS
    assert attempt("d1-d2 " * (records.MAX_ACTIONS + 1)).code == "record_length"


def random_game(chance):
    state = pifrog.new_game(
        setup=chance.choice(["choose", "forward"]),
        first=chance.choice(["pigs", "frogs"]),
        **chance.choice([{"layout": "row"}, {"layout": "staggered"}, random_variant(chance)]),
        max_jumps=chance.choice([2, 3]),
        frogs_win_draws=chance.choice([False, True]),
    )
    for _ in range(chance.randrange(16, 50)):
        legal = state.legal_actions()
        moving = [action for action in legal if action.kind != "face"]
        if legal:
            state = state.play(chance.choice(chance.choice([legal, moving or legal])))
    return state


def respelt(state, chance):
    """The game's rule lines and actions in some spelling, as (text, whether a slip may fall in it)."""
    parts = [(chance.choice(["", "Class B4 vs C4\n", '[Event "Club"]\n', "{Rain}\n"]), False)]
    for name in ("layout", "max_jumps", "frogs_win_draws", "pieces", "captures_to_win", "home_to_win"):
        value = getattr(state.options, name)
        if isinstance(value, tuple):
            value = chance.choice(["{},{}", "{}, {}", "({}, {})", "[{},{}]"]).format(*value)
        form = chance.choice(["{}={}\n", "{}: {}\n", '{} = "{}"\n', '[{} "{}"]\n', "--{} {}\n"])
        spelling = chance.choice([name, name.replace("_", "-"), name.title().replace("_", "")])
        parts.append((form.format(spelling, value), True))
    number, gap = chance.choice(["", "{}. ", "{}) ", "#{} "]), chance.choice([" ", ", ", "\r\n", ";"])
    now = state.initial()
    for index, action in enumerate(state.actions):
        text = str(action).replace("=", chance.choice(["=", " = ", " "]))
        text = text.replace("-", chance.choice(["-", "\u2013", " - "]))
        parts.append(("" if index % 2 else number.format(index // 2 + 1), True))
        parts.append((chance.choice([text, text.upper()]), True))
        other = chance.choice(now.legal_actions())
        parts.append((chance.choice(["", "", "!?", " $2", " {or a1-a2}", f" ({other})"]) + gap, False))
        now = now.play(action)
    return parts


def is_spelt(value, text):
    if isinstance(value, list):
        return "{},{}".format(*value) in text
    if "/" in str(value):
        return sorted(re.findall("[a-g][1-7]", value)) == sorted(re.findall("[a-g][1-7]", text))
    return str(value).lower() in text


def test_a_respelt_game_is_the_same_and_a_mistyped_one_never_loses_a_rule_or_an_action():
    chance, refused = random.Random(13), 0
    for _ in range(60):
        game = random_game(chance)
        parts = respelt(game, chance)
        texts = [text for text, _ in parts]
        assert records.dumps(read_game("".join(texts))) == records.dumps(game), "".join(texts)
        places = [index for index, (text, may_slip) in enumerate(parts) if text and may_slip]
        for _ in range(25):
            index = chance.choice(chance.choice([places, places[:8]]))
            text, at = texts[index], chance.randrange(len(texts[index].rstrip()))
            slip = text[:at] + chance.choice(["", *"aen l139x-=/.,({"]) + text[at + chance.randrange(2) :]
            if slip.startswith("# "):
                continue  # This slip makes a proper comment.
            typed = "".join([*texts[:index], slip, *texts[index + 1 :]])
            found = attempt(typed)
            if isinstance(found, FrogpondError):
                refused += 1
                continue
            # A slip may spell another legal action or value, which must then be what was typed.
            spelt = "".join(slip.lower().replace("\u2013", "-").split()).replace("=", "")
            for ours, theirs in zip(game.actions, found.actions, strict=True):
                assert ours == theirs or str(theirs).replace("=", "") in spelt, typed
            for name, value in found.options.to_json().items():
                assert value == game.options.to_json()[name] or is_spelt(value, spelt), typed
    assert 500 < refused < 1450
