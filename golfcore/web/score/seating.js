// Choosing the players, their order, and who goes first.

import { el } from "../lib/dom.js";
import { sameName, tidyName } from "../lib/names.js";
import { button, faultNotice, split } from "./controls.js";
import { nameField, splitNames, suggestions } from "./name-picker.js";
import { calledTwice, nameFault, playerCalled } from "./setup.js";

/** @import { About } from "./types.js" */

/** @param {import("./start.js").Choices} choices @param {() => import("./types.js").Lobby} club */
export function seating(choices, club) {
  /** @type {string | undefined} */
  let problem;
  let refused = "";
  /** @param {string} name */
  const isSeated = (name) => choices.players.some((other) => sameName(other, name));
  /** @param {string} name */
  const remove = (name) => (choices.players = choices.players.filter((other) => !sameName(other, name)));

  /** All of them, or none. @param {string[]} names */
  function add(names) {
    const twice = names.find((name, at) => isSeated(name) || names.slice(0, at).some((other) => sameName(other, name)));
    problem = twice ? calledTwice(twice) : names.map((name) => nameFault(name)).find(Boolean);
    refused = choices.typed;
    if (problem) return false;
    choices.players.push(...names);
    choices.typed = "";
    return true;
  }

  const addTyped = () => add(playerCalled(club(), choices.typed) ? [tidyName(choices.typed)] : splitNames(choices.typed));

  /** @param {About} about @param {string} name @param {number} index */
  function seat({ lead_verb }, name, index) {
    const { players, first } = choices;
    const pressed = (players.includes(first) ? first : players[0]) === name;
    const label = `${pressed ? "✓ " : ""}${lead_verb}`;
    const moveUp = () => players.splice(index - 1, 2, name, players[index - 1]);
    const keys = [
      button({ label, kind: "lead", name: `${name} ${lead_verb} first`, pressed, press: () => (choices.first = name) }),
      button({ label: "↑", name: `Move ${name} up`, disabled: index === 0, press: moveUp }),
      button({ label: "✕", name: `Remove ${name}`, press: () => remove(name) }),
    ];
    return el("li.split", {}, el("span", {}, `${index + 1}. `, el("b", {}, name)), keys);
  }

  /** The roster stays put above the growing list, so that quick taps land on the names they aim at. @param {About} about */
  function view(about) {
    /** @param {{ target: HTMLElement }} event */
    function onclick({ target }) {
      addTyped();
      target.parentElement?.querySelector("input")?.focus();
    }
    const addKey = el("button.button", { type: "button", onclick, "data-repeats": true }, "Add");
    const seats = choices.players.map((name, index) => seat(about, name, index));
    return [
      split(nameField(club(), choices, addTyped), addKey),
      faultNotice(choices.typed === refused && problem),
      suggestions(club().roster, choices.typed, isSeated, (name) => (isSeated(name) ? remove(name) : add([name]))),
      el("ol.box.stack", {}, seats),
      seats.length > 1 && el("p.faint", {}, about.lead_question),
    ];
  }

  return { view, addTyped };
}
