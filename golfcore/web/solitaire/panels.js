// The panels that rise over the table.

import { el } from "../lib/dom.js";
import { button } from "./surround.js";

function panel(title, ...children) {
  return el("section.panel", { "aria-label": title, tabindex: -1 }, el("h2", {}, title), children);
}

export function questionPanel({ title, text, yes }, { onYes, onNo }) {
  return panel(
    title,
    el("p", {}, text),
    el("div.row", {}, button("Play on", onNo), button(yes, onYes, { primary: true })),
  );
}

export function layoutPanel({ layout, note }, { onCopy, onClose }) {
  return panel(
    "This position",
    el("textarea", { readonly: true, rows: 11, "aria-label": "Layout text" }, layout),
    note && el("p", {}, note),
    el("div.row", {}, button("Close", onClose), button("Copy", onCopy, { primary: true })),
  );
}

export function resultPanel(result, { medal, next, onNext, isOffline, goTo }) {
  return panel(
    result.headline,
    medal,
    el("dl", {}, result.items.map(([item, points]) => el("div", {}, el("dt", {}, item), el("dd", {}, points)))),
    result.notes.map((note) => el("p", {}, note)),
    isOffline && !onNext && el("p", {}, `${next} needs the club. Your moves are kept, and it lights up when you are back online.`),
    el(
      "div.row",
      {},
      goTo && button("Review", () => goTo("solitaire-review")),
      result.needsName && goTo && button("Add name", () => goTo("solitaire-naming")),
      button(next, onNext, { primary: true }),
    ),
  );
}
