// Draws the live scorecard: holes across on a wide screen, holes down on a phone.

import { el } from "../lib/dom.js";
import { capital } from "../lib/wording.js";
import { cardKey, cardLength, strips } from "./strips.js";
import { upTo } from "./tally.js";
import { notes } from "./words.js";

/** @import { Keypad } from "./keypad.js" */
/** @import { Mark } from "./strips.js" */

const ROWS_IN_VIEW = 4; // below more, a phone has lost sight of the names
// Every key redraws the card, so one of more scores than this shows a stretch of its holes at a time.
const [MOST_SCORES, STRETCH] = [400, 18];

/** @type {(text: string, kind?: string) => HTMLElement} */
const head = (text, kind) => el(kind ? `th.${kind}` : "th", { scope: "col" }, text);
/** @type {(text: string) => HTMLElement} */
const side = (text) => el("th", { scope: "row" }, text);

/** The stretch that the keypad is at, unless another has been picked since it got there. @param {Keypad} keypad */
function stretchOf(keypad) {
  const { game, cursor, looking } = keypad;
  const length = cardLength(game);
  if (length <= STRETCH || length * game.view.seats.length <= MOST_SCORES) return null;
  const hole = Math.min(length, looking?.from === cursor ? looking.hole : cursor.hole || (game.tally.complete.at(-1) ?? 1));
  const first = hole - ((hole - 1) % STRETCH);
  const words = `${capital(game.about.word)}s`;
  const options = upTo(Math.ceil(length / STRETCH)).map((at) => {
    const [value, last] = [(at - 1) * STRETCH + 1, Math.min(at * STRETCH, length)];
    return el("option", { value, selected: value === first }, `${words} ${value}–${last}`);
  });
  /** @param {{ target: HTMLSelectElement }} event */
  function oninput({ target }) {
    keypad.looking = { hole: Number(target.value), from: keypad.cursor };
    target.blur(); // so that typed digits go to the keypad again
  }
  return { first, last: first + STRETCH - 1, picker: el("select.field", { "aria-label": `${words} shown`, oninput }, options) };
}

/** @param {Keypad} keypad @param {(mark: Mark) => void} choose @param {boolean} isPrinting */
export function scorecard(keypad, choose, isPrinting) {
  const { game, cursor } = keypad;
  const { about, view } = game;
  const stretch = isPrinting ? null : stretchOf(keypad);
  /** @param {string | Mark} mark */
  function content(mark) {
    if (typeof mark === "string") return mark;
    const { unsaved } = game.cell(mark);
    const classes = [...mark.classes, ...(unsaved ? ["unsaved"] : [])];
    const shown = [el(["span", ...classes].join("."), {}, mark.text), mark.flags && el("sup", {}, mark.flags)];
    if (!game.seatsAt(mark.hole).includes(mark.seat) || view.locked || view.void)
      return el("span.score", { title: mark.spoken }, shown);
    const label = `${game.name(mark.seat)}, ${about.word} ${mark.hole}: ${mark.spoken}${unsaved ? ", not yet saved" : ""}`;
    const attributes = { "data-seat": mark.seat, "data-hole": mark.hole, "aria-label": label, onclick: () => choose(mark) };
    return el(
      mark.seat === cursor.seat && mark.hole === cursor.hole ? "button.score.current" : "button.score",
      attributes,
      shown,
    );
  }
  const all = strips(game, stretch?.first, stretch?.last);
  const hasPar = all.some((strip) => strip.par);
  const across = [
    el(
      "tr",
      {},
      head(capital(about.word)),
      all.map((strip) => head(strip.heading, strip.kind)),
    ),
    hasPar &&
      el(
        "tr.pars",
        {},
        side("Par"),
        all.map((strip) => el(`td.${strip.kind}`, {}, strip.par)),
      ),
    view.seats.map(({ name }, seat) =>
      el(
        "tr",
        {},
        side(name),
        all.map((strip) => el(`td.${strip.kind}`, {}, content(strip.cells[seat]))),
      ),
    ),
  ];
  const names = () =>
    el(
      "tr",
      {},
      head(capital(about.word)),
      hasPar && head("Par"),
      view.seats.map(({ name }) => head(name, "name")),
    );
  const down = all.map((strip, at) => [
    (at === 0 || (strip.kind === "total" && at > ROWS_IN_VIEW)) && names(),
    el(
      `tr.${strip.kind}`,
      {},
      side(strip.heading),
      hasPar && el("td.pars", {}, strip.par),
      strip.cells.map((cell) => el("td", {}, content(cell))),
    ),
  ]);
  return el(
    `div.scorecard.${all.length <= 15 ? "short" : all.length <= 25 ? "long" : "endless"}`,
    { style: `--players: ${view.seats.length}` },
    stretch?.picker,
    el(
      "div.sheet",
      { tabindex: 0, role: "group", "aria-label": "Scorecard" },
      el("table.across", {}, across),
      el("table.down", {}, down),
    ),
    notes(game).map((note) => el("p.note", {}, note)),
    el("p.key", {}, cardKey(game)),
  );
}
