// The forms of a game's menu. Whatever is left unchosen follows the game as it goes on.

import { el } from "../lib/dom.js";
import { sameName, tidyName } from "../lib/names.js";
import { capital, counted } from "../lib/wording.js";
import { dayFields, field, key, select, tickBox } from "./controls.js";
import { nameField, sameOrNew, splitNames, suggestions } from "./name-picker.js";
import { dayFault, lookalike, nameFault, playerCalled } from "./setup.js";
import { sideGameChoice, sideGameOf } from "./side-game.js";
import { totalsOnly, upTo } from "./tally.js";
import { wholeNumber } from "./typing.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Action, Game, Lobby } from "./types.js" */

/**
 * @typedef {object} Asking
 * @property {Game} game
 * @property {Lobby} lobby
 * @property {any} chosen
 * @property {(action: Action | string) => void} submit Takes the action, or why there can be none.
 */
/** @typedef {{ title: string, isOffered: (game: Game) => unknown, view: (asking: Asking) => Child[] }} SetupForm */

const WHAT_A_FRIENDLY_IS = "A friendly is kept, but does not count in the standings.";
const WHAT_VOID_MEANS = "A void game keeps its scores and history, but does not count. An admin can bring it back.";
const SHORT_IN_AN_EVENT =
  "In this event a short game does not count, so these players may drop to the bottom, unless every table stops early.";

/** @type {(game: Game) => boolean} */
const isLive = ({ finished, view }) => !finished && !view.void && !totalsOnly(view);

/** @type {(game: Game, hasLeft: boolean) => number[]} */
const seatsThat = ({ view }, hasLeft) =>
  [...view.seats.keys()].filter((seat) => (view.seats[seat].last_hole !== null) === hasLeft);

/** The choice is of a name, so it holds if another phone changes the seats. @param {Asking} asking @param {string} label @param {number[]} seats */
function chooseSeat({ game, chosen }, label, seats) {
  const seat = seats.find((each) => game.name(each) === chosen.who) ?? seats[0];
  const names = seats.map((each) => game.name(each));
  return { seat, picker: select(label, names, game.name(seat), (name) => (chosen.who = name)) };
}

/** @type {(asking: Asking) => HTMLElement} */
const fillBox = ({ game: { about }, chosen }) =>
  tickBox(chosen, "fill", `Count each missed ${about.word} as ${about.missed_words}, so that they get a place`);

/** @param {Asking} asking */
function join(asking) {
  const { game, lobby, chosen, submit } = asking;
  const first_hole = Math.min(chosen.hole ?? (game.tally.complete.at(-1) ?? 0) + 1, game.holes);
  const { seat, picker } = chooseSeat(asking, "Sits after", [...game.view.seats.keys()].reverse());
  const typed = tidyName(chosen.typed);
  // The lobby was heard before this game began, so it may lack those at the table.
  const known = lookalike([...lobby.roster, ...game.view.seats], typed);
  /** @param {string} meant */
  function add(meant) {
    const player = playerCalled(lobby, meant);
    const names = player ? [player.name] : splitNames(meant);
    const colour = lobby.colours[game.view.seats.length % lobby.colours.length];
    const where = { first_hole, fill: Boolean(chosen.fill), after: game.seating[seat] };
    const fault = names.length > 1 ? "Add one player at a time." : nameFault(names[0] ?? "");
    submit(fault ?? { type: "join-late", name: names[0], player_id: player?.id || null, colour, ...where });
  }
  const addUnlessInDoubt = () => (known ? (chosen.doubted = typed) : add(typed));
  const free = lobby.roster.filter(({ name }) => !game.view.seats.some((each) => sameName(each.name, name)));
  const pick = (/** @type {string} */ name) => (chosen.typed = name === typed ? "" : name);
  const from = select(`First ${game.about.word}`, upTo(game.holes), first_hole, (hole) => (chosen.hole = hole));
  return [
    nameField(lobby, chosen, addUnlessInDoubt),
    suggestions(free, typed, (name) => name === typed, pick),
    el("div.pair", {}, from, picker),
    fillBox(asking),
    known && chosen.doubted === typed ? sameOrNew(typed, known, add) : key("Add to the game", addUnlessInDoubt, "primary"),
  ];
}

