// Dealing a hole with no connection, and setting out any hole's result. Python keeps the score, and a test holds the two together.

import { counted } from "../lib/wording.js";
import { COLUMNS, cardsLeft, golfScore } from "./rules.js";

/** @typedef {{ name: string, title: string, rows: number, par: number, clearing_bonus: number, golf_bonuses: number[] }} Size */
/** @typedef {{ ranks: string, sizes: Size[], bonusBands: number[], firstCardPoints: number, chainStep: number }} Rules From Python's `rules_facts`. */
/** @typedef {{ columns: string[][], pile: string[], discards: string[], chain: number, longest?: number, points: number, par: number, rows: number }} Position */

/** The deals up to here are shuffled by a generator small enough to repeat. */
export const LAST_DEAL = 32_000;

/** @type {(score: number) => string} */
export const toPar = (score) => (score > 0 ? `+${score}` : score < 0 ? `−${-score}` : "E");

/** @type {(rules: Rules, size: Size, deal: number) => Position} */
export function dealt({ ranks }, { rows, par }, deal) {
  const deck = [...ranks].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  let state = deal;
  for (let last = deck.length - 1; last > 0; last -= 1) {
    state = (state * 214_013 + 2_531_011) % 2 ** 31;
    const other = (state >> 16) % (last + 1);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  const board = deck.reverse().splice(0, COLUMNS.length * rows);
  const columns = COLUMNS.map((column) => board.filter((_, at) => at % COLUMNS.length === column));
  return { columns, discards: deck.splice(0, 1), pile: deck, chain: 0, longest: 0, points: 0, par, rows };
}

/** What the club will answer to the action that starts a game. @param {Rules} rules @param {{ id: string, size: string, deal: number }} start */
export function viewOfStart(rules, { id, size: name, deal }) {
  const size = rules.sizes.find((each) => each.name === name) ?? rules.sizes[0];
  const hole = { hole: 1, holes: 1, start: dealt(rules, size, deal), moves: [], givenUp: false, last: id, result: null };
  return { ...hole, title: `${size.title}, deal ${deal}`, pointsBefore: 0, toBeat: null, practice: true, next: "Done", page: "" };
}

/** @param {Rules} rules @param {{ position: Position, givenUp: boolean }} end */
export function resultOf({ sizes, bonusBands }, { position, givenUp }) {
  const size = sizes.find((each) => each.rows === position.rows) ?? sizes[0];
  const left = cardsLeft(position);
  const score = golfScore(position);
  const bonusFor = (golf = score) => size.golf_bonuses[bonusBands.findIndex((highest) => golf <= highest)] ?? 0;
  const bonus = bonusFor(score);
  const nextBonus = bonusFor(score - 1);
  const isNearMiss = left > 0 && !givenUp && nextBonus > bonus;
  const points = position.points + (left ? 0 : size.clearing_bonus) + bonus;
  const inWords = score ? `${Math.abs(score)} ${score > 0 ? "over" : "under"} par` : "level par";
  const items = [
    [`Chains (longest ${position.longest ?? 0})`, position.points],
    ...(left ? [] : [["Clearing the board", size.clearing_bonus]]),
    [`Golf score ${toPar(score)}`, bonus],
    ["This hole", points],
  ];
  return {
    headline: `${left ? (givenUp ? "Given up" : `${counted(left, "card")} left`) : "Cleared"}, ${inWords}`,
    points,
    score,
    cleared: !left,
    givenUp,
    items: items.map(([item, value]) => [item, value.toLocaleString("en")]),
    notes: isNearMiss ? [`One card fewer, and the golf bonus would have been ${nextBonus.toLocaleString("en")}.`] : [],
  };
}
