/** In a lesson, sending each try to the teacher. They wait on the device until they have arrived, in order. */

/** @import {Try} from "../../backend/gathering_types.js" */

import { backend } from "../../backend/backend.js";
import { Refusal } from "../../kit/refusal.js";
import { recall, remember } from "../../storage/device.js";
import { isSame } from "../../storage/same.js";

const WORTH_ANOTHER_TRY = ["unanswered", "stopping", "busy", "database_away", "read_failed", "write_failed"];

/** @returns {(Try & {gathering: string})[]} */
const unsent = () => recall("unsentTries", []);
let isSending = false;

/** @type {(gathering: string, attempt: Try) => void} */
export function tellTeacher(gathering, attempt) {
  remember("unsentTries", [...unsent(), { gathering, ...attempt }]);
  sendTries();
}

export async function sendTries() {
  const { gatherings } = backend;
  if (isSending || !gatherings) return;
  isSending = true;
  try {
    for (let [first] = unsent(); first; [first] = unsent()) {
      const { gathering, ...attempt } = first;
      const error = await gatherings.countTry(gathering, attempt).then(
        () => null,
        (/** @type {unknown} */ failure) => failure,
      );
      if (error && (!(error instanceof Refusal) || WORTH_ANOTHER_TRY.includes(error.code))) return;
      const left = unsent().filter((each) => !isSame(each, first));
      remember("unsentTries", left.length ? left : null);
    }
  } finally {
    isSending = false;
  }
}
