// What the server turned down, kept on the screen until somebody decides.

import { el } from "../lib/dom.js";
import { asSeatedNow, cellKey } from "./actions.js";
import { folded, key, row, stack } from "./controls.js";
import { meaning } from "./game.js";

/** @import { Edit, Keypad } from "./types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @typedef {import("../lib/outbox.js").Queued<Edit>} Unsaved */

/** @type {(kind: string, text: Child, ...buttons: Child[]) => HTMLElement} */
const box = (kind, text, ...buttons) => el(`div.notice.stack.${kind}`, {}, el("p", {}, text), row(buttons));

/** @type {(action: import("../lib/outbox.js").Queued<{ type: string }>) => boolean} It leaves nothing to decide. */
const isTold = (action) => action.type !== "edit" || action.outcome?.status === "saved";

/** Of several edits to one cell, only the last is what this phone meant. @param {Keypad} keypad */
function unsavedEdits({ game }) {
  const edits = game.link.rejected.filter((action) => action.type === "edit").filter((edit) => edit.outcome?.status !== "saved");
  const seated = edits.map((edit) => asSeatedNow(game.view, edit));
  /** @param {Unsaved} edit */
  const isMeant = (edit) =>
    seated.findLast((other) => cellKey(other) === cellKey(edit)) === edit &&
    !(!edit.value && seated.some((other) => other.id === edit.undoes)) &&
    (edit.seat === -1 || meaning(edit.value) !== meaning(game.view.cells[cellKey(edit)]?.value));
  const meant = seated.filter(isMeant);
  for (const edit of seated) if (!meant.includes(edit)) game.link.dismiss(edit);
  return meant;
}

/** @param {Keypad} keypad @param {boolean} overKeys Whether they hide the top of a keypad that is in use. */
export function notices(keypad, overKeys) {
  const { game, cursor } = keypad;
  const { link } = game;
  const edits = unsavedEdits(keypad).map((edit) => choices(keypad, edit));
  const other = link.rejected.find(isTold);
  /** @param {"resend" | "dismiss"} choice */
  const forAll = (choice) => () => {
    for (const edit of edits) edit[choice]();
  };
  const alike = link.rejected.filter((each) => isTold(each) && each.outcome?.message === other?.outcome?.message);
  const acknowledge = () => link.dismiss(...alike);
  const rest = edits.slice(1).map(({ text }) => el("p", {}, text));
  const allKeys = row(key("Send all mine again", forAll("resend")), key("Discard all mine", forAll("dismiss")));
  const together = el("div.notice", {}, folded(`${edits.length} scores were not saved`, stack(rest, allKeys)));
  const told = other && box("bad", other.outcome?.message, key("OK", acknowledge));
  const first = edits[0] ? box(edits[0].kind, edits[0].text, edits[0].buttons) : told;
  const whose = first && overKeys && el("b.box", {}, `Now entering ${game.name(cursor.seat)}, ${game.about.word} ${cursor.hole}`);
  return el(`div.notices.stack${overKeys ? ".over" : ""}`, { role: "alert" }, first, edits.length > 1 && together, whose);
}

/** @param {Keypad} keypad @param {Unsaved} edit */
function choices(keypad, edit) {
  const { game, form } = keypad;
  const { seat, hole, value, outcome } = edit;
  const describe = (/** @type {any} */ each) => game.describe(seat, each) || "a blank";
  const where = game.where(edit);
  const [now, mine, isConflict] = [game.cell(edit), describe(value), outcome?.status === "conflict"];
  function dismiss() {
    game.link.dismiss(edit);
    keypad.message = null;
  }
  function resend() {
    dismiss();
    game.edit(edit, value, { seen: isConflict ? now.version : edit.seen, since: edit.since ?? edit.order });
  }
  if (isConflict) {
    const text = `${where}: ${outcome?.device} entered ${describe(now.value)}, and you entered ${mine}. Which is right?`;
    const buttons = [key(`Keep ${describe(now.value)}`, dismiss), key(`Use ${mine}`, resend)];
    return { kind: "conflict", text, dismiss, resend, buttons };
  }
  function correct() {
    dismiss();
    keypad.choose({ seat: seat ?? 0, hole });
    keypad.setText(String(value.cards ?? value.total ?? ""), form.penaltyLasts?.(game.view.rules) ? value.penalty : null);
  }
  const correctable = value && !game.view.locked && seat !== null && game.seatsAt(hole).includes(seat);
  const buttons = [correctable && key("Correct it", correct), key("Try again", resend), key("Discard", dismiss)];
  return { kind: "bad", text: `${where}: ${mine} was not saved. ${outcome?.message}`, dismiss, resend, buttons };
}
