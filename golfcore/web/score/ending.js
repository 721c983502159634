// What stands in for the keypad when there is nothing to enter.

import { copyText, el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { share } from "../lib/share.js";
import { button, key, row } from "./controls.js";
import { shareLink } from "./games-file.js";
import { undoKey } from "./pad.js";
import { lobbyNow, rematchCode, rematchOf, withCourseNow } from "./setup.js";
import { upTo } from "./tally.js";
import { changedResult, headline, holeResult, margin, notes, resultPicture, resultText } from "./words.js";

/** @import { Keypad } from "./keypad.js" */
/** @import { Child } from "../lib/dom.js" */

const CONFETTI = 18;

/** @param {string} heading @param {string[]} lines @param {Child[]} keys */
function panel(heading, lines, ...keys) {
  const text = lines.map((line) => el("p.faint", {}, line));
  return el("section.ending.stack", {}, el("h2", { "aria-live": "polite" }, heading), text, row(keys));
}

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
    return (
      again &&
      key("Rematch", () => page.start((page.lobby.view && withCourseNow(again, lobbyNow(page.lobby))) ?? again, code), "primary")
    );
  }

  return () => [
    keypad.message?.change && el("p.said.result", { role: "status" }, keypad.message.text),
    ending(keypad, { next: next(), share: [picture(), link()], copy: copy() }),
  ];
}

/** @param {Keypad} keypad @param {{ next: Child, share: Child, copy: Child }} after */
function ending(keypad, { next, share, copy }) {
  const { game } = keypad;
  const { view } = game;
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
    const finishKey = key("Finish game", () => finish(keypad), "primary.finish");
    return panel(headline(game), lines, finishKey, undo);
  }
  const changed = changedResult(game);
  const lines = [margin(game), ...notes(game)].map((line) => line && el("p", {}, line));
  const victory = [game.tally.first.length > 0 && holingOut(), el("h2", { "aria-live": "polite" }, headline(game)), lines];
  const extras = [copy, key("Print", () => print()), !view.locked && key("Reopen", () => keypad.send({ type: "reopen" }))];
  const news = changed && el("p.notice", { role: "alert" }, changed);
  return el(
    "section.ending.over.stack",
    {},
    el("div.victory.stack", {}, victory),
    news,
    row(next, share),
    el("div.extras", {}, extras),
  );
}

/** A putt drops, and confetti flies from the cup. */
function holingOut() {
  const flights = upTo(CONFETTI).map(
    (at) => `--turn: ${(at / (CONFETTI + 1) - 0.5) * 170}deg; --far: ${55 + ((at * 37) % 70)}px`,
  );
  const confetti = flights.map((style) => el("i", { style }));
  return el("div.green", { "aria-hidden": true }, el("span.pin"), el("span.ball"), confetti);
}

/** @param {Keypad} keypad */
export const finish = (keypad) => keypad.send(keypad.game.endOf("finish"));
