// Just enough of the rules to paint a move before Python has heard of it. The facts come from Python,
// which replays every move and alone gives the score.

export const DRAW = "draw";
export const COLUMNS = [0, 1, 2, 3, 4, 5, 6];

/** The position after `moves`. Cards are text such as "TH"; the pile is in drawing order. */
export function positionAfter(rules, start, moves) {
  const position = structuredClone(start);
  for (const move of moves) {
    if (move === DRAW) {
      position.discards.push(position.pile.shift());
      position.chain = 0;
    } else {
      position.discards.push(position.columns[move].pop());
      position.points += nextCardPoints(rules, position);
      position.chain += 1;
      position.longest = Math.max(position.longest ?? 0, position.chain);
    }
  }
  return position;
}

export function nextCardPoints(rules, position) {
  return rules.firstCardPoints + rules.chainStep * position.chain;
}

/** The sentence that refuses a move, or null. */
export function whyNot(rules, position, move) {
  if (move === DRAW) return position.pile.length ? null : "The draw pile is empty.";
  const card = position.columns[move].at(-1);
  return card ? rules.refusals[position.discards.at(-1)[0]][card[0]] : "That column is empty.";
}

export function cardsLeft(position) {
  return position.columns.flat().length;
}

export function isOver(rules, position) {
  return !cardsLeft(position) || [...COLUMNS, DRAW].every((move) => whyNot(rules, position, move));
}

export function golfScore(position) {
  return cardsLeft(position) - position.pile.length - position.par;
}
