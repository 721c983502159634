// Solitaire on a site with no server: this phone plays the moves, scores the holes, and keeps the bests and the streak.

import { counted, isoDay } from "../lib/wording.js";
import { solitaireRules } from "../pocket/facts.js";
import { dealt, resultOf, viewOfStart } from "../solitaire/offline.js";
import { standing } from "../solitaire/standing.js";
import { inStore } from "./phone-store.js";

/** @typedef {{ code: string, size: string, holes: number, points: number, day: string | null }} Score Of a game with no undo. A daily has its day. */

const DAY_MS = 86_400_000;

/** @type {(day: string) => string} */
const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** Today's daily may still be to come. @param {Score[]} scores @param {string} today */
export function streakOf(scores, today) {
  /** @type {Map<string, number>} The length of the run that ends on each day. */
  const runs = new Map();
  for (const day of scores.flatMap((score) => score.day ?? []).sort()) runs.set(day, 1 + (runs.get(dayBefore(day)) ?? 0));
  return { current: runs.get(today) ?? runs.get(dayBefore(today)) ?? 0, longest: Math.max(0, ...runs.values()) };
}

/** @type {(scores: Score[], size: string, holes: number) => number | undefined} */
export const bestOf = (scores, size, holes) =>
  scores
    .filter((score) => score.size === size && score.holes === holes)
    .map(({ points }) => points)
    .sort((a, b) => b - a)[0];

/** @param {any} start */
function begin(start) {
  const rules = solitaireRules();
  const { size, deals, day = null, guided = false } = start;
  const view = viewOfStart(rules, { id: start.id, size, deal: deals[0] });
  const first = guided ? rules.guidedHole : view.start;
  const kind = { day, daily: Boolean(day), guided, practice: guided, noCaddie: true };
  return { ...view, ...kind, start: first, size, deals, holes: deals.length };
}

/** The game after one more action. @param {any} game @param {any} action */
function played(game, action) {
  const rules = solitaireRules();
  const size = rules.sizes.find(({ name }) => name === game.size) ?? rules.sizes[0];
  const now = standing(rules, { view: game, pending: [action] });
  const { moves, givenUp, practice, last, over, dealing } = now;
  const after = { ...game, moves, givenUp, practice, last, result: over ? resultOf(rules, now) : null };
  if (dealing) {
    const pointsBefore = game.pointsBefore + game.result.points;
    const start = dealt(rules, size, game.deals[game.hole]);
    Object.assign(after, { hole: game.hole + 1, start, moves: [], givenUp: false, result: null, pointsBefore });
  }
  const single = game.guided ? "Guided hole" : game.day ? `Daily ${size.title}` : `${size.title}, one hole`;
  return {
    ...after,
    title: game.holes > 1 ? `${size.title}, hole ${after.hole} of ${game.holes}` : single,
    ranked: !practice,
    standing: "Counts for your bests",
    finished: Boolean(after.result) && after.hole === game.holes,
    next: after.hole < game.holes ? "Next hole" : game.day || game.guided ? "Done" : "Play again",
  };
}

/** @param {Score} score @param {Score[]} others */
function closingNotes(score, others) {
  const best = bestOf(others, score.size, score.holes);
  const { current } = streakOf([...others, score], isoDay(new Date()));
  return [
    score.holes > 1 && `Game over: ${counted(score.points, "point")}.`,
    best !== undefined && (score.points > best ? "Your best yet." : `Your best is ${best.toLocaleString("en")}.`),
    score.day && (current > 1 ? `Streak: ${current} days in a row.` : "Day 1 of a streak: there is a new deal tomorrow."),
  ].filter(Boolean);
}

/** @param {string} code @param {{ actions: any[] }} message */
export const solitaire = (code, { actions }) =>
  inStore(async (store) => {
    const start = actions.find((action) => action.do === "start");
    const before = (await store.get("solitaire", code)) ?? (start && begin(start));
    if (!before) return null;
    const stands = before.finished && !before.practice;
    if (stands || !actions.length) return { view: before };
    // An action that does not follow the last, such as one sent twice, changes nothing.
    const game = actions.reduce(played, before);
    const { size, holes, day, finished, practice, result } = game;
    // A daily stays on the calendar, and so in the streak, only if some of it was played.
    if (finished && !practice) {
      const score = { code, size, holes, points: game.pointsBefore + result.points, day: game.moves.length ? day : null };
      result.notes = closingNotes(score, await store.all("score"));
      store.put("score", code, score);
    }
    store.put("solitaire", code, game);
    return { view: game };
  });
