/**
 * The address of a board that holds more than one plain line. The tree stands after the #, so a reload,
 * Back and a link all keep it, and no server has to take so long an address.
 */

/** @import {MoveTree} from "../../../backend/types.js" */
/** @import {Node} from "./tree.js" */

import { _ } from "../../../kit/i18n.js";
import { Refusal } from "../../../kit/refusal.js";
import { recall, remember } from "../../../storage/device.js";
import { analysisAddress } from "../notation.js";
import { endOf, Tree } from "./tree.js";

export const MOST_MOVES = 4000;
// Well within what every browser takes as an address, and small enough to store a few.
const MOST_CHARACTERS = 300_000;
const MOST_KEPT = 3;
// A way back travels in a query, of which servers and proxies take only a few thousand characters.
const LONGEST_WAY_BACK = 2000;

/** @typedef {{id: string, address: string}} Kept */

/** @param {MoveTree} tree */
function encode({ tags, comment, moves, ending }) {
  // Most moves follow the one before them, and are no more than their action.
  const short = moves.map(({ parent, action, marks, comment }, index) =>
    (parent ?? -1) === index - 1 && !marks && !comment ? action : [parent, action, marks, comment],
  );
  const bytes = new TextEncoder().encode(JSON.stringify([1, tags, comment, short, ending]));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} text
 * @param {MoveTree["options"]} options
 * @returns {MoveTree | null} Null, or any error, if it is damaged.
 */
function decode(text, options) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const json = new TextDecoder().decode(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  const [format, tags, comment, short, ending] = JSON.parse(json);
  const moves = Array.from(short, (move, index) => {
    const [parent, action, marks, comment] = Array.isArray(move)
      ? move
      : [index ? index - 1 : null, move, "", ""];
    return { parent, action, marks, comment };
  });
  const texts = [comment, ...Object.values(tags), ...moves.flatMap((move) => Object.values(move).slice(1))];
  const sound =
    format === 1 &&
    moves.length <= MOST_MOVES &&
    texts.every((each) => typeof each === "string") &&
    moves.every(
      ({ parent }, at) => parent === null || (Number.isInteger(parent) && parent >= 0 && parent < at),
    ) &&
    (ending === null || Array.isArray(ending.winners));
  return sound ? { options, tags, comment, moves, ending } : null;
}

/**
 * @param {Tree} tree
 * @param {Node} node The move on the board.
 * @param {Record<string, unknown>} [usual] Options with these values are left out.
 */
export function boardAddress(tree, node, usual) {
  const at = tree.nodes.indexOf(node) + 1;
  if (tree.isPlain) return analysisAddress(tree.lineTo(endOf(tree.root)), at, usual);
  return `${analysisAddress(tree.lineTo(tree.root), 0, usual)}#tree=${encode(tree.data)}&at=${at}`;
}

/** @param {MoveTree} data The board opens at the end of its main line. */
export function addressOfTree(data) {
  checkSize(data);
  const tree = new Tree(data);
  return boardAddress(tree, endOf(tree.root));
}

/** @param {MoveTree} tree It is refused if no address could hold it. */
export function checkSize(tree) {
  if (tree.moves.length > MOST_MOVES)
    throw new Refusal(
      "tree_size",
      _("The analysis board holds at most {limit} moves.", { limit: MOST_MOVES }),
    );
  if (encode(tree).length > MOST_CHARACTERS)
    throw new Refusal("tree_size", _("The analysis board has no room for so many comments."));
}

/**
 * @param {string} address
 * @param {MoveTree["options"]} options Those of its query.
 * @returns {{tree: MoveTree, at: number} | null} Null if it is the address of a plain line.
 */
export function treeIn(address, options) {
  let fragment = fragmentOf(address);
  if (!fragment.has("tree") && !fragment.has("kept")) return null;
  if (fragment.has("kept")) {
    const found = kept().find(({ id }) => id === fragment.get("kept"));
    if (!found) throw new Refusal("tree_gone", _("This device no longer keeps that analysis."));
    fragment = fragmentOf(found.address);
  }
  try {
    const tree = decode(fragment.get("tree") ?? "", options);
    if (tree) return { tree, at: Number(fragment.get("at")) };
  } catch {
    // It is refused below.
  }
  throw new Refusal("tree_damaged", _("The moves in this link are damaged. Perhaps it was cut short."));
}

/** @param {string} address */
const fragmentOf = (address) => new URLSearchParams(address.split("#")[1]);

/** @returns {Kept[]} */
const kept = () => recall("analyses", []).filter(({ address }) => `${address}`.startsWith("/analysis"));

/** @type {(one: string, other: string) => boolean} */
const isSameTree = (one, other) => fragmentOf(one).get("tree") === fragmentOf(other).get("tree");

/** One visit's copy of its work on this device, for when the address is left behind. */
export class KeptTree {
  #id;

  /** @param {string} address A reload goes on with the same copy. */
  constructor(address) {
    const same = kept().find((each) => isSameTree(each.address, address));
    this.#id = fragmentOf(address).get("kept") ?? same?.id ?? Math.random().toString(36).slice(2);
  }

  /** @param {string} address */
  save(address) {
    const others = kept().filter(({ id }) => id !== this.#id);
    remember("analyses", [{ id: this.#id, address }, ...others].slice(0, MOST_KEPT));
  }

  /** Keep what has been saved, and save what comes next beside it. */
  startAnother() {
    this.#id = Math.random().toString(36).slice(2);
  }

  /** @param {string} address The same, or a short one that works only on this device. */
  wayBackTo(address) {
    if (address.length <= LONGEST_WAY_BACK || !fragmentOf(address).has("tree")) return address;
    this.save(address);
    return `${address.split("#")[0]}#kept=${this.#id}`;
  }
}

/** @param {string} address The latest kept analysis that is not the one at this address. */
export const otherAnalysis = (address) => kept().find((each) => !isSameTree(each.address, address))?.address;
