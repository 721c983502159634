// What both games' tables are built from.

import { el } from "../lib/dom.js";

export function button({ label, primary, lit, disabled, run }) {
  // Never truly disabled, which would drop the keyboard's focus.
  const classes = `${primary ? ".primary" : ""}${lit ? ".lit" : ""}`;
  return el(`button.button${classes}`, { onclick: disabled ? null : run, "aria-disabled": Boolean(disabled) }, label);
}

/** The other seats' numbers, clockwise from the one at the bottom of the screen. */
export function rivalsOf(frame) {
  return frame.seats.slice(1).map((_, step) => (frame.bottom + 1 + step) % frame.seats.length);
}

/** One player's place: a name plate, then their cards. */
export function place(seat, kind, ...cards) {
  const result = "score" in seat && el(`b.result${seat.won ? ".won" : ""}`, {}, seat.won && "★ ", seat.score);
  return el(
    `div.stack.place.${kind}${seat.due ? ".due" : ""}${result ? ".shown" : ""}`,
    { role: "group", "aria-label": seat.name },
    el(
      "div.plate",
      {},
      el("b.name", {}, seat.due && el("span", { "aria-hidden": true }, "▸ "), seat.name),
      el("span.total", {}, [seat.total !== null && `Total ${seat.total}`, seat.dealer && "Dealer"].filter(Boolean).join(" · ")),
    ),
    cards,
    el("div.status", {}, result, seat.fore && el("b.fore", {}, "FORE"), el("span", {}, seat.status)),
  );
}

/** A card with its name beneath. */
export function labelled(card, label) {
  return el("div.labelled", {}, card, el("span", { "aria-hidden": true }, label));
}