/** @param {Asking} asking */
function leave(asking) {
  const { game, chosen, submit } = asking;
  const { seat, picker } = chooseSeat(asking, "Who leaves?", seatsThat(game, false));
  const { first_hole, fill_missed, away } = game.view.seats[seat];
  const lastScored = upTo(game.holes).findLast((hole) => game.cell({ seat, hole }).value) ?? first_hole - 1;
  const holes = [lastScored, ...upTo(game.holes - 1).slice(lastScored)];
  const last_hole = holes.includes(chosen.hole) ? chosen.hole : lastScored;
  const keepsFilling = fill_missed && (first_hole > 1 || Boolean(away?.length));
  const fill = keepsFilling || Boolean(chosen.fill);
  const holeWords = (/** @type {number} */ hole) => (hole < first_hole ? "None" : String(hole));
  const until = select(`Last ${game.about.word} played`, holes, last_hole, (hole) => (chosen.hole = hole), holeWords);
  return [
    el("div.pair", {}, picker, until),
    !keepsFilling && fillBox(asking),
    key("Leave the game", () => submit({ type: "leave", seat, seating: game.seating, last_hole, fill }), "primary"),
  ];
}

/** @param {Asking} asking */
function comeBack(asking) {
  const { game, submit } = asking;
  const { seat, picker } = chooseSeat(asking, "Who is back?", seatsThat(game, true));
  const { word, missed_words } = game.about;
  const { first_hole, last_hole, fill_missed } = game.view.seats[seat];
  const missed = game.tally.complete.filter((hole) => hole > (last_hole ?? hole));
  const outcome = fill_missed || first_hole === 1 ? `count as ${missed_words}` : "stay blank";
  return [
    picker,
    missed.length > 0 && el("p", {}, `${counted(missed.length, `missed ${word}`)} will ${outcome}.`),
    key("Bring them back", () => submit({ type: "come-back", seat, seating: game.seating, missed }), "primary"),
  ];
}

/** @type {(texts: string[], action: (values: number[]) => Action) => Action | string} */
function wholeNumbers(texts, action) {
  const wrong = texts.find((text) => Number.isNaN(wholeNumber(text)));
  if (wrong !== undefined) return wrong.trim() ? `That needs a whole number, not “${wrong}”.` : "A number is missing.";
  return action(texts.map(wholeNumber));
}

/** @param {Asking} asking */
function length({ game, chosen, submit }) {
  chosen.holes ??= String(game.holes);
  const change = () => submit(wholeNumbers([chosen.holes], ([holes]) => ({ type: "length", holes })));
  const holes = field(chosen, `${capital(game.about.word)}s`, "holes", { inputmode: "numeric" });
  return [holes, key("Change the length", change, "primary")];
}

/** @param {Asking} asking */
function finalTotals({ game, chosen, submit }) {
  const { seats, holes, net } = game.view;
  // Kept from when the form opened, so that another phone's change is never replaced unseen.
  chosen.shown ??= { seating: game.seating, seen: seats.map((seat) => seat.whole_total ?? null) };
  chosen.names ??= seats.map((seat) => seat.name);
  chosen.totals ??= seats.map((seat) => String(seat.whole_total ?? ""));
  const save = () => submit(wholeNumbers(chosen.totals, (totals) => ({ type: "totals", totals, ...chosen.shown })));
  const inputmode = game.form.range(game.view.rules)[0] < 0 ? "text" : "numeric"; // an iPhone's number keys have no minus
  const fields = chosen.names.map((/** @type {string} */ name, /** @type {string} */ seat) =>
    field(chosen.totals, name, seat, { inputmode }),
  );
  const length = holes ? `all ${counted(holes, game.about.word)}` : "the game";
  return [
    el("p", {}, `Each player’s total for ${length}${net ? ", before handicaps" : ""}.`),
    el("div.pair", {}, fields),
    key(game.finished ? "Save the totals" : "Save and finish", save, "primary"),
  ];
}

