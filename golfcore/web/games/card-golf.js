// Golf with ordinary cards on the keypad, for any definition. It scores as games/card_golf/scoring.py does.

import { number } from "../lib/wording.js";
import { amountOf, upTo } from "../score/tally.js";
import { cardKey, digitKeys, eraseKey, factKey, saveKey, sum, words } from "../score/typing.js";

/** @import { Definition, Form, HouseRules, Key, Keypad } from "../score/types.js" */

export const JOKER = "*";
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", JOKER];
/** @type {Record<string, string>} */
export const NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King", [JOKER]: "Joker" };
const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** @type {(word: string) => string} */
const rankOf = (word) => word.toUpperCase().replace(/^T$/, "10");

/** @param {Omit<Definition, "missed">} definition @returns {Form} */
export default function ({ rows = 0, columns = 0, values = {}, cancels = false, optional = [] }) {
  const size = rows * columns;
  const cards = `${NUMBERS[size]} cards`;

  /** @type {(rules: HouseRules) => string[]} */
  function ranksInPlay(rules) {
    const hasJokers = JOKER in values && (rules.jokers || !optional.includes("jokers"));
    return RANKS.filter((rank) => rank !== JOKER || hasJokers);
  }

  /** @type {(ranks: string[], place: number, rules: HouseRules) => boolean} */
  function isCancelled(ranks, place, rules) {
    const column = ranks.filter((_, at) => at % columns === place % columns);
    return Boolean(cancels || rules.pairs) && column.length === rows && new Set(column).size === 1;
  }

  /** @type {(ranks: string[], rules: HouseRules) => number} */
  const score = (ranks, rules) => sum(ranks.map((rank, place) => (isCancelled(ranks, place, rules) ? 0 : values[rank])));

  /** @type {(rules: HouseRules) => [number, number]} The least and the most that a hand can score. */
  function range(rules) {
    if (!size) return [-99, 999];
    const scores = ranksInPlay(rules).map((rank) => values[rank]);
    const rising = scores.sort((a, b) => a - b);
    const falling = [...rising].reverse();
    if (!cancels && !rules.pairs) return [size * rising[0], size * falling[0]];
    // A column that does not cancel has at least one card of another rank.
    const [lowest, highest] = [rising, falling].map(([first, second]) => (rows - 1) * first + second);
    return [columns * Math.min(lowest, 0), columns * Math.max(highest, 0)];
  }

  /** @type {(text: string, mode?: string) => number | null} Among cards, a lone 5 is a hand just begun. */
  function totalIn(text, mode) {
    const typed = text.trim().replace("−", "-");
    return /^-?\d+$/.test(typed) && (mode === "total" || !RANKS.includes(typed)) ? Number(typed) + 0 : null;
  }

  /** @type {Form["read"]} */
  function read({ text }, { mode, rules }) {
    const total = totalIn(text, mode);
    if (total !== null) {
      const [least, most] = range(rules);
      if (least <= total && total <= most) return { value: { total } };
      const what = size ? `${cards} make` : "a hole scores";
      return { error: `A total of ${number(total)} is impossible: ${what} ${number(least)} to ${number(most)}.` };
    }
    if (!size) return { error: "Enter a total." };
    if (/^[\s,+−-]*$/.test(text)) return { error: `Enter ${cards} or a total.` };
    const ranks = words(text).map(rankOf);
    const wrong = words(text).find((word) => !RANKS.includes(rankOf(word)));
    if (wrong) return { error: `There is no card “${wrong}”: write A, 2 to 10, J, Q or K, with spaces between.` };
    if (ranks.length === 1 && /\d/.test(text))
      return { error: `That is one card of ${NUMBERS[size]}. For a score of ${ranks[0]}, choose Total.` };
    if (ranks.length !== size) return { error: `A hand has ${size} cards, not ${ranks.length}.` };
    if (ranks.includes(JOKER) && !ranksInPlay(rules).includes(JOKER))
      return { error: `This game is played without Jokers${JOKER in values ? ": they need the house rule “jokers”" : ""}.` };
    return { value: { cards: ranks.join(" ") } };
  }

  /** @type {Form["feedback"]} */
  function feedback({ text }, { mode, rules }) {
    const typed = words(text).map(rankOf);
    const isHand = totalIn(text, mode) === null && typed.every((rank) => Object.hasOwn(values, rank));
    const ranks = isHand ? typed.slice(0, size) : [];
    /** @param {number} place */
    const slot = (place) => ({
      label: ranks[place]?.replace(JOKER, "★") ?? "",
      next: place === ranks.length,
      cancelled: isCancelled(ranks, place, rules),
    });
    const grid = upTo(rows).map((row) => upTo(columns).map((column) => slot((row - 1) * columns + column - 1)));
    const hand = mode === "cards" ? grid : undefined;
    if (!ranks.length) return { hand, text: "" };
    return { hand, text: ranks.length < size ? `${ranks.length} of ${size} cards.` : `Scores ${number(score(ranks, rules))}.` };
  }

  /** @type {(keypad: Keypad, rank: string) => Key} */
  const rankKey = (keypad, rank) => ({
    label: rank.replace(JOKER, "★"),
    name: NAMES[rank] ?? `Card ${rank}`,
    repeats: true,
    press() {
      const { text, untouched } = keypad.draft;
      if (untouched || words(text).length < size) cardKey(keypad, rank).press();
      else keypad.message = { text: `All ${cards} are in. Save, or erase one.`, bad: true };
    },
  });

  /** @type {Form["keys"]} */
  function keys(keypad) {
    if (keypad.mode === "total") {
      const rows = digitKeys(keypad);
      // It works before or after the digits. On a saved score it changes the sign, and digits then start afresh.
      const minus = () => {
        const { text, stem } = keypad.draft;
        const flipped = /^[-−]?\d*$/.test(text) ? `-${text}`.replace(/^-[-−]/, "") : "-";
        keypad.setText(flipped, null, stem === undefined ? undefined : "-");
      };
      rows[3].splice(1, 0, { label: "−", name: "Minus", repeats: true, press: minus });
      return rows;
    }
    const ranks = ranksInPlay(keypad.context().rules).map((rank) => rankKey(keypad, rank));
    return [ranks.slice(0, 5), ranks.slice(5, 10), ranks.slice(10), [eraseKey(keypad), { ...saveKey(keypad), width: 1.5 }]];
  }

  return {
    firstMode: size ? "cards" : "total",
    totalsAlone: !size,
    typable: size ? /^[\datjqk* +,-]$/i : /^[\d-]$/,
    placeholder: "Row by row, from the top",
    range: (rules) => [range(rules)[0], range(rules)[1] + (amountOf(rules, "knock") ?? 0)],
    read,
    feedback,
    keys,
    extraKeys: knockKeys,
    score: ({ cards, total }, { rules }) => ({ strokes: cards ? score(words(cards), rules) : (total ?? 0) }),
    settle: settleKnock,
    describe: ({ cards, total }) => cards ?? number(total ?? 0),
  };
}

/** @type {NonNullable<Form["settle"]>} Whoever knocked adds the penalty, as soon as someone who played the hole has less. */
function settleKnock(scores, { knock_seat }, rules) {
  const penalty = amountOf(rules, "knock");
  return scores.map((score, seat) => {
    if (!penalty || seat !== knock_seat || !score || score.cannotWin) return score;
    const isBeaten = scores.some((other) => other && !other.cannotWin && other.strokes < score.strokes);
    if (!isBeaten) return score;
    return { strokes: score.strokes + penalty, raised: `knocked without the lowest score, and adds ${penalty}` };
  });
}

/** @type {NonNullable<Form["extraKeys"]>} */
function knockKeys(keypad) {
  const words = { label: "Knocked", name: `${keypad.game.name(keypad.cursor.seat)} knocked`, who: "Who knocked?" };
  return amountOf(keypad.game.view.rules, "knock") ? [factKey(keypad, "knock_seat", words)] : [];
}
