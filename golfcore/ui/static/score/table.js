// The table assistant: a keypad beside a live scorecard.

import { el, fromServer, onKeys, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { capital, number } from "../lib/wording.js";
import { ending, finish, tools } from "./ending.js";
import { Entry } from "./entry.js";
import { Game, cellKey } from "./game.js";
import { notices } from "./notices.js";
import { pad } from "./pad.js";

const POLL_MS = 1000;
// The chart beneath needs a rerun of the page, which is worth it only this often, and only when it is in sight.
const RERUN_MS = 5000;
const NEARLY_IN_SIGHT_PX = 200;
// When the keypad gives way to other buttons, the second half of a double tap must not press them.
const SETTLE_MS = 400;

export default async function (root, props, { tell, scrollToTop }) {
  const form = (await import(`../games/${props.link.view.kind}.js`)).default(props.game.keypad);
  const link = Link.open(props.link, heard, { pollMs: POLL_MS });
  const game = new Game(link, props.game, form);
  const entry = new Entry(game, form);
  const canEnter = () => entry.cursor && !link.view.locked && !link.view.void;

  let panel = null;
  function settle() {
    const [before, now] = [panel, canEnter() ? "keypad" : `ending ${link.view.finished}`];
    panel = now;
    if (!before || now === before || now === "keypad") return;
    root.classList.add("settling");
    setTimeout(() => root.classList.remove("settling"), SETTLE_MS);
  }

  function draw() {
    entry.keep();
    settle();
    const controls = canEnter() ? pad(entry) : ending(entry, { rematch, draw });
    patch(
      root,
      el(
        "div.table",
        {},
        el("div.side", {}, heading(entry), notices(entry), controls, tools(entry)),
        scorecard(entry),
      ),
    );
  }

  let chartShows = chartSubject(link.view, props);
  let rerunAt = 0;
  function rematch() {
    chartShows = chartSubject(link.view, props); // or the next request for a chart could replace this one
    tell({ nonce: Date.now(), wish: "rematch" });
  }
  function heard() {
    entry.follow();
    draw();
  }
  const ticker = setInterval(() => {
    if (entry.follow()) draw();
    const due = Date.now() - rerunAt > RERUN_MS || link.view.finished;
    const inSight = root.getBoundingClientRect().bottom < innerHeight + NEARLY_IN_SIGHT_PX;
    if (due && inSight && !link.problem && chartShows !== chartSubject(link.view, props)) {
      [chartShows, rerunAt] = [chartSubject(link.view, props), Date.now()];
      tell({ nonce: rerunAt });
    }
  }, 500);

  // Each control changes the state; the event then bubbles here, and the screen is drawn once.
  function touched() {
    entry.touchedAt = Date.now();
    draw();
  }
  for (const type of ["input", "change"]) root.addEventListener(type, ({ target }) => {
    if (type === "change" || !target.matches("select")) touched();
  });
  root.addEventListener("keydown", ({ key, target }) => ["Enter", "Escape"].includes(key) && target.matches("input") && touched());
  root.addEventListener("click", ({ target }) => {
    const cell = target.closest("button.score")?.dataset;
    if (cell) entry.choose({ seat: Number(cell.seat), hole: Number(cell.hole) });
    if (target.closest("button")) touched();
    if (cell) root.querySelector(".side").scrollIntoView({ block: "nearest" });
    if (cell) root.querySelector(".player[aria-pressed=true]")?.focus({ preventScroll: true });
  });
  const stopKeys = onKeys((key) => {
    const ready = key === "Enter" && root.querySelector(".finish") && !root.matches(".settling");
    if (ready) finish(entry);
    const used = ready || (canEnter() && pressKey(entry, key));
    if (used) touched();
    return used;
  });

  draw();
  scrollToTop(); // the set-up form may have been scrolled far down
  return {
    update(next) {
      props = next;
      link.refresh();
    },
    destroy() {
      clearInterval(ticker);
      stopKeys();
      link.close(heard);
    },
  };
}

function pressKey(entry, key) {
  const question = entry.form.question?.(entry);
  if (question) {
    const answer = question.keys.find((each) => each.shortcut === key);
    if (!answer) return false;
    answer.press();
  } else if (key === "Enter") entry.save();
  else if (key === "Backspace") entry.erase(false);
  else if (key === "Escape") entry.cancel();
  else if (entry.form.typable.test(key)) entry.type((text) => text + key.toUpperCase());
  else return false;
  return true;
}

function chartSubject(view, { history_open }) {
  const strokes = view.complete.map((hole) => view.seats.map((_, seat) => view.cells[cellKey({ seat, hole })]?.strokes));
  return JSON.stringify([strokes, view.seats, view.finished, view.void, view.locked, history_open && view.cells]);
}

function heading({ game, cursor }) {
  const { view, link } = game;
  const hole = (view.locked ? null : cursor?.hole) ?? (game.finished ? null : game.blanks()[0]?.hole);
  const par = hole && game.facts(hole).par;
  const leads = (at) => `${game.name(view.leaders[at - 1])} ${view.lead_verb}`;
  const unsaved = link.pending.length ? `${link.pending.length} not yet saved` : null;
  const state = link.problem || link.rejected.length ? "bad" : unsaved ? "waiting" : "saved";
  const status = unsaved ?? (link.rejected.length ? "Needs you" : link.problem ? "Offline" : "✓ Saved");
  return el(
    "header",
    {},
    el("h1", {}, hole ? `${capital(view.word)} ${hole} of ${view.holes}${par ? ` · Par ${par}` : ""}` : view.title.split(" · ")[0]),
    el(`span.status.${state}`, { role: link.problem ? "status" : null }, status),
    el("p.lead", {}, hole && [el("b", {}, leads(hole)), hole < view.holes && ` · next ${view.word}, ${leads(hole + 1)}`]),
    link.problem && link.reachable && el("p.notice.bad", { role: "alert" }, link.problem),
  );
}

function scorecard(entry) {
  const { view } = entry.game;
  const card = el(
    "div.sheet-side",
    {},
    el("p.about", {}, el("b", {}, view.title), el("span.faint", {}, view.when)),
    fromServer(view.scorecard),
    view.house_rules.map((rule) => el("p.faint.rule", {}, `House rule: ${rule}.`)),
  );
  const buttons = ({ seat, hole }) => card.querySelectorAll(`[data-seat="${seat}"][data-hole="${hole}"]`);
  for (const edit of entry.game.edits) {
    for (const button of buttons(edit)) {
      const strokes = entry.game.strokes(edit) === null ? null : number(entry.game.strokes(edit));
      button.replaceChildren(el("span.unsaved", {}, strokes ?? ""));
      button.ariaLabel = `${entry.game.name(edit.seat)}, ${view.word} ${edit.hole}: ${strokes ?? "cleared"}, not yet saved`;
    }
  }
  if (entry.cursor) for (const button of buttons(entry.cursor)) button.classList.add("current");
  return card;
}
