// What stands in for the keypad when there is nothing to enter, and the buttons beneath it.

import { copyText, el } from "../lib/dom.js";
import { counted, listed } from "../lib/wording.js";
import { key } from "./keys.js";

export function ending(entry, { rematch, draw }) {
  const { game } = entry;
  const { view, link } = game;
  const panel = (heading, note, ...buttons) =>
    el("section.ending", {}, el("h2", { "aria-live": "polite" }, heading), note && el("p.faint", {}, note), el("div.row", {}, buttons));
  const { length, enders } = game.tally;
  const reached = enders.length > 0 && `${listed(enders.map((seat) => game.name(seat)))} reached ${game.endsAt} on ${view.word} ${length}.`;
  if (view.void) return panel("This game is void.", "It counts for nothing in the standings.");
  if (game.finished && !view.finished) return panel("Finishing…", "The result follows once every score is saved.");
  if (!game.finished && view.locked) return panel(view.headline || "No scores yet.", view.locked);
  if (!game.finished && game.blanks().length) return panel("Your scores are in.", "Waiting for the rest of the table.");
  if (!game.finished) {
    const heading = link.pending.length ? "Every score is in." : view.headline;
    const note = `${reached || (view.hole_results[length] ?? "")} Check the card, then finish to put it in the standings.`;
    return panel(heading, note, key("Finish game", () => finish(entry), { kind: "primary.finish" }));
  }
  const copy = async () => {
    entry.copied = (await copyText(view.result_text)) ? "Copied" : "Not copied";
    draw();
  };
  const early = view.complete.length < length && `Stopped early, and scored over ${counted(view.complete.length, view.word)}.`;
  return panel(
    view.headline,
    early || reached,
    view.is_member && key("Rematch", rematch, { kind: "primary" }),
    key(entry.copied ?? "Copy result", copy),
    key("Print", () => print()),
    !view.locked && key("Reopen", () => (link.send({ type: "reopen" }), entry.moveOn())),
  );
}

export function finish(entry, type = "finish") {
  entry.game.link.send({ type });
  entry.stopping = false;
  entry.moveOn();
}

export function tools(entry) {
  const { game, cursor } = entry;
  if (game.view.locked || game.view.void) return null;
  if (cursor && game.cell(cursor).value) {
    const clear = !game.finished && key("Clear this score", () => entry.commit(null));
    return el("div.tools", {}, undoKey(entry), clear, key(cursor.chosen ? "Cancel" : "Skip", () => entry.cancel()));
  }
  if (game.finished) return cursor && el("div.tools", {}, key("Cancel", () => entry.cancel()));
  if (entry.stopping) return stopQuestion(entry);
  const stop = game.blanks().length > 0 && key("Stop early", () => (entry.stopping = true));
  return el("div.tools", {}, undoKey(entry), scoringFor(entry), stop);
}

function undoKey(entry) {
  return !entry.game.finished && key("Undo", () => entry.undo(), { disabled: !entry.game.lastEntry() });
}

function scoringFor(entry) {
  const onchange = ({ target }) => {
    entry.only = target.value === "" ? null : Number(target.value);
    entry.moveOn();
    target.blur(); // so that typed digits go to the keypad again
  };
  return el(
    "select.field",
    { "aria-label": "Whose scores this phone enters", onchange },
    el("option", { value: "", selected: entry.only === null }, "For everyone"),
    entry.game.view.seats.map((seat, number) => el("option", { value: number, selected: entry.only === number }, `Only ${seat.name}`)),
  );
}

function stopQuestion(entry) {
  const [complete, word] = [entry.game.tally.complete.length, entry.game.view.word];
  const [question, answer] = complete
    ? [`Stop now? The result covers the ${counted(complete, word)} that everyone has completed.`, key("Stop and finish", () => finish(entry), { kind: "primary" })]
    : [`No ${word} is complete, so there is no result to keep.`, key("Discard this game", () => finish(entry, "discard"))];
  return el("div.notice", { role: "alert" }, el("p", {}, question), el("div.row", {}, key("Play on", () => (entry.stopping = false)), answer));
}
