/** Sound effects, synthesised on the spot. */

import { recall } from "../storage/device.js";

/** @type {AudioContext | undefined} */
let context;

// Phones allow sound only after a tap, and they suspend it again when the page sleeps.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => setTimeout(unlock), true);
}

function unlock() {
  if (muted() || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

export const muted = () => recall("muted", false);

/**
 * @param {AudioContext} audio
 * @param {number} delay
 * @param {number} seconds
 * @param {number} volume
 */
function envelope(audio, delay, seconds, volume) {
  const start = audio.currentTime + delay;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.012);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  return { gain, start, end: start + seconds };
}

/**
 * A note that glides from one pitch to another.
 * @param {AudioContext} audio
 * @param {{from: number, to?: number, seconds: number, delay?: number, volume?: number, type?: OscillatorType}} note
 */
function tone(audio, { from, to = from, seconds, delay = 0, volume = 0.18, type = "sine" }) {
  const { gain, start, end } = envelope(audio, delay, seconds, volume);
  const oscillator = new OscillatorNode(audio, { type });
  oscillator.frequency.setValueAtTime(from, start);
  oscillator.frequency.exponentialRampToValueAtTime(to, end);
  oscillator.connect(gain);
  oscillator.start(start);
  oscillator.stop(end);
}

/**
 * Noise through a sweeping filter: paper, water or mud, by its pitch.
 * @param {AudioContext} audio
 * @param {{from: number, to: number, seconds: number, delay?: number, volume?: number}} sweep
 */
function rustle(audio, { from, to, seconds, delay = 0, volume = 0.3 }) {
  const { gain, start, end } = envelope(audio, delay, seconds, volume);
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 2 });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, end);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(gain);
  source.start(start);
}

/**
 * @param {AudioContext} audio
 * @param {number[]} semitones Above the C over middle C.
 * @param {number} gap Seconds between notes.
 */
function tune(audio, semitones, gap) {
  semitones.forEach((semitone, index) => {
    const seconds = index === semitones.length - 1 ? 0.7 : gap * 1.8;
    tone(audio, { from: 523.25 * 2 ** (semitone / 12), seconds, delay: index * gap, type: "triangle" });
  });
}

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const EFFECTS = {
  flip: (audio) => rustle(audio, { from: 1500, to: 4500, seconds: 0.12 }),
  plop: (audio) => tone(audio, { from: 420, to: 190, seconds: 0.12 }),
  turn: (audio) => tone(audio, { from: 500, to: 640, seconds: 0.09, volume: 0.1 }),
  hop: (audio) => tone(audio, { from: 220, to: 760, seconds: 0.24, type: "triangle" }),
  squelch: (audio) => {
    rustle(audio, { from: 900, to: 160, seconds: 0.35, volume: 0.7 });
    tone(audio, { from: 170, to: 60, seconds: 0.25, delay: 0.04 });
  },
  splash: (audio) => rustle(audio, { from: 600, to: 3000, seconds: 0.35, volume: 0.4 }),
  oops: (audio) => tone(audio, { from: 250, to: 180, seconds: 0.22, type: "triangle" }),
  hurry: (audio) => {
    for (const delay of [0, 0.16, 0.32]) tone(audio, { from: 988, seconds: 0.12, delay, type: "triangle" });
  },
  tick: (audio) => tone(audio, { from: 1320, seconds: 0.05, volume: 0.12 }),
  chime: (audio) => tune(audio, [4, 7, 12], 0.09),
  fanfare: (audio) => tune(audio, [-5, 0, 4, 7, 4, 7, 12], 0.14),
};

/** @param {keyof typeof EFFECTS} effect */
export function sound(effect) {
  if (context?.state === "running" && !muted() && !document.hidden) EFFECTS[effect](context);
}
