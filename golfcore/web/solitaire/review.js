// A hole that is over: its costliest decisions with the reason for each, and any line to step through.

import { el, onKeys, patch } from "../lib/dom.js";
import { Board, figures, number } from "./board.js";
import { asText, lineOf, unseen } from "./lesson-parts.js";
import { DRAW, isOver, positionAfter } from "./rules.js";
import { button } from "./surround.js";

/** @import { Host, Update } from "../lib/types.js" */
/** @import { Move, Position, Rules } from "./rules.js" */
/** @typedef {{ name: string, moves: Move[], points: number }} Line */
/** @typedef {{ index: number, grade: keyof typeof TONES, better: Move[], why: string }} Mistake */

const TONES = { Slip: ".plain", Mistake: "", Blunder: ".bad" };

/** @type {(root: HTMLElement, props: { rules: Rules, start: Position, lines: Line[], mistakes: Mistake[] }, host: Host) => Update} */
export default function (root, { rules, start, lines, mistakes }, { tell, scrollToTop, signal }) {
  const [own] = lines;
  let line = own;
  let step = mistakes[0]?.index ?? 0;
  let unfolded = mistakes[0]; // it stays open while stepping, or the board would jump under a finger

  const board = new Board(rules);
  const [list, above, below, actions] = [el("div.stack.notes"), el("div"), el("div"), el("div.stack")];
  const felt = el("div.felt", {}, above, board.element, below);
  root.append(el("div.lesson.replay", {}, list, felt, actions));

  /** @param {number} to */
  function go(to, toLine = line) {
    line = toLine;
    step = Math.max(0, Math.min(to, line.moves.length));
    draw();
  }

  function draw() {
    const moves = line.moves.slice(0, step);
    const position = positionAfter(rules, start, moves);
    const mistake = line === own ? mistakes.find(({ index }) => index === step) : undefined;
    const over = isOver(rules, position);
    board.show(start, position, mistake?.better ?? line.moves.slice(step, step + 1));
    patch(list, mistakes.map(mistakeCard));
    patch(above, figures({ ...position, points: over ? line.points : position.points }));
    patch(below, unseen(rules, position), el("p.say", { role: "status" }, say(position, mistake)), stepper());
    const choices = lines.map((each) => button(each.name, () => go(0, each), "", { "aria-pressed": each === line }));
    const retry = () => tell({ moves });
    const ways = [button("Back to the table", scrollToTop), button("Retry from here", !over && retry)];
    patch(actions, el("div.row", {}, choices), el("div.row", {}, ways));
  }

  /** @param {Mistake} mistake */
  function mistakeCard(mistake) {
    const { index, grade, better, why } = mistake;
    const position = positionAfter(rules, start, own.moves.slice(0, index));
    const drawn = own.moves.indexOf(DRAW, index);
    const played = own.moves.slice(index, drawn < 0 ? undefined : drawn + 1);
    const gaveUp = drawn < 0 && !isOver(rules, positionAfter(rules, position, played));
    function onclick() {
      unfolded = mistake;
      go(index, own);
      felt.scrollIntoView({ block: "nearest" });
    }
    return el(
      "button.button.stack.mistake",
      { onclick, "aria-expanded": mistake === unfolded },
      el("span.heading", {}, el("b", {}, `Move ${index + 1}`), el(`b.grade.notice${TONES[grade]}`, {}, grade)),
      mistake === unfolded && [
        lineOf("You", rules, position, played, gaveUp ? "gave up" : ""),
        lineOf("Better", rules, position, better),
        el("span", {}, asText(why)),
      ],
    );
  }

  /** @param {Position} position @param {Mistake} [mistake] */
  function say(position, mistake) {
    const move = line.moves.at(step);
    if (mistake) return `Move ${step + 1}. The better moves are lit.`;
    if (move === undefined) return `${line.name} ends with ${number(line.points)} points.`;
    const did = move === DRAW ? "draw" : `play the ${rules.names[position.columns[move].at(-1) ?? ""]}`;
    return `Move ${step + 1} of ${line.moves.length}: ${did}.`;
  }

  function stepper() {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => go(Number(target.value));
    const slider = el("input", {
      type: "range",
      min: 0,
      max: line.moves.length,
      value: step,
      "aria-label": "Moves made",
      oninput,
    });
    const back = button("‹ Back", () => go(step - 1));
    const forward = button("Forward ›", () => go(step + 1));
    return el("div.controls", {}, back, slider, forward);
  }

  /** @param {string} key */
  function heardKey(key) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) go(step + by);
    return Boolean(by);
  }

  draw();
  onKeys(heardKey, board.element, signal);
}
