// The scorekeeper's buttons and fields.

import { el } from "../lib/dom.js";

/** @param {import("./types.js").Key} key @param {Record<string, unknown>} [more] Attributes. */
export function button({ label, press, name, caption, kind = "plain", pressed, disabled, repeats, width }, more = {}) {
  const attributes = {
    type: "button",
    onclick: press,
    "aria-label": name,
    "aria-pressed": pressed,
    "data-repeats": repeats,
    disabled,
  };
  const style = width ? `flex-grow: ${width}` : null;
  return el(`button.button.key.${kind}`, { ...attributes, style, ...more }, label, caption && el("small", {}, caption));
}

/** @param {string} label @param {() => unknown} press */
export const key = (label, press, kind = "plain") => button({ label, press, kind });

/** A text field that edits `values[name]`. @template {string} Name @param {Record<Name, string>} values @param {import("../lib/dom.js").Child} label @param {Name} name */
export function field(values, label, name, attributes = {}) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (values[name] = target.value);
  return el("label", {}, label, el("input.field", { value: values[name], oninput, ...attributes }));
}

/** @template Value @param {string} label @param {Value[]} values @param {Value} chosen @param {(value: Value) => unknown} choose @param {(value: Value) => string} words */
export function select(label, values, chosen, choose, words = String) {
  const oninput = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(values[target.selectedIndex]);
  const options = values.map((value, at) => el("option", { value: at, selected: value === chosen }, words(value)));
  return el("label", {}, label, el("select.field", { oninput, "aria-label": label }, options));
}

/** Switches `values[name]` on and off. @param {Record<string, unknown>} values @param {string} name @param {string} label */
export function tickBox(values, name, label) {
  const on = Boolean(values[name]);
  const box = el("span", { "aria-hidden": true }, on ? "☑ " : "☐ ");
  return button(
    { label: [box, label], kind: "rule", press: () => (values[name] = !on) },
    { role: "checkbox", "aria-checked": on },
  );
}

/** In a tab of its own, so that a lost connection cannot take the game's page away. @param {{ title: string }} game */
export const rulesInNewTab = ({ title }) =>
  el(
    "a.rules-link",
    { href: `rules?${new URLSearchParams({ game: title })}#${title.replaceAll(" ", "-")}`, target: "_blank" },
    "Rules",
  );

/** Each control changes the state; its event then bubbles here. @param {HTMLElement} root @param {() => void} draw */
export function redrawAfterControls(root, draw) {
  root.addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && draw());
  root.addEventListener("input", draw);
  root.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && draw());
}
