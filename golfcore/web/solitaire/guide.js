// The guided hole: each rule is taught once, at the first position that shows it.

import { DRAW, positionAfter, whyNot } from "./rules.js";

/** @import { Move, Position, Rules } from "./rules.js" */
/** @typedef {{ position: Position, playable: number[] }} Turn A position, and the columns that can be played in it. */
/** @typedef {{ title: string, text: string, lasts?: number }} Tip It lasts one turn, unless it is as true on the next. */
/** @typedef {(turn: Turn, rules: Rules, moves: number) => Tip | false} Lesson */

// The moves that are lit: columns, and "d" to draw. They meet every rule, and the review finds no fault in them.
const LINE = [..."41dd26232dd143533006646dd14dd1dddd0dddd5dd05dd2ddd5"].map((move) => (move === "d" ? DRAW : Number(move)));
const LONG_CHAIN = 4;
const PAR_AFTER_MOVES = 14;
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** @type {(card?: string) => string} */
const rankOf = (card = " ") => RANK_NAMES[card[0]] ?? card[0];
/** @type {(position: Position) => string} */
const topOf = ({ discards }) => rankOf(discards.at(-1));
/** @type {(position: Position, rank: string) => boolean} */
const uncovers = ({ columns }, rank) => columns.some((cards) => rankOf(cards.at(-1)) === rank);
/** @type {(playable: number[]) => string} */
const orDraw = (playable) => (playable.length ? "" : " Now tap the pile to draw.");

/** @type {Lesson[]} Where two arise together, the earlier is taught. */
const LESSONS = [
  ({ position, playable }) =>
    playable.length > 0 && {
      title: "One up or one down.",
      text: `The top card is the ${topOf(position)}, so play the ${rankOf(position.columns[Number(LINE[0])].at(-1))}. Suits do not matter.`,
    },
  ({ position }) =>
    topOf(position) === "King" && {
      title: "Kings stop a chain.",
      text: "Nothing goes on a King, not even a Queen. Draw a card.",
    },
  ({ position, playable }) =>
    topOf(position) === "Ace" &&
    uncovers(position, "King") && {
      title: "Aces do not wrap.",
      text: `That King cannot go on the Ace. Only a 2 can.${orDraw(playable)}`,
    },
  ({ position: { chain }, playable }, { firstCardPoints, chainStep }) =>
    chain >= LONG_CHAIN && {
      title: "Long chains pay.",
      text: `These ${chain} cards earned ${chain * firstCardPoints + (chainStep * chain * (chain - 1)) / 2}. Singly, they would earn ${chain * firstCardPoints}.${orDraw(playable)}`,
    },
  ({ playable }) =>
    !playable.length && { title: "Nothing fits?", text: "Tap the pile to draw a new top card. That ends the chain." },
  ({ position, playable }, { chainStep }) =>
    position.chain > 0 &&
    playable.length > 0 && {
      title: "Keep going.",
      text: `Cards in a row make a chain, and each earns ${chainStep} more than the last.`,
    },
  ({ position }, _, moves) =>
    moves >= PAR_AFTER_MOVES && {
      title: `Par is ${position.par} cards left.`,
      text: "Leave fewer to beat it. Clear the board, and each spare draw counts too.",
      lasts: 3,
    },
];

/**
 * What to say after `moves`, and the moves to light up. It is worked out from the start, so that a reload or an undo loses nothing.
 * @type {(rules: Rules, start: Position, moves: Move[]) => Tip & { choices: Move[] }}
 */
export function guidance(rules, start, moves) {
  const untaught = new Set(LESSONS);
  /** @type {Tip | false} */
  let tip = false;
  let toldAt = 0;
  let turn = turnAt(rules, start);
  for (let made = 0; made <= moves.length; made += 1) {
    if (made) turn = turnAt(rules, positionAfter(rules, turn.position, [moves[made - 1]]));
    const lesson = [...untaught].find((each) => each(turn, rules, made));
    if (!lesson) continue;
    untaught.delete(lesson);
    [tip, toldAt] = [lesson(turn, rules, made), made];
  }
  const canPlay = turn.playable.length > 0;
  // Off the line, a card that fits may still be a blunder, so only a forced draw is lit.
  const isOnLine = moves.every((move, at) => move === LINE[at]);
  /** @type {Move[]} */
  const choices = isOnLine ? [LINE[moves.length]] : canPlay ? [] : [DRAW];
  if (tip && moves.length - toldAt < (tip.lasts ?? 1)) return { ...tip, choices };
  if (!untaught.size) return { title: "That is every rule.", text: "Now clear as many cards as you can.", choices };
  return { title: "", text: canPlay ? "Play a card one up or one down." : "Nothing fits, so draw.", choices };
}

/** @type {(rules: Rules, position: Position) => Turn} */
const turnAt = (rules, position) => ({
  position,
  playable: [...position.columns.keys()].filter((column) => !whyNot(rules, position, column)),
});
