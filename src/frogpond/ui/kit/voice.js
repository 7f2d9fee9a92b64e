/** Spoken prompts, for players who cannot read yet. */

import { recall } from "../storage/device.js";
import { _ } from "./i18n.js";
import { later } from "./lifetime.js";
import { toast } from "./sheet.js";
import { muted } from "./sound.js";
import { h, redraw } from "./view.js";

const WAIT_FOR_VOICES_MS = 10_000;
// Safari before 16 has no `voiceschanged` event, so the list is simply asked for again.
const ASK_AGAIN_MS = 200;

/**
 * Apple's singing, whispering and robot voices. Their names are translated, but their ids are not. Chrome
 * gives a voice's name as its id, and so the names are here too.
 */
const JOKE_VOICE = new RegExp(
  `\\b(${[
    "Eloquence|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley",
    "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ",
    "Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph",
  ].join("|")})\\b`,
  "i",
);

let waiting = 0;
let lookingAgain = 0;

const isOff = () => muted() || !recall("voice", true);

// Browsers load their voices only once they have been asked for.
window.speechSynthesis?.getVoices();

// iOS speaks only after it has once been asked to inside a tap, and prompts come later, with an answer.
addEventListener("click", unlock, true);

/** @param {Event} event */
function unlock({ isTrusted }) {
  if (!isTrusted) return;
  removeEventListener("click", unlock, true);
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/**
 * A voice's language as the page would write it. Android has `en_US`, `eng-US-f000`, and `iw` for Hebrew.
 * @param {SpeechSynthesisVoice} voice
 */
function languageOf({ lang }) {
  const code = lang.match(/^[a-z]{2,3}(?![a-z])/i)?.[0];
  return code && new Intl.Locale(code).language;
}

/** Only a voice on the device will do: any other would send the words to another host. */
function localVoice() {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && languageOf(voice) === document.documentElement.lang)
    .filter((voice) => !JOKE_VOICE.test(`${voice.name} ${voice.voiceURI}`));
  // Safari calls every voice the default, and then the device's region decides.
  const defaults = voices.filter((voice) => voice.default);
  const best = defaults.length ? defaults : voices;
  return best.find((voice) => voice.lang.replace("_", "-") === navigator.language) ?? best[0];
}

/** Why this device can say nothing, and what to do about it. Empty if it has a voice. */
function whyNoVoice() {
  if (!window.speechSynthesis) return _("This browser cannot read aloud. Try another browser.");
  return localVoice()
    ? ""
    : _(
        "This device has no voice for this language, so nothing is read aloud. Add one in the device's settings, under speech or accessibility.",
      );
}

/** A line that says so while there is no voice. Voices can arrive late, so its view is soon drawn again. */
export function noVoiceNote() {
  const reason = whyNoVoice();
  clearTimeout(lookingAgain);
  if (reason) lookingAgain = later(redraw, ASK_AGAIN_MS);
  return reason && h("p", { class: "field-note" }, reason);
}

/**
 * For a button that asks to hear something, and so must not do nothing.
 * @param {string} text
 */
export function speakOrExplain(text) {
  const reason = whyNoVoice() || (isOff() ? _("Reading aloud is switched off.") : "");
  if (reason) toast(reason);
  else speak(text);
}

/**
 * Say something in place of whatever is being said, as soon as there is a voice. With none, nothing happens.
 * @param {string} text
 */
export function speak(text, deadline = performance.now() + WAIT_FOR_VOICES_MS) {
  clearTimeout(waiting);
  if (!window.speechSynthesis || isOff() || performance.now() > deadline) return;
  const voice = localVoice();
  if (!voice) {
    waiting = setTimeout(() => speak(text, deadline), ASK_AGAIN_MS);
    return;
  }
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
  speechSynthesis.speak(utterance);
}

export function hush() {
  clearTimeout(waiting);
  window.speechSynthesis?.cancel();
}
