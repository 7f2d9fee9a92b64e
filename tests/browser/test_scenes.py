"""Every scene is built once, and checked in every way: its labels, axe, and double taps."""

import pytest

from tests.browser import every_control, looks
from tests.browser.device import Device
from tests.browser.scenes import NEED_THE_SITE, SCENES
from tests.long_runs import short_or_long

# One guard serves every screen, so a short run tries it on these, which have each kind of control among them.
SAMPLE = "home setup-frogiz frogiz pifrog pifrog-end menu editor replay-pifrog organiser"
# Each of these is built from the same parts as a scene that every run checks.
ALIKE = """
    organiser-result challenge-caught challenge-protect rules-pifrog rules-variant rules-from-table
    new-unusual setup-unusual share-variant delete-variant frogiz-round-end offer-frogiz offer-end free-seat
    seat-link asking leave pifrog-spare-homes pifrog-wrong-tap lesson-pifrog share-game rule-against-line
    gathering-end home-deleted same-player new-pifrog thats-me waking server-note
    frogiz-four replay-frogiz challenge-solved save-as-text variant-offered no-key step-offer pifrog-setup
    own-mistake verdict odds
"""
DOUBLE_TAPPED = short_or_long(SAMPLE.split(), SCENES)
CHECKED = short_or_long([name for name in SCENES if name not in ALIKE.split()], SCENES)


@pytest.fixture
def device(devices) -> Device:
    return devices(locale="de", loads_once=True)  # German has the longest words.


def check_looks(device):
    assert looks.spilt_labels(device) == []
    assert looks.violations(device) == []
    assert looks.cramped(device) == []


@pytest.mark.parametrize("name", [name for name in CHECKED if name not in NEED_THE_SITE])
def test_labels_fit_axe_finds_nothing_and_controls_act_once_for_a_double_tap(device, name):
    SCENES[name](device)
    check_looks(device)
    if name in DOUBLE_TAPPED:
        every_control.double_tap_all(device, name)


@pytest.mark.site_only
@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.first_visit] * (name in ("unsaved", "waking")))
        for name in CHECKED
        if name in NEED_THE_SITE
    ],
)
def test_labels_fit_and_axe_finds_nothing_on_the_sites_own_screens(device, name):
    SCENES[name](device)
    check_looks(device)


@pytest.mark.site_only
@pytest.mark.long
def test_a_tables_menu_acts_once_for_a_double_tap_by_finger_on_the_site(devices):
    device = devices(has_touch=True)
    SCENES["menu"](device)
    every_control.double_tap_all(device, "menu")


def test_a_label_that_spills_would_be_noticed(device):
    device.visit("/")
    device.page.evaluate("document.querySelector('.button.round').append('Donaudampfschiff')")
    assert looks.spilt_labels(device) != []


def test_a_button_with_no_name_and_words_that_are_faint_only_in_the_dark_would_be_noticed(device):
    device.visit("/rules/frogiz")
    device.page.evaluate("""() => {
        const words = Object.assign(document.createElement("p"), { textContent: "Faint words" });
        Object.assign(words.style, { color: "#222", background: "var(--panel)" });
        document.querySelector("main").prepend(document.createElement("button"), words);
    }""")
    found = [each.split(":")[0] for each in looks.violations(device)]
    assert found == ["light button-name", "dark color-contrast"]


def test_a_page_without_the_guard_against_double_taps_would_be_noticed(device):
    no_guard = "export const countTap = () => true, ignoreDoubleTaps = () => {};"
    device.page.route(
        "**/double_taps.js", lambda route: route.fulfill(body=no_guard, content_type="text/javascript")
    )
    SCENES["problem"](device)
    with pytest.raises(AssertionError, match="problem"):
        every_control.double_tap_all(device, "problem")
