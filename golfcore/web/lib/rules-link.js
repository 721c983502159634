// The way from a card table or the keypad to its game's section of the Rules page.

import { el } from "./dom.js";

/** With the host's `follow`, it goes there without loading the app again. @param {string} title @param {(href: string) => void} [follow] */
export function rulesLink(title, follow, target = "_self") {
  const href = `rules?${new URLSearchParams({ game: title })}#${title.replaceAll(" ", "-")}`;
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (!follow || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(href);
  }
  return el("a.button", { href, onclick, target }, "Rules");
}
