// One look for the cards of all three games.

import { el } from "./dom.js";

/**
 * A card face: `index` and `mark` in the corner, `centre` large, `caption` small beneath it.
 * `tone` is a class in cards.css. With `onclick` it is a button; `name` is what is spoken.
 */
export function card({ index, mark = "", centre = mark, caption = "", tone = "black", name, ...attributes }) {
  return shell(
    tone,
    name,
    attributes,
    el("span.corner", { "aria-hidden": true }, el("b", {}, index), el("span", {}, mark)),
    el("span.centre", { "aria-hidden": true }, centre),
    caption && el("span.caption", { "aria-hidden": true }, caption),
  );
}

export function cardBack({ name = "Face-down card", ...attributes } = {}) {
  return shell("back", name, attributes);
}

function shell(tone, name, attributes, ...face) {
  const [tag, role] = attributes.onclick ? ["button", null] : ["div", "img"];
  return el(`${tag}.card.${tone}`, { role, "aria-label": name, ...attributes }, face);
}
