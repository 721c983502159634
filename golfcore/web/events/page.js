// Running an event: check-in, the draw, the tables and the leaderboard.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { share } from "../lib/share.js";
import { capital, listed } from "../lib/wording.js";
import { button, key, redrawAfterControls } from "../score/controls.js";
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
  const link = Link.open(opening, draw, { follows: true });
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

  /** @param {EventAction} action */
  function send(action) {
    for (const refused of link.rejected) link.dismiss(refused);
    link.send(action);
  }

  function checkIn() {
    const { roster, stage, handicaps } = link.view;
    const here = present(link);
    const newcomers = [...here].flatMap((who) => (typeof who === "string" ? who : []));
    const names = picker(
      roster,
      (who) => here.has(who),
      (player) => send({ type: "check-in", player, present: !here.has(player) }),
    );
    const title = link.problem && link.pending.length ? `${here.size} here, some waiting to sync` : `${here.size} checked in`;
    const waiting = newcomers.length > 0 && el("p.faint", {}, `Being added: ${newcomers.join(", ")}`);
    const given = roster.filter(({ id }) => handicaps[id]).map(({ id, name }) => el("li", {}, `${name}: ${handicaps[id]}`));
    return [
      stage === "check-in"
        ? el("div.stack", {}, el("h2", {}, title), names, waiting)
        : el("details", {}, el("summary", {}, title), names, waiting),
      given.length > 0 && el("details", {}, el("summary", {}, "Handicaps"), el("ul", {}, given)),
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
      const final = sitting + 1 === sittings;
      return [
        el("h2", {}, `Draw game ${sitting + 1}`),
        el(
          "div.row",
          {},
          key("Mix the players", next(false), "primary.main"),
          key(final ? "By standing, for a final" : "By standing", next(true), "main"),
        ),
      ];
    }
    if (stage !== "seated" && !out_of_date) return null;
    if (link.view.tables.every(({ done }) => done))
      return [el("p.notice", {}, `Every table of game ${sitting} is void.`), key("Redraw", again(false), "primary.main")];
    return [
      out_of_date && el("p.notice", {}, "This draw no longer fits who is playing. Redraw it."),
      swapping && el("p.notice", { role: "status" }, "Tap the two players who swap."),
      el(
        "div.row",
        {},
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
    return el(
      "div.notice",
      { role: "alert" },
      el("p", {}, `${names} played on at their old table after the draw was changed. Their game is kept, outside the event.`),
      el(
        "div.row",
        {},
        key("Count it", settle(true), "primary"),
        key("Leave it out", settle(false)),
        el("a.button", { href: `${host.scorePath}?game=${code}` }, `Scorecard: ${progress}`),
      ),
    );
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
    if (swapping && link.view.stage === "seated") {
      const names = players.map(({ id, name }) =>
        button({ label: name, kind: "chip", pressed: swapping?.includes(id), press: () => chooseToSwap(id) }),
      );
      return el("div.seats", {}, title, el("div.row", {}, names));
    }
    return el(
      "a.seats",
      { href: `${host.scorePath}?game=${code}` },
      title,
      el("p", {}, players.map(({ name }) => name).join(", ")),
    );
  }

  /** @param {Table} table */
  function blankCard({ number, players }) {
    const { name, word, holes, pars, sitting } = link.view;
    /** @param {string | number} heading @param {number | undefined} par */
    const row = (heading, par) =>
      el(
        "tr",
        {},
        el("th", {}, heading),
        pars.length > 0 && el("td", {}, par),
        players.map(() => el("td")),
      );
    const head = el(
      "tr",
      {},
      el("th", {}, capital(word)),
      pars.length > 0 && el("th", {}, "Par"),
      players.map((player) => el("th", {}, player.name)),
    );
    return el(
      "section",
      {},
      el("h3", {}, `${name}, game ${sitting}, table ${number}`),
      el(
        "table",
        {},
        head,
        upTo(holes).map((hole) => row(hole, pars[hole - 1])),
        row("Total", undefined),
      ),
    );
  }

  function scorecards() {
    const sittings = link.view.cards.map((tables, at) =>
      el(
        "p.row",
        {},
        `Game ${at + 1}`,
        tables.map(([number, code]) => el("a.button", { href: `${host.scorePath}?game=${code}` }, `Table ${number}`)),
      ),
    );
    return el("details", {}, el("summary", {}, "Scorecards"), sittings);
  }

  function draw() {
    const { view, pending, problem } = link;
    const [isOver, isOn] = [view.stage === "over", ["seated", "playing"].includes(view.stage)];
    const waiting = pending.length ? " Your changes will sync when you are back online." : "";
    const steps = el(
      "div.stack.steps",
      {},
      refusals(link),
      problem && el("p.notice", { role: "status" }, problem + waiting),
      view.outside.map(playedOutside),
      view.uncounted.map(({ code, text }) => el("a.notice", { href: `${host.scorePath}?game=${code}` }, text)),
      nextStep(),
    );
    patch(
      root,
      el("header", {}, el("h1", {}, view.name), el("p.faint", {}, `${view.about} · ${view.day}`)),
      el(
        "div.stack",
        {},
        view.stage === "check-in" && el("div.stack", {}, checkIn()),
        isOver && podium(view),
        isOver && view.board.length > 0 && key(shareLabel, sharePodium, "primary.main.share"),
        steps,
        isOn && [el("h2", {}, `Game ${view.sitting} of ${view.sittings}`), el("div.seating", {}, view.tables.map(tableBox))],
      ),
      el(
        "div.stack.standing",
        {},
        el(
          "div.stack",
          {},
          view.board.length > 0 && [
            el("h2", {}, view.through),
            el("div.sheet", { tabindex: 0, role: "group", "aria-label": "Leaderboard" }, board(view, view.board, true)),
          ],
        ),
        el("div", {}, !isOver && view.stage !== "check-in" && checkIn()),
        el("div", {}, (view.board.length > 0 || isOver) && scorecards()),
      ),
      el("div.blank-cards", {}, view.stage === "seated" && view.tables.map(blankCard)),
    );
    const subject = subjectOf(view);
    if (subject !== told) host.tell({ nonce: Date.now() });
    told = subject;
  }

  guardTaps(root, "button");
  redrawAfterControls(root, draw);
  draw();
  return { update: () => link.refresh(), destroy: () => link.close(draw) };
}
