/** The keys that step through a game at a live table. */

/** @import {Scene} from "../stage/stage.js" */

/** @typedef {"first" | "back" | "forward" | "last"} Step */

/**
 * A board keeps its arrow keys for whoever reached it by keyboard, or holds a piece. A click leaves the
 * focus on a square too, but a player who uses the mouse means to step through the game.
 * @param {Scene} scene
 * @param {(step: Step) => void} onStep
 * @param {AbortSignal} signal
 */
export function listenForSteps(scene, onStep, signal) {
  const [back, forward] = document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  /** @type {Record<string, Step | undefined>} */
  const steps = { [back]: "back", [forward]: "forward", Home: "first", End: "last", Escape: "last" };
  /** @type {Element | null} */
  let clicked = null;
  /** @param {MouseEvent} event The keyboard's own clicks have no detail. */
  const notePointer = (event) => {
    if (event.type === "pointerup" || event.detail > 0) clicked = document.activeElement;
  };
  addEventListener("pointerup", notePointer, { signal });
  addEventListener("click", notePointer, { signal });

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const step = steps[event.key];
    const onBoard = target.closest(".board, .dial") !== null;
    const boardsKey = onBoard && event.key.startsWith("Arrow") && (target !== clicked || scene.hasPicked);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!step || boardsKey || modified || target.closest("dialog, input:not([type=range])")) {
      clicked = null;
      return;
    }
    // Escape also puts a piece down.
    if (event.key !== "Escape") {
      event.preventDefault();
      if (onBoard) event.stopPropagation();
      if (onBoard && target === clicked) target.blur();
    }
    onStep(step);
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}
