// The caddie's help with the hole in play. Each answer is kept with the position that it is about.

import { recall, remember } from "../lib/storage.js";

/** @import { Move } from "./rules.js" */
/** @typedef {{ hole: number, moves: Move[], over: boolean }} Now */

const LIGHT = "solitaire-light"; // the code of the game whose light is on
const RETRY_MS = 3000;

/** @type {(now: Now) => string} Later positions of a hole start with its earlier ones. */
const nameOf = ({ hole, moves }) => `${hole}:${moves.map((move) => String(move)[0]).join("")}`;

export class Help {
  #hint = { from: "none", to: "", moves: /** @type {Move[]} */ ([]), why: "" };
  #light = { at: "", clearable: false };
  #isLooking = false;

  /** @param {import("../lib/link.js").Link<any, any>} link @param {() => void} onChange */
  constructor(link, onChange) {
    this.link = link;
    this.onChange = onChange;
    this.isLightOn = recall(LIGHT) === link.key;
  }

  /** @param {"hint" | "light" | "layout"} kind @param {Now} now */
  async ask(kind, { hole, moves }) {
    const answer = await this.link.ask({ kind, hole, moves });
    if (!this.link.view.practice) this.link.refresh(); // to hear that it is practice now
    return answer;
  }

  /** @param {Now} now */
  async askHint(now) {
    const { moves, why } = await this.ask("hint", now);
    this.#hint = { from: nameOf(now), to: nameOf({ ...now, moves: [...now.moves, ...moves] }), moves, why };
  }

  /** What is left of the hint, for as long as it is followed. @param {Now} now */
  hintAt(now) {
    const { from, to, moves, why } = this.#hint;
    const here = nameOf(now);
    const isOnIt = !now.over && here.startsWith(from) && to.startsWith(here) && here !== to;
    return isOnIt ? { moves: moves.slice(here.length - from.length), why } : null;
  }

  toggleLight() {
    this.isLightOn = !this.isLightOn;
    remember(LIGHT, this.isLightOn ? this.link.key : null);
    this.onChange();
  }

  /** Whether the board can be cleared. It asks one question at a time, however fast the cards go. @param {Now} now */
  lightAt(now) {
    if (!this.isLightOn || now.over) return null;
    if (this.#light.at === nameOf(now)) return this.#light.clearable ? "yes" : "no";
    if (!this.#isLooking) this.#look(now);
    return "waiting";
  }

  /** @param {Now} now */
  async #look(now) {
    this.#isLooking = true;
    await this.ask("light", now).then(
      ({ clearable }) => (this.#light = { at: nameOf(now), clearable }),
      () => new Promise((retry) => setTimeout(retry, RETRY_MS)),
    );
    this.#isLooking = false;
    if (this.link.isOpen) this.onChange();
  }
}
