// What the table does for show: points that rise from a chain, and the cheer at the end of a hole.

import { animate } from "../lib/cards.js";
import { el } from "../lib/dom.js";

const CONFETTI = [0, 0, 28, 72]; // by cheer
const COLOURS = ["#f2c14e", "#fffdf7", "#e2564a", "#7cc4f0", "#a5d47c"];
const LONG_CHAIN = 5;
const RISING = {
  transform: [0, -26, -42, -58].map((y) => `translateY(${y}px)`),
  opacity: [0, 1, 1, 0],
  offset: [0, 0.2, 0.7, 1],
  easing: ["ease-out", "linear", "linear"],
};

/** @type {(stage: HTMLElement, points: number, chain: number) => void} */
export function rise(stage, points, chain) {
  stage.querySelector(".riser:nth-last-of-type(3)")?.remove();
  animate(stage.appendChild(el(chain < LONG_CHAIN ? "b.riser" : "b.riser.long", {}, `+${points}`)), RISING, 750);
}

/** @type {(stage: HTMLElement, cheer: number) => void} */
export function celebrate(stage, cheer) {
  for (const old of stage.querySelectorAll(".confetti")) old.remove();
  const { width, height } = stage.getBoundingClientRect();
  for (let count = 0; count < CONFETTI[cheer]; count += 1) {
    const paper = el("i.confetti", { style: `background: ${COLOURS[count % COLOURS.length]}` });
    const across = (Math.random() - 0.5) * width * 0.9;
    const up = (0.55 + Math.random() * 0.6) * height;
    const spin = Math.random() * 1400 - 700;
    /** @type {(part: number, y: number) => string} */
    const at = (part, y) => `translate(${across * part}px, ${y}px) rotate(${spin * part}deg)`;
    const flight = [
      { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
      { transform: at(0.75, -up), opacity: 1, offset: 0.3, easing: "ease-in" },
      { opacity: 1, offset: 0.85 },
      { transform: at(1, -up * 0.2), opacity: 0 },
    ];
    const piece = stage.appendChild(count % 6 ? paper : el("i.confetti.ball"));
    animate(piece, flight, { duration: 2000 + Math.random() * 900, delay: 150 + count * 9 });
  }
}
