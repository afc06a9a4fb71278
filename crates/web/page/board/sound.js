// The game's sounds. They are synthesised, so there is nothing to download.

import { afterFrame } from "../lib/browser.js";

/**
 * A tone that glides from one pitch to another and dies away. Pitches are in hertz, and times in seconds.
 * @typedef {{ at: number, length: number, pitch: number, glide?: number, volume: number, wave?: OscillatorType }} Tone
 */

const NOTE = { G3: 196, C4: 262, E4: 330, G4: 392, C5: 523, E5: 659, G5: 784, C6: 1047 };
/** A ramp cannot end at nothing. */
const SILENCE = 0.0001;
const ATTACK = 0.006;
const MILLISECONDS_IN_SECOND = 1000;

/**
 * @param {number[]} pitches
 * @param {number} beat
 * @returns {Tone[]}
 */
function tune(pitches, beat) {
  return pitches.map((pitch, index) => ({ at: index * beat, length: 3 * beat, pitch, volume: 0.16, wave: "triangle" }));
}

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  step: [{ at: 0.16, length: 0.09, pitch: 420, glide: 180, volume: 0.3 }],
  // The bowstring, the flight and the thud.
  shot: [
    { at: 0, length: 0.08, pitch: 240, glide: 330, volume: 0.12, wave: "triangle" },
    { at: 0.03, length: 0.22, pitch: 1500, glide: 600, volume: 0.03 },
    { at: 0.26, length: 0.12, pitch: 260, glide: 90, volume: 0.38 },
  ],
  refusal: [{ at: 0, length: 0.16, pitch: NOTE.C4, glide: NOTE.G3, volume: 0.14, wave: "triangle" }],
  praise: tune([NOTE.E5, NOTE.G5], 0.09),
  win: tune([NOTE.C5, NOTE.E5, NOTE.G5, NOTE.C6], 0.12),
  loss: tune([NOTE.G4, NOTE.E4, NOTE.C4], 0.18),
};

/** @type {{ context?: AudioContext }} */
const device = {};

/** Opening the sound device takes longer than a tap may, so it is done beforehand. */
export function prepareSound() {
  if ("AudioContext" in window) device.context ??= new AudioContext();
  if (device.context?.state !== "running") device.context?.resume().catch(() => {});
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} delay In milliseconds.
 */
export function playSound(name, delay = 0) {
  const { context } = device;
  if (context?.state !== "running") return;
  afterFrame(() => {
    for (const tone of SOUNDS[name]) sound(context, tone, context.currentTime + delay / MILLISECONDS_IN_SECOND);
  });
}

/**
 * @param {AudioContext} context
 * @param {Tone} tone
 * @param {number} origin
 */
function sound(context, { at, length, pitch, glide = pitch, volume, wave = "sine" }, origin) {
  const start = origin + at;
  const end = start + length;
  const oscillator = context.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(pitch, start);
  oscillator.frequency.exponentialRampToValueAtTime(glide, end);
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(volume, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
