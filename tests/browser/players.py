"""How the tests' players choose, and what they see."""

from frogpond import bots, pifrog


def good_action(snapshot, level="level5"):
    legal = snapshot["legal_actions"]
    if snapshot["game"] == "frogiz":
        return "take" if "take" in legal else legal[0]
    state = pifrog.from_position(snapshot["view"]["position"], **snapshot["view"]["options"])
    return str(bots.create("pifrog", level, seed=snapshot["version"]).choose(state.view(state.to_move)))


def play_on(device, turns=10_000):
    """Play this device's turns well until the game ends or `turns` run out. Returns the last snapshot."""
    for _ in range(turns):
        snapshot = device.my_turn()
        if snapshot["outcome"]:
            return snapshot
        device.play(good_action(snapshot))
    return device.my_turn()


def play_out_unseen(device):
    """To the end, with no taps. Returns the last snapshot, once the page shows it."""
    while not (table := device.snapshot())["outcome"]:
        if table["legal_actions"]:
            device.act_unseen(good_action(table), table["version"])
        else:
            device.my_turn()
    return device.my_turn()


def labels(device):
    """Everything on the table, as a screen reader would name it."""
    return device.page.locator("#stage").evaluate(
        """(stage) => [...stage.querySelectorAll("[aria-label], #prompt")]
            .map((element) => element.getAttribute("aria-label") ?? element.textContent)"""
    )


def reload_and_compare(device):
    before = labels(device)
    device.reload()
    device.at_rest()
    assert labels(device) == before
    assert len(before) > 10
