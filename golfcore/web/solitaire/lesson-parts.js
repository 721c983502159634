// What the review and the puzzles both show: a line as small cards, and the cards not yet seen.

import { el } from "../lib/dom.js";
import { figure, rankLabel } from "./board.js";
import { DRAW } from "./rules.js";

/** @import { Move, Position, Rules } from "./rules.js" */

/** @type {Record<string, string>} As text, never as emoji. */
const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

/** @type {(label: string, rules: Rules, position: Position, moves: Move[], ending?: string) => HTMLElement} */
export function lineOf(label, rules, position, moves, ending = "") {
  const columns = position.columns.map((cards) => [...cards]);
  const chips = moves.map((move) => {
    if (move === DRAW) return el("span", {}, "draw");
    const code = /** @type {string} */ (columns[move].pop());
    const chip = "DH".includes(code[1]) ? "b.chip.red" : "b.chip";
    return el(chip, { role: "img", "aria-label": rules.names[code] }, rankLabel(code[0]), SUITS[code[1]]);
  });
  const end = ending && el("span", {}, ending);
  return el("span.line", {}, el("small.faint", {}, label), el("span.row", {}, chips, end));
}

/** How many of each rank the pile holds. @type {(rules: Rules, position: Position) => HTMLElement} */
export function unseen(rules, { pile }) {
  const counts = [...rules.ranks].map((rank) => ({ rank: rankLabel(rank), count: pile.filter(([its]) => its === rank).length }));
  const spoken = counts.filter(({ count }) => count).map(({ rank, count }) => `${rank}: ${count}`);
  const dots = counts.map(({ rank, count }) => figure(rank, "•".repeat(count)));
  const label = `Cards still to draw, by rank. ${spoken.join(", ") || "None"}`;
  return el("div.to-come", { role: "img", "aria-label": label }, el("dl.figures", {}, figure("To draw", ""), dots));
}

/** Cards named in a sentence keep their suits as text. @type {(sentence: string) => string} */
export const asText = (sentence) => sentence.replace(/[♣♦♥♠]/g, "$&\ufe0e");
