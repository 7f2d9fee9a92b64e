/** The tree on the analysis board, the place in it, and every change to it, each of which can be undone. */

/** @import {MoveTree} from "../../../backend/types.js" */
/** @import {Node} from "./tree.js" */

import { endOf, pathTo, Tree } from "./tree.js";
import { checkSize } from "./tree_address.js";

const MOST_UNDONE = 100;

/** @typedef {{tree: MoveTree, at: number}} Version `at` counts from 1 among the moves, and 0 is the start. */

export class TreeEditor {
  /** @type {Version[]} */
  #earlier = [];
  /** @type {object | undefined} */
  #session;

  /** @param {Version} version */
  constructor({ tree, at }) {
    this.tree = new Tree(tree);
    this.current = this.tree.given[at - 1] ?? this.tree.root;
    /** The line that the arrows and the slider walk along, from the root. */
    this.path = pathTo(endOf(this.current));
  }

  /** @returns {Version} */
  get version() {
    return { tree: this.tree.data, at: this.tree.nodes.indexOf(this.current) + 1 };
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {Node} node
   * @param {boolean} [stayInLine] Whether going back along a variation remembers the way into it.
   */
  select(node, stayInLine = false) {
    this.current = node;
    if (!(stayInLine && this.path.includes(node))) this.path = pathTo(endOf(node));
  }

  /**
   * @param {() => Node} edit It returns the node to show. If the tree gets too large, nothing changes.
   * @param {object} [session] Changes in a row with the same one, such as typed letters, are undone together.
   */
  change(edit, session = {}) {
    const before = this.version;
    const node = edit();
    const after = this.tree.data;
    try {
      checkSize(after);
    } catch (error) {
      this.#restore(before);
      throw error;
    }
    if (session !== this.#session && JSON.stringify(after) !== JSON.stringify(before.tree)) {
      this.#earlier = [...this.#earlier.slice(1 - MOST_UNDONE), before];
      this.#session = session;
    }
    this.select(node);
  }

  /** @param {Version} version */
  replace(version) {
    this.change(() => this.#restore(version));
  }

  undo() {
    const version = this.#earlier.pop();
    if (version) this.#restore(version);
  }

  /** @param {Version} version */
  #restore({ tree, at }) {
    this.tree = new Tree(tree);
    this.select(this.tree.given[at - 1] ?? this.tree.root);
    return this.current;
  }
}
