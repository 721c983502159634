// What surrounds the board in play: the heading, the fairway, the bar and its menu, the guide's tip and the medal.

import { el } from "../lib/dom.js";
import { rulesLink } from "../lib/rules-link.js";

/** @typedef {(() => unknown) | false} Act False while it cannot be done. */
/** @typedef {{ name: string, note?: string, key?: string, on?: boolean, caddie?: boolean, act: Act }} Item With `on`, a switch. */

/** @type {(label: string, onclick: Act, attributes?: Record<string, unknown>) => HTMLElement} */
export const button = (label, onclick, { primary = false, ...attributes } = {}) =>
  el(primary ? "button.button.primary" : "button.button", { onclick: onclick || null, disabled: !onclick, ...attributes }, label);

const LIGHTS = { yes: "✓ Can be cleared", no: "✕ Cannot be cleared", waiting: "… Looking" };

/** @param {{ title: string, standing: string, light: keyof typeof LIGHTS | null, hasRules: boolean, follow?: (href: string) => void }} parts */
export function heading({ title, standing, light, hasRules, follow }) {
  const lamp = el("span", { role: "status" }, light && el(`span.light.${light}`, {}, LIGHTS[light]));
  return el(
    "div.heading",
    {},
    el("div", {}, el("h1", {}, title), el("p", {}, `${standing} `, lamp)),
    hasRules && rulesLink("Solitaire Golf", follow),
  );
}

/** The hole as a picture: the ball nears the cup as the board empties. @type {(dealt: number, left: number, par: number) => HTMLElement} */
export function fairway(dealt, left, par) {
  /** @type {(cards: number) => string} */
  const along = (cards) => `transform: translateX(${(100 * Math.max(0, dealt - cards)) / dealt}%)`;
  return el(
    "div.fairway",
    { "aria-hidden": true },
    el("div.length.par", { style: along(par) }, el("span", {}, "Par")),
    el("i.pin"),
    el(left ? "div.length.rolling" : "div.length.rolling.holed", { style: along(left) }, el("i.ball")),
  );
}

/** @param {{ undo: Act, hint: Act | null, toggleMenu: () => void, menuOpen: boolean }} acts */
export function bar({ undo, hint, toggleMenu, menuOpen }) {
  return el(
    "div.controls",
    {},
    el("button.button.undo", { onclick: undo || null, disabled: !undo, title: "Key: U" }, "Undo"),
    hint !== null && el("button.button.hint", { onclick: hint || null, disabled: !hint, title: "Key: H" }, "Hint"),
    el("button.button.opens-menu", { onclick: toggleMenu, "aria-expanded": menuOpen, title: "Key: M" }, "Menu"),
  );
}

/** @param {Item[]} items */
export function menu(items) {
  const buttons = items.map(({ name, note, key, on, act }) =>
    el(
      "button",
      {
        onclick: act || null,
        disabled: !act,
        role: on === undefined ? null : "switch",
        "aria-checked": on,
        "aria-label": name,
        title: [note, key && `Key: ${key}`].filter(Boolean).join(" ") || null,
      },
      el("span", {}, name, note && el("small", {}, note)),
    ),
  );
  // Not a section, or `patch` would turn it into the next panel and leave the focus on that one's button.
  return el("div.panel.menu", { role: "group", "aria-label": "Menu", tabindex: -1 }, buttons);
}

/** @param {{ title: string, text: string }} guide @param {() => void} skip */
export function tip({ title, text }, skip) {
  return el(
    "div.tip",
    {},
    el("p", { role: "status" }, el("b", {}, title), ` ${text}`),
    el("button", { onclick: skip, "aria-label": "Skip the guide" }, "Skip"),
  );
}

/** @type {(score: string, name: string, cheer: number) => HTMLElement} */
export const medal = (score, name, cheer) =>
  el(`div.medal.cheer-${cheer}`, {}, el("b", { "aria-hidden": true }, score), name && el("span", {}, name));