/** @param {Asking} asking */
function sideGame({ game, chosen, submit }) {
  const names = game.view.seats.map((seat) => seat.name);
  const now = game.view.side_game;
  chosen.side ??= now?.kind ?? "";
  if (now?.kind === "match") chosen.sides ??= now.sides.map((side) => side.map((seat) => names[seat]));
  const { side_game, error } = sideGameOf(chosen, names);
  const save = () => submit(error ?? { type: "side-game", side_game, seating: game.seating });
  return [sideGameChoice(chosen, names), key("Save the side game", save, "primary")];
}

/** @param {Asking} asking */
function stop({ game, submit }) {
  const { word } = game.about;
  const complete = game.tally.complete.length;
  if (complete)
    return [
      el("p", {}, `The result will cover the ${counted(complete, word)} that everyone has completed.`),
      game.view.event?.by_strokes && el("p.notice", {}, SHORT_IN_AN_EVENT),
      key("Stop and finish", () => submit(game.endOf("finish")), "primary"),
    ];
  const discard = game.mayVoid && key("Discard this game", () => submit(game.endOf("discard")));
  const why = el("p", {}, `No ${word} is complete, so there is no result to keep.`);
  return [why, discard || "Scores have been entered, so only an admin can void it."];
}

/** @param {Asking} asking */
function played({ game, lobby, chosen, submit }) {
  chosen.day ??= game.view.date ?? "";
  chosen.at ??= game.view.time ?? "";
  const { day, at } = chosen;
  const change = () => submit(day ? (dayFault(day, at) ?? { type: "played", day, at: at || null }) : "Choose a day.");
  return [dayFields(chosen, lobby.zone), key("Change the date", change, "primary")];
}

/** @param {Asking} asking */
function friendly({ game, submit }) {
  const wanted = !game.view.friendly;
  const change = () => submit({ type: "friendly", friendly: wanted });
  return [el("p", {}, WHAT_A_FRIENDLY_IS), key(wanted ? "Make it a friendly" : "Make it count", change, "primary")];
}

/** @param {Asking} asking */
function voiding({ game, submit }) {
  const wanted = !game.view.void;
  const change = () => submit({ type: "void", void: wanted });
  return [el("p", {}, WHAT_VOID_MEANS), key(wanted ? "Void this game" : "Bring this game back", change, "primary")];
}

/** @type {SetupForm[]} */
export const SETUP_FORMS = [
  { title: "Side game", isOffered: (game) => game.holes && !game.view.void, view: sideGame },
  { title: "Stop early", isOffered: (game) => isLive(game) && game.blanks().length, view: stop },
  { title: "Final totals", isOffered: (game) => totalsOnly(game.view) || (isLive(game) && game.takesTotals), view: finalTotals },
  { title: "Join late", isOffered: (game) => isLive(game) && !game.tally.enders.length, view: join },
  { title: "Leave early", isOffered: (game) => isLive(game) && seatsThat(game, false).length, view: leave },
  { title: "Come back", isOffered: (game) => isLive(game) && seatsThat(game, true).length, view: comeBack },
  { title: "Length", isOffered: isLive, view: length },
  { title: "Date and time", isOffered: () => true, view: played },
  { title: "Friendly", isOffered: (game) => game.view.is_admin, view: friendly },
  { title: "Void", isOffered: (game) => game.mayVoid && !game.view.void, view: voiding },
  { title: "Bring back", isOffered: (game) => game.view.void, view: voiding },
];
