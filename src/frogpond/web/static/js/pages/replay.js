/** A finished game, stepped through on the real table. */

/** @import {Snapshot} from "../lib/types.js" */
/** @import {Line, Moment} from "../study/moments.js" */

import { reasonOf, request } from "../lib/api.js";
import { button, byId, embedded, h, linkButton, roundButton } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { pause } from "../lib/motion.js";
import { openSettings, wireBar } from "../lib/settings.js";
import { openSheet, toast } from "../lib/sheet.js";
import { addressOf, cursorInAddress, keepAddress } from "../study/address.js";
import { dress } from "../study/moments.js";
import { Stepper } from "../study/stepper.js";
import { openLink } from "../table/guests.js";
import { Stage, sceneFor } from "../table/stage.js";

const WINDOW = 100;

/** @type {{table: Snapshot, first: Moment[], line: Line, bots: string[]}} */
const game = embedded();
const { table, line } = game;
const path = `/api/tables/${table.id}`;
const windows = new Map([[0, Promise.resolve(game.first)]]);
let near = Math.max(
  0,
  table.seats.findIndex((seat) => seat.yours),
);
let peeking = false;

/** @param {number} at */
async function snapshotAt(at) {
  const start = at - (at % WINDOW);
  const coming = windows.get(start) ?? request("GET", `${path}/replay?start=${start}`);
  windows.set(start, coming);
  try {
    const moment = (await coming)[at - start];
    const seats = table.seats.map((seat, number) => ({ ...seat, yours: number === near, connected: null }));
    const view = peeking ? { ...moment.view, peek: moment.hidden?.rows } : moment.view;
    return dress({ ...moment, view }, at, seats, table.game);
  } catch (error) {
    windows.delete(start);
    throw error;
  }
}

async function follow() {
  const { at } = stepper;
  review?.leaveAttempt();
  keepAddress(`#${at}`);
  try {
    const snapshot = await snapshotAt(at);
    if (stepper.at === at) stage.skipTo(snapshot);
  } catch (error) {
    stepper.go(stage.snapshot.actions);
    toast(reasonOf(error));
  }
}

const stepper = new Stepper(follow, true);
stepper.set(cursorInAddress(table.actions, 0), table.actions);
/** @type {import("../study/review.js").Review | null} */
let review = null;
const stage = new Stage(await sceneFor(table.game), await snapshotAt(stepper.at), {
  play: async (action) => review?.play(action),
  why: async (action) => review?.why(action) ?? null,
  prompt: (snapshot) => review?.prompt(snapshot),
  stepped: true,
});
stage.root.classList.add("study", "replay");

if (table.game === "pifrog") {
  byId("talk").after(stepper.element);
  review = new (await import("../study/review.js")).Review(stage, stepper, game);
} else {
  const peek = roundButton("eye", _("Show the face-down cards"), () => {
    peeking = !peeking;
    peek.ariaPressed = `${peeking}`;
    follow();
  });
  peek.ariaPressed = "false";
  stepper.element.append(peek);
  byId("prompt").className = "unseen";
  byId("tools").replaceWith(stepper.element);
}

stage.onRest(async ({ actions }) => {
  if (!stepper.playing) return;
  await pause(table.game === "pifrog" ? 1 : 0.3);
  setTimeout(() => stepper.playing && stepper.at === actions && stepper.go(actions + 1, true), 60);
});

function turnTable() {
  near = (near + 1) % table.seats.length;
  follow();
}

wireBar(() =>
  openSheet(
    _("Menu"),
    h(
      "div",
      { class: "menu" },
      button("link", _("Share"), () =>
        openLink(_("Share this game"), path, "/replay").catch((error) => toast(reasonOf(error))),
      ),
      linkButton("download", _("Save the record"), `${path}/record`),
      review && linkButton("board", _("Analysis board"), addressOf(line, stepper.at)),
      button("swap", _("Turn the table"), turnTable),
      linkButton("trophy", _("Show the result"), `/t/${table.id}`),
      button("sliders", _("Settings"), openSettings),
    ),
  ),
);
stage.start();
if (line.actions.length && new URLSearchParams(location.search).has("review")) review?.run();
