// Choosing skins or match play, as a game starts or from its menu. words.js says how it stands.

import { el } from "../lib/dom.js";
import { button, choiceKey, row } from "./controls.js";

/** @import { SideGame } from "./types.js" */
/** @typedef {{ side: SideGame["kind"] | "", sides?: string[][] | null }} Chosen The sides are by name, once picked. */

export const SIDE_GAMES = { "": "None", skins: "Skins", match: "Match play" };

/** @type {(chosen: Chosen, names: string[]) => string[][]} */
function sidesOf({ sides }, names) {
  const size = names.length < 4 ? 1 : 2;
  return sides?.map((side) => names.filter((name) => side.includes(name))) ?? [names.slice(0, size), names.slice(size, 2 * size)];
}

/** @type {(chosen: Chosen, names: string[]) => { side_game: SideGame | null, error?: string }} */
export function sideGameOf(chosen, names) {
  const sides = chosen.side === "match" ? sidesOf(chosen, names).map((side) => side.map((name) => names.indexOf(name))) : [];
  if (sides.some((side) => side.length < 1 || side.length > 2))
    return { side_game: null, error: "A match needs two sides, of one or two players each." };
  return { side_game: chosen.side ? { kind: chosen.side, sides } : null };
}

/** @param {Chosen} chosen @param {string[]} names */
export function sideGameChoice(chosen, names) {
  const sides = sidesOf(chosen, names);
  /** @type {(name: string, at: number) => HTMLElement} */
  function chip(name, at) {
    const pressed = sides[at].includes(name);
    function press() {
      chosen.sides = sides.map((side) => side.filter((other) => other !== name));
      if (!pressed) chosen.sides[at].push(name);
    }
    return button({ label: name, name: `${name} on side ${at + 1}`, kind: "chip", pressed, press });
  }
  const kinds = Object.entries(SIDE_GAMES).map(([kind, label]) => choiceKey(chosen, "side", kind, label));
  const rows = [0, 1].map((at) => row([`Side ${at + 1}`, ...names.map((name) => chip(name, at))]));
  return [el("div.games", { role: "group", "aria-label": "Side game" }, kinds), chosen.side === "match" && rows];
}
