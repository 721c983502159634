// What stands in for the keypad when there is nothing to enter.

import { copyText, el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { share } from "../lib/share.js";
import { button, key } from "./controls.js";
import { shareLink } from "./games-file.js";
import { undoKey } from "./pad.js";
import { rematchCode, rematchOf, withCourseNow } from "./setup.js";
import { upTo } from "./tally.js";
import { changedResult, headline, holeResult, margin, notes, resultPicture, resultText } from "./words.js";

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

/** Returns the function that draws it. @param {Keypad} keypad @param {import("./page.js").Page} page @param {() => void} draw */
export function endings(keypad, page, draw) {
  const { game } = keypad;
  /** A button that goes on to say what came of it. @param {string} label @param {() => Promise<string>} act */
  function telling(label, act) {
    let said = label;
    async function press() {
      said = await act();
      draw();
    }
    return () => key(said, press);
  }
  const copy = telling("Copy result", async () => ((await copyText(resultText(game))) ? "Copied" : "Not copied"));
  const picture = telling("Share", () => share(resultPicture(game)));
  const link = telling("Send link", () => shareLink(Link.ownClub ? location.pathname : "/pocket", game));

  function next() {
    const { view } = game;
    if (view.event) return key("Back to the event", () => page.open(null), "primary");
    const again = rematchOf(view);
    const code = view.rematch ?? rematchCode(game.link.key);
    return again && key("Rematch", () => page.start(withCourseNow(again, page.lobby) ?? again, code), "primary");
  }

  return () => [
    keypad.message?.change && el("p.said.result", { role: "status" }, keypad.message.text),
    ending(keypad, { next: next(), share: [picture(), link()], copy: copy() }),
  ];
}

/** @param {Keypad} keypad @param {{ next: Child, share: Child, copy: Child }} after */
function ending(keypad, { next, share, copy }) {
  const { game } = keypad;
  const { view, link } = game;
  if (view.void && view.event?.sitting === 0)
    return panel("The tables have changed.", ["Nothing had been scored here. Find your new table in the event."], next);
  if (view.void) return panel("This game is void.", ["It counts for nothing in the standings."], next);
  if (!game.finished && view.locked) return panel(headline(game), [view.locked, ...notes(game)]);
  const undo = button(undoKey(keypad));
  if (!game.finished && game.blanks().length)
    return panel("Your scores are in.", ["Waiting for the rest of the table.", headline(game), ...notes(game)], undo);
  if (!game.finished) {
    const last = game.tally.enders.length ? "" : (holeResult(game, game.tally.length) ?? "");
    const lines = [...notes(game), `${last} Check the card, then finish the game.`];
    return panel(
      headline(game),
      lines,
      key("Finish game", () => finish(keypad), "primary.finish"),
      undo,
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
      "div.extras",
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

/** @param {Keypad} keypad */
export function finish(keypad) {
  keypad.game.link.send(keypad.game.endOf("finish"));
  keypad.message = null;
  keypad.moveOn();
}
