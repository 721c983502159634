// Choosing the players, their order, and who goes first.

import { el } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";
import { button } from "./controls.js";
import { nameField, suggestions, tidyName } from "./name-picker.js";
import { nameFault } from "./setup.js";

/** @import { About } from "./types.js" */

/** @param {import("./start.js").Choices} choices @param {() => import("./types.js").Lobby} club */
export function seating(choices, club) {
  /** @type {string | undefined} */
  let problem;
  let refused = "";
  /** @param {string} name */
  const isSeated = (name) => choices.players.some((other) => nameKey(other) === nameKey(name));
  /** @param {string} name */
  const remove = (name) => (choices.players = choices.players.filter((other) => nameKey(other) !== nameKey(name)));

  /** @param {string} name */
  function add(name) {
    problem = isSeated(name) ? `Two players are called ${name}. Add an initial to tell them apart.` : nameFault(name);
    refused = choices.typed;
    if (problem) return false;
    choices.players.push(name);
    choices.typed = "";
    return true;
  }

  function addTyped() {
    const name = tidyName(choices.typed);
    return !name || add(name);
  }

  /** @param {About} about @param {string} name @param {number} index */
  function seat({ lead_verb }, name, index) {
    const { players, first } = choices;
    const leads = (players.includes(first) ? first : players[0]) === name;
    return el(
      "li",
      {},
      el("span", {}, `${index + 1}. `, el("b", {}, name)),
      button({
        label: `${leads ? "✓ " : ""}${lead_verb}`,
        kind: "lead",
        name: `${name} ${lead_verb} first`,
        pressed: leads,
        press: () => (choices.first = name),
      }),
      button({
        label: "↑",
        name: `Move ${name} up`,
        disabled: index === 0,
        press: () => players.splice(index - 1, 2, name, players[index - 1]),
      }),
      button({ label: "✕", name: `Remove ${name}`, press: () => remove(name) }),
    );
  }

  /** The roster stays put above the growing list, so that quick taps land on the names they aim at. @param {About} about */
  function view(about) {
    /** @param {{ target: HTMLElement }} event */
    function onclick({ target }) {
      addTyped();
      target.parentElement?.querySelector("input")?.focus();
    }
    return [
      el(
        "div.add",
        {},
        nameField(club(), choices, addTyped),
        el("button.button", { type: "button", onclick, "data-repeats": true }, "Add"),
      ),
      el("div", { role: "alert" }, choices.typed === refused && problem && el("p.notice.bad", {}, problem)),
      suggestions(club().roster, choices.typed, isSeated, (name) => (isSeated(name) ? remove(name) : add(name))),
      el(
        "ol",
        {},
        choices.players.map((name, index) => seat(about, name, index)),
      ),
      choices.players.length > 1 && el("p.faint", {}, about.lead_question),
    ];
  }

  return { view, addTyped };
}
