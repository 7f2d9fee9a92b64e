/** A tree as a list: the main line in two columns, broken by its comments and by indented variations. */

/** @import {Node, Tree} from "./tree.js" */

import { make } from "../../../kit/elements.js";
import { _ } from "../../../kit/i18n.js";

const DEEPEST_INDENT = 4;
const MARGIN_PX = 4;
/** @type {Record<string, string>} PGN's numbers for judgements, in signs that every font has. */
const SIGNS = {
  ...{ $1: "!", $2: "?", $3: "!!", $4: "??", $5: "!?", $6: "?!", $7: "□", $10: "=", $13: "∞" },
  ...{ $14: "+=", $15: "=+", $16: "+/−", $17: "−/+", $18: "+−", $19: "−+", $44: "=∞" },
};

/** @param {string} marks */
const signsOf = (marks) => marks.replace(/^\$/, " $").replace(/\$\d+/g, (mark) => SIGNS[mark] ?? mark);

/**
 * @typedef {{node: Node, count: number, depth: number, opens: boolean}} Place
 * `count` is 1 for the first action after the set-up, and `opens` starts a variation.
 */

export class TreeView {
  element = make("div", { class: "move-tree", dir: "ltr", role: "group", "aria-label": _("Moves") });
  /** @type {Map<Node, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {HTMLButtonElement | undefined} */
  #current;

  /** @param {(node: Node) => void} go */
  constructor(go) {
    this.go = go;
  }

  /** @param {Tree} tree */
  draw({ root, placements }) {
    const focused = this.element.contains(document.activeElement);
    const start = make(
      "button",
      { type: "button", class: "tree-start", dir: "auto" },
      _("Before the first move"),
    );
    const rows = document.createDocumentFragment();
    this.#buttons.clear();
    rows.append(this.#wired(start, root), ...commentOn(root));

    /** @type {Place[]} */
    const waiting = root.children
      .slice(0, 1)
      .map((node) => ({ node, count: 1 - placements, depth: 0, opens: false }));
    /** @type {HTMLElement | null} The row of the variation that is being written. */
    let row = null;
    for (let place = waiting.pop(); place; place = waiting.pop()) {
      const { node, count, depth, opens } = place;
      if (depth === 0) row = null;
      else if (opens || row?.dataset.depth !== `${depth}`) row = rows.appendChild(variationRow(depth, opens));
      const follows = (row ?? rows).lastElementChild?.matches(".move") ?? false;
      (row ?? rows).append(this.#move(place, follows), ...commentOn(node));
      if (node.children.length)
        waiting.push({ node: node.children[0], count: count + 1, depth, opens: false });
      const others = opens ? [] : (node.parent?.children.slice(1) ?? []);
      for (const other of others.reverse())
        waiting.push({ node: other, count, depth: depth + 1, opens: true });
    }
    this.element.replaceChildren(rows);
    if (focused) start.focus({ preventScroll: true });
  }

  /** @param {Node} node */
  select(node) {
    const list = this.element;
    const button = this.#buttons.get(node);
    if (!button) return;
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = button;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Its comment and the rows around it are brought into view as well, as far as there is room.
    const next = button.nextElementSibling;
    const last = next instanceof HTMLParagraphElement ? next : button;
    const [frame, own] = [list.getBoundingClientRect(), button.getBoundingClientRect()];
    const below = last.getBoundingClientRect().bottom + own.height - frame.bottom;
    const above = own.top - frame.top - MARGIN_PX;
    list.scrollTop += Math.min(above, Math.max(below, Math.min(0, above - own.height)));
  }

  /**
   * @param {Place} place
   * @param {boolean} follows Whether it stands right after the action before it, whose number it may share.
   */
  #move({ node, count, depth }, follows) {
    const isReply = count % 2 === 0;
    const number = count > 0 && !(isReply && follows) && `${Math.ceil(count / 2)}${isReply ? "…" : "."} `;
    const button = make(
      "button",
      { type: "button", class: isReply ? "move reply" : "move" },
      make("small", {}, number),
      node.action + signsOf(node.marks),
      depth > 0 && make("span", { class: "unseen" }, ` (${_("variation")})`),
    );
    return this.#wired(button, node);
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Node} node
   */
  #wired(button, node) {
    button.tabIndex = -1;
    button.addEventListener("click", () => this.go(node));
    this.#buttons.set(node, button);
    return button;
  }
}

/** @param {Node} node */
const commentOn = ({ comment }) => (comment ? [make("p", { dir: "auto" }, comment)] : []);

/**
 * @param {number} depth
 * @param {boolean} opens
 */
function variationRow(depth, opens) {
  const row = make("div", { class: opens ? "variation opens" : "variation", "data-depth": depth });
  row.style.setProperty("--depth", `${Math.min(depth, DEEPEST_INDENT)}`);
  return row;
}
