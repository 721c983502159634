// Finding a name on a long roster, or typing a new one.

import { el } from "../lib/dom.js";
import { lookalikeKey } from "../lib/names.js";
import { button } from "../score/controls.js";
import { playerCalled } from "../score/setup.js";

/** @import { EventLink, EventView, MyEventLink } from "./types.js" */

/** Who is here, with the taps that are still on their way. A name is someone new. @param {EventLink | MyEventLink} link */
export function present(link) {
  /** @type {Set<number | string>} */
  const here = new Set(link.view.present);
  for (const action of link.pending) if (action.type === "check-in") here[action.present ? "add" : "delete"](action.player);
  return here;
}

/** The names keep their order and their size, so that quick taps land where they aim. @param {string} label @param {number} most */
export function namePicker(label, most) {
  let typed = "";
  /** @param {EventView["roster"]} roster @param {(who: number | string) => boolean} isChosen @param {(who: number | string) => void} choose */
  return (roster, isChosen, choose) => {
    const name = typed.normalize("NFC").trim().replace(/\s+/g, " ");
    const known = playerCalled({ roster }, name);
    // A hidden player is found by typing, and a merged name finds the player who was kept.
    const offered = roster.filter(({ id, hidden, merged_into }) => !merged_into && (!hidden || name || isChosen(id)));
    const matches = offered.filter((player) => player === known || lookalikeKey(player.name).includes(lookalikeKey(name)));
    /** @param {number | string} who */
    function pick(who) {
      typed = "";
      choose(who);
    }
    const field = el("input.field", {
      value: typed,
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
      autocapitalize: "words",
      maxlength: 60,
      oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => (typed = target.value),
      onkeydown(/** @type {KeyboardEvent} */ { key, isComposing }) {
        // Enter takes a name that is certain, and never checks anyone out.
        const who = known?.id ?? (matches.length ? null : name);
        if (key === "Enter" && !isComposing && who && !isChosen(who)) pick(who);
      },
    });
    const chips = matches
      .slice(0, most)
      .map(({ id, name }) => button({ label: name, kind: "chip", pressed: isChosen(id), press: () => pick(id) }));
    const add = name && !known && button({ label: `Add ${name} as a new player`, kind: "chip.new", press: () => pick(name) });
    const more = matches.length > most && el("span.faint", {}, `and ${matches.length - most} more`);
    return el("div.picker", {}, field, el("div.row.names", {}, chips, add || null, more));
  };
}

/** @param {import("../lib/link.js").Link<any, any>} link */
export const refusals = (link) =>
  el(
    "div",
    { role: "alert" },
    link.rejected
      .slice(-1)
      .map((action) =>
        el(
          "div.notice.bad.row",
          {},
          action.outcome?.message,
          button({ label: "OK", press: () => link.rejected.map((each) => link.dismiss(each)) }),
        ),
      ),
  );
