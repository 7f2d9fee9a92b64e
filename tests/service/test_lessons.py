"""A lesson's words, held against its board and against the rules."""

import pytest

from frogpond import games
from frogpond.service.learning import lessons


def frames_of(game):
    return lessons.frames(games.find(game), str)


def saying(words, game="frogiz"):
    found = [frame for frame in frames_of(game) if words in frame["words"]]
    assert found
    return found


@pytest.mark.parametrize("game", ["frogiz", "pifrog"])
def test_every_action_that_a_lesson_asks_for_is_legal_and_leads_one_step_on(game):
    frames = frames_of(game)
    for frame in frames:
        asked = frame["snapshot"]["legal_actions"]
        assert set(asked) <= set(frame["allowed"])
        assert not asked or asked == list(frame["next"])
        for index in frame["next"].values():
            assert frames[index]["snapshot"]["version"] == frame["snapshot"]["version"] + 1
    assert {index for frame in frames for index in frame["next"].values()} == set(range(1, len(frames)))
    last = max(frame["snapshot"]["version"] for frame in frames)
    assert all(frame["next"] or frame["snapshot"]["version"] == last for frame in frames)


def test_scripts_look_the_same_until_their_actions_part():
    game = games.find("frogiz")
    (chapter,) = game.lesson
    seen = {}
    for options, steps in chapter.scripts:
        state = game.new_game(options)
        for step in steps[:-1]:
            shown = (state.view(chapter.seat).to_json(), step.words)
            assert seen.setdefault(state.actions, shown) == shown
            state = state.play(step.action)


def test_a_frog_in_the_lesson_goes_on_any_face_down_card():
    for frame in saying("face-down card"):
        assert frame["snapshot"]["view"]["hand"] == "frog"
        assert len(frame["allowed"]) > 1
        assert sorted(frame["next"]) == sorted(frame["allowed"])


@pytest.mark.parametrize(
    ("words", "hand"), [("A 2!", "2"), ("A 4 ", "4"), ("shoe", "shoe"), ("the 5", "5"), ("have a 2", "2")]
)
def test_the_card_that_the_words_name_is_in_hand(words, hand):
    assert {frame["snapshot"]["view"]["hand"] for frame in saying(words)} == {hand}


def test_the_story_holds_wherever_the_frog_was_put():
    for frame in saying("Garbage!"):
        assert frame["snapshot"]["view"]["hand"] in ("can", "apple")
    for frame in saying("keeping a place"):
        view = frame["snapshot"]["view"]
        assert view["rows"][0][int(view["hand"]) - 1] == "frog"
    for frame in saying("snail's row is full"):
        assert frame["snapshot"]["view"]["round_winner"] == 1
        assert frame["snapshot"]["seats"][1]["bot"] == "sleepy"
    assert [0 in frame["snapshot"]["view"]["advanced"] for frame in saying("last chance")] == [True] * 6


@pytest.mark.parametrize(("words", "reason"), [("Five captures", "captures"), ("in the puddles", "home")])
def test_a_win_that_the_words_announce_is_on_the_board(words, reason):
    (frame,) = saying(words, "pifrog")
    outcome = frame["snapshot"]["outcome"]
    assert (list(outcome["winners"]), outcome["reason"]) == ([1], reason)
