// The table's sounds, made on the spot. They are off until someone asks for them.

import { recall, remember } from "../lib/storage.js";

const SOUND = "solitaire-sound";
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 12;
const FLICK_SECONDS = 0.07;
const UNFILTERED = /** @type {BiquadFilterOptions} */ ({ type: "allpass" });
const TUNES = ["2 0", "0 3", "0 2 3 5", "0 2 3 5 7 8 10"]; // steps of the scale: the better the hole, the longer

/** @type {AudioContext | undefined} */
let audio;

export const sounds = {
  on: Boolean(recall(SOUND)),
  toggle() {
    sounds.on = !sounds.on;
    remember(SOUND, sounds.on || null);
    sounds.played(1);
  },
  /** Each card of a chain is a note higher. @param {number} chain */
  played(chain) {
    flick(0);
    note(pitch(Math.min(chain - 1, HIGHEST_STEP)), 0, 0.28);
  },
  drew: () => flick(0),
  dealt() {
    for (let card = 0; card < 10; card += 1) flick(card * 0.06);
  },
  refused: () => note(130, 0, 0.14),
  /** @param {number} cheer From 0 to 3. */
  ended(cheer) {
    for (const [beat, step] of TUNES[cheer].split(" ").entries()) note(pitch(Number(step)), 0.25 + beat * 0.11, 0.6);
  },
  rest: () => audio?.suspend(),
};

/** @type {(step: number) => number} In hertz, up a scale on which no two notes clash. */
const pitch = (step) => 392 * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);

/** @type {(frequency: number, delay: number, seconds: number) => void} */
const note = (frequency, delay, seconds) =>
  sound(0.07, delay, seconds, (audio) => new OscillatorNode(audio, { type: "triangle", frequency }));

/** @type {(delay: number) => void} A card on felt is a short burst of noise. */
const flick = (delay) => sound(0.12, delay, FLICK_SECONDS, noise, { type: "bandpass", frequency: 2400 });

/** @param {AudioContext} audio */
function noise(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate * FLICK_SECONDS, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}

/** @type {(volume: number, delay: number, seconds: number, make: (audio: AudioContext) => AudioScheduledSourceNode, filter?: BiquadFilterOptions) => void} */
function sound(volume, delay, seconds, make, filter = UNFILTERED) {
  if (!sounds.on || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay;
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(volume, start + 0.006);
  fade.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  const source = make(audio);
  source.connect(new BiquadFilterNode(audio, filter)).connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
