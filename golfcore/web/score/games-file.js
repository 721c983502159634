// A game as one line of text, for a link or a file. It is a public format, which docs/phones.md describes.

import { formOf } from "../games/registry.js";
import { copyText } from "../lib/dom.js";
import { download, offerToShare } from "../lib/share.js";
import { isoDay } from "../lib/wording.js";
import { cellKey, viewOfStart } from "./actions.js";
import { gameFrom, meaning } from "./game.js";
import { definitionFault } from "./own-game.js";
import { dayFault, nameFault, setupFault } from "./setup.js";
import { plays, totalsOnly, upTo } from "./tally.js";
import { isWhole } from "./typing.js";

/** @import { Entry, Game, Lobby, Seat, View } from "./types.js" */

const VERSION = "1";
export const MOST_CHARACTERS = 10_000_000;
const MOST_LINES = 20_000;
const LONGEST_LINE = 100_000;
/** @type {Record<string, number>} How many each side game has. */
const SIDES = { skins: 0, match: 2 };
const DAMAGED = "It is damaged, or has been cut short. Ask for it again.";
/** @type {Omit<Seat, "name" | "colour">} */
const USUAL_SEAT = { first_hole: 1, last_hole: null, fill_missed: false, whole_total: null, handicap: null, away: [] };

/** Its message is a sentence for a player. */
export class Unreadable extends Error {}

/** @type {(fields: string[][]) => number} */
const checkOf = (fields) =>
  new TextEncoder().encode(fields.flat().join("\n")).reduce((sum, byte) => (sum * 31 + byte) % 1_000_003, 0);

/** @param {string[][]} fields */
export function writeLine(fields) {
  const all = [["clubhouse", VERSION], ...fields];
  return String(new URLSearchParams([...all, ["check", String(checkOf(all))]]));
}

/** They may be in links, or among other words. @param {string} text */
export function linesIn(text) {
  const lines = text.length > MOST_CHARACTERS ? null : (text.match(/clubhouse=\d+&\S*/g) ?? []);
  if (!lines || lines.length > MOST_LINES)
    throw new Unreadable("That is too large: a games file has at most 10 MB and 20,000 lines.");
  if (!lines.length) throw new Unreadable("That holds no Clubhouse games.");
  return lines;
}

/** @param {string} line */
export function readLine(line) {
  if (line.length > LONGEST_LINE) throw new Unreadable("It is too long to be a game.");
  const fields = [...new URLSearchParams(line)];
  if (fields[0][1] !== VERSION) throw new Unreadable("It is from a newer Clubhouse. Update this one, and try again.");
  const [name, check] = fields.pop() ?? [];
  if (name !== "check" || Number.parseInt(check ?? "", 10) !== checkOf(fields)) throw new Unreadable(DAMAGED);
  return new URLSearchParams(fields);
}

/** Whatever differs from the usual, which is nothing unless given. @param {Record<string, any>} values @param {Record<string, any>} usual */
function unusual(values, usual = {}) {
  const isBlank = (/** @type {unknown} */ value) => ["null", "false", "[]", "{}"].includes(JSON.stringify(value ?? null));
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => !isBlank(value) && value !== usual[name]));
}

/** @type {(entry: Entry | null) => string} */
const entryText = (entry) =>
  (entry?.cards ? `c${entry.cards}` : (entry?.total ?? "")) + (entry?.penalty ? `_${entry.penalty}` : "");

/** @param {Game} game */
export function lineOf(game) {
  const { view, about } = game;
  const holes = upTo(view.holes ?? 0);
  /** @param {any} seat */
  const span = (seat) => unusual(Object.fromEntries(Object.keys(USUAL_SEAT).map((name) => [name, seat[name]])), USUAL_SEAT);
  const more = {
    rules: Object.keys(unusual(view.rules)),
    first_seat: view.first_seat,
    course: view.course,
    friendly: view.friendly,
    net: view.net,
    unfinished: !view.finished,
    scoring_version: about.scoring_version,
    definition: about.definition,
    side_game: view.side_game,
    seats: unusual({ ...view.seats.map(span) }),
    facts: unusual(Object.fromEntries(holes.map((hole) => [hole, unusual({ ...game.facts(hole), par: null })]))),
  };
  const players = view.seats.flatMap(({ name }, seat) => [
    ["player", name],
    ["scores", holes.map((hole) => entryText(game.cell({ seat, hole }).value)).join(".")],
  ]);
  return writeLine([
    ["id", game.link.key],
    ["game", about.kind],
    ["played", [view.date ?? new Date(`${view.day} UTC`).toISOString().slice(0, 10), view.time].filter(Boolean).join("T")],
    ["holes", String(view.holes ?? "")],
    ["pars", about.has_par ? holes.map((hole) => game.facts(hole).par ?? view.pars[hole - 1] ?? 0).join("") : ""],
    ...players,
    ["more", JSON.stringify(unusual(more, { first_seat: 0, scoring_version: 1 }))],
  ]);
}

/** @type {(holds: unknown, fault?: string) => asserts holds} */
function need(holds, fault = DAMAGED) {
  if (!holds) throw new Unreadable(fault);
}

