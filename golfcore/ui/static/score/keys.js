// A button of the scoring pages.

import { el } from "../lib/dom.js";

export function key(label, onclick, { kind = "plain", name, ...attributes } = {}) {
  return el(`button.button.key.${kind}`, { type: "button", onclick, "aria-label": name, ...attributes }, label);
}
