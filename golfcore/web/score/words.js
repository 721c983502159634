// A table game in plain sentences.

import { capital, counted, listed, number } from "../lib/wording.js";
import { endsAt, isNet } from "./tally.js";

/** @import { About, Game } from "./types.js" */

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

/** False while a leaver's score may still come. @type {(game: Game, hole: number) => boolean} */
const isDecided = (game, hole) => game.finished || game.seatsAt(hole).every((seat) => game.score({ seat, hole }));

/** @type {(game: Game, hole: number) => string | undefined} */
export function holeResult(game, hole) {
  if (!isDecided(game, hole)) return;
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

/** Who leads a live game, and by how much. @type {(game: Game) => { who: string, how: string }} */
export function lead(game) {
  const { first, players, order, complete } = game.tally;
  const next = players[order[first.length]];
  if (!first.length) return { who: "", how: complete.length ? "Nobody is placed" : "No scores yet" };
  if (first.length > 1) return next?.place ? { who: names(game, first), how: "lead" } : { who: "", how: "All level" };
  if (!next.place) return { who: names(game, first), how: "leads" };
  const gap = next.compared - players[first[0]].compared;
  return { who: names(game, first), how: gap ? `leads by ${gap}` : "leads on countback" };
}

/** @type {(game: Game, holes: number[], isOver: boolean) => string} */
function skinsLine(game, holes, isOver) {
  const skins = game.view.seats.map(() => 0);
  let carried = 0;
  for (const hole of holes) {
    const winners = game.tally.winners.get(hole) ?? [];
    carried += 1;
    if (winners.length !== 1) continue;
    skins[winners[0]] += carried;
    carried = 0;
  }
  const holders = [...skins.keys()].filter((seat) => skins[seat]).sort((a, b) => skins[b] - skins[a]);
  const parts = holders.map((seat) => `${game.name(seat)} ${skins[seat]}`);
  if (carried) parts.push(`${carried} ${isOver ? "to nobody" : "carried"}`);
  return `Skins: ${parts.join(", ") || "none yet"}.`;
}

/** @type {(game: Game, holes: number[], isOver: boolean, sides: number[][]) => string} */
function matchLine(game, holes, isOver, sides) {
  /** @type {(side: number[], hole: number) => number} Infinity for a side with no score that can win. */
  function best(side, hole) {
    const scores = side.map((seat) => game.score({ seat, hole }));
    return Math.min(...scores.map((score) => (score && !score.cannotWin ? score.strokes : Infinity)));
  }
  let up = 0;
  let left = game.holes;
  for (const hole of holes) {
    const [one, other] = sides.map((side) => best(side, hole));
    if (one !== other) up += one < other ? 1 : -1;
    left -= 1;
    if (Math.abs(up) > left) break;
  }
  const [ahead, behind] = (up < 0 ? [sides[1], sides[0]] : sides).map((side) => names(game, side));
  const by = Math.abs(up);
  if (!by) return `Match: all square, ${ahead} v ${behind}.`;
  if (by > left && left) return `Match: ${ahead} won ${by} and ${left} against ${behind}.`;
  return `Match: ${ahead} ${isOver ? "won " : ""}${by} up against ${behind}.`;
}

/** From the gross scores of complete holes. @param {Game} game */
export function sideGameLine(game) {
  const { side_game } = game.view;
  if (!side_game || !game.holes) return undefined;
  const holes = game.tally.complete.filter((hole) => isDecided(game, hole));
  const isOver = game.finished || holes.length === game.tally.length;
  return side_game.kind === "skins" ? skinsLine(game, holes, isOver) : matchLine(game, holes, isOver, side_game.sides);
}

/** How far clear the winners finished. @param {Game} game */
export function margin(game) {
  const { first, players, order } = game.tally;
  const next = order.filter((seat) => players[seat].place === first.length + 1);
  const gap = next.length > 0 && players[next[0]].compared - players[first[0]].compared;
  return gap ? `${counted(gap, "stroke")} ahead of ${names(game, next)}.` : null;
}

/** Any side game, and why the result is not what the totals alone suggest, as scorecard.py says it. @param {Game} game */
export function notes(game) {
  const { view, about, tally } = game;
  const unplaced = view.seats.filter((_, seat) => tally.complete.length && tally.players[seat].place === null);
  return [
    sideGameLine(game),
    view.friendly && "A friendly, which counts toward nothing.",
    view.net && !isNet(view) && "These are gross scores. Handicaps will be added once this phone has synced.",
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
  if (!was || was.join() === game.tally.first.join()) return null;
  return `Later entries changed the result: ${names(game, was) || "nobody"} had won.`;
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
  const about = `${describe(view.about, view)} · ${view.day}`;
  return { club: view.club, about, headline: headline(game), rows, note: sideGameLine(game) };
}

/** @param {Game} game */
export function resultText(game) {
  const { club, about, headline, rows } = resultPicture(game);
  return [club, about, headline, ...rows.map((row) => row.join("  ")), ...notes(game)].join("\n");
}
