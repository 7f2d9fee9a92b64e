/** A game with its variations and comments. Nothing here recurses, so a tree may be any depth. */

/** @import {Line, MoveTree} from "../../../backend/types.js" */

/**
 * @typedef {object} Node An action, and all that may follow it. The root has no action and no parent.
 * @property {Node | null} parent
 * @property {string} action
 * @property {string} marks
 * @property {string} comment
 * @property {Node[]} children The first goes on with this line.
 */

/** @type {(parent: Node | null, action: string) => Node} */
const newNode = (parent, action) => ({ parent, action, marks: "", comment: "", children: [] });

export class Tree {
  root = newNode(null, "");
  /** In the order of the moves that it was made from. */
  given;

  /** @param {MoveTree} data */
  constructor({ options, tags, comment, moves, ending }) {
    this.options = options;
    this.tags = { ...tags };
    this.ending = ending;
    this.root.comment = comment;
    /** @type {Node[]} */
    const nodes = [];
    for (const move of moves) {
      const node = append(move.parent === null ? this.root : nodes[move.parent], move.action);
      nodes.push(Object.assign(node, { marks: move.marks, comment: move.comment }));
    }
    this.given = nodes;
  }

  /** Every node but the root, each before its own children. */
  get nodes() {
    const found = [];
    const waiting = [...this.root.children].reverse();
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      found.push(node);
      waiting.push(...[...node.children].reverse());
    }
    return found;
  }

  /** @returns {MoveTree} Its moves are in the order of `nodes`. */
  get data() {
    const { nodes, options, tags, ending, root } = this;
    /** @type {Map<Node | null, number>} */
    const numbers = new Map(nodes.map((node, number) => [node, number]));
    const moves = nodes.map((node) => ({ ...moveOf(node), parent: numbers.get(node.parent) ?? null }));
    return { options, tags: { ...tags }, comment: root.comment, moves, ending };
  }

  /** How many actions of the set-up are still to come at the start. Moves are numbered in pairs after them. */
  get placements() {
    const { position = "", pieces = [] } = this.options;
    return position.endsWith("/setup") ? pieces[0] + pieces[1] - (position.match(/\d/g)?.length ?? 0) : 0;
  }

  /** Whether it has a variation or a comment. */
  get isAnnotated() {
    return [this.root, ...this.nodes].some((node) => node.children.length > 1 || node.comment !== "");
  }

  /** Whether its main line alone says all that it holds. */
  get isPlain() {
    const described = Object.keys(this.tags).length > 0 || this.ending !== null;
    return !(described || this.isAnnotated || this.nodes.some((node) => node.marks));
  }

  /** @param {string[]} actions The node that they lead to, or as far as they are in the tree. */
  follow(actions) {
    let node = this.root;
    for (const action of actions) {
      const next = node.children.find((child) => child.action === action);
      if (!next) break;
      node = next;
    }
    return node;
  }

  /**
   * @param {Node} node
   * @returns {Line} The game as far as it.
   */
  lineTo(node) {
    return {
      options: this.options,
      actions: pathTo(node)
        .slice(1)
        .map(({ action }) => action),
    };
  }
}

/** @param {Node} node */
const moveOf = ({ action, marks, comment }) => ({ action, marks, comment });

/**
 * @param {Line} line
 * @returns {MoveTree}
 */
export function plainTree({ options, actions }) {
  const moves = actions.map((action, at) => ({ parent: at ? at - 1 : null, action, marks: "", comment: "" }));
  return { options, tags: {}, comment: "", moves, ending: null };
}

/**
 * @param {Node} parent
 * @param {string} action
 */
export function append(parent, action) {
  const node = newNode(parent, action);
  parent.children.push(node);
  return node;
}

/**
 * @param {Node} node
 * @returns {Node[]} From the root to it.
 */
export function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/** @param {Node} node */
export function endOf(node) {
  let end = node;
  while (end.children.length) [end] = end.children;
  return end;
}

/** @param {Node} node */
export const siblingsOf = (node) => node.parent?.children ?? [node];

/**
 * The first move of the variation that a node is in. The main line has none.
 * @param {Node} node
 */
export const branchOf = (node) =>
  pathTo(node)
    .reverse()
    .find((each) => siblingsOf(each)[0] !== each);

/** @param {Node} node It changes places with the line that it branches from, which becomes a variation. */
export function promote(node) {
  const branch = branchOf(node);
  if (!branch) return;
  remove(branch);
  siblingsOf(branch).unshift(branch);
}

/** @param {Node} node All that follows it goes too. */
export function remove(node) {
  const siblings = siblingsOf(node);
  siblings.splice(siblings.indexOf(node), 1);
}
