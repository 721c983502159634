// The table's sounds, made on the spot. They are off until someone asks for them.

import { recall, remember } from "../lib/storage.js";

const SOUND = "solitaire-sound";
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 12;

export class Sounds {
  on = Boolean(recall(SOUND));
  /** @type {AudioContext | null} */
  #audio = null;

  toggle() {
    this.on = !this.on;
    remember(SOUND, this.on || null);
    this.played(1);
  }

  /** Each card of a chain is a note higher. @param {number} chain */
  played(chain) {
    this.#flick(0);
    this.#note(pitch(Math.min(chain - 1, HIGHEST_STEP)), 0, 0.28);
  }

  drew() {
    this.#flick(0);
  }

  dealt() {
    for (let card = 0; card < 10; card += 1) this.#flick(card * 0.06);
  }

  refused() {
    this.#note(130, 0, 0.14);
  }

  /** The better the hole, the longer the tune. @param {number} cheer From 0 to 3. */
  ended(cheer) {
    const tune = [
      [2, 0],
      [0, 3],
      [0, 2, 3, 5],
      [0, 2, 3, 5, 7, 8, 10],
    ][cheer];
    for (const [beat, step] of tune.entries()) this.#note(pitch(step), 0.25 + beat * 0.11, 0.6);
  }

  close() {
    this.#audio?.close();
    this.#audio = null;
  }

  #awake() {
    if (!this.on || !globalThis.AudioContext) return null;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume();
    return this.#audio;
  }

  /** @param {number} frequency @param {number} delay @param {number} seconds */
  #note(frequency, delay, seconds) {
    const audio = this.#awake();
    if (!audio) return;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(fading(audio, 0.07, delay, seconds));
    tone.start(audio.currentTime + delay);
    tone.stop(audio.currentTime + delay + seconds);
  }

  /** A card on felt is a short burst of noise. @param {number} delay */
  #flick(delay) {
    const audio = this.#awake();
    if (!audio) return;
    const seconds = 0.07;
    const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    const noise = new AudioBufferSourceNode(audio, { buffer });
    noise
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 2400 }))
      .connect(fading(audio, 0.12, delay, seconds));
    noise.start(audio.currentTime + delay);
  }
}

/** @type {(step: number) => number} In hertz, up a scale on which no two notes clash. */
const pitch = (step) => 392 * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);

/** @type {(audio: AudioContext, volume: number, delay: number, seconds: number) => GainNode} */
function fading(audio, volume, delay, seconds) {
  const node = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + delay;
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.006);
  node.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  node.connect(audio.destination);
  return node;
}
