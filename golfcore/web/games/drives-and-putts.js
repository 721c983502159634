// Drives and Putts on the keypad.

import { listed } from "../lib/wording.js";
import { cardKey, digitKeys, eraseKey, saveKey, sum, words } from "../score/typing.js";

/** @import { Context, Entry, Form, Key, Keypad } from "../score/types.js" */
/** @typedef {{ code: string, value: number, error?: string }} Card */

const VALUES = [0, 1, 2, 3, 4];
const RAISED = "one more than the worst playable hand";
const TOTAL = /^\s*\d+\s*$/;

/**
 * @param {{ names: Record<string, string>, counts: Record<string, number>, minimum: Record<number, string[]> }} deck
 * @returns {Form}
 */
export default function ({ names, counts, minimum }) {
  /** @type {(word: string) => Card} */
  function readCard(word) {
    const [, code, digits] = word.toUpperCase().match(/^([A-Z]+)(-?\d{1,9})?$/) ?? [];
    const value = Number(digits ?? 0);
    let error;
    if (!names[code]) error = `is not a card. Write a code (${Object.keys(names).join(", ")}) and its value, like D1.`;
    else if (!digits && code !== "PS") error = `needs its value from 0 to 4, like ${code}2.`;
    else if (code === "PS" && value !== 0) error = "cannot be right: a practice swing is always 0.";
    else if (!VALUES.includes(value)) error = "cannot be right: shot values run from 0 to 4.";
    return { code, value, error: error && `“${word}” ${error}` };
  }

  /** @type {(text?: string | null) => Card[]} */
  const cardsOf = (text) => words(text ?? "").map(readCard);

  /** @param {Card[]} cards @param {Context} context */
  function assess(cards, { par }) {
    const needed = par ? minimum[par] : [];
    const gaps = needed.filter((code) => !cards.some((card) => card.code === code));
    const wilds = cards.filter((card) => card.code === "WC").length;
    return { needed, shots: sum(cards.map((card) => card.value)), wilds: gaps.slice(0, wilds), missing: gaps.slice(wilds) };
  }

  /** @type {(cards: Card[], others: Entry[]) => string | undefined} */
  function beyondTheDeck(cards, others) {
    const codes = [...others.flatMap((other) => cardsOf(other.cards)), ...cards].map((card) => card.code);
    /** @type {(code: string) => number} */
    const count = (code) => codes.filter((other) => other === code).length;
    const code = codes.find((each) => count(each) > counts[each]);
    return code && `That makes ${count(code)} ${names[code]}s (${code}) on this hole, and the deck holds only ${counts[code]}.`;
  }

  /** @type {Form["read"]} */
  function read({ text }, { par, others }) {
    if (!words(text).length) return { error: "Enter the cards, a total or a pick-up." };
    if (TOTAL.test(text)) {
      const [total, most] = [Number(text), 4 * (par ?? 5) + 1];
      if (total <= most) return { value: { total } };
      return { error: `A total of ${total} is impossible: ${par ? `a par ${par}` : "a hole"} scores 0 to ${most}.` };
    }
    const cards = cardsOf(text);
    const miscounted = cards.length !== par && `A par ${par} is played with ${par} cards, not ${cards.length}.`;
    const error =
      cards.find((card) => card.error)?.error || miscounted || beyondTheDeck(cards, []) || beyondTheDeck(cards, others);
    return error ? { error } : { value: { cards: cards.map((card) => card.code + card.value).join(" ") } };
  }

  /** @type {(value: Entry, context: Context) => number | null} Null for a pick-up. */
  function played({ cards, total }, context) {
    if (!cards) return total ?? null;
    const { missing, shots } = assess(cardsOf(cards), context);
    return missing.length ? null : shots;
  }

  /** @param {Context} context */
  function pickUp(context) {
    const worst = Math.max(-1, ...context.others.map((other) => played(other, context) ?? -1));
    return Math.max((context.par ?? 0) * (context.rules.quadruple_pickup ? 4 : 2), worst + 1);
  }

  /** @type {Form["score"]} */
  function score(value, context) {
    const strokes = played(value, context);
    if (strokes !== null) return { strokes, note: value.cards ? "" : "Unchecked total" };
    const missing = value.cards ? assess(cardsOf(value.cards), context).missing : [];
    const note = missing.length ? `Picked up: no ${missing.map((code) => names[code]).join(" and no ")}` : "Picked up";
    const picked = { strokes: pickUp(context), cannotWin: true, note };
    if (picked.strokes === pickUp({ ...context, others: [] })) return picked;
    return { ...picked, note: `${note} (${RAISED})`, raised: `picks up for ${picked.strokes}, ${RAISED}` };
  }

  /** @type {Form["feedback"]} */
  function feedback({ text }, context) {
    if (!context.par || TOTAL.test(text) || (context.mode === "total" && !text)) return { text: "" };
    const cards = cardsOf(text).filter((card) => !card.error);
    const { needed, shots, wilds, missing } = assess(cards, context);
    const ticks = needed.map((code) => ({
      label: wilds.includes(code) ? `${code} by wild` : code,
      met: !missing.includes(code),
    }));
    const lacks = missing.map((code) => names[code]).join(" and no ");
    let verdict = missing.length ? `No ${lacks}: picks up for ${pickUp(context)}.` : `Playable: ${shots}.`;
    if (cards.length < context.par) verdict = `${cards.length} of ${context.par} cards`;
    if (cards.length > context.par) verdict = `${cards.length} cards is too many.`;
    return { ticks, text: beyondTheDeck(cards, context.others) ?? verdict };
  }

  /** @type {Form["keys"]} */
  function keys(keypad) {
    if (keypad.mode === "total") return digitKeys(keypad);
    /** @type {(code: string, value: number) => Key} */
    const shotKey = (code, value) => ({
      ...cardKey(keypad, code + value),
      name: `${code}${value}, ${names[code]}`,
      caption: value === 0 ? names[code].split(" ")[0] : undefined,
      kind: minimum[4].includes(code) ? "shot.needed" : "shot",
    });
    const codes = Object.keys(names).filter((code) => code !== "PS");
    const rows = VALUES.map((value) => codes.map((code) => shotKey(code, value)));
    return [...rows, [shotKey("PS", 0), eraseKey(keypad), { ...saveKey(keypad), width: 2 }]];
  }

  /** @type {NonNullable<Form["deal"]>} */
  function deal(par) {
    const needs = listed(minimum[par].map((code) => `a ${names[code]} (${code})`));
    const steps = [
      `Shuffle, and deal ${par + 1} cards to each player. The rest are the Future Swings pile.`,
      "Everyone discards one card, face up.",
      "Everyone draws one card from the pile, then discards one. Do this twice.",
      "Deal two more cards each. Everyone discards any two.",
      `Show your ${par} cards. You need ${needs}, and a wild card stands for any one. The lowest total wins.`,
    ];
    return { each: par + 1, steps };
  }

  return {
    firstMode: "cards",
    typable: /^[a-z\d +,]$/i,
    placeholder: "Tap cards, or type",
    read,
    feedback,
    keys,
    score,
    describe: ({ cards, total }) => String(cards ?? total ?? "picked up"),
    deal,
    range: () => [0, 21],
    question: (keypad) => (keypad.context().par ? null : whichPar(keypad)),
    extraKeys: (keypad) => (keypad.context().par ? [pickUpKey(keypad)] : []),
    menuKeys: (keypad) => (keypad.context().par ? [{ label: "Change par", press: () => keypad.ask(whichPar(keypad)) }] : []),
  };
}

/** @type {(keypad: Keypad) => Key} */
const pickUpKey = (keypad) => ({
  label: "Pick up",
  name: "Pick up: the hand misses the minimum",
  pressed: Boolean(keypad.draft.penalty),
  press: () => keypad.commit({ penalty: "picked-up" }),
});

/** @param {Keypad} keypad */
function whichPar(keypad) {
  const keys = [3, 4, 5].map((par) => ({ label: `Par ${par}`, shortcut: String(par), press: () => setPar(keypad, par) }));
  return { text: `What is the par of hole ${keypad.cursor.hole}?`, keys: [keys] };
}

/** @type {(keypad: Keypad, par: number) => void} */
function setPar(keypad, par) {
  const { game, cursor } = keypad;
  const cardsHeld = (/** @type {number} */ seat) => words(game.cell({ seat, hole: cursor.hole }).value?.cards ?? "").length;
  const misfits = game.seatsAt(cursor.hole).filter((seat) => ![0, par].includes(cardsHeld(seat)));
  const names = listed(misfits.map((seat) => game.name(seat)));
  keypad.asking = null;
  if (names) keypad.message = { text: `A par ${par} has ${par} cards. First clear the hand of ${names}.`, bad: true };
  else keypad.note(cursor.hole, { par });
}
