// What each action does to a game's view, so that it shows before the club has heard of it.

import { sameName } from "../lib/names.js";
import { dayLabel, isoDay, number } from "../lib/wording.js";

/** @import { About, Action, Cell, Details, Edit, Line, Lobby, Seat, Seating, SideGame, Start, View } from "./types.js" */
/** @import { Queued } from "../lib/outbox.js" */

/** @type {(cell: { seat: number | null, hole: number | null }) => string} */
export const cellKey = ({ seat, hole }) => `${seat ?? "hole"}:${hole}`;

/** @type {(key: string) => Cell} */
export function cellAt(key) {
  const [seat, hole] = key.split(":");
  return { seat: seat === "hole" ? null : Number(seat), hole: Number(hole) };
}

/** @type {(seats: Seat[], who: number | string) => number} */
const seatOf = (seats, who) =>
  seats.findIndex((seat) => (typeof who === "number" ? seat.player_id === who : sameName(seat.name, who)));

/** Where the player who had a seat sits now, or −1. @param {View} view @param {Seating | undefined} seating @param {number} seat */
export function seatNow({ seats }, seating, seat) {
  const who = seating?.[seat];
  if (who === undefined) return seat;
  const now = seatOf(seats, who);
  const wasRenamed = now < 0 && typeof who === "string" && seating?.length === seats.length;
  return wasRenamed ? seat : now;
}

/** A hole's facts, with any seat that they name moved. @param {View} view @param {any} facts @param {(seat: number) => number} move */
function movedFacts({ about }, facts, move) {
  const naming = about.facts.filter(({ key, mark }) => mark && typeof facts?.[key] === "number");
  return facts && { ...facts, ...Object.fromEntries(naming.map(({ key }) => [key, move(facts[key])])) };
}

/** @template {{ seat: number | null, before: any, value: any }} Change @param {View} view @param {Change} change @param {(seat: number) => number} move @returns {Change} */
function moved(view, change, move) {
  if (change.seat !== null) return { ...change, seat: move(change.seat) };
  return { ...change, before: movedFacts(view, change.before, move), value: movedFacts(view, change.value, move) };
}

/** @type {(view: View, edit: Queued<Edit>) => Queued<Edit>} */
export const asSeatedNow = (view, edit) => moved(view, edit, (seat) => seatNow(view, edit.seating, seat));

/** Null if one of its players no longer has a seat. @type {(game: SideGame | null | undefined, move: (seat: number) => number) => SideGame | null} */
export function movedSides(game, move) {
  const sides = game?.sides.map((side) => side.map(move)) ?? [];
  return game && !sides.flat().includes(-1) ? { kind: game.kind, sides } : null;
}

/** All that names a seat follows its player. @param {View} view @param {Seat[]} seats */
function reseat(view, seats) {
  const places = view.seats.map((seat) => seatOf(seats, seat.name));
  const move = (/** @type {number} */ seat) => places[seat] ?? -1;
  const cells = Object.entries(view.cells).map(([key, cell]) => {
    const { seat, hole, value } = moved(view, { ...cellAt(key), ...cell, before: null }, move);
    return [cellKey({ seat, hole }), { ...cell, value }];
  });
  view.cells = Object.fromEntries(cells);
  view.undoable = view.undoable.map((change) => moved(view, change, move));
  view.history = view.history?.map((line) => moved(view, line, move));
  view.first_seat = move(view.first_seat);
  view.side_game = movedSides(view.side_game, move);
  // A line of history does not keep the colours, and leaves out a total or holes away that a seat did not have.
  view.seats = seats.map((seat) => ({ ...view.seats[seatOf(view.seats, seat.name)], whole_total: null, away: [], ...seat }));
}

