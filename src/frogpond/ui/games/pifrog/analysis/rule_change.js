/** What to do with the analysis board's tree when a new house rule does not allow all of it. */

/** @import {MoveTree} from "../../../backend/types.js" */

import { linkButton } from "../../../app/links.js";
import { button, stack } from "../../../kit/buttons.js";
import { _ } from "../../../kit/i18n.js";
import { openSheet } from "../../../kit/sheet.js";
import { h } from "../../../kit/view.js";
import { pathTo, plainTree, remove, Tree } from "./tree.js";

/**
 * @param {MoveTree} data With the new rule.
 * @param {number[]} refused The moves that it does not allow.
 * @param {string} position The one on the board.
 * @param {(tree: Tree) => string} addressOf Of a new board, which leaves this one to come back to.
 * @param {() => void} keepRules
 */
export function askAboutMoves(data, refused, position, addressOf, keepRules) {
  const tree = new Tree(data);
  const nodes = refused.map((index) => tree.given[index]);
  const number = Math.ceil((pathTo(nodes[0]).length - 1 - tree.placements) / 2);
  const move = { number, move: `\u2066${nodes[0].action}\u2069` };
  nodes.forEach(remove);
  const fromHere = new Tree(plainTree({ options: { ...data.options, position }, actions: [] }));
  openSheet(
    _("House rules"),
    h("p", {}, _("With that rule, move {number} ({move}) cannot be played. Nothing has changed yet.", move)),
    nodes.length > 1 &&
      h("p", {}, _("Other variations that it cuts short: {count}", { count: nodes.length - 1 })),
    stack(
      tree.nodes.length > 0 &&
        linkButton("undo", _("Change it, and keep the moves before that"), addressOf(tree)),
      linkButton("board", _("Change it, and start from this position"), addressOf(fromHere)),
      button("check", _("Keep the rules as they are"), keepRules, "go"),
    ),
  );
}
