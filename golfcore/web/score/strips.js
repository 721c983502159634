// What a scorecard says, as scorecard.py has it. A strip is one hole or one sum, for every player.

import { counted, number } from "../lib/wording.js";
import { isNet, plays, upTo } from "./tally.js";
import { sum } from "./typing.js";
import { placeLabel, toParLabel } from "./words.js";

/** @import { Game } from "./types.js" */
/** @typedef {{ seat: number, hole: number, text: string, flags: string, classes: string[], spoken: string  }} Mark */
/** @typedef {{ heading: string, par: string, kind: string, cells: (string | Mark)[] }} Strip */

const NINE = 9;
const MARKS = ["eagle", "birdie", "par", "bogey", "double-bogey"];

/** @type {(numbers: number[]) => string} */
const added = (numbers) => (numbers.length ? number(sum(numbers)) : "");

/** @type {(game: Game) => number} How many holes the card shows. */
export function cardLength(game) {
  const entered = upTo(game.holes).findLast((hole) => game.view.seats.some((_, seat) => game.cell({ seat, hole }).value)) ?? 0;
  return Math.max(game.finished ? 0 : game.tally.length, entered);
}

/** @type {(game: Game, first?: number, last?: number) => Strip[]} Of those holes, with the totals of all. */
export function strips(game, first = 1, last = game.holes) {
  const { about, tally } = game;
  const seats = [...tally.players.keys()];
  const holes = upTo(cardLength(game));
  /** @param {number[]} some */
  const parOf = (some) =>
    added(some.flatMap((hole) => ((!game.finished || tally.winners.has(hole)) && game.facts(hole).par) || []));
  /** @type {(heading: string, cell: (seat: number) => string | Mark, par?: string, kind?: string) => Strip} */
  const strip = (heading, cell, par = "", kind = "sum") => ({ heading, par, kind, cells: seats.map(cell) });
  const all = [];
  for (let start = first - 1; start < Math.min(last, holes.length); start += NINE) {
    const nine = holes.slice(start, start + NINE);
    for (const hole of nine)
      all.push(strip(String(hole), (seat) => mark(game, seat, hole), String(game.facts(hole).par ?? ""), "hole"));
    const scored = (/** @type {number} */ seat) => nine.filter((hole) => tally.players[seat].counted.includes(hole));
    const subtotal = (/** @type {number} */ seat) => added(scored(seat).map((hole) => game.score({ seat, hole })?.strokes ?? 0));
    const heading = holes.length <= 2 * NINE ? ["OUT", "IN"][start / NINE] : `${nine[0]}–${nine.at(-1)}`;
    if (holes.length > NINE) all.push(strip(heading, subtotal, parOf(nine)));
  }
  const { players } = tally;
  all.push(strip("TOTAL", (seat) => added([players[seat].total ?? []].flat()), parOf(upTo(game.holes)), "total"));
  if (about.has_par && game.holes) {
    all.push(strip("To par", (seat) => (players[seat].toPar === null ? "" : toParLabel(players[seat].toPar))));
    all.push(strip("Won", (seat) => String(players[seat].won)));
  }
  if (isNet(game.view)) {
    all.push(strip("Gross place", (seat) => placeLabel(game, seat, "grossPlace")));
    all.push(strip("Handicap", (seat) => String(players[seat].gets).replace("-", "+")));
    const nets = players.map(({ total, gets }) => (total === null ? "" : number(total - gets)));
    all.push(strip("NET", (seat) => nets[seat], "", "total.net"));
  }
  return [...all, strip("Place", (seat) => placeLabel(game, seat))];
}

/** What the marks mean, and how many scores went unchecked. @param {Game} game */
export function cardKey({ about, holes, view }) {
  if (!holes) return "Only the totals of this game were kept.";
  const totals = Object.values(view.cells).filter(({ value }) => about.hands_compete && typeof value?.total === "number");
  const unchecked = ` · ${counted(totals.length, "score")} entered as a total, with no check of the cards`;
  return about.scorecard_key + (totals.length ? unchecked : "");
}

/** @type {(game: Game, seat: number, hole: number) => Mark} */
function mark(game, seat, hole) {
  const [score, facts, present] = [game.score({ seat, hole }), game.facts(hole), plays(game.view.seats[seat], hole)];
  const blank = { seat, hole, flags: "", classes: [] };
  if (!score) return { ...blank, text: present ? "" : "–", spoken: present ? "not entered" : "not at the table" };
  const over = facts.par ? score.strokes - facts.par : null;
  const won = game.about.hands_compete && game.tally.winners.get(hole)?.includes(seat);
  const uncounted = !game.tally.players[seat].counted.includes(hole);
  const theirs = game.about.facts.filter(({ key, mark }) => mark && facts[key] === seat);
  const said = [score.note, over !== null && `${toParLabel(over)} to par`, won && "won the hole", uncounted && "not counted"];
  const classes = ["mark", over !== null && MARKS[Math.max(-2, Math.min(2, over)) + 2], won && "won", uncounted && "uncounted"];
  return {
    ...blank,
    text: number(score.strokes),
    flags: (score.cannotWin ? "*" : "") + theirs.map((fact) => fact.mark).join(""),
    classes: classes.filter((name) => typeof name === "string"),
    spoken: [number(score.strokes), ...said, ...theirs.map((fact) => fact.deed)].filter(Boolean).join(", "),
  };
}
