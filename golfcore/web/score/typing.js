// What the games' scripts share: reading typed text, and the keys that type it.

/** @import { Key, Keypad } from "./types.js" */

/** @type {(text: string) => string[]} */
export const words = (text) => text.split(/[\s,+]+/).filter(Boolean);

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(text: string) => number} NaN for anything else. */
export const wholeNumber = (text) => (/^\s*[-−–+]?\d{1,9}\s*$/.test(text) ? Number(text.replace(/[−–]/, "-")) : Number.NaN);

/** @type {(value: any, least: number, most: number) => boolean} */
export const isWhole = (value, least, most) => Number.isInteger(value) && least <= value && value <= most;

/** Types a card, with a space before it. @type {(keypad: Keypad, card: string | number) => Key} */
export function cardKey(keypad, card) {
  const press = () => keypad.type((text) => `${text.trimEnd()} ${card}`.trimStart());
  return { label: card, name: `Card ${card}`, repeats: true, press };
}

/** @type {(keypad: Keypad) => Key} */
export function eraseKey(keypad) {
  return { label: "⌫", name: "Erase", kind: "erase", repeats: true, press: () => keypad.erase(keypad.mode === "cards") };
}

/** @type {(keypad: Keypad) => Key} */
export const saveKey = (keypad) => ({ label: "Save", kind: "primary.save", press: () => keypad.save() });

/** @type {(keypad: Keypad, keyFor: (number: number) => Key, last: number) => Key[][]} As on a telephone. */
export const numberKeys = (keypad, keyFor, last) => [
  ...[1, 4, 7].map((first) => [first, first + 1, first + 2].map(keyFor)),
  [eraseKey(keypad), keyFor(last), saveKey(keypad)],
];

/** @type {(keypad: Keypad) => Key[][]} */
export const digitKeys = (keypad) =>
  numberKeys(keypad, (digit) => ({ label: digit, repeats: true, press: () => keypad.type((text) => text + digit) }), 0);

/** Notes a fact for the player at the cursor. @param {Keypad} keypad @param {string} fact @param {{ label: string, name: string, who: string }} words @returns {Key} */
export function factKey(keypad, fact, { label, name, who }) {
  const { game, cursor, justCompleted: last } = keypad;
  const pressed = game.facts(cursor.hole)[fact] === cursor.seat;
  /** @type {(hole: number, seat: number) => Key} */
  const choice = (hole, seat) => ({
    label: game.name(seat),
    caption: `${game.about.word} ${hole}`,
    name: `${game.name(seat)}, in ${game.about.word} ${hole}`,
    press: () => keypad.note(hole, { [fact]: seat }),
  });
  function press() {
    if (!last) return keypad.note(cursor.hole, { [fact]: pressed ? null : cursor.seat });
    // Just after a hole's last Save, it may be meant for either hole.
    const choices = [...game.seatsAt(last).map((seat) => choice(last, seat)), choice(cursor.hole, cursor.seat)];
    keypad.ask({ text: who, keys: choices.flatMap((_, at) => (at % 3 ? [] : [choices.slice(at, at + 3)])) });
  }
  return { label, name, pressed, press };
}
