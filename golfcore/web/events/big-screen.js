// An event across the room: who is here, then the seating, then the leaderboard, then the podium.

import { el } from "../lib/dom.js";
import { counted } from "../lib/wording.js";
import { board, isOnPodium, podium } from "./board.js";

/** @import { EventView, Row } from "./types.js" */

const MOST_COLUMNS = 4;
const ROWS_A_COLUMN = 8;

/** @type {(title: string, note: string, ...content: import("../lib/dom.js").Child[]) => HTMLElement} */
const box = (title, note, ...content) => el("section", {}, el("h2", {}, title, el("span.live", {}, note)), content);

/** @param {{ columns: string[] }} view @param {Row[]} rows */
function columns(view, rows) {
  const length = Math.ceil(rows.length / Math.min(MOST_COLUMNS, Math.ceil(rows.length / ROWS_A_COLUMN)));
  const parts = rows.flatMap((_, at) => (at % length ? [] : el("section", {}, board(view, rows.slice(at, at + length), false))));
  return el("div.wide.columns", {}, parts);
}

/** A league's table, for between games. @param {{ title: string, rows: string[][] }} league */
export function leagueOnScreen({ title, rows }) {
  const table = rows.map(([place, name, points], id) => {
    return { id, name, place, rank: Number(place.replace("T", "")), scores: [points], sittings: [], note: "" };
  });
  return [el("p.wide.progress", {}, el("b", {}, `${title}: league table`)), columns({ columns: ["Points"] }, table)];
}

/** @param {EventView} view */
export function eventOnScreen(view) {
  const { stage, tables, sitting, sittings } = view;
  if (stage === "check-in") {
    const names = view.roster.filter(({ id }) => view.present.includes(id)).map(({ name }) => el("span", {}, name));
    return box("Checking in", counted(names.length, "player"), el("p.names", {}, names));
  }
  if (stage === "over")
    return [
      el("div.wide", {}, podium(view)),
      columns(
        view,
        view.board.filter((row) => !isOnPodium(row)),
      ),
    ];
  const seating = tables.map(({ number, players }) =>
    box(
      `Table ${number}`,
      `Sitting ${sitting} of ${sittings}`,
      el(
        "p.seated",
        {},
        players.map(({ name }) => el("span", {}, name)),
      ),
    ),
  );
  if (stage === "seated" || !view.board.length) return seating;
  const progress = tables.map(({ number, progress }) => el("span", {}, el("b", {}, `Table ${number}: `), progress));
  return [el("p.wide.progress", {}, el("b", {}, view.through), stage === "playing" && progress), columns(view, view.board)];
}
