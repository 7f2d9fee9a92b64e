"""Every control on every screen is double-tapped, and acts once.

Showing a screen again after each control would take many minutes. So every control is first double-tapped
with its clicks counted and held back. Then one of each kind is left to act, and the second half of its double
tap lands on whatever has taken its place.
"""

import re
from functools import partial

import pytest

from tests.browser.device import Device
from tests.browser.scenes import SCENES, scenes_for

# What gets as far as the document has passed the page's guard. A label's field gets a click of its own.
COUNT_CLICKS = """
window.clicks = { count: 0, held: false };
let pressed = false;
addEventListener("mousedown", () => { pressed = true; }, true);
document.addEventListener("click", (event) => {
    if (pressed) clicks.count++;
    pressed = false;
    if (!clicks.held) return;
    event.preventDefault();
    event.stopPropagation();
}, true);

window.controls = () => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, a[href], summary, label, input, textarea")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled)
    .filter((each) => !each.parentElement.closest("label"));
window.uncoveredMiddle = (control) => {
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    return control.contains(document.elementFromPoint(...middle)) ? middle : null;
};
window.kindOf = (control) => {
    if (control.matches("a"))
        return `a.${control.className} ${control.closest("dialog") ? "in a sheet" : ""}`;
    const alike = control.matches(".square, .slot, .tile, .who, label, summary, .dial *, li *, .line");
    const words = alike ? "" : (control.ariaLabel ?? control.textContent).replace(/\\d+/g, "");
    return `${control.localName}.${control.className} ${words}`;
};
"""
NAMES = """(window.all = controls()).map((each) =>
    `${each.localName}: ${each.dataset.square ?? each.dataset.slot ?? each.ariaLabel ?? each.textContent}`)"""
KINDS = "[...new Set(controls().filter(uncoveredMiddle).map(kindOf))]"
ONE_OF_KIND = "(kind) => controls().find((each) => kindOf(each) === kind && uncoveredMiddle(each)) ?? null"
PLACE = "[location.href.replace(/#\\d+$/, ''), document.querySelector('dialog h2')?.textContent]"
SETTLED = "() => !document.getAnimations().some((each) => each.animationName === 'appear')"


def clicks_from_double_tap(device, point, held, between=tuple):
    device.page.evaluate("(held) => Object.assign(clicks, { count: 0, held })", held)
    device.quick_taps(point, (point[0] + 2, point[1] + 1), between=between)
    return device.page.evaluate("clicks.held = false, clicks.count")


def show(device, name):
    SCENES[name](device)
    device.page.wait_for_function(SETTLED)
    return device.page.evaluate(PLACE)


def hold_every_control(device, done):
    """Returns how many clicks each control got. One that an earlier scene has shown is left out."""
    counts = {}
    for number, name in enumerate(device.page.evaluate(NAMES)):
        if name not in done and (point := device.page.evaluate("(at) => uncoveredMiddle(all[at])", number)):
            device.wait_to_tap(point)
            counts[name] = clicks_from_double_tap(device, point, held=True)
    done.update(counts)
    return counts


def let_each_kind_act(device, name, place, done):
    page, changes = device.page, []

    def note(request):
        if request.method != "GET" and re.search("/api/(tables|records)", request.url):
            # One tap may send several actions, as Ready does, but never the same one twice.
            body = re.sub(r'"(request_id|version)":[^,}]*', "", request.post_data or "")
            changes.append((request.url, body))

    page.on("request", note)
    for kind in page.evaluate(KINDS):
        if kind in done:
            continue
        if page.evaluate(PLACE) != place or not page.evaluate_handle(ONE_OF_KIND, kind).as_element():
            place = show(device, name)
        control = page.evaluate_handle(ONE_OF_KIND, kind).as_element()
        point = control and control.evaluate("uncoveredMiddle")
        if not point or control.get_attribute("target"):
            continue  # It has gone or been covered since the scene was first shown, or it opens another tab.
        done.add(kind)
        device.wait_to_tap(point)
        changes.clear()
        replaced = partial(page.wait_for_function, "(link) => !link.isConnected", arg=control)
        between = replaced if kind.startswith("a.") else tuple
        assert clicks_from_double_tap(device, point, False, between) == 1, (name, kind)
        assert len(changes) == len(set(changes)), (name, kind)
    page.remove_listener("request", note)


def check_scene(device, name, done):
    device.context.add_init_script(f"if (!window.clicks) {{ {COUNT_CLICKS} }}")
    place = show(device, name)
    assert device.page.evaluate(KINDS), name
    assert {each: count for each, count in hold_every_control(device, done).items() if count != 1} == {}, name
    let_each_kind_act(device, name, place, done)


@pytest.fixture(scope="module")
def already_tapped():
    return set()


@pytest.mark.server_only
@pytest.mark.parametrize("name", scenes_for(Device))
def test_every_control_acts_once_for_a_double_tap(device, name, already_tapped):
    check_scene(device, name, already_tapped)


@pytest.mark.site_only
def test_a_tables_menu_acts_once_for_a_double_tap_by_finger_on_the_site(devices):
    check_scene(devices(has_touch=True), "menu", set())


@pytest.mark.server_only
def test_a_page_without_the_guard_would_be_noticed(device):
    no_guard = "export const countTap = () => true, ignoreDoubleTaps = () => {};"
    device.page.route(
        "**/double_taps.js", lambda route: route.fulfill(body=no_guard, content_type="text/javascript")
    )
    with pytest.raises(AssertionError, match="problem"):
        check_scene(device, "problem", set())
