// One look for the cards of all three games.

import { el, fromServer } from "./dom.js";

/**
 * A card face: `index` in the corner, `centre` large, `caption` small beneath it, all over `art`, which is
 * SVG of our own on a card of 100 by 140.
 * `tone` is a class in cards.css. With `onclick` it is a button; `name` is what is spoken.
 */
export function card({ index, centre = "", caption = "", art, tone = "black", name, lit, ...attributes }) {
  const [tag, role] = attributes.onclick ? ["button", null] : ["div", "img"];
  return el(
    `${tag}.card.${tone}${lit ? ".lit" : ""}`,
    { role, "aria-label": name, ...attributes },
    art && drawing(art),
    index !== undefined && el("b.corner", { "aria-hidden": true }, index),
    centre !== "" && el("span.centre", { "aria-hidden": true }, centre),
    caption !== "" && el("span.caption", { "aria-hidden": true }, caption),
  );
}

export const cardBack = (face) => card({ tone: "back", name: "Face-down card", ...face });

/** As `element.animate`, unless the device is set to reduce motion. */
export function animate(element, frames, timing) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate(frames, timing);
}

const drawings = new Map();

function drawing(art) {
  if (!drawings.has(art)) drawings.set(art, fromServer(`<svg viewBox="0 0 100 140" aria-hidden="true">${art}</svg>`)[0]);
  return drawings.get(art).cloneNode(true);
}
