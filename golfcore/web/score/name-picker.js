// Finding a player on the roster, or typing a new one.

import { el } from "../lib/dom.js";
import { lookalikeKey, sameName, tidyName } from "../lib/names.js";
import { button, input, key, row } from "./controls.js";

/** @import { Lobby } from "./types.js" */

const SUGGESTIONS = 12;

/** The names in a list such as "Ann Lee, Bill Roe and Cy". Quotes keep a comma in a name. @param {string} typed */
export function splitNames(typed) {
  const parts = typed.replace(/<[^<>@]*@[^<>]*>/g, "").match(/\s*"[^"]*"|[^,;\t]+/g) ?? [];
  const names = parts.map(tidyName).filter(Boolean);
  const last = names.length > 1 ? (names.pop() ?? "").split(/(?:^| )and (.*)/) : [];
  return [...names, ...last].filter(Boolean).map((name) => name.replace(/^(?:\d+[.)]|[-*•]) /, "").replace(/^"(.*)"$/, "$1"));
}

/** A box of one line would join the lines of a pasted list with spaces. @param {ClipboardEvent} event */
function onpaste(event) {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (!/[\r\n]/.test(text)) return;
  event.preventDefault();
  document.execCommand("insertText", false, text.replace(/[\r\n]+/g, ", "));
}

/** @param {Pick<Lobby, "roster">} lobby @param {{ typed: string }} form @param {() => unknown} onEnter */
export const nameField = ({ roster }, form, onEnter, attributes = {}) =>
  input(form, "typed", {
    placeholder: roster.length ? "Find or add a player" : "Type a name",
    "aria-label": "Player’s name",
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "next",
    onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) => void (key === "Enter" && !isComposing && onEnter()),
    onpaste,
    ...attributes,
  });

/** A button for each name that matches what is typed. @param {Lobby["roster"]} roster @param {string} typed @param {(name: string) => boolean} isChosen @param {(name: string) => unknown} choose */
export function suggestions(roster, typed, isChosen, choose) {
  const names = roster.filter((player) => !player.hidden && !player.merged_into).map((player) => player.name);
  const matches = names.filter((name) => lookalikeKey(name).includes(lookalikeKey(typed))).slice(0, SUGGESTIONS);
  return row(matches.map((name) => button({ label: name, kind: "chip", pressed: isChosen(name), press: () => choose(name) })));
}

/** Asks whether a new name means somebody on the roster. @param {string} typed @param {string} known @param {(name: string) => unknown} answer */
export function sameOrNew(typed, known, answer) {
  const mayDiffer = !sameName(typed, known);
  const question = `${known} is already on the roster, and you typed ${typed}.`;
  const answers = [key(`Use ${known}`, () => answer(known)), mayDiffer && key(`${typed} is someone else`, () => answer(typed))];
  return el("div.notice.stack", {}, el("p", {}, question, !mayDiffer && " For someone else, add an initial."), row(answers));
}
