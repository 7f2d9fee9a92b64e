/** The buttons and keys that comment on a move, promote it, delete it, and move between variations. */

/** @import {Node} from "./tree.js" */
/** @import {TreeEditor} from "./tree_editor.js" */

import { art } from "../../../kit/art.js";
import { button, repeatable, roundButton } from "../../../kit/buttons.js";
import { make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";
import { closeSheet, openSheet, tellInSheet, toast } from "../../../kit/sheet.js";
import { fill, h } from "../../../kit/view.js";
import { branchOf, pathTo, promote, remove, siblingsOf } from "./tree.js";

/** @param {string} name One of the analysis board's own pictures. */
export const treeIcon = (name) => art("analysis", name, "icon");

export class TreeTools {
  element = make("div", { class: "tools tree-tools" });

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
    const onlyIf = (/** @type {unknown} */ possible) => ({ "aria-disabled": !possible });
    fill(
      this.element,
      roundButton(treeIcon("comment"), _("Comment"), () => this.#askForComment()),
      roundButton(
        treeIcon("promote"),
        _("Promote this variation"),
        () => this.#promoteCurrent(),
        "",
        onlyIf(branchOf(current)),
      ),
      roundButton(
        "trash",
        _("Delete from this move on"),
        () => this.#deleteCurrent(),
        "",
        onlyIf(current.parent),
      ),
      repeatable(roundButton("undo", _("Undo the last change"), () => this.#undoLast(), "", onlyIf(canUndo))),
    );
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
    const session = {};
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      try {
        editor.change(() => Object.assign(editor.current, { comment: target.value.trim() }), session);
      } catch (error) {
        tellInSheet(error);
      }
      this.board.changed();
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && closeSheet();
    const field = h("textarea", { ...attributes, defaultValue: comment, oninput, onkeydown });
    const typed = openSheet(title, field, button("check", _("Done"), closeSheet, "go")).querySelector(
      "textarea",
    );
    typed?.focus();
    typed?.setSelectionRange(comment.length, comment.length);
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
