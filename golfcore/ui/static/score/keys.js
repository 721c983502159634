// The keys that both games' keypads are made of.

import { el } from "../lib/dom.js";

export const words = (text) => text.split(/[\s,+]+/).filter(Boolean);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function key(label, onclick, { kind = "plain", name, ...attributes } = {}) {
  return el(`button.button.key.${kind}`, { type: "button", onclick, "aria-label": name, ...attributes }, label);
}

export const eraseKey = (entry) => key("⌫", () => entry.erase(entry.mode === "cards"), { name: "Erase", kind: "erase" });
export const saveKey = (entry) => key("Save", () => entry.save(), { kind: "primary.save" });

export function digitKeys(entry) {
  const digit = (number) => key(number, () => entry.type((text) => text + number));
  return el("div.keys", {}, [1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit), eraseKey(entry), digit(0), saveKey(entry));
}

/** Add a card's text to what is typed, with a space between cards. */
export const addWord = (word) => (text) => `${text.trimEnd()} ${word}`.trimStart();
