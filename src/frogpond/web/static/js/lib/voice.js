/** Spoken prompts, for players who cannot read yet. */

import { recall } from "./memory.js";
import { muted } from "./sound.js";

// Browsers load their voices only once they have been asked for.
window.speechSynthesis?.getVoices();

/** Only a voice on the device will do: any other would send the words to another host. */
function localVoice() {
  const language = document.documentElement.lang;
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    // Some Android versions still call Hebrew by its old code.
    (voice) => voice.localService && voice.lang.replace(/^iw/, "he").split(/[-_]/)[0] === language,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * Say something in place of whatever is being said. With no voice, nothing happens.
 * @param {string} text
 */
export function speak(text) {
  const voice = muted() || !recall("voice", true) ? undefined : localVoice();
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
  speechSynthesis.speak(utterance);
}

export const hush = () => window.speechSynthesis?.cancel();
