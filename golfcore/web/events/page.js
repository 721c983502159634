// Running an event: check-in, the draw, the tables and the leaderboard.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { share } from "../lib/share.js";
import { capital, listed } from "../lib/wording.js";
import { button, folded, key, redrawAfterControls, row, stack } from "../score/controls.js";
import { upTo } from "../score/tally.js";
import { board, podium, podiumPicture } from "./board.js";
import { namePicker, present, refusals } from "./check-in.js";

/** @import { EventAction, EventLink, EventView, Table } from "./types.js" */

const MOST_NAMES = 300;

/** What the set-up beneath depends on. @param {EventView} view */
const subjectOf = ({ sitting, stage }) => `${sitting} ${stage}`;

/** @param {HTMLElement} root @param {{ opening: import("../lib/link.js").Opening<EventView> }} props @param {import("../lib/types.js").Host} host */
export default function (root, { opening }, host) {
  /** @type {EventLink} */
  const link = Link.open(opening, draw, { follows: true, signal: host.signal });
  const picker = namePicker("Find or add a player", MOST_NAMES);
  /** @type {number[] | null} While two players are being chosen. */
  let swapping = null;
  let told = subjectOf(link.view);
  let shareLabel = "Share";

  async function sharePodium() {
    shareLabel = await share(link.view.picture ?? podiumPicture(link.view));
    draw();
  }

  const shownGames = () => link.view.tables.map((table) => table.code);
  const toGame = (/** @type {string} */ code) => ({ href: `${host.scorePath}?game=${code}` });

  /** @param {EventAction} action */
  function send(action) {
    link.dismiss(...link.rejected);
    link.send(action);
  }

  function checkIn() {
    const { roster, stage, handicaps } = link.view;
    const here = present(link);
    const newcomers = [...here].flatMap((who) => (typeof who === "string" ? who : []));
    const toggle = (/** @type {number | string} */ player) => send({ type: "check-in", player, present: !here.has(player) });
    const names = picker(roster, (who) => here.has(who), toggle);
    const title = link.problem && link.pending.length ? `${here.size} here, some waiting to sync` : `${here.size} checked in`;
    const waiting = newcomers.length > 0 && el("p.faint", {}, `Being added: ${newcomers.join(", ")}`);
    const given = roster.filter(({ id }) => handicaps[id]).map(({ id, name }) => el("li", {}, `${name}: ${handicaps[id]}`));
    return [
      stage === "check-in" ? [el("h2", {}, title), names, waiting] : folded(title, names, waiting),
      given.length > 0 && folded("Handicaps", el("ul", {}, given)),
    ];
  }

  function nextStep() {
    const { stage, sitting, sittings, out_of_date } = link.view;
    if (link.pending.some((action) => action.type !== "check-in"))
      return el("p.notice", { role: "status" }, "Drawing the tables…");
    /** @param {boolean} by_standing */
    const next = (by_standing) => () => send({ type: "draw", sitting: sitting + 1, by_standing });
    /** @param {boolean} by_standing */
    const again = (by_standing) => () => send({ type: "draw", sitting, by_standing, replacing: shownGames() });
    if (stage === "check-in") return key("Draw the tables", next(false), "primary.main");
    if (stage === "between") {
      const byStanding = key(sitting + 1 === sittings ? "By standing, for a final" : "By standing", next(true), "main");
      return [el("h2", {}, `Draw game ${sitting + 1}`), row(key("Mix the players", next(false), "primary.main"), byStanding)];
    }
    if (stage !== "seated" && !out_of_date) return null;
    if (link.view.tables.every(({ done }) => done))
      return [el("p.notice", {}, `Every table of game ${sitting} is void.`), key("Redraw", again(false), "primary.main")];
    return [
      out_of_date && el("p.notice", {}, "This draw no longer fits who is playing. Redraw it."),
      swapping && el("p.notice", { role: "status" }, "Tap the two players who swap."),
      row(
        key(sitting > 1 ? "Mix them again" : "Redraw", again(false)),
        sitting > 1 && key("Redraw by standing", again(true)),
        button({ label: "Swap two players", pressed: Boolean(swapping), press: () => (swapping = swapping ? null : []) }),
        key("Print", () => print()),
      ),
    ];
  }

  /** @param {Table} table */
  function playedOutside({ code, players, progress }) {
    const names = listed(players.map(({ name }) => name));
    const settle = (/** @type {boolean} */ counts) => () => send({ type: "settle", game: code, counts });
    const news = `${names} played on at their old table after the draw was changed. Their game is kept, outside the event.`;
    const card = el("a.button", toGame(code), `Scorecard: ${progress}`);
    const keys = row(key("Count it", settle(true), "primary"), key("Leave it out", settle(false)), card);
    return el("div.notice", { role: "alert" }, el("p", {}, news), keys);
  }

  /** @param {number} id */
  function chooseToSwap(id) {
    swapping = swapping?.includes(id) ? [] : [...(swapping ?? []), id];
    if (swapping.length < 2) return;
    send({ type: "swap", pair: swapping, replacing: shownGames() });
    swapping = null;
  }

  /** @param {Table} table */
  function tableBox({ number, code, players, progress }) {
    const title = el("h3", {}, `Table ${number}`, el("small", {}, progress));
    if (!swapping || link.view.stage !== "seated")
      return el("a.seats", toGame(code), title, el("p", {}, players.map(({ name }) => name).join(", ")));
    const chips = players.map(({ id, name }) =>
      button({ label: name, kind: "chip", pressed: swapping?.includes(id), press: () => chooseToSwap(id) }),
    );
    return el("div.seats", {}, title, row(chips));
  }

  /** @param {Table} table */
  function blankCard({ number, players }) {
    const { name, word, holes, pars, sitting } = link.view;
    /** @type {(heading: string | number, par: string | number, cells?: HTMLElement[]) => HTMLElement} */
    const line = (heading, par, cells = players.map(() => el("td"))) =>
      el("tr", {}, el("th", {}, heading), pars.length > 0 && el("td", {}, par), cells);
    const names = players.map((player) => el("th", {}, player.name));
    const lines = [line(capital(word), "Par", names), upTo(holes).map((hole) => line(hole, pars[hole - 1])), line("Total", "")];
    return el("section", {}, el("h3", {}, `${name}, game ${sitting}, table ${number}`), el("table", {}, lines));
  }

  /** The tables of one game. @param {EventView["cards"][0]} tables @param {number} at */
  function scorecards(tables, at) {
    const links = tables.map(([number, code]) => el("a.button", toGame(code), `Table ${number}`));
    return el("p.row", {}, `Game ${at + 1}`, links);
  }

  function draw() {
    const { view, pending, problem } = link;
    const [isOver, isOn] = [view.stage === "over", ["seated", "playing"].includes(view.stage)];
    const hasBoard = view.board.length > 0;
    const waiting = pending.length ? " Your changes will sync when you are back online." : "";
    const steps = [
      refusals(link),
      problem && el("p.notice", { role: "status" }, problem + waiting),
      view.outside.map(playedOutside),
      view.uncounted.map(({ code, text }) => el("a.notice", toGame(code), text)),
      nextStep(),
    ];
    const now = stack(
      view.stage === "check-in" && stack(checkIn()),
      isOver && [podium(view), hasBoard && key(shareLabel, sharePodium, "primary.main.share")],
      el("div.stack.steps", {}, steps),
      isOn && [el("h2", {}, `Game ${view.sitting} of ${view.sittings}`), el("div.seating", {}, view.tables.map(tableBox))],
    );
    const sheet = el("div.sheet", { tabindex: 0, role: "group", "aria-label": "Leaderboard" }, board(view, view.board, true));
    const standing = [
      stack(hasBoard && [el("h2", {}, view.through), sheet]),
      stack(!isOver && view.stage !== "check-in" && checkIn()),
      stack((hasBoard || isOver) && folded("Scorecards", view.cards.map(scorecards))),
    ];
    const header = el("header", {}, el("h1", {}, view.name), el("p.faint", {}, `${view.about} · ${view.day}`));
    const toPrint = el("div.blank-cards", {}, view.stage === "seated" && view.tables.map(blankCard));
    patch(root, header, now, el("div.stack.standing", {}, standing), toPrint);
    if (subjectOf(view) !== told) host.tell();
    told = subjectOf(view);
  }

  root.classList.add("event", "stack");
  guardTaps(root, "button");
  redrawAfterControls(root, draw);
  draw();
  return () => link.refresh();
}
