// Draws the keypad that a game's script describes. Every part keeps its height, so that no key moves under a thumb.

import { el } from "../lib/dom.js";
import { capital, number } from "../lib/wording.js";
import { button } from "./controls.js";

/** @import { Feedback, Keypad } from "./types.js" */

/** @param {Keypad} keypad */
export function pad(keypad) {
  const { form, game, cursor } = keypad;
  const question = form.question?.(keypad);
  const brief = form.brief?.(game.facts(cursor.hole));
  const extras = form.extraKeys?.(keypad) ?? [];
  const rows = question?.keys ?? form.keys(keypad);
  return el(
    "section.pad",
    { "aria-label": "Keypad" },
    brief && el("div.brief", {}, el("p", {}, brief[0]), el("p.faint", {}, brief[1])),
    el(
      "div.players",
      {},
      game.seatsAt(cursor.hole).map((seat) => playerChip(keypad, seat)),
    ),
    display(keypad, Boolean(question)),
    said(keypad, question?.text),
    el(
      "div.keys",
      {},
      rows.map((row) =>
        el(
          "div",
          {},
          row.map((each) => button(each)),
        ),
      ),
    ),
    extras.length > 0 &&
      el(
        "div.extras",
        {},
        extras.map((each) => button(each)),
      ),
  );
}

/** @param {Keypad} keypad @param {number} seat */
function playerChip(keypad, seat) {
  const { game, cursor } = keypad;
  const cell = { seat, hole: cursor.hole };
  const [name, strokes, total] = [
    game.name(seat),
    game.score(cell)?.strokes ?? null,
    number(game.tally.players[seat].total ?? 0),
  ];
  return el(
    "button.button.player",
    {
      type: "button",
      onclick: () => keypad.choose(cell),
      "aria-pressed": seat === cursor.seat,
      "aria-label": `${name}: ${strokes === null ? "not entered" : number(strokes)}, total ${total}`,
    },
    el("span", {}, name),
    el("b", {}, strokes === null ? "–" : number(strokes)),
    el("small", {}, `total ${total}`),
  );
}

/** @param {Keypad} keypad @param {boolean} disabled */
function display(keypad, disabled) {
  /** @param {Keypad["mode"]} mode */
  const modeKey = (mode) => button({ label: capital(mode), press: () => keypad.setMode(mode), pressed: keypad.mode === mode });
  const field = el(keypad.draft.untouched ? "input.field.untouched" : "input.field", {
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
  return el(`div.display.${keypad.mode}`, {}, field, !keypad.form.totalsAlone && [modeKey("total"), modeKey("cards")]);
}

/** @param {Keypad} keypad @param {string} [question] */
function said(keypad, question) {
  const { form, game, cursor, message } = keypad;
  const feedback = form.feedback(keypad.draft, keypad.context());
  /** @type {(kind: string, text: string, ticks?: Feedback["ticks"]) => HTMLElement} */
  const line = (kind, text, ticks = []) => {
    const marks = ticks.map(({ label, met }) => el(met ? "span.tick.met" : "span.tick", {}, `${met ? "✓" : "○"} ${label}`));
    const words = el("p", { role: "status" }, marks, marks.length > 0 && " ", text);
    return el(`div.said.${kind}`, {}, feedback.hand && hand(feedback.hand), words);
  };
  if (message?.bad) return line("bad", message.text);
  if (message) return line(message.result ? "result" : "plain", message.text);
  if (question) return line("plain", question);
  const { value, version } = game.cell(cursor);
  if (value && version !== cursor.seen) return line("warning", `Just entered elsewhere: ${form.describe(value)}.`);
  if (value && keypad.draft.untouched) return line("warning", `Now ${form.describe(value)}. Enter the correction.`);
  return line("plain", feedback.text || `Enter ${game.name(cursor.seat)}’s score.`, feedback.ticks);
}

/** @param {NonNullable<Feedback["hand"]>} rows */
function hand(rows) {
  const cards = rows.map((row) =>
    row.map(({ label, next, cancelled }) => el(`span${cancelled ? ".cancelled" : next ? ".next" : ""}`, {}, label)),
  );
  return el(
    "div.hand",
    { "aria-hidden": true, style: `--rows: ${rows.length}; --columns: ${rows[0].length}` },
    cards.map((row) => el("div", {}, row)),
  );
}
