// An event's leaderboard and podium, for its page and for the big screen.

import { el, fromServer } from "../lib/dom.js";
import { listed } from "../lib/wording.js";

/** @import { EventView, Line } from "./types.js" */

/** @param {{ columns: string[] }} view @param {Line[]} rows @param {boolean} bySitting */
export function board({ columns }, rows, bySitting) {
  const count = bySitting ? Math.max(...rows.map((row) => row.sittings?.length ?? 0)) : 0;
  const sittings = Array.from({ length: count > 1 ? count : 0 }, (_, at) => at);
  /** @param {string | number} label */
  const head = (label, kind = "figure") => el(`th.${kind}`, { scope: "col" }, label);
  /** @param {Line} row */
  function line(row) {
    const name = el("th.player", { scope: "row" }, row.name, row.note && el("small", {}, ` ${row.note}`));
    const played = sittings.map((at) => row.sittings?.[at]);
    const games = played.map((game) => el(game?.counted ? "td.faint" : "td.faint.dropped", {}, game?.score));
    const scores = row.scores.map((score, at) => el(at === columns.length - 1 ? "td.score" : "td", {}, score));
    return el(/^T?1$/.test(row.place) ? "tr.leads" : "tr", {}, el("td", {}, row.place), name, games, scores);
  }
  const figures = [...sittings.map((at) => at + 1), ...columns].map((label) => head(label));
  return el("table.board", {}, el("tr", {}, head("Place"), head("Player", "player"), figures), rows.map(line));
}

/** @param {EventView} view */
export function podium({ board, podium, changed }) {
  if (!board.length) return el("p.notice", {}, "This event has no result, since none of its games counts.");
  return [fromServer(podium), changed && el("p.notice", { role: "alert" }, changed)];
}

/** @type {(view: EventView) => import("../lib/share.js").Picture} */
export function podiumPicture({ club, name, about, day, board }) {
  const winners = board.filter((row) => row.rank === 1).map((row) => row.name);
  return {
    club,
    headline: `${listed(winners)} ${winners.length > 1 ? "share" : "wins"} ${name}`,
    about: [...about.split(" · ").slice(0, 3), day].join(" · "),
    rows: board.map((row) => [row.place, row.name, [row.note, row.scores.at(-1)].filter(Boolean).join(" · ")]),
  };
}
