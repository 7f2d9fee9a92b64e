"""The easiest opponent at a table comes out to play, and the library's `random` is as it was."""

from frogpond import bots, pifrog
from frogpond.service.ports import Chance


def share_of_steps(bot):
    view = pifrog.new_game(setup="forward").view(0)
    return sum(bot.choose(view).kind == "step" for _ in range(2000)) / 2000


def test_at_a_table_it_steps_more_often_than_not_and_in_the_library_one_time_in_eight():
    assert share_of_steps(Chance().bot("pifrog", "random", 0, None)) > 0.5
    assert 0.1 < share_of_steps(bots.create("pifrog", "random", seed=1)) < 0.15