/** The parts of the set-up that an action changes, as they will be. @param {View} view @param {Action} action @returns {Details} */
export function detailsAfter(view, action) {
  const move = (/** @type {number} */ seat) => seatNow(view, "seating" in action ? action.seating : undefined, seat);
  const seat = "seat" in action && action.seat !== null ? move(action.seat) : -1;
  /** @param {Partial<Seat>} changes */
  const withSeat = (changes) => ({ seats: view.seats.map((each, at) => (at === seat ? { ...each, ...changes } : each)) });
  switch (action.type) {
    case "finish":
    case "reopen":
      return { finished: action.type === "finish" };
    case "discard":
      return { void: true };
    case "void":
      return { void: action.void };
    case "friendly":
      return { friendly: action.friendly };
    case "length":
      return { holes: action.holes };
    case "played":
      return { date: action.day, time: action.at };
    case "put-back":
      return action.restores;
    case "totals": {
      const totals = new Map(action.totals.map((total, at) => [move(at), total]));
      return { finished: true, seats: view.seats.map((each, at) => ({ ...each, whole_total: totals.get(at) })) };
    }
    case "side-game":
      return { side_game: movedSides(action.side_game, move) };
    case "leave":
      return withSeat({ last_hole: action.last_hole, fill_missed: action.fill });
    case "come-back": {
      const { away = [], first_hole, fill_missed } = view.seats[seat] ?? {};
      if (!action.missed.length) return withSeat({ last_hole: null });
      return withSeat({ last_hole: null, away: [...away, ...action.missed], fill_missed: fill_missed || first_hole === 1 });
    }
    case "join-late": {
      const { name, first_hole, fill, colour } = action;
      const seats = [...view.seats];
      const place = seatOf(seats, action.after) + 1 || seats.length;
      if (seatOf(seats, name) < 0) seats.splice(place, 0, { name, first_hole, last_hole: null, fill_missed: fill, colour });
      return { seats };
    }
    default:
      return {};
  }
}

/** Changes `view`, and returns the line of history. @param {View} view @param {Queued<Action>} action @returns {Omit<Line, "at">} */
function apply(view, action) {
  const { id } = action;
  if (action.type === "edit") {
    const { seat, hole, value, before } = asSeatedNow(view, action);
    const line = { id, seat, hole, before, value };
    view.cells[cellKey(line)] = { value, version: id, unsaved: true };
    view.undoable = action.undoes ? view.undoable.filter((each) => each.id !== action.undoes) : [line, ...view.undoable];
    return line;
  }
  const after = detailsAfter(view, action);
  const before = Object.fromEntries(Object.entries(view).filter(([key]) => key in after));
  const { seats, ...others } = after;
  if (seats) reseat(view, seats);
  Object.assign(view, others, after.date && { day: dayLabel(after.date) });
  return { id, seat: null, hole: null, before, value: action.type === "start" ? null : after };
}

/** @type {(saved: View, actions: Queued<Action>[]) => View} */
export function withActions(saved, actions) {
  const view = { ...saved, cells: { ...saved.cells } };
  for (const action of actions) {
    const line = { ...apply(view, action), at: action.order };
    view.history = [line, ...(view.history ?? [])];
  }
  return view;
}

/** @type {(lobby: Lobby, kind: string, definition: string) => About} An own game, which the club may not have heard of. */
export function aboutOwn({ own_game }, kind, definition) {
  const keypad = JSON.parse(definition);
  const missed_hole = { ...own_game.missed_hole, total: keypad.missed };
  const title = kind.slice(own_game.kind.length);
  return { ...own_game, kind, title, definition, keypad, missed_hole, missed_words: number(keypad.missed) };
}

/** What the club will answer to the start among these actions, if there is one. @type {(lobby: Lobby | null, actions: any[]) => View | undefined} */
export function viewOfStart(lobby, actions) {
  /** @type {Start & { order: number }} */
  const start = actions.find((action) => action.type === "start");
  if (!start || !lobby) return;
  const { kind, definition, day, at } = start;
  const about = definition ? aboutOwn(lobby, kind, definition) : lobby.games.find((game) => game.kind === kind);
  if (!about) return;
  const begun = day ? new Date(`${day}T${at ?? "12:00"}`) : new Date(start.order);
  const pars = start.pars.map((par, index) => [cellKey({ seat: null, hole: index + 1 }), { value: { par }, version: "new" }]);
  const throughout = { first_hole: 1, last_hole: null, fill_missed: false };
  return {
    ...start,
    about,
    seats: start.players.map((name, seat) => ({ name, ...throughout, colour: lobby.colours[seat % lobby.colours.length] })),
    club: lobby.club,
    date: isoDay(begun),
    day: dayLabel(isoDay(begun)),
    time: day && !at ? null : begun.toTimeString().slice(0, 5),
    cells: Object.fromEntries(pars),
    finished: false,
    void: false,
    locked: null,
    is_admin: lobby.is_admin,
    undoable: [],
  };
}
