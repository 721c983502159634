// Drives and Putts on the keypad.

import { digitKeys, eraseKey, saveKey, sum, withWord, words } from "../score/typing.js";

/** @import { Context, Entry, Form, Key, Keypad } from "../score/types.js" */
/** @typedef {{ code: string, value: number, error?: string }} Card */

const VALUES = [0, 1, 2, 3, 4];
const RAISED = "one more than the worst playable hand";
const TOTAL = /^\s*\d+\s*$/;
// A code that is still waiting for its value.
const OPEN_CODE = /(^|[\s,+])(?!PS$)[A-Z]+$/i;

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
    if (TOTAL.test(text)) return { text: "A total is kept as unchecked." };
    if (!context.par || (context.mode === "total" && !text)) return { text: "" };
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
    const open = keypad.draft.text.match(OPEN_CODE)?.[0].trim();
    const codes = Object.entries(names).map(([code, name]) => ({
      label: code,
      caption: name.replace(/ (shot|card|stroke|swing)$/, ""),
      name: `${code}, ${name}`,
      pressed: open === code,
      repeats: true,
      // A second code before any value is a change of mind, and replaces the first.
      press: () => keypad.type((text) => withWord(text.replace(OPEN_CODE, ""), code === "PS" ? "PS0" : code)),
    }));
    const values = VALUES.map((value) => ({
      label: value,
      name: `Value ${value}`,
      repeats: true,
      press() {
        if (OPEN_CODE.test(keypad.draft.text)) keypad.type((text) => text + value);
        else keypad.message = { text: "Tap the kind of card first, then its value.", bad: true };
      },
    }));
    return [codes.slice(0, 4), codes.slice(4), values, [eraseKey(keypad), { ...saveKey(keypad), width: 1.5 }]];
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
    brief: ({ par }) => [
      par ? `Deal ${par + 1} each, play ${par}. Needs ${minimum[par].join(", ")}.` : "Set the par before the shuffle.",
      "Discard 1 › twice: draw 1, discard 1 › take 2, discard 2 › show",
    ],
    question(keypad) {
      if (keypad.context().par && !keypad.asking) return null;
      const keys = Object.keys(minimum).map((par) => ({
        label: `Par ${par}`,
        shortcut: par,
        press: () => setPar(keypad, Number(par)),
      }));
      return { text: `What is the par of hole ${keypad.cursor.hole}?`, keys: [keys] };
    },
    extraKeys: (keypad) => (keypad.context().par ? extraKeys(keypad) : []),
  };
}

/** @type {(keypad: Keypad) => Key[]} */
const extraKeys = (keypad) => [
  {
    label: "Pick up",
    name: "Pick up: the hand misses the minimum",
    press: () => keypad.commit({ penalty: "picked-up" }),
  },
  { label: "Change par", pressed: Boolean(keypad.asking), press: () => keypad.ask(keypad.asking ? null : "par") },
];

/** @type {(keypad: Keypad, par: number) => void} */
function setPar(keypad, par) {
  const { game, cursor } = keypad;
  const misfits = game
    .seatsAt(cursor.hole)
    .filter((seat) => ![0, par].includes(words(game.cell({ seat, hole: cursor.hole }).value?.cards ?? "").length));
  const names = misfits.map((seat) => game.name(seat)).join(", ");
  keypad.ask(null);
  keypad.message = names ? { text: `A par ${par} has ${par} cards. First clear the hand of ${names}.`, bad: true } : null;
  if (!names) game.setFacts(cursor.hole, { par });
}
