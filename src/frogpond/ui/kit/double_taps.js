/**
 * A double tap acts once, on every screen. Its second half is known by its time and place alone, because
 * by then the first half may have put a sheet or another screen under the finger. A control that is made to be
 * pressed again and again, which `repeatable` marks, counts every press.
 */

const NEAR_PX = 30;
const SAME_CONTROL_MS = 330;
// Nobody can see something new and aim at it this soon, so a slower double tap is caught here too.
const NEW_CONTROL_MS = 500;
const CONTROLS = "button, a, label, summary, input, textarea, select";

/** @typedef {{clientX: number, clientY: number}} Point */

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {Element | null} control
 * @property {Map<Element, DOMRect>} around
 * @property {number} scrollY
 * @property {number} pageHeight
 */

/** @type {Tap | null} The last one that acted. */
let last = null;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * The controls that a finger could reach from a point, and where each is now.
 * @param {Point} point
 */
function controlsAround({ clientX, clientY }) {
  /** @type {Map<Element, DOMRect>} */
  const found = new Map();
  for (const right of [-NEAR_PX, 0, NEAR_PX]) {
    for (const down of [-NEAR_PX, 0, NEAR_PX]) {
      const control = controlOf(document.elementFromPoint(clientX + right, clientY + down));
      if (control) found.set(control, control.getBoundingClientRect());
    }
  }
  return found;
}

/**
 * Whether the player has scrolled. A page also scrolls by itself, when it is replaced or grows shorter.
 * @param {Tap} tap
 */
const scrolledSince = (tap) =>
  scrollY !== tap.scrollY && tap.control?.isConnected && document.body.scrollHeight >= tap.pageHeight;

/**
 * @param {Event} event
 * @param {Point} point
 */
function isSecondHalf({ target, timeStamp }, { clientX: x, clientY: y }) {
  if (!last || Math.hypot(x - last.x, y - last.y) > NEAR_PX || scrolledSince(last)) return false;
  const control = controlOf(target);
  if (control && control === last.control)
    return !control.closest("[data-repeats]") && timeStamp - last.time < SAME_CONTROL_MS;
  // A neighbour that was already in this place, such as the next square, is aimed at on purpose.
  const box = control && last.around.get(control);
  if (box && x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1) return false;
  return timeStamp - last.time < NEW_CONTROL_MS;
}

/**
 * Take note of a tap, just before it acts.
 * @param {Event} event
 * @param {Point} point
 * @returns {boolean} False for the second half of a double tap, which must not act.
 */
export function countTap(event, point) {
  if (isSecondHalf(event, point)) return false;
  last = {
    x: point.clientX,
    y: point.clientY,
    time: event.timeStamp,
    control: controlOf(event.target),
    around: controlsAround(point),
    scrollY,
    pageHeight: document.body.scrollHeight,
  };
  return true;
}

export function ignoreDoubleTaps() {
  // A label passes its click on to its field, so one press can bring two clicks. Only the first is a tap.
  let pressed = false;
  addEventListener(
    "mousedown",
    (event) => {
      pressed = true;
      // A field that has just come under the finger must not take the focus, nor a slider move.
      if (isSecondHalf(event, event) && controlOf(event.target) !== last?.control) event.preventDefault();
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      const isTap = pressed && event.detail > 0; // The keyboard's and the scripts' clicks have no detail.
      pressed = false;
      if (!isTap || countTap(event, event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
