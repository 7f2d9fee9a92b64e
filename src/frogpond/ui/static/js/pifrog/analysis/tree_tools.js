/** The buttons and keys that comment on a move, promote it, delete it, and move between variations. */

/** @import {Node} from "./tree.js" */
/** @import {TreeEditor} from "./tree_editor.js" */

import { reasonOf } from "../../backend/refusal.js";
import { art, button, fill, h, repeatable, roundButton } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { closeSheet, openSheet, toast } from "../../lib/sheet.js";
import { branchOf, pathTo, promote, remove, siblingsOf } from "./tree.js";

/**
 * A round button with one of the analysis board's own pictures.
 * @type {typeof roundButton}
 */
export function treeButton(picture, ...rest) {
  const made = roundButton("plus", ...rest);
  fill(made, art("analysis", picture, "icon"));
  return made;
}

export class TreeTools {
  #promote = treeButton("promote", _("Promote this variation"), () => this.#promoteCurrent());
  #delete = roundButton("trash", _("Delete from this move on"), () => this.#deleteCurrent());
  #undo = repeatable(roundButton("undo", _("Undo the last change"), () => this.#undoLast()));
  element = h(
    "div",
    { class: "tools tree-tools" },
    treeButton("comment", _("Comment"), () => this.#askForComment()),
    this.#promote,
    this.#delete,
    this.#undo,
  );

  /**
   * @param {TreeEditor} editor
   * @param {{changed: () => void, go: (node: Node) => void}} board
   * @param {AbortSignal} signal Ends its listening to the keyboard.
   */
  constructor(editor, board, signal) {
    this.editor = editor;
    this.board = board;
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  update() {
    const { current, canUndo } = this.editor;
    // Not `disabled`, which would drop the keyboard's focus.
    this.#promote.setAttribute("aria-disabled", `${!branchOf(current)}`);
    this.#delete.setAttribute("aria-disabled", `${!current.parent}`);
    this.#undo.setAttribute("aria-disabled", `${!canUndo}`);
  }

  /** @param {(current: Node) => Node} edit */
  #change(edit) {
    try {
      this.editor.change(() => edit(this.editor.current));
    } finally {
      this.board.changed();
    }
  }

  #promoteCurrent() {
    if (!branchOf(this.editor.current)) return toast(_("This move is in the main line already."));
    this.#change((node) => {
      promote(node);
      return node;
    });
  }

  #deleteCurrent() {
    const { parent } = this.editor.current;
    if (!parent) return toast(_("Choose a move first."));
    const before = this.editor.tree.nodes.length;
    this.#change((node) => {
      remove(node);
      return parent;
    });
    toast(
      _("Moves deleted: {count}. Undo brings them back.", { count: before - this.editor.tree.nodes.length }),
    );
  }

  #undoLast() {
    if (!this.editor.canUndo) return toast(_("There is nothing to undo."));
    this.editor.undo();
    this.board.changed();
  }

  /** What is typed is kept however the sheet is closed, and even if the page is reloaded first. */
  #askForComment() {
    const { editor } = this;
    const { action, comment } = editor.current;
    const title = action
      ? _("Comment on {move}", { move: `\u2066${action}\u2069` })
      : _("Comment on the game");
    const attributes = { class: "name-field comment-field", rows: 5, dir: "auto", "aria-label": title };
    const field = h("textarea", attributes, comment);
    const problem = h("p", { class: "problem-line", role: "alert" });
    const session = {};
    field.addEventListener("input", () => {
      try {
        fill(problem);
        editor.change(() => Object.assign(editor.current, { comment: field.value.trim() }), session);
      } catch (error) {
        fill(problem, reasonOf(error));
      }
      this.board.changed();
    });
    field.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) closeSheet();
    });
    openSheet(title, field, problem, button("check", _("Done"), closeSheet, "go"));
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }

  /** @param {number} step To the next or the previous choice at the latest fork on the way here. */
  #turnOff(step) {
    const fork = pathTo(this.editor.current)
      .reverse()
      .find((node) => siblingsOf(node).length > 1);
    const other = fork && siblingsOf(fork)[siblingsOf(fork).indexOf(fork) + step];
    if (other) this.board.go(other);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
    if (altKey || within("dialog") || this.element.closest(".editing")) return;
    /** @type {Record<string, () => void>} */
    const edits =
      ctrlKey || metaKey
        ? { z: () => this.#undoLast() }
        : {
            Delete: () => this.#deleteCurrent(),
            c: () => this.#askForComment(),
            p: () => this.#promoteCurrent(),
          };
    const step = within("input, .board, .dial") ? undefined : { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!step && !edits[key]) return;
    event.preventDefault();
    if (step) this.#turnOff(step);
    else if (!repeat) edits[key]();
  }
}
