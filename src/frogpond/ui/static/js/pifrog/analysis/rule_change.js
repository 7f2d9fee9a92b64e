/** What to do with the analysis board's line when a new house rule does not allow all of it. */

/** @import {Line} from "../../backend/types.js" */

import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkButton } from "../../lib/links.js";
import { openSheet } from "../../lib/sheet.js";
import { momentAfter, upTo, whyNot } from "./positions.js";

/**
 * How many of a line's actions its rules allow. It fails if they do not even allow its first position.
 * @param {Line} line
 */
export async function legalLength(line) {
  if (!(await whyNot(line))) return line.actions.length;
  await momentAfter(upTo(line, 0));
  let [allowed, refused] = [0, line.actions.length];
  while (refused - allowed > 1) {
    const middle = Math.floor((allowed + refused) / 2);
    if (await whyNot(upTo(line, middle))) refused = middle;
    else allowed = middle;
  }
  return allowed;
}

/**
 * @param {Line} line With the new rule.
 * @param {number} length How many of its actions are legal.
 * @param {string} position The one on the board.
 * @param {(line: Line) => string} addressOf Of a new board, which leaves this one to come back to.
 * @param {() => void} keepRules
 */
export function askAboutLine(line, length, position, addressOf, keepRules) {
  const move = { number: length + 1, move: `\u2066${line.actions[length]}\u2069` };
  const fromHere = { options: { ...line.options, position }, actions: [] };
  openSheet(
    _("House rules"),
    h("p", {}, _("With that rule, move {number} ({move}) cannot be played. Nothing has changed yet.", move)),
    h(
      "div",
      { class: "stack" },
      length > 0 &&
        linkButton("undo", _("Change it, and keep the moves before that"), addressOf(upTo(line, length))),
      linkButton("board", _("Change it, and start from this position"), addressOf(fromHere)),
      button("check", _("Keep the rules as they are"), keepRules, "go"),
    ),
  );
}
