// Where a hole stands on this screen: Python's view, with the unconfirmed actions laid over it, and how well it ended.

import { DRAW, isOver, positionAfter } from "./rules.js";

/** @import { Move, Position, Rules } from "./rules.js" */
/** @typedef {{ start: Position, moves: Move[], hole: number, holes: number, givenUp: boolean, practice: boolean, last: string }} View */
/** @typedef {{ id: string, after: string, do: Move | "undo" | "give-up" | "next-hole" }} Action */

/** Each action names the one before it, and applies only after that. @param {Rules} rules @param {{ view: View, pending: Action[] }} link */
export function standing(rules, { view, pending }) {
  let { givenUp, last, practice } = view;
  let dealing = false;
  const moves = [...view.moves];
  for (const action of pending) {
    if (action.after !== last) continue;
    last = action.id;
    practice ||= action.do === "undo";
    if (action.do === "next-hole") dealing = true;
    else if (action.do === "give-up") givenUp = true;
    else if (action.do !== "undo") moves.push(action.do);
    else if (givenUp) givenUp = false;
    else moves.pop();
  }
  // Giving up turns the rest of the pile over.
  const draws = givenUp ? view.start.pile.slice(moves.filter((move) => move === DRAW).length) : [];
  const position = positionAfter(rules, view.start, [...moves, ...draws.map(() => DRAW)]);
  const over = givenUp || isOver(rules, position);
  const stands = over && view.hole === view.holes && !practice;
  const canUndo = (givenUp || moves.length > 0) && !dealing && !stands;
  return { hole: view.hole, moves, position, givenUp, over, dealing, practice, canUndo, last, saved: last === view.last };
}

/** @param {{ score: number, cleared: boolean, givenUp: boolean }} ending @returns 3 for a cleared board, 2 under par, 1 for par, or 0. */
export const cheerFor = ({ score, cleared, givenUp }) => (givenUp || score > 0 ? 0 : cleared ? 3 : score < 0 ? 2 : 1);
