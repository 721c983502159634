// What stands in for the keypad when there is nothing to enter, and the buttons beneath it.

import { el } from "../lib/dom.js";
import { counted } from "../lib/wording.js";
import { button, key } from "./controls.js";
import { upTo } from "./tally.js";
import { changedResult, headline, holeResult, margin, notes } from "./words.js";

/** @import { Keypad } from "./keypad.js" */
/** @import { Child } from "../lib/dom.js" */

const CONFETTI = 18;

/** @type {(heading: string, lines: Child[], ...buttons: Child[]) => HTMLElement} */
const panel = (heading, lines, ...buttons) =>
  el(
    "section.ending",
    {},
    el("h2", { "aria-live": "polite" }, heading),
    lines.map((line) => (typeof line === "string" ? el("p.faint", {}, line) : line)),
    el("div.row", {}, buttons),
  );

/** @param {Keypad} keypad @param {{ next: Child, share: Child, copy: Child }} after */
export function ending(keypad, { next, share, copy }) {
  const { game } = keypad;
  const { view, link } = game;
  if (view.void && view.event?.sitting === 0)
    return panel("The tables have changed.", ["Nothing had been scored here. Find your new table in the event."], next);
  if (view.void) return panel("This game is void.", ["It counts for nothing in the standings."], next);
  if (!game.finished && view.locked) return panel(headline(game), [view.locked, ...notes(game)]);
  if (!game.finished && game.blanks().length)
    return panel("Your scores are in.", ["Waiting for the rest of the table.", ...notes(game)]);
  if (!game.finished) {
    const last = game.tally.enders.length ? "" : (holeResult(game, game.tally.length) ?? "");
    const lines = [...notes(game), `${last} Check the card, then finish to put it in the standings.`];
    return panel(
      headline(game),
      lines,
      key("Finish game", () => finish(keypad), "primary.finish"),
    );
  }
  const changed = changedResult(game);
  const reopen = () => {
    link.send({ type: "reopen" });
    keypad.message = null;
    keypad.moveOn();
  };
  return el(
    "section.ending.over",
    {},
    el(
      "div.victory",
      {},
      game.tally.first.length > 0 && holingOut(),
      el("h2", { "aria-live": "polite" }, headline(game)),
      [margin(game), ...notes(game)].map((line) => line && el("p", {}, line)),
    ),
    changed && el("p.notice", { role: "alert" }, changed),
    el("div.row", {}, next, share),
    el(
      "div.tools",
      {},
      copy,
      key("Print", () => print()),
      !view.locked && key("Reopen", reopen),
    ),
  );
}

/** A putt drops, and confetti flies from the cup. */
const holingOut = () =>
  el(
    "div.green",
    { "aria-hidden": true },
    el("span.pin"),
    el("span.ball"),
    upTo(CONFETTI).map((at) =>
      el("i", { style: `--turn: ${(at / (CONFETTI + 1) - 0.5) * 170}deg; --far: ${55 + ((at * 37) % 70)}px` }),
    ),
  );

/** @param {Keypad} keypad @param {"finish" | "discard"} type */
export function finish(keypad, type = "finish") {
  keypad.game.end(type);
  keypad.stopping = false;
  keypad.message = null;
  keypad.moveOn();
}

/** @param {Keypad} keypad */
export function tools(keypad) {
  const { game, cursor } = keypad;
  const undo = !game.finished && button({ label: "Undo", press: () => keypad.undo(), disabled: !game.lastEntry() });
  if (keypad.isActive && game.cell(cursor).value) {
    const clear = !game.finished && key("Clear this score", () => keypad.commit(null));
    return el(
      "div.tools",
      {},
      undo,
      clear,
      key(cursor.chosen ? "Cancel" : "Skip", () => keypad.cancel()),
    );
  }
  if (game.finished)
    return (
      keypad.isActive &&
      el(
        "div.tools",
        {},
        key("Cancel", () => keypad.cancel()),
      )
    );
  if (keypad.stopping) return stopQuestion(keypad);
  const stop = game.blanks().length > 0 && key("Stop early", () => (keypad.stopping = true));
  return el("div.tools", {}, undo, scoringFor(keypad), stop);
}

/** @param {Keypad} keypad */
function scoringFor(keypad) {
  const { mySeat } = keypad;
  /** @param {{ target: HTMLSelectElement }} event */
  function onchange({ target }) {
    keypad.scoreOnly(target.value === "" ? null : Number(target.value));
    target.blur(); // so that typed digits go to the keypad again
  }
  return el(
    "select.field",
    { "aria-label": "Whose scores this phone enters", onchange },
    el("option", { value: "", selected: keypad.only === null }, "For everyone"),
    keypad.game.view.seats.map(({ name }, seat) =>
      el("option", { value: seat, selected: keypad.only === seat }, seat === mySeat ? `Only me, ${name}` : `Only ${name}`),
    ),
  );
}

const SHORT_IN_AN_EVENT =
  "In this event a short game does not count, so these players may drop to the bottom, unless every table stops early.";

/** @param {Keypad} keypad */
function stopQuestion(keypad) {
  const [complete, word] = [keypad.game.tally.complete.length, keypad.game.about.word];
  const question = complete
    ? `Stop now? The result covers the ${counted(complete, word)} that everyone has completed.`
    : `No ${word} is complete, so there is no result to keep.${keypad.game.mayVoid ? "" : " It has had scores, so only an admin can void it."}`;
  const answer = complete
    ? key("Stop and finish", () => finish(keypad), "primary")
    : keypad.game.mayVoid && key("Discard this game", () => finish(keypad, "discard"));
  return el(
    "div.notice",
    { role: "alert" },
    el("p", {}, question),
    complete > 0 && keypad.game.view.event?.by_strokes && el("p", {}, SHORT_IN_AN_EVENT),
    el(
      "div.row",
      {},
      key("Play on", () => (keypad.stopping = false)),
      answer,
    ),
  );
}
