// What the table does for show: points that rise from a chain, and the cheer at the end of a hole.

import { el } from "../lib/dom.js";

const CONFETTI = [0, 0, 28, 72]; // by cheer
const COLOURS = ["#f2c14e", "#fffdf7", "#e2564a", "#7cc4f0", "#a5d47c"];
const LONG_CHAIN = 5;

const keepsStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Effects {
  #risers = [el("b.riser"), el("b.riser"), el("b.riser")];
  #risen = 0;
  /** @type {Map<HTMLElement, Animation>} */
  #rising = new Map();
  #confetti = el("div.confetti");
  /** It belongs inside the board, whose sizes place it. */
  element = el("div.effects", { "aria-hidden": true }, this.#risers, this.#confetti);

  /** @param {number} points @param {number} chain */
  rise(points, chain) {
    if (keepsStill()) return;
    const riser = this.#risers[this.#risen++ % this.#risers.length];
    this.#rising.get(riser)?.cancel(); // two at once would take it off the compositor
    riser.textContent = `+${points}`;
    riser.classList.toggle("long", chain >= LONG_CHAIN);
    const rising = riser.animate(
      [
        { transform: "translateY(0)", opacity: 0, easing: "ease-out" },
        { transform: "translateY(-26px)", opacity: 1, offset: 0.2 },
        { transform: "translateY(-42px)", opacity: 1, offset: 0.7 },
        { transform: "translateY(-58px)", opacity: 0 },
      ],
      750,
    );
    this.#rising.set(riser, rising);
  }

  /** @param {number} cheer */
  celebrate(cheer) {
    if (keepsStill()) return;
    const { width, height } = this.#confetti.getBoundingClientRect();
    for (let count = 0; count < CONFETTI[cheer]; count += 1) {
      const piece = this.#confetti.appendChild(el(count % 6 ? "i" : "i.ball"));
      if (count % 6) piece.style.background = COLOURS[count % COLOURS.length];
      const [across, up, spin] = [
        (Math.random() - 0.5) * width * 0.9,
        (0.55 + Math.random() * 0.6) * height,
        Math.random() * 1400 - 700,
      ];
      /** @type {(part: number, y: number) => string} */
      const at = (part, y) => `translate(${across * part}px, ${y}px) rotate(${spin * part}deg)`;
      piece.animate(
        [
          { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
          { transform: at(0.75, -up), opacity: 1, offset: 0.3, easing: "ease-in" },
          { opacity: 1, offset: 0.85 },
          { transform: at(1, -up * 0.2), opacity: 0 },
        ],
        { duration: 2000 + Math.random() * 900, delay: 150 + count * 9 },
      ).onfinish = () => piece.remove();
    }
  }
}
