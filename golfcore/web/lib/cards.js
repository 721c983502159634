// One look for the cards of all three games.

import { el, fromServer } from "./dom.js";

/**
 * A card face: `index` and `mark` in the corner, `centre` large, `caption` small beneath it, all over `art`, which is
 * SVG of our own on a card of 100 by 140.
 * `tone` is a class in cards.css. With `onclick` it is a button; `name` is what is spoken.
 */
export function card({ index, mark = "", centre = mark, caption = "", art, tone = "black", name, ...attributes }) {
  return shell(
    tone,
    name,
    attributes,
    art && drawing(art),
    index !== undefined && el("span.corner", { "aria-hidden": true }, el("b", {}, index), el("span", {}, mark)),
    centre !== "" && el("span.centre", { "aria-hidden": true }, centre),
    caption !== "" && el("span.caption", { "aria-hidden": true }, caption),
  );
}

export function cardBack({ name = "Face-down card", ...attributes } = {}) {
  return shell("back", name, attributes);
}

function shell(tone, name, attributes, ...face) {
  const [tag, role] = attributes.onclick ? ["button", null] : ["div", "img"];
  return el(`${tag}.card.${tone}`, { role, "aria-label": name, ...attributes }, face);
}

const drawings = new Map();

function drawing(art) {
  if (!drawings.has(art)) drawings.set(art, fromServer(`<svg viewBox="0 0 100 140" aria-hidden="true">${art}</svg>`)[0]);
  return drawings.get(art).cloneNode(true);
}
