// What the review and the puzzles both show: a line as small cards, and the cards not yet seen.

import { el } from "../lib/dom.js";
import { rankLabel } from "./board.js";
import { DRAW } from "./rules.js";

/** @import { Move, Position, Rules } from "./rules.js" */

/** @type {Record<string, string>} As text, never as emoji. */
const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

/** @type {(label: string, rules: Rules, position: Position, moves: Move[], ending?: string) => HTMLElement} */
export function lineOf(label, rules, position, moves, ending = "") {
  const columns = position.columns.map((cards) => [...cards]);
  const chips = moves.map((move) => {
    if (move === DRAW) return el("span.chip.word", {}, "draw");
    const code = /** @type {string} */ (columns[move].pop());
    const chip = "DH".includes(code[1]) ? "span.chip.red" : "span.chip";
    return el(chip, { role: "img", "aria-label": rules.names[code] }, rankLabel(code[0]), SUITS[code[1]]);
  });
  const end = ending && el("span.chip.word", {}, ending);
  return el("span.line", {}, el("span.whose", {}, label), el("span.chips", {}, chips, end));
}

/** How many of each rank the pile holds. @type {(rules: Rules, position: Position) => HTMLElement} */
export function unseen(rules, { pile }) {
  const counts = [...rules.ranks].map((rank) => ({
    rank: rankLabel(rank),
    count: pile.filter((code) => code[0] === rank).length,
  }));
  const spoken = counts.filter(({ count }) => count).map(({ rank, count }) => `${rank}: ${count}`);
  return el(
    "div.to-come",
    { role: "img", "aria-label": `Unseen cards by rank. ${spoken.join(", ") || "None"}` },
    el("small", {}, "Unseen"),
    counts.map(({ rank, count }) => el(count ? "span" : "span.gone", {}, el("b", {}, rank), el("i", {}, "•".repeat(count)))),
  );
}

/** Cards named in a sentence keep their suits as text. @type {(sentence: string) => string} */
export const asText = (sentence) => sentence.replace(/[♣♦♥♠]/g, "$&\ufe0e");
