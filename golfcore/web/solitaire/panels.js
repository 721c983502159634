// The panels that rise over the table.

import { copyText, el } from "../lib/dom.js";
import { toPar } from "./offline.js";
import { cheerFor } from "./standing.js";
import { button } from "./surround.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ name: string, note?: string, key?: string, on?: boolean, staysOpen?: boolean, act: import("./surround.js").Act }} Item With `on`, a switch. */

const GOLF_NAMES = ["Superb", "Albatross", "Eagle", "Birdie", "Par", "Bogey", "Double bogey"]; // from four under par

/** @type {(title: string, content: Child, buttons: Child) => HTMLElement} */
const panel = (title, content, buttons) =>
  el("section.stack.panel", { "aria-label": title, tabindex: -1 }, el("h2", {}, title), content, el("div.row", {}, buttons));

/** @type {(title: string, text: string, yes: HTMLElement, close: () => void) => HTMLElement} */
export const questionPanel = (title, text, yes, close) => panel(title, el("p", {}, text), [button("Play on", close), yes]);

/** @type {(layout: string, note: string, showNote: (note: string) => void, close: () => void) => HTMLElement} */
export function layoutPanel(layout, note, showNote, close) {
  const text = el("textarea.field", { readonly: true, rows: 11, "aria-label": "Layout text" }, layout);
  const copy = async () => showNote((await copyText(layout)) ? "Copied." : "Select the text above, and copy it.");
  const buttons = [button("Close", close), button("Copy", copy, ".primary")];
  return panel("This position", [text, el("p", { role: "status" }, note)], buttons);
}

/** @type {(result: ReturnType<typeof import("./offline.js").resultOf>, buttons: Child) => HTMLElement} */
export function resultPanel(result, buttons) {
  const { score, givenUp, headline, items, notes } = result;
  const name = GOLF_NAMES[Math.max(0, score + 4)];
  const face = [el("b", { "aria-hidden": true }, toPar(score)), name && el("span", {}, name)];
  const rows = items.map(([item, points]) => [el("dt", {}, item), el("dd", {}, points)]);
  const medal = !givenUp && el(`div.medal.cheer-${cheerFor(result)}`, {}, face);
  return panel(headline, [medal, el("dl", {}, rows), notes.map((note) => el("p", {}, note))], buttons);
}

/** @type {(items: (Item | false)[], close: () => void) => HTMLElement} */
export function menuPanel(items, close) {
  /** @param {Item} item */
  function row({ name, note, key, on, staysOpen, act }) {
    function choose() {
      if (!staysOpen) close();
      if (act) act();
    }
    const attributes = { "aria-pressed": on, "aria-label": name, title: key ? `Key: ${key}` : null };
    return button(el("span", {}, name, note && el("small", {}, note)), act && choose, "", attributes);
  }
  const rows = items.map((item) => item && row(item));
  // Not a section, or `patch` would turn it into the next panel and leave the focus on that one's button.
  return el("div.stack.panel.menu", { role: "group", "aria-label": "Menu", tabindex: -1 }, rows);
}
