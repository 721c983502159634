// The guided hole: each rule is taught once, at the first position that shows it.

/** @import { Position } from "./offline.js" */
/** @typedef {{ position: Position, playable: number[] }} Turn A position, and the columns that can be played in it. */
/** @typedef {{ ranks: string, firstCardPoints: number, chainStep: number }} Rules */
/** @typedef {{ title: string, text: string, lasts?: number }} Tip It lasts one turn, unless it is as true on the next. */
/** @typedef {(turn: Turn, rules: Rules, moves: number) => Tip | false} Lesson */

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

/** @type {Lesson[]} Where two arise together, the earlier is taught. */
const LESSONS = [
  ({ position, playable }) =>
    playable.length > 0 && {
      title: "One up or one down.",
      text: `The top card is the ${topOf(position)}, so play the ${rankOf(position.columns[playable[0]].at(-1))}. Suits do not matter.`,
    },
  ({ position }) =>
    topOf(position) === "King" && {
      title: "Kings stop a chain.",
      text: "Nothing goes on a King, not even a Queen. Draw a card.",
    },
  ({ position }) =>
    topOf(position) === "Ace" &&
    uncovers(position, "King") && { title: "Aces do not wrap.", text: "That King cannot go on the Ace. Only a 2 can." },
  ({ position: { chain } }, { firstCardPoints, chainStep }) =>
    chain >= LONG_CHAIN && {
      title: "Long chains pay.",
      text: `These ${chain} cards earned ${chain * firstCardPoints + (chainStep * chain * (chain - 1)) / 2}. One at a time, they would earn ${chain * firstCardPoints}.`,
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
      text: "Leave fewer, or finish with cards still to draw, and you are under par.",
      lasts: 3,
    },
];

/**
 * What to say at the last of a hole's turns. It is worked out from them all, so that a reload or an undo loses nothing.
 * `pointing` is whether the moves that can be made should still be lit.
 * @type {(rules: Rules, turns: Turn[]) => Tip & { pointing: boolean }}
 */
export function guidance(rules, turns) {
  const untaught = new Set(LESSONS);
  /** @type {Tip | false} */
  let tip = false;
  let toldAt = 0;
  for (const [moves, turn] of turns.entries()) {
    const lesson = [...untaught].find((each) => each(turn, rules, moves));
    if (!lesson) continue;
    untaught.delete(lesson);
    [tip, toldAt] = [lesson(turn, rules, moves), moves];
  }
  if (tip && turns.length - toldAt <= (tip.lasts ?? 1)) return { ...tip, pointing: true };
  if (!untaught.size) return { title: "That is every rule.", text: "Now clear as many cards as you can.", pointing: false };
  const canPlay = turns[turns.length - 1].playable.length > 0;
  return { title: "", text: canPlay ? "Play a card one up or one down." : "Nothing fits, so draw.", pointing: true };
}
