// A game's menu, which stands in for the keypad: all that most holes do not need.

import { el } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";
import { number } from "../lib/wording.js";
import { cellAt, detailsAfter } from "./actions.js";
import { button, key, select } from "./controls.js";
import { lineWords, openHistory } from "./history.js";
import { dealingSteps } from "./pad.js";
import { PAPER_CARD, SETUP_FORMS } from "./setup-forms.js";
import { plays, totalsOnly } from "./tally.js";

/** @import { Game } from "./game.js" */
/** @import { Page } from "./page.js" */
/** @import { Action, Keypad } from "./types.js" */

/** @type {(game: Game, total: number) => string | undefined} As Python's `check_whole_total` says it. */
export function totalFault({ form, view, about }, total) {
  const [low, high] = form.range(view.rules);
  const longest = view.holes ?? about.max_holes;
  const least = Math.min(low * (view.holes ?? 1), low * longest);
  if (total < least || total > high * longest)
    return `A total of ${number(total)} is impossible: this game scores ${number(least)} to ${high * longest}.`;
}

/** Why the club would turn a change down, so that it is said at once. @type {(game: Game, action: Action) => string | undefined} */
export function changeFault(game, action) {
  const { view, about } = game;
  const { title, word, max_players, max_holes } = about;
  if (action.type === "edit") return game.finished && !action.value ? "Reopen the game before clearing a score." : undefined;
  if (action.type === "join-late" && view.seats.some((seat) => nameKey(seat.name) === nameKey(action.name)))
    return `Two players are called ${action.name}. Add an initial to tell them apart.`;
  if (action.type === "totals") return action.totals.map((total) => totalFault(game, total)).find(Boolean);
  const after = detailsAfter(view, action);
  if (totalsOnly(view) || !(after.seats || "holes" in after)) return;
  if (game.finished) return "This game is finished. Reopen it before changing its players or its length.";
  const seats = after.seats ?? view.seats;
  const holes = after.holes ?? game.holes;
  if (holes < 1 || holes > max_holes) return `${title} has 1 to ${max_holes} ${word}s, not ${holes}.`;
  const fullest = Math.max(...seats.map(({ first_hole }) => seats.filter((seat) => plays(seat, first_hole)).length));
  if (max_players && fullest > max_players) return `${title} seats at most ${max_players} players, not ${fullest}.`;
  for (const { seat, hole } of Object.keys(view.cells).map(cellAt)) {
    if (seat === null || !game.cell({ seat, hole }).value) continue;
    if (hole > holes) return `The game cannot be that short: ${word} ${hole} has scores.`;
    if (!seats.some((each) => each.name === game.name(seat) && plays(each, hole)))
      return `${game.name(seat)} cannot both miss ${word} ${hole} and have a score on it.`;
  }
  const late = seats.find((seat) => seat.first_hole > holes);
  return late && `${late.name} cannot join at ${word} ${late.first_hole} of ${holes}.`;
}

/** `close` brings the keypad back. @param {Keypad} keypad @param {Page} page @param {() => void} draw @param {() => void} close */
export function openMenu(keypad, page, draw, close) {
  const { game } = keypad;
  /** @type {(typeof SETUP_FORMS)[0] | undefined} */
  let form;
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
    game.link.send(action);
    const [line] = game.view.history ?? [];
    keypad.moveOn();
    keypad.message =
      line.value?.finished && !line.before.finished ? null : { text: `${lineWords(game, line)}.`, result: true, change: true };
    close();
  }

  /** @param {import("./types.js").Key} each */
  function gamesKey(each) {
    function press() {
      close();
      each.press();
    }
    return button({ ...each, press });
  }

  function scoringFor() {
    /** @param {number | null} seat */
    function words(seat) {
      if (seat === null) return "Everyone";
      return `Only ${seat === keypad.mySeat ? "me, " : ""}${game.name(seat)}`;
    }
    return select(
      "This phone scores for",
      [null, ...game.view.seats.keys()],
      keypad.only,
      (seat) => keypad.scoreOnly(seat),
      words,
    );
  }

  /** @returns {import("../lib/dom.js").Child[]} */
  function list() {
    const forms = game.mayChange ? SETUP_FORMS.filter((each) => each.isOffered(game)) : [];
    const isOpen = !game.view.locked && !game.view.void;
    const isReopenable = game.finished && !game.view.locked && game.holes > 0;
    return [
      el(
        "div.choices",
        {},
        isOpen && keypad.isActive && game.form.menuKeys?.(keypad).map(gamesKey),
        forms.map((each) => key(each.title(game), () => (form = each))),
        key("History", () => (history = openHistory(game, submit, draw))),
      ),
      isOpen && !game.finished && [scoringFor(), dealingSteps(keypad)],
      isReopenable && el("p.faint", {}, "Reopen the game to change its players or its length."),
      game.view.locked !== null && el("p.faint", {}, game.view.locked),
    ];
  }

  function view() {
    if (form && !(game.mayChange && form.isOffered(game))) form = undefined; // another phone got there first
    const title = history ? "History" : (form?.title(game) ?? "Menu");
    return el(
      "section.menu",
      {},
      el("div.menu-title", {}, el("h2", {}, title), key("Close", close)),
      el("div", { role: "alert" }, fault && el("p.notice.bad", {}, fault)),
      history?.view() ?? form?.view({ game, lobby: page.lobby.view, chosen, submit }) ?? list(),
    );
  }

  return { view, showPaperCard: () => (form = PAPER_CARD), destroy: () => history?.close() };
}
