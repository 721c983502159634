// Which holes count, and what they add up to, as tally.py has it. A test holds the two together.

import { sum } from "./typing.js";

/** @import { About, Entry, Form, HouseRules, Seat } from "./types.js" */

/** @type {(seat: Seat, hole: number) => boolean} */
export const plays = (seat, hole) => seat.first_hole <= hole && hole <= (seat.last_hole ?? hole);

/**
 * Each seat's strokes on one hole, or null. A missed hole is filled once the others have begun it.
 * @param {{ about: About, form: Form, seats: Seat[], rules: HouseRules }} game
 * @param {{ hole: number, par?: number | null, entries: (Entry | null)[] }} written
 */
export function scoreHole({ about, form, seats, rules }, { hole, par, entries }) {
  const canFill = entries.some(Boolean) && (par || !about.has_par);
  const filled = seats.map((seat, at) => (canFill && seat.fill_missed && !plays(seat, hole) ? about.missed_hole : entries[at]));
  return filled.map((entry, at) => {
    const others = filled.flatMap((other, seat) => (other && seat !== at ? [other] : []));
    return entry && form.strokes(entry, { par, rules, others });
  });
}

/**
 * @param {{ seats: Seat[], finished: boolean, endsAt: number | null }} game
 * @param {(number | null)[][]} strokes By hole from 0, then by seat.
 */
export function tally({ seats, finished, endsAt }, strokes) {
  const running = seats.map(() => 0);
  /** @type {number[]} */
  const complete = [];
  /** @type {number[]} The seats whose total ended the game. */
  let enders = [];
  let length = 0;
  while (length < strokes.length && !enders.length) {
    const [scores, hole] = [strokes[length], ++length];
    const present = [...seats.keys()].filter((seat) => plays(seats[seat], hole));
    const stayed = present.filter((seat) => seats[seat].last_hole === null);
    if (!present.length || (stayed.length ? stayed : present).some((seat) => scores[seat] === null)) continue;
    complete.push(hole);
    for (const seat of present) running[seat] += scores[seat] ?? 0;
    enders = present.filter((seat) => endsAt && running[seat] >= endsAt);
  }
  const counted = finished ? complete.map((hole) => strokes[hole - 1]) : strokes.slice(0, length);
  const totals = seats.map((_, seat) => sum(counted.map((scores) => scores[seat] ?? 0)));
  return { strokes, complete, length, enders, totals };
}
