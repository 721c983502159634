// The scorekeeper's buttons and fields.

import { el } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/** @param {import("./types.js").Key} key @param {Record<string, unknown>} [more] Attributes. */
export function button({ label, press, name, caption, kind = "plain", pressed, disabled, repeats, width }, more = {}) {
  const style = width ? `flex-grow: ${width}` : null;
  const state = { "aria-label": name, "aria-pressed": pressed, "data-repeats": repeats, disabled };
  const content = [label, caption && el("small", {}, caption)];
  return el(`button.button.key.${kind}`, { type: "button", onclick: press, style, ...state, ...more }, content);
}

/** @param {Child} label @param {() => unknown} press */
export const key = (label, press, kind = "plain") => button({ label, press, kind });

/** One of several keys that each give `values[name]` a value. @type {(values: any, name: string, value: unknown, label: string) => HTMLElement} */
export const choiceKey = (values, name, value, label) =>
  button({ label, pressed: values[name] === value, press: () => (values[name] = value) });

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => el("div.row", {}, children);

/** @type {(...children: Child[]) => HTMLElement} */
export const stack = (...children) => el("div.stack", {}, children);

/** @type {(summary: string, ...children: Child[]) => HTMLElement} */
export const folded = (summary, ...children) => el("details", {}, el("summary", {}, summary), children);

/** One line, whose first part takes the spare room. @type {(...children: Child[]) => HTMLElement} */
export const split = (...children) => el("div.split", {}, children);

/** @type {(label: string, ...children: Child[]) => HTMLElement} */
export const group = (label, ...children) =>
  el("div.stack", { role: "group", "aria-label": label }, el("b", {}, label), children);

/** It is there even when empty, so that a screen reader speaks what arrives. @type {(text: Child) => HTMLElement} */
export const faultNotice = (text) => el("div", { role: "alert" }, text ? el("p.notice.bad", {}, text) : null);

/** A text box that edits `values[name]`. @template {string} Name @param {Record<Name, string>} values @param {Name} name */
export function input(values, name, attributes = {}) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (values[name] = target.value);
  return el("input.field", { value: values[name], oninput, ...attributes });
}

/** @type {<Name extends string>(values: Record<Name, string>, label: Child, name: Name, attributes?: object) => HTMLElement} */
export const field = (values, label, name, attributes) => el("label.stack", {}, label, input(values, name, attributes));

/** @template Value @param {string} name What is spoken. @param {Value[]} values @param {Value} chosen @param {(value: Value) => unknown} choose @param {(value: Value) => string} words */
export function dropDown(name, values, chosen, choose, words = String) {
  const oninput = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(values[target.selectedIndex]);
  const options = values.map((value) => el("option", { value: String(value), selected: value === chosen }, words(value)));
  return el("select.field", { oninput, "aria-label": name }, options);
}

/** @type {typeof dropDown} With its name above it. */
export const select = (name, ...choices) => el("label.stack", {}, name, dropDown(name, ...choices));

/** Switches `values[name]` on and off. @param {Record<string, unknown>} values @param {string} name @param {string} text */
export function tickBox(values, name, text) {
  const on = Boolean(values[name]);
  const label = [el("span", { "aria-hidden": true }, on ? "☑ " : "☐ "), text];
  return button({ label, kind: "resume", press: () => (values[name] = !on) }, { role: "checkbox", "aria-checked": on });
}

/** When a game was played. @param {{ day: string, at: string }} values @param {string} zone */
export function dayFields(values, zone) {
  const day = field(values, "Played on", "day", { type: "date" });
  return el("div.pair", {}, day, field(values, `At, if known (${zone})`, "at", { type: "time" }));
}

/** Each control changes the state; its event then bubbles here. @param {HTMLElement} root @param {() => void} draw */
export function redrawAfterControls(root, draw) {
  root.addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && draw());
  root.addEventListener("input", draw);
  root.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && draw());
}
