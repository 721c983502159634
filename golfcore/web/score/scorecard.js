// Draws the live scorecard: holes across on a wide screen, holes down on a phone.

import { el } from "../lib/dom.js";
import { capital } from "../lib/wording.js";
import { dropDown } from "./controls.js";
import { cardKey, cardLength, strips } from "./strips.js";
import { upTo } from "./tally.js";
import { notes } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Keypad } from "./types.js" */
/** @import { Mark, Strip } from "./strips.js" */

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
  const firsts = upTo(Math.ceil(length / STRETCH)).map((at) => (at - 1) * STRETCH + 1);
  const span = (/** @type {number} */ from) => `${words} ${from}–${Math.min(from + STRETCH - 1, length)}`;
  const picker = dropDown(`${words} shown`, firsts, first, (hole) => (keypad.looking = { hole, from: keypad.cursor }), span);
  picker.onchange = (event) => /** @type {HTMLElement} */ (event.target).blur(); // so that typed digits go to the keypad again
  return { first, last: first + STRETCH - 1, picker };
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
    const label = `${game.name(mark.seat)}, ${about.word} ${mark.hole}: ${mark.spoken}${unsaved ? ", waiting to sync" : ""}`;
    const attributes = { "data-seat": mark.seat, "data-hole": mark.hole, "aria-label": label, onclick: () => choose(mark) };
    const isCurrent = mark.seat === cursor.seat && mark.hole === cursor.hole;
    return el(isCurrent ? "button.score.current" : "button.score", attributes, shown);
  }
  const all = strips(game, stretch?.first, stretch?.last);
  const hasPar = all.some((strip) => strip.par);
  /** @type {(of: (strip: Strip) => Child) => HTMLElement[]} */
  const cells = (of) => all.map((strip) => el(`td.${strip.kind}`, {}, of(strip)));
  const headings = all.map((strip) => head(strip.heading, strip.kind));
  const across = [
    el("tr", {}, head(capital(about.word)), headings),
    hasPar && el("tr.pars", {}, [side("Par"), cells((strip) => strip.par)]),
    view.seats.map(({ name }, seat) => el("tr", {}, [side(name), cells((strip) => content(strip.cells[seat]))])),
  ];
  const names = () => view.seats.map(({ name }) => head(name, "name"));
  const down = all.map((strip, at) => {
    const needsNames = at === 0 || (strip.kind === "total" && at > ROWS_IN_VIEW);
    const scores = strip.cells.map((cell) => el("td", {}, content(cell)));
    return [
      needsNames && el("tr", {}, head(capital(about.word)), hasPar && head("Par"), names()),
      el(`tr.${strip.kind}`, {}, side(strip.heading), hasPar && el("td.pars", {}, strip.par), scores),
    ];
  });
  const tables = [el("table.across", {}, across), el("table.down", {}, down)];
  const sheet = el("div.sheet", { tabindex: 0, role: "group", "aria-label": "Scorecard" }, tables);
  const below = [notes(game).map((note) => el("p.note", {}, note)), el("p.key", {}, cardKey(game))];
  const width = all.length <= 15 ? "short" : all.length <= 25 ? "long" : "endless";
  return [stretch?.picker, el(`div.scorecard.${width}`, { style: `--players: ${view.seats.length}` }, sheet, below)];
}
