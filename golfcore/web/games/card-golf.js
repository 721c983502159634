// Six-card Golf on the keypad.

import { number } from "../lib/wording.js";
import { digitKeys, eraseKey, saveKey, sum, withWord, words } from "../score/typing.js";

/** @import { Form, Key, Keypad } from "../score/types.js" */

const JOKER = "*";
const COLUMNS = [0, 1, 2];
/** @type {Record<string, string>} */
const NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King", [JOKER]: "Joker" };

/** @type {(word: string) => string} */
const rankOf = (word) => word.toUpperCase().replace(/^T$/, "10");
/** @type {(ranks: string[], place: number) => boolean} */
const isPaired = (ranks, place) => place < ranks.length && ranks[place] === ranks[(place + 3) % 6];

/** @param {{ values: [string, number][] }} deck @returns {Form} */
export default function (deck) {
  const values = new Map(deck.values);

  /** @type {(ranks: string[]) => number} */
  const score = (ranks) => sum(ranks.map((rank, place) => (isPaired(ranks, place) ? 0 : (values.get(rank) ?? 0))));

  /** @type {(text: string, mode?: string) => number | null} Among cards, a lone 5 is a hand just begun. */
  function totalIn(text, mode) {
    const typed = text.trim().replace("−", "-");
    return /^-?\d+$/.test(typed) && (mode === "total" || !values.has(typed)) ? Number(typed) + 0 : null;
  }

  /** @type {Form["read"]} */
  function read({ text }, { mode, rules }) {
    if (/^[\s,+−-]*$/.test(text)) return { error: "Enter six cards or a total." };
    const [total, least] = [totalIn(text, mode), rules.jokers ? -12 : -6];
    if (total !== null) {
      if (least <= total && total <= 60) return { value: { total } };
      return { error: `A total of ${number(total)} is impossible: six cards make ${number(least)} to 60.` };
    }
    const ranks = words(text).map(rankOf);
    const wrong = words(text).find((word) => !values.has(rankOf(word)));
    if (wrong) return { error: `There is no card “${wrong}”: write A, 2 to 10, J, Q or K, with spaces between.` };
    if (ranks.length === 1 && /\d/.test(text))
      return { error: `That is one card of six. For a score of ${ranks[0]}, choose Total.` };
    if (ranks.length !== 6) return { error: `A hand has 6 cards, not ${ranks.length}.` };
    if (ranks.includes(JOKER) && !rules.jokers)
      return { error: "This game is played without Jokers: they need the house rule “jokers”." };
    return { value: { cards: ranks.join(" ") } };
  }

  /** @type {Form["feedback"]} */
  function feedback({ text }, { mode }) {
    const typed = words(text).map(rankOf);
    const ranks = totalIn(text, mode) === null && typed.every((rank) => values.has(rank)) ? typed.slice(0, 6) : [];
    /** @param {number} place */
    const slot = (place) => ({
      label: ranks[place]?.replace(JOKER, "★") ?? "",
      next: place === ranks.length,
      cancelled: isPaired(ranks, place),
    });
    const hand = mode === "cards" ? [0, 3].map((first) => COLUMNS.map((column) => slot(first + column))) : undefined;
    if (!ranks.length) return { hand, text: "" };
    return { hand, text: ranks.length < 6 ? `${ranks.length} of 6 cards.` : `Scores ${number(score(ranks))}.` };
  }

  /** @type {(keypad: Keypad, rank: string) => Key} */
  const rankKey = (keypad, rank) => ({
    label: rank.replace(JOKER, "★"),
    name: NAMES[rank] ?? `Card ${rank}`,
    repeats: true,
    press() {
      const { text, untouched } = keypad.draft;
      if (untouched || words(text).length < 6) keypad.type((typed) => withWord(typed, rank));
      else keypad.message = { text: "All six cards are in. Save, or erase one.", bad: true };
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
    const ranks = [...values.keys()]
      .filter((rank) => rank !== JOKER || keypad.context().rules.jokers)
      .map((rank) => rankKey(keypad, rank));
    return [ranks.slice(0, 5), ranks.slice(5, 10), ranks.slice(10), [eraseKey(keypad), { ...saveKey(keypad), width: 1.5 }]];
  }

  return {
    firstMode: "cards",
    typable: /^[\datjqk* +,-]$/i,
    placeholder: "Top row, then bottom",
    read,
    feedback,
    keys,
    score: ({ cards, total }) => ({ strokes: cards ? score(words(cards)) : (total ?? 0) }),
    describe: ({ cards, total }) => cards ?? number(total ?? 0),
  };
}
