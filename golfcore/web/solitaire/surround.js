// What surrounds the board in play: the heading, the fairway, the buttons and the guide's tip.

import { el } from "../lib/dom.js";
import { rulesLink } from "../lib/rules-link.js";
import { counted } from "../lib/wording.js";

/** @typedef {(() => unknown) | false} Act False while it cannot be done. */

const LIGHTS = { yes: "✓ Can be cleared", no: "✕ Cannot be cleared", waiting: "… Looking" };

/** @type {(label: Node | string, act: Act, classes?: string, attributes?: object) => HTMLElement} */
export const button = (label, act, classes = "", attributes = {}) =>
  el(`button.button${classes}`, { onclick: act || null, disabled: !act, ...attributes }, label);

/** @type {(title: string, under: string, light: keyof typeof LIGHTS | null, hasRules: boolean, follow?: (href: string) => void) => HTMLElement} */
export function heading(title, under, light, hasRules, follow) {
  const lamp = el("span", { role: "status" }, light && el(`b.chip.light.${light}`, {}, LIGHTS[light]));
  const words = el("div", {}, el("h1", {}, title), el("p", {}, under, lamp));
  return el("div.heading", {}, words, hasRules && rulesLink("Solitaire Golf", follow));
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

/** @type {(problem: string, moves: number) => HTMLElement} */
export function unsavedNotice(problem, moves) {
  const kept = moves ? `${counted(moves, "move")} saved on this device will sync later.` : "Play on: your moves will sync later.";
  return el("p.notice.offline", { role: "status" }, `${problem} ${kept}`);
}

/** @type {(guide: { title: string, text: string }, skip: () => void) => HTMLElement} */
export function tip({ title, text }, skip) {
  const words = el("p", { role: "status" }, el("b", {}, title), ` ${text}`);
  return el("div.notice.row.tip", {}, words, button("Skip", skip, "", { "aria-label": "Skip the guide" }));
}
