// A game's menu, which stands in for the keypad: all that most holes do not need.

import { el } from "../lib/dom.js";
import { sameName } from "../lib/names.js";
import { number } from "../lib/wording.js";
import { cellAt, detailsAfter } from "./actions.js";
import { button, faultNotice, key, select, split } from "./controls.js";
import { lineWords, openHistory } from "./history.js";
import { dealingSteps } from "./pad.js";
import { calledTwice, setupFault } from "./setup.js";
import { SETUP_FORMS } from "./setup-forms.js";
import { plays, totalsOnly } from "./tally.js";

/** @import { Action, Game, Keypad, Page } from "./types.js" */

/** @type {(game: Game, total: number) => string | undefined} As Python's `check_whole_total` says it. */
export function totalFault({ form, view, about }, total) {
  const [low, high] = form.range(view.rules);
  const longest = view.holes ?? about.max_holes;
  const least = Math.min(low * (view.holes ?? 1), low * longest);
  const most = high * longest;
  if (least <= total && total <= most) return;
  const passed = total < least ? `at least ${number(least)}` : `at most ${most.toLocaleString("en")}`;
  return `A total of ${number(total)} is impossible: this game scores ${view.holes ? `${number(least)} to ${most}` : passed}.`;
}

/** Why the club would turn a change down, so that it is said at once. @type {(game: Game, action: Action) => string | undefined} */
export function changeFault(game, action) {
  const { view, about } = game;
  const { word } = about;
  if (action.type === "edit") return game.finished && !action.value ? "Reopen the game before clearing a score." : undefined;
  if (action.type === "join-late" && view.seats.some((seat) => sameName(seat.name, action.name))) return calledTwice(action.name);
  if (action.type === "totals") return action.totals.map((total) => totalFault(game, total)).find(Boolean);
  const after = detailsAfter(view, action);
  if (totalsOnly(view) || !(after.seats || "holes" in after)) return;
  if (game.finished) return "This game is finished. Reopen it before changing its players or its length.";
  const seats = after.seats ?? view.seats;
  const holes = after.holes ?? game.holes;
  const fullest = Math.max(...seats.map(({ first_hole }) => seats.filter((seat) => plays(seat, first_hole)).length));
  const fault = setupFault(about, { players: seats.map((seat) => seat.name), holes }, fullest);
  if (fault) return fault;
  for (const { seat, hole } of Object.keys(view.cells).map(cellAt)) {
    if (seat === null || !game.cell({ seat, hole }).value) continue;
    if (hole > holes) return `The game cannot be that short: ${word} ${hole} has scores.`;
    if (!seats.some((each) => each.name === game.name(seat) && plays(each, hole)))
      return `${game.name(seat)} cannot both miss ${word} ${hole} and have a score on it.`;
  }
  const late = seats.find((seat) => seat.first_hole > holes);
  return late && `${late.name} cannot join at ${word} ${late.first_hole} of ${holes}.`;
}

/** `close` brings the keypad back. @param {Keypad} keypad @param {Page} page @param {() => void} draw @param {() => void} close @param {string} title Of the form that is open. */
export function openMenu(keypad, page, draw, close, title = "Menu") {
  const { game } = keypad;
  const forms = () => SETUP_FORMS.filter((form) => game.mayChange && form.isOffered(game));
  /** @type {ReturnType<typeof openHistory> | undefined} */
  let history;
  /** @type {string | undefined} */
  let fault;
  /** @type {any} What has been typed or picked. A menu opens one form at most. */
  const chosen = { typed: "" };

  /** @param {Action | string} action */
  function submit(action) {
    fault = typeof action === "string" ? action : changeFault(game, action);
    if (fault || typeof action === "string") return;
    keypad.send(action);
    const [line] = game.view.history ?? [];
    const hasFinished = line.value?.finished && !line.before.finished;
    if (!hasFinished) keypad.message = { text: `${lineWords(game, line)}.`, result: true, change: true };
    close();
  }

  function scoringFor() {
    /** @param {number | null} seat */
    const words = (seat) => (seat === null ? "Everyone" : `Only ${seat === keypad.mySeat ? "me, " : ""}${game.name(seat)}`);
    const seats = [null, ...game.view.seats.keys()];
    return select("This phone scores for", seats, keypad.only, (seat) => keypad.scoreOnly(seat), words);
  }

  /** @returns {import("../lib/dom.js").Child[]} */
  function list() {
    const isOpen = !game.view.locked && !game.view.void;
    const isReopenable = game.finished && !game.view.locked && game.holes > 0;
    const forHole = isOpen && keypad.isActive && game.form.menuKeys?.(keypad).map((each) => button(each));
    const keys = forms().map((form) => key(form.title, () => (title = form.title)));
    const showHistory = () => (history = openHistory(game, submit, draw));
    return [
      el("div.stack", { onclick: close }, forHole),
      el("div.pair", {}, keys, key("History", showHistory)),
      isOpen && !game.finished && [scoringFor(), dealingSteps(keypad)],
      isReopenable && el("p.faint", {}, "Reopen the game to change its players or its length."),
      game.view.locked !== null && el("p.faint", {}, game.view.locked),
    ];
  }

  function view() {
    const form = forms().find((each) => each.title === title); // none, if another phone got there first
    const content = history?.view() ?? form?.view({ game, lobby: page.lobby.view, chosen, submit }) ?? list();
    const top = split(el("h2", {}, history ? "History" : (form?.title ?? "Menu")), key("Close", close));
    return el("section.menu.stack", {}, top, faultNotice(fault), content);
  }

  return { view, destroy: () => history?.close() };
}
