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

/** In a tab of its own, so that a lost connection cannot take the game's page away. @param {{ title: string }} game */
export const rulesInNewTab = ({ title }) =>
  el("a.rules-link", { href: `/rules?${new URLSearchParams({ game: title })}`, target: "_blank" }, "Rules");

/** Each control changes the state; its event then bubbles here. @param {HTMLElement} root @param {() => void} draw */
export function redrawAfterControls(root, draw) {
  root.addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && draw());
  root.addEventListener("input", draw);
  root.addEventListener("keydown", ({ key }) => key === "Enter" && draw());
}
