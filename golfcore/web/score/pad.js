// Draws the keypad that a game's script describes. Every part keeps its height, so that no key moves under a thumb.

import { el } from "../lib/dom.js";
import { capital, number } from "../lib/wording.js";
import { button } from "./controls.js";
import { isNet } from "./tally.js";
import { lead, sideGameLine, toParLabel } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Feedback, Game, Key, Keypad } from "./types.js" */

/** @type {(keys: Key[]) => HTMLElement[]} */
const buttons = (keys) => keys.map((each) => button(each));

/** @param {Keypad} keypad @param {Child} paperCard A key that stands in for the leader until there are scores. */
export function pad(keypad, paperCard) {
  const { form, game, cursor, question } = keypad;
  const rows = question?.keys ?? form.keys(keypad);
  const chips = game.seatsAt(cursor.hole).map((seat) => playerChip(keypad, seat));
  const keys = rows.map((row) => el("div", {}, buttons(row)));
  return el(
    "section.pad.stack",
    { "aria-label": "Keypad" },
    el("div.standing", {}, paperCard || [leader(game), el("p.side-game", {}, sideGameLine(game))]),
    el("div.players", {}, chips),
    display(keypad, Boolean(question)),
    said(keypad, question?.text),
    el("div.keys.stack", {}, keys),
    el("div.extras", {}, buttons(waysBack(keypad)), buttons(form.extraKeys?.(keypad) ?? [])),
    game.tally.complete.length === 0 && dealingSteps(keypad),
  );
}

/** @type {(keypad: Keypad) => Key} */
export const undoKey = (keypad) => ({ label: "Undo", press: () => keypad.undo(), disabled: !keypad.game.lastEntry() });

/** @type {(keypad: Keypad) => Key[]} */
function waysBack(keypad) {
  const { game, cursor } = keypad;
  const cancel = { label: cursor.chosen ? "Cancel" : "Skip", press: () => keypad.cancel() };
  if (game.finished) return [cancel];
  if (!game.cell(cursor).value) return [undoKey(keypad)];
  return [{ label: "Clear", name: "Clear this score", press: () => keypad.commit(null) }, cancel];
}

/** @param {Keypad} keypad */
export function dealingSteps({ form, game, cursor }) {
  const { par } = game.facts(cursor.hole);
  const steps = par && form.deal?.(par).steps.map((step) => el("li", {}, step));
  return steps && el("div.steps.stack", {}, el("h2", {}, `How to play a par ${par}`), el("ol.box.stack", {}, steps));
}

/** A long name is cut short, and never the margin. @param {Game} game */
function leader(game) {
  const { who, how } = lead(game);
  const last = game.tally.complete.at(-1);
  return el("p.leader", {}, el("b", {}, who), " ", el("b", {}, how), " ", last && `after ${game.about.word} ${last}`);
}

/** @param {Keypad} keypad @param {number} seat */
function playerChip(keypad, seat) {
  const { game, cursor } = keypad;
  const cell = { seat, hole: cursor.hole };
  const { total, toPar, gets } = game.tally.players[seat];
  const score = game.score(cell);
  const soFar = number((total ?? 0) - gets);
  const beside = isNet(game.view) ? "net" : toPar === null ? "" : toParLabel(toPar);
  const label = [
    el("span", {}, game.name(seat)),
    el("b", {}, soFar, beside && el("i", {}, beside)),
    el("small", {}, score ? `✓ ${number(score.strokes)}` : "–"),
  ];
  const name = `${game.name(seat)}: ${score ? number(score.strokes) : "not entered"}, total ${soFar} ${beside}`.trim();
  const kind = game.tally.first.includes(seat) ? "player.first" : "player";
  return button({ label, name, kind, pressed: seat === cursor.seat, press: () => keypad.choose(cell) });
}

/** @param {Keypad} keypad @param {boolean} disabled */
function display(keypad, disabled) {
  /** @param {Keypad["mode"]} mode */
  const modeKey = (mode) => button({ label: capital(mode), press: () => keypad.setMode(mode), pressed: keypad.mode === mode });
  const field = el(keypad.draft.untouched ? "input.field.faint" : "input.field", {
    value: keypad.draft.text,
    placeholder: keypad.mode === "total" ? "Total" : keypad.form.placeholder,
    "aria-label": `Score for ${keypad.game.name(keypad.cursor.seat)}`,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "done",
    maxlength: 60,
    disabled,
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => keypad.setText(target.value),
    onclick(/** @type {{ target: HTMLInputElement }} */ { target }) {
      if (keypad.draft.untouched) target.select();
    },
    onkeydown(/** @type {KeyboardEvent} */ { key }) {
      if (key === "Enter") keypad.save();
      if (key === "Escape") keypad.cancel();
    },
  });
  return el(`div.display.split.${keypad.mode}`, {}, field, !keypad.form.totalsAlone && [modeKey("total"), modeKey("cards")]);
}

/** @param {Keypad} keypad @param {string} [question] */
function said(keypad, question) {
  const { form, game, cursor, message } = keypad;
  const feedback = form.feedback(keypad.draft, keypad.context());
  /** @type {(kind: string, ...words: Child[]) => HTMLElement} */
  const line = (kind, ...words) =>
    el(`div.said.${kind}`, {}, feedback.hand && hand(feedback.hand), el("p", { role: "status" }, words));
  if (message?.bad) return line("bad", message.text);
  if (message) return line(message.result ? "result" : "plain", message.text);
  if (question) return line("plain", question);
  const { value, version } = game.cell(cursor);
  if (value && version !== cursor.seen) return line("warning", `Another phone has just entered ${form.describe(value)}.`);
  if (value && keypad.draft.untouched) return line("warning", `Now ${form.describe(value)}. Enter the correction.`);
  const ticks = feedback.ticks?.map(({ label, met }) =>
    el(met ? "span.tick.met" : "span.tick", {}, `${met ? "✓" : "○"} ${label}`),
  );
  return line("plain", ticks, ticks && " ", feedback.text || `Enter ${game.name(cursor.seat)}’s score.`);
}

/** @param {NonNullable<Feedback["hand"]>} rows */
function hand(rows) {
  const cards = rows
    .flat()
    .map(({ label, next, cancelled }) => el(cancelled ? "span.cancelled" : next ? "span.next" : "span", {}, label));
  return el("div.hand", { "aria-hidden": true, style: `--rows: ${rows.length}; --columns: ${rows[0].length}` }, cards);
}
