// The caddie's help with the hole in play. An answer is used only if the cards have not moved since.

import { recall, remember } from "../lib/storage.js";

const LIGHT = "solitaire-light"; // the code of the game whose light is on
const RETRY_MS = 3000;

export class Help {
  /** The moves of the hint that are still to make, and the reason for them. */
  hint = null;
  /** "yes", "no" or "waiting" while the light is on, and otherwise null. */
  light = null;

  #where = null;
  #asking = false;
  #retry = 0;

  constructor(link, { onChange, onError }) {
    Object.assign(this, { link, onChange, onError });
    if (recall(LIGHT) === link.key) this.light = "waiting";
  }

  /** Hear where the hole stands: `{ hole, moves }`, or null once it is over. */
  follow(where) {
    if (JSON.stringify(where) === JSON.stringify(this.#where)) return;
    const before = this.#where;
    this.#where = where;
    const asHinted = this.hint && where?.moves.join() === [...before.moves, this.hint.moves[0]].join();
    this.hint = asHinted && this.hint.moves.length > 1 ? { ...this.hint, moves: this.hint.moves.slice(1) } : null;
    if (this.light) {
      this.light = "waiting";
      this.updateLight();
    }
  }

  async askHint() {
    const where = this.#where;
    const hint = await this.#ask("hint");
    if (hint && where === this.#where) this.hint = hint;
    this.onChange();
  }

  async askLayout() {
    return (await this.#ask("layout"))?.layout;
  }

  toggleLight() {
    this.light = this.light ? null : "waiting";
    remember(LIGHT, this.light && this.link.key);
    this.updateLight();
  }

  /** One question at a time, however fast the cards go. */
  async updateLight() {
    const where = this.#where;
    if (this.#asking || this.light !== "waiting" || !where) return;
    this.#asking = true;
    clearTimeout(this.#retry);
    const answer = await this.#ask("light", { quietly: true });
    this.#asking = false;
    if (where !== this.#where) return this.updateLight();
    if (!answer) this.#retry = setTimeout(() => this.link.isOpen && this.updateLight(), RETRY_MS);
    if (answer && this.light) this.light = answer.clearable ? "yes" : "no";
    this.onChange();
  }

  async #ask(kind, { quietly = false } = {}) {
    try {
      return await this.link.ask({ kind, ...this.#where });
    } catch (error) {
      if (!quietly) this.onError(error.message);
      return null;
    } finally {
      if (!this.link.view.practice) this.link.refresh(); // to hear that it is practice now
    }
  }
}
