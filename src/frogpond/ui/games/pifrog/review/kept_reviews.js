/** The latest reviews, whole or begun, kept on this device so that nobody waits for one twice. */

/** @import {Judgement, Line} from "../../../backend/types.js" */

import { recall, remember } from "../../../storage/device.js";
import { fingerprint } from "../../../storage/same.js";

const MOST_KEPT = 5;
const ACTION = /^[a-g][1-7](=(n|s|[ns]?[ew])|([-x][a-g][1-7])+)$/;

/** @param {Line} line A review's reasons are in the page's language. */
const keyOf = (line) => fingerprint([document.documentElement.lang, line]);

/** @returns {any[]} */
const kept = () => recall("reviews", []);

/** @param {any} chances */
const isChances = (chances) => Number.isFinite(chances?.pigs) && Number.isFinite(chances?.frogs);

/** @param {any} stored */
function isJudgement(stored) {
  const { side, before, after, fault } = stored ?? {};
  if (side !== 0 && side !== 1) return false;
  if (fault === null) return [before, after].every((chances) => chances === null || isChances(chances));
  return (
    [before, after].every(isChances) &&
    ["mistake", "blunder"].includes(fault?.kind) &&
    [fault.reason, fault.code, fault.position].every((text) => typeof text === "string") &&
    Array.isArray(fault.line) &&
    [fault.better, ...fault.line].every((action) => ACTION.test(action))
  );
}

/**
 * @param {Line} line
 * @returns {Judgement[]} For its first actions, as far as a review got. A damaged review is made again.
 */
export function recallReview(line) {
  const key = keyOf(line);
  const found = kept().find((review) => review.key === key)?.judgements;
  return Array.isArray(found) && found.length <= line.actions.length && found.every(isJudgement) ? found : [];
}

/**
 * @param {Line} line
 * @param {Judgement[]} judgements
 */
export function rememberReview(line, judgements) {
  const key = keyOf(line);
  const others = kept().filter((review) => review.key !== key);
  remember("reviews", [{ key, judgements }, ...others].slice(0, MOST_KEPT));
}
