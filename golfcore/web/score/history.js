// A game's history in words, with a way back from each change that still stands.

import { el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { dayLabel, isoDay } from "../lib/wording.js";
import { withActions } from "./actions.js";
import { key } from "./controls.js";
import { meaning } from "./game.js";
import { totalsOnly } from "./tally.js";

/** @import { Action, Game, Line, Seat } from "./types.js" */

const PAGE = 15;

/** @type {(seat: Seat) => string} */
const seatMeaning = ({ name, first_hole, last_hole, fill_missed, whole_total, away }) =>
  [name, first_hole, last_hole, fill_missed, whole_total, away].join();

/** @type {(word: string, before: Seat[], after: Seat[]) => string} */
function seatWords(word, before, after) {
  const place = after.findIndex((seat, at) => !before[at] || seatMeaning(seat) !== seatMeaning(before[at]));
  if (after.length < before.length) return "A late joiner was taken out";
  if (place < 0) return "The players stay as they were";
  const { name, first_hole, last_hole, fill_missed } = after[place];
  const filled = fill_missed ? `, with missed ${word}s filled` : "";
  if (after.length > before.length) return `${name} joined at ${word} ${first_hole}${filled}`;
  return last_hole === null ? `${name} is back at the table` : `${name} left after ${word} ${last_hole}${filled}`;
}

/** @type {(game: Game, line: Line) => string} */
export function lineWords(game, { seat, hole, before, value }) {
  const { word } = game.about;
  const held = (/** @type {any} */ each) => game.describe(seat, each) || "blank";
  const when = (/** @type {any} */ each) => [each.date && dayLabel(each.date), each.time].filter(Boolean).join(", ");
  const totals = (/** @type {{ seats: Seat[] }} */ { seats }) => seats.map((each) => each.whole_total ?? "blank").join(", ");
  if (hole) return `${game.where({ seat, hole })}: ${held(before)} → ${held(value)}`;
  if (!value) return "Game started";
  if (value.seats && (totalsOnly(before) || totalsOnly(value))) return `Final totals: ${totals(before)} → ${totals(value)}`;
  if ("side_game" in value) return value.side_game ? `Side game: ${value.side_game.kind}` : "No side game";
  if ("finished" in value) return value.finished ? "Finished" : "Reopened";
  if ("void" in value) return value.void ? "Voided" : "Brought back";
  if ("friendly" in value) return value.friendly ? "Made a friendly" : "No longer a friendly";
  if ("holes" in value) return `Length: ${before.holes} → ${value.holes} ${word}s`;
  if ("date" in value) return `Played on: ${when(before)} → ${when(value)}`;
  return "seats" in value ? seatWords(word, before.seats, value.seats) : "Time confirmed";
}

/** Putting back a change that has since been replaced would wipe the later one. @type {(game: Game, line: Line) => boolean} */
function stillStands(game, { seat, hole, before, value }) {
  const { view } = game;
  if (hole) return meaning(game.cell({ seat, hole }).value) === meaning(value) && meaning(before) !== meaning(value);
  // The seats of an earlier match may have moved since.
  if (!before || !value || "side_game" in value) return false;
  if (value.seats && value.seats.map(seatMeaning).join() !== view.seats.map(seatMeaning).join()) return false;
  // A line has a time even where the game has none.
  return Object.entries(view).every(([name, now]) => ["seats", "time"].includes(name) || !(name in value) || value[name] === now);
}

/** @type {(game: Game, line: Line) => boolean | undefined} */
function mayPutBack(game, { hole, before }) {
  if (!game.mayChange || hole || !before) return game.mayChange;
  return "friendly" in before ? game.view.is_admin : !before.void || game.mayVoid;
}

/** @param {Game} game @param {(action: Action) => void} change @param {() => void} draw */
export function openHistory(game, change, draw) {
  let most = PAGE;
  /** @type {Line[]} Shown until a longer list arrives. */
  let saved = [];
  /** @type {() => Link<{ lines: Line[] }, any>} */
  const open = () => Link.open({ channel: "history", key: `${game.link.key}:${most}` }, draw, { follows: true });
  let link = open();

  function showMore() {
    link.close(draw);
    most *= 4;
    link = open();
  }

  /** @param {Line} line */
  function putBack({ id, seat, hole, before }) {
    change(hole ? game.editOf({ seat, hole }, before, { undoes: id }) : { type: "put-back", line: id, restores: before });
  }

  /** @param {Line} line */
  function item(line) {
    const at = new Date(line.at);
    const day = isoDay(at) === isoDay(new Date()) ? "" : `${dayLabel(isoDay(at))}, `;
    const source = `${day}${at.toTimeString().slice(0, 8)} · ${line.device ?? "This phone"}`;
    const mayReverse = mayPutBack(game, line) && stillStands(game, line);
    const words = el("span", {}, lineWords(game, line), el("small.faint", {}, source));
    return el("li.split", {}, words, mayReverse && key("Put back", () => putBack(line)));
  }

  /** @returns {import("../lib/dom.js").Child[]} */
  function view() {
    saved = link.view?.lines ?? saved;
    const waiting = game.link.pending.filter((action) => !saved.some((line) => line.id === action.id));
    const lines = withActions({ ...game.saved, history: saved }, waiting).history ?? [];
    return [
      el("ol.history.box.stack", {}, lines.map(item)),
      link.view && !lines.length && el("p.faint", {}, "Nothing has changed since this game was imported."),
      !link.view && link.problem !== null && el("p.faint", {}, "Earlier changes will show when you are back online."),
      saved.length === most && key("Show earlier changes", showMore),
    ];
  }

  return { view, close: () => link.close(draw) };
}
