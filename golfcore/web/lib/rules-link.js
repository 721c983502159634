// Links from a card table or the keypad, such as to its game's section of the Rules page.

import { el } from "./dom.js";

/** A link's attributes. With the host's `follow`, it does not load the app again. @param {string} href @param {(href: string) => void} [follow] */
export function linkTo(href, follow) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (!follow || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(href);
  }
  return { href, onclick };
}

/** @param {string} title @param {(href: string) => void} [follow] */
export function rulesLink(title, follow, target = "_self") {
  const href = `rules?${new URLSearchParams({ game: title })}#${title.replaceAll(" ", "-")}`;
  return el("a.button", { ...linkTo(href, follow), target }, "Rules");
}
