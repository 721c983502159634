// Finding a player on the roster, or typing a new one.

import { el } from "../lib/dom.js";
import { lookalikeKey, nameKey } from "../lib/names.js";
import { button, key } from "./controls.js";

/** @import { Lobby } from "./types.js" */

const SUGGESTIONS = 12;

/** @type {(typed: string) => string} */
export const tidyName = (typed) => typed.normalize("NFC").trim().replace(/\s+/g, " ");

/** @param {Lobby} lobby @param {{ typed: string }} form @param {() => unknown} onEnter */
export const nameField = ({ roster }, form, onEnter) =>
  el("input.field", {
    value: form.typed,
    placeholder: roster.length ? "Find or add a player" : "Type a name",
    "aria-label": "Player’s name",
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "next",
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => (form.typed = target.value),
    onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) => void (key === "Enter" && !isComposing && onEnter()),
  });

/** A button for each name that matches what is typed. @param {Lobby["roster"]} roster @param {string} typed @param {(name: string) => boolean} isChosen @param {(name: string) => unknown} choose */
export function suggestions(roster, typed, isChosen, choose) {
  const names = roster.filter((player) => !player.hidden && !player.merged_into).map((player) => player.name);
  const matches = names.filter((name) => lookalikeKey(name).includes(lookalikeKey(typed))).slice(0, SUGGESTIONS);
  const buttons = matches.map((name) =>
    button({ label: name, kind: "chip", pressed: isChosen(name), press: () => choose(name) }),
  );
  return el("div.row", {}, buttons);
}

/** Asks whether a new name means somebody on the roster. @param {string} typed @param {string} known @param {(name: string) => unknown} answer */
export function sameOrNew(typed, known, answer) {
  const mayDiffer = nameKey(typed) !== nameKey(known);
  const question = `${known} is already on the roster, and you typed ${typed}.`;
  const answers = [key(`Use ${known}`, () => answer(known)), mayDiffer && key(`${typed} is someone else`, () => answer(typed))];
  return el(
    "div.notice",
    {},
    el("p", {}, question, !mayDiffer && " For someone else, add an initial."),
    el("div.row", {}, answers),
  );
}
