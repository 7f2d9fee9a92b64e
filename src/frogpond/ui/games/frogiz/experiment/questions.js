/** The questions that an experiment can answer. Every game is for two, with whole rows. */

import { _ } from "../../../kit/i18n.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} guess
 * @property {import("./sample.js").Measure} measure
 * @property {{name: string, options: object, bots: string[]}[]} kinds Of game. The last is the one to guess.
 */

const ATTENTIVE = ["greedy", "greedy"];

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  start: {
    title: _("Does starting help?"),
    guess: _("What share of the games does the starter win? A tie counts half."),
    measure: "points",
    kinds: [{ name: _("The starter"), options: {}, bots: ATTENTIVE }],
  },
  length: {
    title: _("How long is a game?"),
    guess: _("How many turns does a game take, on average?"),
    measure: "turns",
    kinds: [{ name: _("Turns"), options: {}, bots: ATTENTIVE }],
  },
  frogs: {
    title: _("What if there were eight frogs?"),
    guess: _("How many turns does a game with eight frogs take, on average?"),
    measure: "turns",
    kinds: [
      { name: _("Four frogs"), options: {}, bots: ATTENTIVE },
      { name: _("Eight frogs"), options: { copies: { frog: 8 } }, bots: ATTENTIVE },
    ],
  },
  attention: {
    title: _("Does paying attention help?"),
    guess: _(
      "Sleepy Snail starts, but overlooks half of the useful garbage cards. What share of the games does it win?",
    ),
    measure: "points",
    kinds: [{ name: _("Sleepy Snail"), options: {}, bots: ["sleepy", "greedy"] }],
  },
};
