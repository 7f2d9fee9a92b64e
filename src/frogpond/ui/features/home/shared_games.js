/** Games with other devices, which may last for days: the tab's title and the app's badge say when it is your turn. */

/** @import {Listed, Snapshot} from "../../backend/types.js" */

import { backend } from "../../backend/backend.js";
import { _ } from "../../kit/i18n.js";
import { later } from "../../kit/lifetime.js";
import { reasonOf } from "../../kit/refusal.js";
import { recall, remember } from "../../storage/device.js";
import { timeToRestore } from "./deleted_games.js";

/** Browsers wake a tab in the background about this often. */
const ASK_EVERY_MS = 60_000;

/** The screen's own title, and what it was last changed to here. */
let [title, shownTitle] = ["", ""];

/** @returns {Listed[]} Those in play, as they were last seen. */
export const keptGames = () => (backend.playsByLink ? recall("sharedGames", []) : []);

/** @param {Listed} table */
export const isMyTurn = ({ seats, to_move: turn }) => turn !== null && seats[turn].yours;

/** @param {Listed} table */
const isWithOthers = ({ id, seats }) =>
  timeToRestore(id) === null && seats.some(({ kind, yours }) => kind !== "bot" && !yours);

/** @param {Listed[]} tables The server's list, from its start. */
export function keepGames(tables) {
  const inPlay = tables.filter(({ outcome }) => !outcome);
  const kept = backend.listShared ? inPlay : inPlay.filter(isWithOthers);
  if (JSON.stringify(kept) !== JSON.stringify(keptGames()))
    remember("sharedGames", kept.length ? kept : null);
  showTurns();
}

/** @param {Snapshot} snapshot */
export function noteGame({ id, game, version, actions, to_move, outcome, seats, next, host }) {
  if (!backend.isShared(id)) return;
  const others = keptGames().filter((table) => table.id !== id);
  const before = keptGames().find((table) => table.id === id);
  const summary = { id, game, version, actions, to_move, outcome, next, progress: before?.progress ?? [] };
  const updated = before?.version === version ? before.updated : Date.now() / 1000;
  const table = { ...summary, updated, seats: seats.map((seat) => ({ ...seat, connected: false })) };
  keepGames(host || seats.some(({ yours }) => yours) ? [table, ...others] : others);
}

function showTurns() {
  const count = keptGames().filter(isWithOthers).filter(isMyTurn).length;
  // Safari refuses until the app may show notifications.
  navigator.setAppBadge?.(count).catch(() => {});
  if (document.body.dataset.screen === "table") return; // Its title tells of its own turn.
  if (document.title !== shownTitle) title = document.title;
  document.title = shownTitle = count ? _("Your turn · {title}", { title }) : title;
}

/** For as long as this screen is open. */
export function followTurns() {
  showTurns();
  later(askForTurns, ASK_EVERY_MS);
}

async function askForTurns() {
  if (keptGames().some(isWithOthers)) await (backend.listShared ?? backend.list)(0).then(keepGames, reasonOf);
  later(askForTurns, ASK_EVERY_MS);
}