/** The game before any score. @param {Lobby} lobby @param {URLSearchParams} fields @returns {View} */
function readSetup(lobby, fields) {
  const more = JSON.parse(fields.get("more") ?? "{}");
  const { rules = [], first_seat = 0, course = null, definition, seats = {} } = more;
  const side_game = more.side_game ? { sides: [], ...more.side_game } : null;
  const [, day, at] = fields.get("played")?.match(/^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d))?$/) ?? [];
  const holes = fields.get("holes") ? Number(fields.get("holes")) : null;
  const players = fields.getAll("player");
  need(day && !dayFault(day, at) && isWhole(holes ?? 1, 1, 999) && isWhole(first_seat, 0, players.length - 1));
  need(course === null || !nameFault(course, "course"));
  const isSide = (/** @type {unknown[]} */ side) => side.length && side.every((seat) => isWhole(seat, 0, players.length - 1));
  need(!side_game || (side_game.sides.every(isSide) && side_game.sides.length === SIDES[side_game.kind]));
  if (definition) need(!definitionFault(JSON.parse(definition)));
  const pars = [...(fields.get("pars") ?? "")].map(Number);
  need(pars.every((par) => [0, 3, 4, 5].includes(par)) && pars.length <= (holes ?? 0));
  /** @type {any} */
  const start = { kind: fields.get("game"), players, holes, first_seat, course, pars, day, at, definition, side_game };
  const switches = { rules: Object.fromEntries(rules.map((/** @type {string} */ rule) => [rule, true])), net: more.net === true };
  const view = viewOfStart(lobby, [{ type: "start", ...start, ...switches, friendly: more.friendly === true }]);
  need(view && (more.scoring_version ?? 1) === view.about.scoring_version, "It is a game that this Clubhouse does not know.");
  const fault = setupFault(view.about, { players, holes: holes ?? 1 }, 0);
  need(!fault, fault);
  view.seats = view.seats.map(({ name, colour }, seat) => ({ ...USUAL_SEAT, ...seats[seat], name, colour }));
  for (const { first_hole, last_hole, whole_total, handicap, away } of view.seats) {
    need([first_hole, last_hole ?? 0, ...(away ?? [])].every((hole) => isWhole(hole, 0, holes ?? 1)));
    need(isWhole(whole_total ?? 0, -99_999, 999_999) && Number.isFinite(handicap ?? 0));
  }
  for (const hole of upTo(holes ?? 0)) {
    const noted = view.about.facts.map(({ key }) => [key, more.facts?.[hole]?.[key]]);
    need(noted.every(([, value]) => value === undefined || value === true || isWhole(value, 0, players.length - 1)));
    const value = { par: pars[hole - 1] || null, ...Object.fromEntries(noted) };
    view.cells[cellKey({ seat: null, hole })] = { value: unusual(value), version: "new" };
  }
  return { ...view, pars: course ? pars.map((par) => par || null) : [], finished: !more.unfinished };
}

/** Every score goes through the keypad's own checks. @param {Lobby} lobby @param {URLSearchParams} fields */
function readCard(lobby, fields) {
  const view = readSetup(lobby, fields);
  const form = formOf(view.about);
  const rows = fields.getAll("scores").map((row) => row.split("."));
  need(rows.length === view.seats.length && rows.every((row) => row.length <= (view.holes ?? 1)));
  for (const hole of upTo(view.holes ?? 0)) {
    const { par } = view.cells[cellKey({ seat: null, hole })].value;
    /** @type {Entry[]} */
    const others = [];
    for (const [seat, row] of rows.entries()) {
      if (!row[hole - 1]) continue;
      const [, isHand, text, penalty = null] = row[hole - 1].match(/^(c?)([^_]{0,60})(?:_([a-z-]{1,20}))?$/) ?? [];
      need(plays(view.seats[seat], hole) && (par || !view.about.has_par) && !totalsOnly(view));
      const isPickUp = !text && penalty === view.about.missed_hole.penalty && penalty; // it has a key, and is never typed
      const { value, error } = isPickUp
        ? { value: { penalty }, error: "" }
        : form.read({ text, penalty }, { par, rules: view.rules, others, mode: isHand ? "cards" : "total" });
      need(meaning(value ?? null) !== meaning(null), `${view.seats[seat].name}, ${view.about.word} ${hole}: ${error}`);
      others.push(value ?? {});
      view.cells[cellKey({ seat, hole })] = { value, version: "new" };
    }
  }
  const game = gameFrom(view, fields.get("id") ?? "");
  need(game.tally.complete.length || totalsOnly(view) || !view.finished);
  return game;
}

/** Throws only `Unreadable`. @param {Lobby} lobby @param {URLSearchParams} fields */
export function readGame(lobby, fields) {
  need(/^[A-Za-z0-9]{8,40}$/.test(fields.get("id") ?? ""));
  try {
    return readCard(lobby, fields);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED); // a field of the wrong shape
  }
}

/** @param {Game[]} games @param {string[]} others Lines that are not games. */
export function saveToFile(games, others = []) {
  const lines = games.filter((game) => !game.view.void).map(lineOf);
  const text = `${[...lines, ...others].join("\n")}\n`;
  download(new File([text], `clubhouse-games-${isoDay(new Date())}.txt`, { type: "text/plain" }));
}

/** Returns what its button should say next. The card is after the #, so no host sees it. @param {string} page @param {Game} game */
export async function shareLink(page, game) {
  const url = `${new URL(page, location.href)}#${lineOf(game)}`;
  if (await offerToShare({ url })) return "Send link";
  return (await copyText(url)) ? "Link copied" : "Not copied";
}
