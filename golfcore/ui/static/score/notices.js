// What the server turned down, kept on the screen until somebody decides.

import { el } from "../lib/dom.js";
import { capital } from "../lib/wording.js";
import { cellKey } from "./game.js";
import { key } from "./keys.js";

export function notices(entry) {
  const { rejected } = entry.game.link;
  // Of several edits to one cell, only the last is what this phone meant.
  const isLast = (action) => action.type !== "edit" || rejected.findLast((other) => cellKey(other) === cellKey(action)) === action;
  const first = rejected.find(isLast);
  return el("div.notices", { role: "alert" }, first && notice(entry, first));
}

function notice(entry, action) {
  const { game } = entry;
  const { status, message, device } = action.outcome;
  const dismiss = () => {
    for (const other of game.link.rejected) if (cellKey(other) === cellKey(action)) game.link.dismiss(other);
    entry.message = null;
  };
  if (action.type !== "edit") return box("bad", message, key("OK", dismiss));

  const where = capital(`${game.view.word} ${action.hole}`) + (action.seat === null ? "" : `, ${game.name(action.seat)}`);
  const mine = describe(entry, action, action.value);
  const resend = (seen) => {
    dismiss();
    game.edit(action, action.value, { seen });
  };
  if (status === "conflict") {
    const { value, version } = game.cell(action);
    const theirs = describe(entry, action, value);
    const text = `${where}: ${device} entered ${theirs}, and you entered ${mine}. Which is right?`;
    return box("conflict", text, key(`Keep ${theirs}`, dismiss), key(`Use ${mine}`, () => resend(version)));
  }
  const correct = () => {
    dismiss();
    entry.choose(action);
    entry.setText(String(action.value.cards ?? action.value.total ?? ""), entry.form.lastingPenalty?.(action.value, game.view.rules) ?? null);
  };
  const correctable = action.value && !game.view.locked && game.seatsAt(action.hole).includes(action.seat);
  return box(
    "bad",
    `${where}: ${mine} was not saved. ${message}`,
    correctable && key("Correct it", correct),
    key("Try again", () => resend(action.seen)),
    key("Discard", dismiss),
  );
}

function describe({ game, form }, { seat }, value) {
  if (seat !== null) return value ? form.describe(value) : "a blank";
  return game.describeFacts(value ?? {}) || "a blank";
}

function box(kind, text, ...buttons) {
  return el(`div.notice.${kind}`, {}, el("p", {}, text), el("div.row", {}, buttons));
}
