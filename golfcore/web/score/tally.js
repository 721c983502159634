// A game scored, as tally.py scores it. A test holds the two together.

import { sum } from "./typing.js";

/** @import { Entry, Facts, Form, HouseRule, HouseRules, Score, Seat, Setup } from "./types.js" */
/** @typedef {{ facts: Facts, entries: (Entry | null)[] }} Written One hole, with its entries by seat. */

const COUNTBACK = [9, 6, 3, 1];

/** @type {(seat: Seat, hole: number) => boolean} */
export const plays = (seat, hole) => seat.first_hole <= hole && hole <= (seat.last_hole ?? hole) && !seat.away?.includes(hole);

/** @type {(count: number) => number[]} From 1. */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @type {(rules: HouseRules, stem: string) => number | null} The 150 of `to_150`, if that house rule is on. */
export function amountOf(rules, stem) {
  const key = Object.keys(rules).find((each) => rules[each] && each.startsWith(`${stem}_`));
  return Number(key?.slice(stem.length + 1)) || null;
}

/** @type {(rule: HouseRule, amount: number) => HouseRule} Its amount ends both its key and its label. */
export function withAmount(rule, amount) {
  const [key, label] = [rule.key, rule.label].map((text) => text.replace(/\d+$/, String(amount)));
  return { key, label, amount };
}

/** @type {(setup: Pick<Setup, "about" | "rules">) => HouseRule[]} Each with the amount that the table chose. */
export const rulesInForce = ({ about, rules }) =>
  about.house_rules
    .map((rule) => (rule.amount ? withAmount(rule, amountOf(rules, rule.key.replace(/_\d+$/, "")) ?? rule.amount) : rule))
    .filter((rule) => rules[rule.key]);

/** @type {(setup: Setup) => number | null} The total that ends the game, if a house rule sets one. */
export const endsAt = ({ rules }) => amountOf(rules, "to");

/** @type {(seat: Seat, holes: number) => number} A half goes to the even number, as in Python. */
export function allowance({ handicap }, holes) {
  const exact = Number((holes * (handicap ?? 0)).toFixed(9));
  return (Math.abs(exact % 1) === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact)) + 0;
}

/** @type {(setup: Setup) => boolean} */
export const isNet = ({ seats }) => seats.some((seat) => typeof seat.handicap === "number");

/** @type {(setup: Setup) => boolean} */
export const totalsOnly = ({ seats }) => seats.some((seat) => typeof seat.whole_total === "number");

/** @type {(setup: Setup, hole: number) => number} Who starts or deals: clockwise, skipping anyone not at the table. */
export function leaderOf({ seats, first_seat }, hole) {
  let leader = first_seat - 1;
  for (const each of upTo(hole)) {
    const clockwise = upTo(seats.length).map((step) => (leader + step) % seats.length);
    leader = clockwise.find((seat) => plays(seats[seat], each)) ?? clockwise[0];
  }
  return leader;
}

/** @type {(setup: Setup, form: Form, hole: number, written: Written) => (Score | null)[]} */
function scoreHole({ about, seats, rules }, form, hole, { facts, entries }) {
  const { par } = facts;
  const canFill = entries.some(Boolean) && (par || !about.has_par);
  const missed = seats.map((seat) => canFill && seat.fill_missed && !plays(seat, hole));
  const filled = entries.map((entry, seat) => (missed[seat] ? about.missed_hole : entry));
  const scores = filled.map((entry, at) => {
    if (!entry) return null;
    const others = about.hands_compete ? filled.flatMap((other, seat) => (other && seat !== at ? [other] : [])) : [];
    const score = form.score(entry, { par, rules, others });
    return missed[at] ? { strokes: score.strokes, cannotWin: true, note: "Missed, and filled in" } : score;
  });
  return form.settle?.(scores, facts, rules) ?? scores;
}

