// Choosing the players, their order, and who goes first.

import { el } from "../lib/dom.js";
import { lookalikeKey, nameKey } from "../lib/names.js";
import { key } from "./keys.js";

const SUGGESTIONS = 12;

export function seating(form, roster) {
  let problem = null;
  const isSeated = (name) => form.players.some((other) => nameKey(other) === nameKey(name));

  function add(name) {
    problem = isSeated(name) ? `Two players are called ${name}. Add an initial to tell them apart.` : null;
    if (problem) return false;
    form.players.push(name);
    form.typed = "";
    form.reply = {};
    return true;
  }

  function addTyped() {
    const name = form.typed.trim().replace(/\s+/g, " ");
    return !name || add(name);
  }

  function seat(name, index) {
    const leads = (form.players.includes(form.first) ? form.first : form.players[0]) === name;
    const verb = form.game.lead_verb;
    const moveUp = () => form.players.splice(index - 1, 2, name, form.players[index - 1]);
    const remove = () => {
      form.players.splice(index, 1);
      form.reply = {};
    };
    return el(
      "li",
      {},
      el("span", {}, `${index + 1}. `, el("b", {}, name)),
      key(`${leads ? "✓ " : ""}${verb}`, () => (form.first = name), { kind: "lead", name: `${name} ${verb} first`, "aria-pressed": leads }),
      key("↑", moveUp, { name: `Move ${name} up`, disabled: index === 0 }),
      key("✕", remove, { name: `Remove ${name}` }),
    );
  }

  // The roster stays put above the growing list, so that quick taps land on the names they aim at.
  function view() {
    const matches = roster().filter((name) => lookalikeKey(name).includes(lookalikeKey(form.typed)));
    const toggle = (name) => (isSeated(name) ? (form.players = form.players.filter((other) => nameKey(other) !== nameKey(name))) : add(name));
    return [
      el(
        "div.add",
        {},
        el("input.field", {
          value: form.typed,
          placeholder: roster().length ? "Find or add a player" : "Type a name",
          "aria-label": "Player’s name",
          autocomplete: "off",
          autocapitalize: "words",
          enterkeyhint: "next",
          oninput: ({ target }) => ([form.typed, problem] = [target.value, null]),
          onkeydown: (event) => void (event.key === "Enter" && !event.isComposing && addTyped()),
        }),
        key("Add", ({ target }) => (addTyped(), target.previousSibling.focus())),
      ),
      el("div", { role: "alert" }, problem && el("p.notice.bad", {}, problem)),
      el("div.row", {}, matches.slice(0, SUGGESTIONS).map((name) => key(name, () => toggle(name), { kind: "known", "aria-pressed": isSeated(name) }))),
      el("ol", {}, form.players.map(seat)),
      form.players.length > 1 && el("p.faint", {}, form.game.lead_question),
    ];
  }

  return { view, addTyped };
}
