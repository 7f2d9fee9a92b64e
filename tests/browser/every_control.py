"""Double-tapping one control of each kind in a scene, to see that it acts once, or twice if it repeats.

The second half of each double tap lands on whatever the first has put in the control's place.
"""

import re
from functools import partial

from frogpond.ui import languages
from tests.browser.device import Device
from tests.browser.scenes import SCENES

# Every screen has the same bar at its top. In the other scenes, its clicks are counted and held back.
BAR_ACTS_IN = {"home", "rules-frogiz", "frogiz", "pifrog", "replay-pifrog", "analysis", "organiser"}

# The controls that are made to be pressed again and again.
REPEATED = ["One move back", "One move on", "One more", "One fewer", "A shorter row", "A longer row"]
REPEATED += ["Next turning point", "Undo the last change"]
# So are these, but the first press may reach the end and disable one. A test of their own counts presses.
MAY_REPEAT = ["The round before", "The round after"]

# What gets as far as the document has passed the page's guard. A label's field gets a click of its own.
# The count is kept in the tab, since a control may load the page again.
TOOLS = """() => {
    if (window.controls) return;
    let pressed = false;
    addEventListener("mousedown", () => { pressed = true; }, true);
    document.addEventListener("click", (event) => {
        if (pressed) sessionStorage.clicks++;
        pressed = false;
        if (!controls.held) return;
        event.preventDefault();
        event.stopPropagation();
    }, true);

    const sheet = () => document.querySelector("dialog[open]");
    const kindOf = (control) => {
        const place = control.closest("header.bar") ? "bar " : "";
        if (control.matches("a")) return `${place}a.${control.className}`;
        const parts = [".editor .square", ".square", ".slot", ".dial-arrow"];
        const onBoard = parts.find((each) => control.matches(each));
        if (onBoard) return onBoard + (control.matches(".glow, .pickable") ? " that can be played" : "");
        const alike = control.matches(".tile, .who, .player, .dweller, label, summary, li *, .line");
        const words = alike ? "" : (control.ariaLabel ?? control.textContent).replace(/\\d+/g, "");
        return `${place}${control.localName}.${control.className} ${words}`;
    };
    const all = () => [...(sheet() ?? document)
        .querySelectorAll("button, a[href], summary, label, input, textarea")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled)
        .filter((each) => !each.parentElement.closest("label") && !each.target);

    window.controls = {
        held: false,
        // Those that are sure to leave the scene come last, which saves building it again.
        kinds() {
            const reachable = all().filter(finger.middleOf);
            const leaves = (control) => control.matches("a, .sheet-head *");
            return [...new Set(reachable.sort((a, b) => leaves(a) - leaves(b)).map(kindOf))];
        },
        place: () => [location.href.replace(/#\\d+$/, ""), sheet()?.querySelector("h2")?.textContent].join(),
        aim(kind, held) {
            this.aimedAt = all().find((each) => kindOf(each) === kind && finger.middleOf(each));
            this.held = held;
            sessionStorage.clicks = 0;
            finger.pause();
            return this.aimedAt && finger.middleOf(this.aimedAt);
        },
        // A sheet that the last control has opened over the scene is put away.
        backTo(place) {
            if (this.place() !== place) sheet()?.close();
            return this.place() === place;
        },
    };
}"""


def double_tap_all(device: Device, name: str) -> None:
    """The scene with this name is on show."""
    page, changes = device.page, []

    def note(request):
        if request.method != "GET" and re.search("/api/(tables|records)", request.url):
            # One tap may send several actions, as Ready does, but never the same one twice.
            body = re.sub(r'"(request_id|version)":[^,}]*', "", request.post_data or "")
            changes.append((request.url, body))

    def look() -> str:
        page.evaluate(TOOLS)
        return page.evaluate("controls.place()")

    page.on("request", note)
    device.context.add_init_script(f"addEventListener('DOMContentLoaded', {TOOLS})")
    place = look()
    kinds = page.evaluate("controls.kinds()")
    language = page.evaluate("document.documentElement.lang")
    assert kinds, name
    for kind in kinds:
        held = kind.startswith("bar ") and name not in BAR_ACTS_IN
        aim = "([place, ...given]) => window.controls?.backTo(place) && controls.aim(...given)"
        if not (point := page.evaluate(aim, [place, kind, held])):
            SCENES[name](device)
            place = look()
            if not (point := page.evaluate(aim, [place, kind, held])):
                continue  # An earlier control has taken it away for good.
        changes.clear()
        is_link = kind.removeprefix("bar ").startswith("a.") and not held
        left = partial(device.wait_until, "() => !window.controls?.aimedAt?.isConnected")
        device.quick_taps(point, (point[0] + 2, point[1] + 1), between=left if is_link else tuple)
        clicks = page.evaluate("if (window.controls) controls.held = false; sessionStorage.clicks")
        assert clicks in _clicks_due(kind, language), (name, kind)
        assert len(changes) == len(set(changes)), (name, kind)


def _clicks_due(kind: str, language: str) -> set[str]:
    def is_among(labels: list[str]) -> bool:
        return kind.endswith(tuple(map(languages.choose([language]).gettext, labels)))

    if is_among(REPEATED) or kind.startswith((".editor .square", "label.number-field")):
        return {"2"}
    return {"1", "2"} if is_among(MAY_REPEAT) else {"1"}
