/** Squares, facings and actions, as the rules write them, as an address holds them and as a player hears them. */

/** @import {Line} from "../../backend/types.js" */

import { withQuery } from "../../app/links.js";
import { _ } from "../../kit/i18n.js";

export const SIZE = 7;
export const CREATURES = ["pig", "frog"];
export const SIDE_NAMES = [_("Pigs"), _("Frogs")];
/** @type {Record<string, {name: string, origin?: string}>} */
export const PRESETS = {
  rulebook: { name: _("The rulebook's game") },
  even: { name: _("The even game"), origin: _("Frogpond's own variant") },
};
export const HOME_ART = ["puddle", "waterlily"];
export const FORWARD = ["n", "s"];

/**
 * Clockwise from north.
 * @type {Record<string, string>}
 */
export const FACINGS = {
  n: _("north"),
  ne: _("north-east"),
  e: _("east"),
  se: _("south-east"),
  s: _("south"),
  sw: _("south-west"),
  w: _("west"),
  nw: _("north-west"),
};

/** @param {string} facing */
export const degrees = (facing) => 45 * Object.keys(FACINGS).indexOf(facing);

/**
 * File and rank, both from 0.
 * @param {string} square
 */
export const coordinates = (square) => [square.charCodeAt(0) - 97, Number(square[1]) - 1];

/**
 * @param {number} file
 * @param {number} rank
 */
export function squareAt(file, rank) {
  const inside = Math.min(file, rank) >= 0 && Math.max(file, rank) < SIZE;
  return inside ? `${String.fromCharCode(97 + file)}${rank + 1}` : null;
}

/**
 * The squares in front of a piece, from the nearest to the edge.
 * @param {string} square
 * @param {string} facing
 * @returns {string[]}
 */
export function squaresAhead(square, facing) {
  const [file, rank] = coordinates(square);
  const toward = (/** @type {string} */ way) => Number(facing.includes(way));
  const next = squareAt(file + toward("e") - toward("w"), rank + toward("n") - toward("s"));
  return next ? [next, ...squaresAhead(next, facing)] : [];
}

/**
 * A rotation has a facing; a step or a capture has a destination.
 * @param {string} action
 */
export function parseAction(action) {
  const turning = action[2] === "=";
  return {
    from: action.slice(0, 2),
    facing: turning ? action.slice(3) : null,
    to: turning ? null : action.slice(-2),
    captures: action[2] === "x",
  };
}

/**
 * @param {number} side
 * @param {string} square
 * @param {string} facing
 */
export function describePiece(side, square, facing) {
  const words = { square, facing: FACINGS[facing] };
  return side === 0 ? _("{square}: pig facing {facing}", words) : _("{square}: frog facing {facing}", words);
}

/**
 * @param {import("./types.js").Event} event
 * @param {string} name Who acted.
 */
export function describeEvent(event, name) {
  switch (event.type) {
    case "place":
      return describePiece(event.seat, event.square, event.facing);
    case "rotate":
      return _("{name} turns {square} to face {facing}.", {
        name,
        square: event.square,
        facing: FACINGS[event.facing],
      });
    case "step":
      return _("{name} steps from {from} to {to}.", { name, from: event.from, to: event.to });
    case "crush":
      return _("{name} crushes the frog on {to}, from {from}.", { name, from: event.from, to: event.to });
    case "jump":
      return _("{name} jumps from {from} over the pig on {captured} to {to}.", { name, ...event });
  }
}

/**
 * @param {Line} line
 * @param {number} [at] How many of its actions are on the board.
 * @param {Record<string, unknown>} [usual] Options with these values are left out.
 */
export function analysisAddress({ options, actions }, at = actions.length, usual = {}) {
  const needed = Object.entries(options).filter(
    ([name, value]) => `${value}` !== `${usual[name]}` && !(name === "setup" && "position" in options),
  );
  if (actions.length) needed.push(["moves", actions.join(" ")]);
  return withQuery("/analysis", Object.fromEntries(needed)) + (at < actions.length ? `#${at}` : "");
}
