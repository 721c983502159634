// Finding a name on a long roster, or typing a new one.

import { el } from "../lib/dom.js";
import { lookalikeKey, tidyName } from "../lib/names.js";
import { button, key, stack } from "../score/controls.js";
import { nameField } from "../score/name-picker.js";
import { playerCalled } from "../score/setup.js";

/** @import { EventLink, EventView, MyEventLink } from "./types.js" */

/** Who is here, with the taps that are still on their way. A name is someone new. @param {EventLink | MyEventLink} link */
export function present(link) {
  /** @type {Set<number | string>} */
  const here = new Set(link.view.present);
  for (const action of link.pending) if (action.type === "check-in") here[action.present ? "add" : "delete"](action.player);
  return here;
}

/** The names keep their order and their size, so that quick taps land where they aim. @param {string} label @param {number} most @param {number} [maxlength] */
export function namePicker(label, most, maxlength) {
  const attributes = { placeholder: label, "aria-label": label, maxlength };
  const form = { typed: "" };
  /** @param {EventView["roster"]} roster @param {(who: number | string) => boolean} isChosen @param {(who: number | string) => void} choose */
  return (roster, isChosen, choose) => {
    const name = tidyName(form.typed);
    const known = playerCalled({ roster }, name);
    // A hidden player is found by typing, and a merged name finds the player who was kept.
    const offered = roster.filter(({ id, hidden, merged_into }) => !merged_into && (!hidden || name || isChosen(id)));
    const matches = offered.filter((player) => player === known || lookalikeKey(player.name).includes(lookalikeKey(name)));
    /** @param {number | string} who */
    function pick(who) {
      form.typed = "";
      choose(who);
    }
    // Enter takes a name that is certain, and never checks anyone out.
    const certain = known?.id ?? (matches.length ? null : name);
    const field = nameField({ roster }, form, () => certain && !isChosen(certain) && pick(certain), attributes);
    const shown = matches.slice(0, most);
    const chips = shown.map(({ id, name }) =>
      button({ label: name, kind: "chip", pressed: isChosen(id), press: () => pick(id) }),
    );
    const add = name !== "" && !known && key(`Add ${name} as a new player`, () => pick(name), "chip.new");
    const more = matches.length > most && el("span.faint", {}, `and ${matches.length - most} more`);
    return stack(field, el("div.row.names", {}, chips, add, more));
  };
}

/** @param {import("../lib/link.js").Link<any, any>} link */
export function refusals(link) {
  const message = link.rejected.at(-1)?.outcome?.message;
  const ok = key("OK", () => link.dismiss(...link.rejected));
  return el("div", { role: "alert" }, message && el("div.notice.bad.split", {}, el("p", {}, message), ok));
}
