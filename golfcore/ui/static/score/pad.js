// The keypad panel. Every part keeps its height, so that no key moves under a thumb.

import { el } from "../lib/dom.js";
import { key, sum } from "./keys.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export function needsPar({ form, game, cursor, choosingPar }) {
  return Boolean(form.pars) && (choosingPar || !game.facts(cursor.hole).par);
}

export function pad(entry) {
  const { form, game, cursor } = entry;
  const asking = needsPar(entry);
  return el(
    "section.pad",
    { "aria-label": "Keypad" },
    form.brief && brief(form, game.facts(cursor.hole).par),
    el("div.players", {}, game.seatsAt(cursor.hole).map((seat) => playerChip(entry, seat))),
    display(entry, asking),
    said(entry, asking),
    asking ? form.parKeys(entry) : form.keys(entry),
    el("div.extras", {}, game.facts(cursor.hole).par || !form.pars ? form.extraKeys(entry) : null),
  );
}

function brief(form, par) {
  return el("div.brief", {}, el("p", {}, par ? form.brief(par) : "Set the par before the shuffle."), el("p.faint", {}, form.steps));
}

/** A cell's strokes: the server's figure, or our own while the entry is on its way. */
export function strokesOf(entry, cell) {
  const { value, strokes, pending } = entry.game.cell(cell);
  return pending ? value && entry.form.strokes(value, entry.context(cell)) : strokes;
}

function playerChip(entry, seat) {
  const cell = { seat, hole: entry.cursor.hole };
  const [name, strokes] = [entry.game.name(seat), strokesOf(entry, cell)];
  const counted = entry.game.finished ? entry.game.view.complete : entry.game.holes;
  const total = sum(counted.map((hole) => strokesOf(entry, { seat, hole }) ?? 0));
  return el(
    "button.button.player",
    {
      type: "button",
      onclick: () => entry.choose(cell),
      "aria-pressed": seat === entry.cursor.seat,
      "aria-label": `${name}: ${strokes ?? "not entered"}, total ${total}`,
    },
    el("span", {}, name),
    el("b", {}, strokes ?? "–"),
    el("small", {}, `total ${total}`),
  );
}

function display(entry, disabled) {
  const modeKey = (mode) => key(capital(mode), () => entry.setMode(mode), { "aria-pressed": entry.mode === mode });
  return el(
    "div.display",
    {},
    el(`input.field${entry.draft.untouched ? ".untouched" : ""}`, {
      value: entry.draft.text,
      placeholder: entry.form.placeholder(entry.mode),
      "aria-label": `Score for ${entry.game.name(entry.cursor.seat)}`,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "done",
      maxlength: 60,
      disabled,
      oninput: (event) => entry.setText(event.target.value),
      onclick: ({ target }) => void (entry.draft.untouched && target.select()),
      onkeydown({ key }) {
        if (key === "Enter") entry.save();
        if (key === "Escape") entry.cancel();
      },
    }),
    modeKey("total"),
    modeKey("cards"),
  );
}

function said(entry, asking) {
  const { form, game, cursor, message } = entry;
  const line = (kind, ...content) => el(`div.said.${kind}`, { role: "status" }, el("p", {}, content));
  if (message?.bad) return line("bad", message.text);
  const result = message?.hole && !game.edits.length && game.view.hole_results[message.hole];
  if (message) return line(result ? "result" : "plain", result || message.text);
  if (asking) return line("plain", `What is the par of hole ${cursor.hole}?`);
  const { value, version } = game.cell(cursor);
  if (value && version !== cursor.seen) return line("warning", `Just entered elsewhere: ${form.describe(value)}.`);
  if (value && entry.draft.untouched) return line("warning", `Now ${form.describe(value)}. Enter the correction.`);
  const feedback = form.feedback(entry.draft, entry.context());
  return line("plain", feedback.length ? feedback : `Enter ${game.name(cursor.seat)}’s score.`);
}
