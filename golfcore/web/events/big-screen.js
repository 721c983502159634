// An event across the room: who is here, then the seating, then the leaderboard, then the podium.

import { el } from "../lib/dom.js";
import { counted } from "../lib/wording.js";
import { board, podium } from "./board.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { EventView, Line, Player } from "./types.js" */

/** @type {(text: string, note: string) => HTMLElement} */
const title = (text, note) => el("h2", {}, text, el("span.live", {}, note));

/** @type {(players: Player[]) => Child} */
const names = (players) => players.map(({ name }) => el("p.name", {}, name));

/** @param {{ title: string, stage: string, columns: string[], rows: Line[] }} game */
export const gameOnScreen = (game) => el("section", {}, title(game.title, game.stage), board(game, game.rows, false));

/** A league's table, for between games. @param {{ title: string, rows: string[][] }} league */
export function leagueOnScreen(league) {
  const rows = league.rows.map(([place, name, points]) => ({ name, place, scores: [points] }));
  return el("section.long", {}, title(league.title, "League table"), board({ columns: ["Points"] }, rows, false));
}

/** @param {{ name: string, players: Player[] }} event */
export const checkInOnScreen = ({ name, players }) =>
  el("section.long", {}, title(`${name}: checking in`, counted(players.length, "player")), names(players));

/** What stays at the top, and the sections that flow beneath it. @type {(view: EventView) => { top: Child, sections: Child }} */
export function eventOnScreen(view) {
  const { stage, tables, sitting, sittings } = view;
  const rows = view.board.filter((row) => !view.podium || row.rank > 3 || row.scores.at(-1) === "–");
  const leaderboard = rows.length > 0 && el("section.long", {}, board(view, rows, false));
  if (stage === "over") return { top: podium(view), sections: leaderboard };
  const live = tables.filter(({ done }) => !done);
  const seating = live.map(({ number, players }) =>
    el("section.seated", {}, title(`Table ${number}`, `Game ${sitting} of ${sittings}`), names(players)),
  );
  if ((stage === "seated" || !leaderboard) && live.length) return { top: null, sections: seating };
  const progress = tables.map(({ number, progress }) => el("span", {}, el("b", {}, `Table ${number}: `), progress));
  return { top: el("p.progress", {}, el("b", {}, view.through), stage === "playing" && progress), sections: leaderboard };
}