/** @type {(rows: (number[] | null)[], countback: boolean) => (number | null)[]} Ties share a place. */
function places(rows, countback) {
  const keys = rows.map(
    (row) => row && [row, ...COUNTBACK.filter((last) => countback && last < row.length).map((last) => row.slice(-last))].map(sum),
  );
  /** @type {(a: number[], b: number[]) => boolean} */
  const beats = (a, b) => (a.map((part, at) => part - b[at]).find(Boolean) ?? 0) < 0;
  return keys.map((key) => key && 1 + keys.filter((other) => other && beats(other, key)).length);
}

/** The complete holes with their winners, as far as the hole that ends the game. @param {Setup & { finished: boolean }} setup @param {(Score | null)[][]} scores */
function play(setup, scores) {
  const { seats } = setup;
  const [limit, running] = [endsAt(setup), seats.map(() => 0)];
  /** @type {Map<number, number[]>} */
  const winners = new Map();
  for (const hole of upTo(scores.length)) {
    const row = scores[hole - 1];
    const present = [...seats.keys()].filter((seat) => plays(seats[seat], hole));
    const stayed = present.filter((seat) => seats[seat].last_hole === null);
    if (!present.length || (stayed.length ? stayed : present).some((seat) => !row[seat])) continue;
    // A hole is complete without a leaver's score, but nobody has won it while that may still come.
    const isDecided = setup.finished || present.every((seat) => row[seat]);
    const able = present.filter((seat) => isDecided && row[seat] && !row[seat].cannotWin);
    const best = Math.min(...able.map((seat) => row[seat]?.strokes ?? 0));
    const lowest = able.filter((seat) => row[seat]?.strokes === best);
    winners.set(hole, lowest);
    for (const seat of present) running[seat] += row[seat]?.strokes ?? 0;
    const enders = present.filter((seat) => limit && running[seat] >= limit);
    if (enders.length) return { winners, enders, length: hole };
  }
  return { winners, enders: [], length: scores.length };
}

/** Places always compare complete holes. @param {Setup & { finished: boolean }} setup @param {Form} form @param {Written[]} written */
export function tally(setup, form, written) {
  const scores = written.map((each, index) => scoreHole(setup, form, index + 1, each));
  const { winners, enders, length } = play(setup, scores);
  const complete = [...winners.keys()];
  const rows = setup.seats.map(({ whole_total }, seat) => {
    if (typeof whole_total === "number") return [whole_total];
    const row = complete.flatMap((hole) => scores[hole - 1][seat]?.strokes ?? []);
    return row.length && row.length === complete.length ? row : null;
  });
  const gross = places(rows, Boolean(setup.rules.countback));
  const paperHoles = totalsOnly(setup) ? (setup.holes ?? 0) : 0;
  // Taken off the first hole, an allowance changes the total and no stretch of a countback.
  const net = rows.map((row, seat) => row && [row[0] - allowance(setup.seats[seat], paperHoles || row.length), ...row.slice(1)]);
  const players = places(net, Boolean(setup.rules.countback)).map((place, seat) => {
    const counted = (setup.finished ? complete : upTo(length)).filter((hole) => scores[hole - 1][seat]);
    const strokes = sum(counted.map((hole) => scores[hole - 1][seat]?.strokes ?? 0));
    const pars = counted.map((hole) => written[hole - 1].facts.par ?? 0);
    return {
      place,
      grossPlace: gross[seat],
      gets: allowance(setup.seats[seat], paperHoles || counted.length),
      counted,
      total: setup.seats[seat].whole_total ?? (counted.length ? strokes : null),
      compared: sum(net[seat] ?? []),
      toPar: counted.length && pars.every(Boolean) ? strokes - sum(pars) : null,
      won: [...winners.values()].filter((seats) => seats.includes(seat)).length,
    };
  });
  /** @param {number} seat */
  const rank = (seat) => players[seat].place ?? players.length + 1;
  const order = [...players.keys()].sort((a, b) => rank(a) - rank(b));
  return { scores, complete, winners, length, enders, players, order, first: order.filter((seat) => rank(seat) === 1) };
}
