/** Touch for small fingers: a tap may drift, and a drop counts as a tap on its target. */

import { countTap } from "./double_taps.js";
import { screenController } from "./lifetime.js";

const DRIFT_PX = 56;
const DRAG_PX = 14;
const PRESS_MS = 300;

/** Android opens a menu for a long press on a link or a picture. On iOS, base.css prevents that. */
export function ignoreLongPresses() {
  addEventListener("contextmenu", (event) => {
    const byFinger = event instanceof PointerEvent && event.pointerType === "touch";
    const forCopying = /** @type {Element} */ (event.target).closest("input, textarea, code");
    if (byFinger && !forCopying) event.preventDefault();
  });
}

/** @param {HTMLElement} area */
export function forgiveTaps(area) {
  /** @type {{start: {clientX: number, clientY: number}, moved: boolean} | null} */
  let touch = null;

  area.addEventListener(
    "touchstart",
    ({ changedTouches }) => {
      const { clientX, clientY } = changedTouches[0];
      touch = { start: { clientX, clientY }, moved: false };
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
    const finger = event.changedTouches[0];
    if (!touch?.moved) return;
    // Once a drift counts as a gesture, it cannot be cancelled, and brings no click of its own either.
    if (event.cancelable) event.preventDefault();
    if (area.dataset.dropped) return;
    if (Math.hypot(finger.clientX - touch.start.clientX, finger.clientY - touch.start.clientY) > DRIFT_PX)
      return;
    if (countTap(event, touch.start)) /** @type {Element} */ (event.target).closest("button")?.click();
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
      // The drop has tapped its target from a script, so the finger's own click is one too many.
      if (event.detail > 0 && area.dataset.dropped) event.stopPropagation();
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
    const listening = screenController();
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
