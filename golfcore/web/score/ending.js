// What stands in for the keypad when there is nothing to enter.

import { copyText, el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { share } from "../lib/share.js";
import { button, key, row } from "./controls.js";
import { shareLink } from "./games-file.js";
import { undoKey } from "./pad.js";
import { lobbyNow, rematchCode, rematchOf, startGame, withCourseNow } from "./setup.js";
import { upTo } from "./tally.js";
import { changedResult, headline, holeResult, margin, notes, resultPicture, resultText } from "./words.js";

/** @import { Game, Keypad, Page } from "./types.js" */
/** @import { Child } from "../lib/dom.js" */

const CONFETTI = 18;

/** @param {string} heading @param {string[]} lines @param {Child[]} keys */
function panel(heading, lines, ...keys) {
  const text = lines.map((line) => el("p.faint", {}, line));
  return el("section.ending.box.stack", {}, el("h2", { "aria-live": "polite" }, heading), text, row(keys));
}

/** @type {(game: Game, page: Page) => Child} */
function nextGameKey({ view, link }, page) {
  if (view.event) return key("Back to the event", () => page.open(null), "primary");
  const again = rematchOf(view);
  if (!again) return null;
  const start = (page.lobby.view && withCourseNow(again, lobbyNow(page.lobby))) ?? again;
  return key("Rematch", () => startGame(page, start, view.rematch ?? rematchCode(link.key)), "primary");
}

/** `telling` makes a button that goes on to say what came of it. @param {Keypad} keypad @param {Page} page @param {(label: string, act: () => Promise<string>) => Child} telling */
export function ending(keypad, page, telling) {
  const { game } = keypad;
  const { view } = game;
  const next = nextGameKey(game, page);
  if (view.void && view.event?.sitting === 0)
    return panel("The tables have changed.", ["Nothing had been scored here. Find your new table in the event."], next);
  if (view.void) return panel("This game is void.", ["It does not count in the standings."], next);
  if (!game.finished && view.locked) return panel(headline(game), [view.locked, ...notes(game)]);
  const undo = button(undoKey(keypad));
  if (!game.finished && game.blanks().length)
    return panel("Your scores are in.", ["Waiting for the rest of the table.", headline(game), ...notes(game)], undo);
  if (!game.finished) {
    const last = game.tally.enders.length ? "" : (holeResult(game, game.tally.length) ?? "");
    const lines = [...notes(game), `${last} Check the scorecard, then finish the game.`];
    const finishKey = key("Finish game", () => keypad.send(game.endOf("finish")), "primary.finish");
    return panel(headline(game), lines, finishKey, undo);
  }
  const changed = changedResult(game);
  const lines = [margin(game), ...notes(game)].map((line) => line && el("p", {}, line));
  const victory = [game.tally.first.length > 0 && holingOut(), el("h2", { "aria-live": "polite" }, headline(game)), lines];
  const link = () => shareLink(Link.ownClub ? location.pathname : "/pocket", game);
  const copy = async () => ((await copyText(resultText(game))) ? "Copied" : "Not copied");
  const reopen = !view.locked && key("Reopen", () => keypad.send({ type: "reopen" }));
  return el("section.ending.stack", {}, [
    el("div.victory.stack", {}, victory),
    changed && el("p.notice", { role: "alert" }, changed),
    row(next, [telling("Share", () => share(resultPicture(game))), telling("Send link", link)]),
    el("div.extras", {}, [telling("Copy result", copy), key("Print", () => print()), reopen]),
  ]);
}

/** A putt drops, and confetti flies from the cup. */
function holingOut() {
  const flights = upTo(CONFETTI).map(
    (at) => `--turn: ${(at / (CONFETTI + 1) - 0.5) * 170}deg; --far: ${55 + ((at * 37) % 70)}px`,
  );
  const confetti = flights.map((style) => el("i", { style }));
  return el("div.green", { "aria-hidden": true }, el("span.pin"), el("span.ball"), confetti);
}
