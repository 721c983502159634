// Draws the race: how far each placed player is behind the leader after each hole.

import { el } from "../lib/dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 190, 32, 262, 10, 166];
const [MOST_LINES, LABEL_HEIGHT, LABEL_LETTERS] = [8, 14, 13];

/** A long name keeps its end, which is often what tells two apart. @param {string} name */
function cut(name) {
  const letters = [...name];
  return letters.length <= LABEL_LETTERS ? name : [...letters.slice(0, LABEL_LETTERS - 4), "…", ...letters.slice(-3)].join("");
}

/** Short names that differ, as `short_names` in players.py makes them. @param {string[]} names */
export function shortNames(names) {
  const withInitials = names.map((name) => cut(name.replace(/^(\S)\S\S+ /u, "$1. ")));
  let short = names.map(cut);
  for (const longer of [withInitials, names]) {
    short = short.map((text, at, all) => (all.indexOf(text) === all.lastIndexOf(text) ? text : longer[at]));
  }
  return short;
}

/** Whole numbers from 0, in round steps. @param {number} most @param {number} count */
function ticks(most, count) {
  const steps = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
  const step = steps.find((each) => most / each <= count) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step);
}

/** @param {import("./game.js").Game} game */
export function race(game) {
  const { complete, players, order } = game.tally;
  const seats = order.filter((seat) => players[seat].place).slice(0, MOST_LINES);
  if (!complete.length || !seats.length) return null;
  const holes = [0, ...complete];
  const running = seats.map((seat) => {
    let total = 0;
    return holes.map(
      (hole) => (total += hole && (game.score({ seat, hole })?.strokes ?? 0) - (game.view.seats[seat].handicap ?? 0)),
    );
  });
  const behind = running.map((totals) => totals.map((total, at) => total - Math.min(...running.map((other) => other[at]))));
  const [last, widest] = [holes[holes.length - 1], Math.max(1, ...behind.flat())];
  /** @param {number} hole */
  const x = (hole) => LEFT + ((RIGHT - LEFT) * hole) / last;
  /** @param {number} strokes */
  const y = (strokes) => TOP + ((BOTTOM - TOP) * strokes) / widest;

  const labels = shortNames(seats.map((seat) => game.name(seat)));
  let lowestLabel = -LABEL_HEIGHT;
  const lines = seats.map((seat, rank) => {
    const { colour } = game.view.seats[seat];
    const end = y(behind[rank][holes.length - 1]);
    lowestLabel = Math.min(Math.max(end, lowestLabel + LABEL_HEIGHT), BOTTOM - (seats.length - 1 - rank) * LABEL_HEIGHT);
    const shared = seats.slice(0, rank).some((other) => game.view.seats[other].colour === colour);
    const points = holes.map((hole, at) => `${x(hole)},${y(behind[rank][at])}`).join(" ");
    return [
      el("polyline", { points, stroke: colour, "stroke-dasharray": shared ? "5 4" : "none" }),
      el("line", { x1: RIGHT, y1: end, x2: RIGHT + 10, y2: lowestLabel, stroke: colour }),
      el("circle", { cx: RIGHT, cy: end, r: 3.5, fill: colour }),
      el("text", { x: RIGHT + 13, y: lowestLabel + 4, class: "who" }, labels[rank]),
    ];
  });
  const grid = ticks(widest, 5).map((strokes) => [
    el("line", { x1: LEFT, x2: RIGHT, y1: y(strokes), y2: y(strokes), class: "grid" }),
    el("text", { x: LEFT - 5, y: y(strokes) + 4, "text-anchor": "end" }, String(strokes)),
  ]);
  const numbers = ticks(last, 9)
    .slice(1)
    .map((hole) => el("text", { x: x(hole), y: HEIGHT - 6, "text-anchor": "middle" }, String(hole)));
  const what = `${game.view.net ? "Net strokes" : "Strokes"} behind the leader, by ${game.about.word}`;
  const chart = el("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": what }, grid, numbers, lines);
  return el("section.race", {}, el("h2", {}, "The race"), el("p.faint", {}, what), chart);
}
