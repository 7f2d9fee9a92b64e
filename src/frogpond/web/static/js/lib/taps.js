/** Small fingers: one that drifts still taps, a double tap acts once, and what is dragged is dropped as a tap. */

const DRIFT_PX = 56;
const DOUBLE_TAP_MS = 330;
const DOUBLE_TAP_PX = 22;
const DRAG_PX = 14;
const PRESS_MS = 300;

/** @param {HTMLElement} area */
export function forgiveTaps(area) {
  /** @type {{x: number, y: number, moved: boolean} | null} */
  let touch = null;
  let last = { x: 0, y: 0, time: -Infinity };

  area.addEventListener(
    "touchstart",
    ({ changedTouches: [finger] }) => {
      touch = { x: finger.clientX, y: finger.clientY, moved: false };
    },
    { passive: true },
  );
  area.addEventListener(
    "touchmove",
    () => {
      if (touch) touch.moved = true;
    },
    { passive: true },
  );
  area.addEventListener("touchend", (event) => {
    const [finger] = event.changedTouches;
    if (!touch?.moved) return;
    // Once a drift counts as a gesture, it cannot be cancelled, and brings no click of its own either.
    if (event.cancelable) event.preventDefault();
    if (area.dataset.dropped) return;
    if (Math.hypot(finger.clientX - touch.x, finger.clientY - touch.y) > DRIFT_PX) return;
    /** @type {Element} */ (event.target).closest("button")?.click();
  });
  area.addEventListener("pointercancel", () => {
    touch = null; // The browser has taken the touch, to scroll a list.
  });
  area.addEventListener(
    "pointerdown",
    ({ target }) => {
      delete area.dataset.dropped;
      // The answer to the press itself. Phones hold `:active` back until they know that it is no scroll.
      /** @type {Element} */ (target)
        .closest("button")
        ?.animate({ filter: ["brightness(0.75)", "none"] }, PRESS_MS);
    },
    true,
  );

  area.addEventListener(
    "click",
    (event) => {
      if (event.detail === 0) return; // From the keyboard or a script.
      const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PX;
      if (area.dataset.dropped || (near && event.timeStamp - last.time < DOUBLE_TAP_MS))
        event.stopPropagation();
      else last = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    },
    true,
  );
}

/**
 * Let something be dragged from `handle` to another button, which is then tapped.
 * @param {HTMLElement} handle
 * @param {() => HTMLElement | null} lift What follows the finger, or null if nothing may be dragged now.
 * @param {() => void} [onLeave] Called just before the drop's tap.
 */
export function draggable(handle, lift, onLeave) {
  handle.addEventListener("pointerdown", (start) => {
    const dragged = start.button === 0 && start.isPrimary ? lift() : null;
    if (!dragged) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @param {PointerEvent} event */
    const far = (event) => Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PX;
    const putDown = () => {
      listening.abort();
      dragged.classList.remove("dragged");
      dragged.style.transform = "";
    };
    addEventListener(
      "pointermove",
      (event) => {
        if (!far(event)) return;
        dragged.classList.add("dragged");
        dragged.style.transform = `translate(${event.clientX - start.clientX}px, ${event.clientY - start.clientY}px)`;
      },
      options,
    );
    addEventListener(
      "pointerup",
      (event) => {
        const target = document.elementFromPoint(event.clientX, event.clientY)?.closest("button");
        putDown();
        // A short slip onto a neighbour is a drifting tap, unless the neighbour is a place to go.
        if (!far(event) || !target?.matches("[data-drop]") || target === handle) return;
        handle.closest("main")?.setAttribute("data-dropped", "yes");
        onLeave?.();
        target.click();
      },
      options,
    );
    addEventListener("pointercancel", putDown, options);
  });
}
