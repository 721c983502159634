// A table game in plain sentences.

import { capital, counted, listed, number } from "../lib/wording.js";
import { endsAt, isNet } from "./tally.js";

/** @import { Game } from "./game.js" */
/** @import { About } from "./types.js" */

/** @type {(about: About, setup: { course: string | null, holes: number | null }) => string} */
export const describe = ({ title, word }, { course, holes }) =>
  [title, course, holes && counted(holes, word)].filter(Boolean).join(" · ");

/** @type {(game: Game, seats: number[]) => string} */
const names = (game, seats) => listed(seats.map((seat) => game.name(seat)));

/** @type {(game: Game, seat: number, which?: "place" | "grossPlace") => string} 2, or T2 when it is shared. */
export function placeLabel({ tally: { players } }, seat, which = "place") {
  const place = players[seat][which];
  return place === null ? "–" : `${players.filter((other) => other[which] === place).length > 1 ? "T" : ""}${place}`;
}

/** @type {(toPar: number) => string} */
export const toParLabel = (toPar) => (toPar > 0 ? `+${toPar}` : toPar ? number(toPar) : "E");

/** @type {(game: Game, hole: number) => string | undefined} */
export function holeResult(game, hole) {
  const [winners, heading] = [game.tally.winners.get(hole), `${capital(game.about.word)} ${hole}`];
  if (!winners?.length) return winners && `${heading}: nobody wins it.`;
  const strokes = number(game.score({ seat: winners[0], hole })?.strokes ?? 0);
  return `${heading}: ${names(game, winners)} ${winners.length === 1 ? "wins" : "share"} it with ${strokes}.`;
}

/** @param {Game} game */
export function headline(game) {
  const { first, players, complete } = game.tally;
  if (!first.length) return complete.length ? "Nobody played every hole, so nobody is placed." : "No scores yet.";
  const { compared } = players[first[0]];
  const score = `${isNet(game.view) ? "net " : ""}${number(compared)}`;
  if (first.length > 1) return `${names(game, first)} share the ${game.finished ? "win" : "lead"} with ${score}.`;
  const countback = game.finished && players.some((other) => other.place && other.place > 1 && other.compared === compared);
  return `${names(game, first)} ${game.finished ? "wins" : "leads"} with ${score}${countback ? ", on countback" : ""}.`;
}

/** How far clear the winners finished. @param {Game} game */
export function margin(game) {
  const { first, players, order } = game.tally;
  const next = order.filter((seat) => players[seat].place === first.length + 1);
  const gap = next.length > 0 && players[next[0]].compared - players[first[0]].compared;
  return gap ? `${counted(gap, "stroke")} ahead of ${names(game, next)}.` : null;
}

/** Why the result is not what the totals alone suggest, as scorecard.py says it. @param {Game} game */
export function notes(game) {
  const { view, about, tally } = game;
  const unplaced = view.seats.filter((_, seat) => tally.complete.length && tally.players[seat].place === null);
  return [
    view.friendly && "A friendly, which counts toward nothing.",
    view.net && !isNet(view) && "These are gross scores. Handicaps follow when the club is in reach.",
    tally.enders.length > 0 && `${names(game, tally.enders)} reached ${endsAt(view)} on ${about.word} ${tally.length}.`,
    endsAt(view) && view.seats.some((seat) => seat.fill_missed) && `Missed ${about.word}s do not count towards ${endsAt(view)}.`,
    game.finished &&
      tally.complete.length < tally.length &&
      `${endsAt(view) && !tally.enders.length ? `Ended with nobody at ${endsAt(view)}` : "Stopped early"}, and scored over ${counted(tally.complete.length, about.word)}.`,
    ...unplaced.map(({ name, first_hole, last_hole }) => {
      const left = last_hole ? `left after ${about.word} ${last_hole}` : last_hole === 0 && "left";
      return `${name} ${[first_hole > 1 && `joined at ${about.word} ${first_hole}`, left].filter(Boolean).join(" and ")}, so has no place.`;
    }),
  ].filter((note) => typeof note === "string");
}

/** @param {Game} game */
export function changedResult(game) {
  const was = game.finished && game.view.first_as_finished;
  return (
    was && was.join() !== game.tally.first.join() && `Later entries changed the result: ${names(game, was) || "nobody"} had won.`
  );
}

/** The result, for a chat. @type {(game: Game) => import("../lib/share.js").Picture} */
export function resultPicture(game) {
  const { view, tally } = game;
  const rows = tally.order.map((seat) => {
    const { total, toPar, gets } = tally.players[seat];
    const par = toPar === null ? "" : ` (${toParLabel(toPar)})`;
    const net = total !== null && isNet(view) ? `, net ${number(total - gets)}` : "";
    return [placeLabel(game, seat), game.name(seat), `${total === null ? "no score" : number(total)}${par}${net}`];
  });
  return { club: view.club, about: `${describe(view.about, view)} · ${view.day}`, headline: headline(game), rows };
}

/** @param {Game} game */
export function resultText(game) {
  const { club, about, headline, rows } = resultPicture(game);
  return [club, about, headline, ...rows.map((row) => row.join("  ")), ...notes(game)].join("\n");
}
