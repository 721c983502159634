// Making up a game, or changing one, on the start form.

import { JOKER, NAMES, RANKS } from "../games/card-golf.js";
import { el } from "../lib/dom.js";
import { lookalikeKey, tidyName } from "../lib/names.js";
import { faultNotice, field, group, key, row, select, tickBox } from "./controls.js";
import { nameFault } from "./setup.js";
import { isWhole, wholeNumber } from "./typing.js";

/** @import { About, Definition, Lobby, Page } from "./types.js" */
/** @import { Choices } from "./start.js" */

const MOST_CARDS = 12;

/** @type {(definition: Definition) => string | undefined} As Python's `read_definition` says it. */
export function definitionFault({ rows = 0, columns = 0, values, cancels, missed }) {
  if (values) {
    if (![rows, columns].every((count) => isWhole(count, 1, MOST_CARDS)))
      return `Rows and columns are whole numbers from 1 to ${MOST_CARDS}.`;
    if (!isWhole(rows * columns, 2, MOST_CARDS))
      return `A hand has 2 to ${MOST_CARDS} cards, and ${rows} × ${columns} makes ${rows * columns}.`;
    if (cancels && rows === 1) return "With one row every card would cancel itself. Add a row, or let no column cancel.";
    const wrong = RANKS.find((rank) => (rank !== JOKER || rank in values) && !isWhole(values[rank], -99, 99));
    if (wrong) return `The ${wrong.replace(JOKER, "Joker")} needs a value: a whole number from −99 to 99.`;
  }
  if (!isWhole(missed, -99, 999)) return "A missed hole scores a whole number from −99 to 999.";
}

/** @typedef {ReturnType<typeof copyOf> & { name: string, changing: boolean, tried: boolean }} Draft */

/** Its numbers become text as they are typed. @type {(about: About) => Record<keyof Definition, any> & { from: string }} `from` is empty for a game with no grid. */
const copyOf = ({ kind, keypad }) => ({ ...keypad, from: keypad.rows ? kind : "", values: { [JOKER]: "", ...keypad.values } });

/** @type {(draft: Draft) => Definition} */
function definitionOf(draft) {
  const [rows, columns, missed] = [draft.rows, draft.columns, draft.missed].map((typed) => wholeNumber(String(typed)));
  if (!draft.from) return { missed };
  const ranks = RANKS.filter((rank) => rank !== JOKER || String(draft.values[rank]).trim());
  const values = Object.fromEntries(ranks.map((rank) => [rank, wholeNumber(String(draft.values[rank]))]));
  return { rows, columns, values, cancels: Boolean(draft.cancels), missed };
}

/** @type {(lobby: Lobby) => About[]} Those with a grid to copy. */
const models = ({ games }) => games.filter(({ keypad }) => keypad.rows);

/** @type {(lobby: Lobby, chosen: About, changing: boolean) => Draft} A new game begins as a copy of the chosen one, if it can. */
export function draftOf(lobby, chosen, changing) {
  const model = changing || chosen.keypad.rows ? chosen : models(lobby)[0];
  return { ...copyOf(model), name: changing ? chosen.title : "", changing, tried: false };
}

/** @param {Draft} draft @param {Choices} choices @param {Lobby} lobby @param {Page["lobby"]} link */
export function ownGameForm(draft, choices, lobby, link) {
  const name = tidyName(draft.name);
  const kind = lobby.own_game.kind + name;
  const definition = definitionOf(draft);
  const taken = !draft.changing && lobby.games.find(({ title }) => lookalikeKey(title) === lookalikeKey(name));
  const clash = taken && `There is a game called ${taken.title} already. Give yours another name.`;
  const fault = nameFault(name, "game") || clash || definitionFault(definition);

  function save() {
    draft.tried = true;
    if (fault) return;
    link.send({ type: "save-own-game", name, definition: JSON.stringify(definition) });
    choices.kind = kind;
    choices.own = null;
  }
  function remove() {
    link.send({ type: "remove-own-game", kind });
    choices.own = null;
  }
  const model = (/** @type {string} */ from) => lobby.games.find((game) => game.kind === from);
  const copy = (/** @type {string} */ from) => Object.assign(draft, from ? copyOf(model(from) ?? lobby.own_game) : { from });
  const starts = [...models(lobby).map((about) => about.kind), ""];
  const mayRemove = draft.changing && !lobby.played?.includes(kind);
  const cancel = () => (choices.own = null);
  // A phone's number pad has no minus sign, so only the counts ask for it.
  const count = { inputmode: "numeric" };
  const values = RANKS.map((rank) =>
    field(draft.values, rank.replace(JOKER, "Joker"), rank, { "aria-label": `Value of ${NAMES[rank] ?? rank}` }),
  );
  const grid = [
    el("div.pair", {}, field(draft, "Rows", "rows", count), field(draft, "Columns", "columns", count)),
    group("What each card scores", el("div.values", {}, values)),
    el("p.faint", {}, "Leave the Joker blank to play without Jokers."),
    tickBox(draft, "cancels", "A column of one rank scores 0"),
  ];
  return [
    el("h2", {}, draft.changing ? `Change ${name}` : "Make your own game"),
    draft.changing ? el("p.faint", {}, "Games already begun stay as they are.") : field(draft, "Name of the game", "name"),
    select("Start from", starts, draft.from, copy, (from) => model(from)?.title ?? "Totals alone, with no cards"),
    draft.from ? grid : el("p.faint", {}, "Each hole takes any total from −99 to 999. The lowest total wins."),
    field(draft, "A missed hole scores", "missed"),
    faultNotice(draft.tried && fault),
    row(key("Cancel", cancel), mayRemove && key("Remove it", remove), key("Save the game", save, "primary")),
  ];
}
