// Stepping through a hole that is over: the player's own line, the caddie's, or the best there was.

import { el, onKeys, patch } from "../lib/dom.js";
import { Board, figures, number, rankLabel } from "./board.js";
import { button } from "./panels.js";
import { DRAW, isOver, positionAfter } from "./rules.js";

export default function (root, { rules, start, lines, mistakes, expected }, { tell, scrollToTop }) {
  const [own] = lines;
  let line = own;
  let step = mistakes[0]?.index ?? 0;

  const board = new Board(rules);
  const [choices, above, below, actions] = [el("div.replay"), el("div"), el("div"), el("div.row")];
  root.append(el("div.replay", {}, choices, el("div.table.felt", {}, above, board.element, below), actions));

  function go(to, toLine = line) {
    line = toLine;
    step = Math.max(0, Math.min(to, line.moves.length));
    draw();
  }

  function visit(mistakeIndex) {
    go(mistakeIndex, own);
    board.element.parentElement.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const moves = line.moves.slice(0, step);
    const position = positionAfter(rules, start, moves);
    const mistake = line === own ? mistakes.find(({ index }) => index === step) : null;
    const over = isOver(rules, position);
    board.show(start, position, mistake?.better ?? line.moves.slice(step, step + 1));
    patch(
      choices,
      mistakes.map((each) => mistakeButton(each, each === mistake)),
      el("div.row", {}, lines.map((each) => button(each.name, () => go(0, each), { "aria-pressed": each === line }))),
    );
    patch(above, el("dl.figures", {}, figures({ ...position, points: over ? line.points : position.points })));
    patch(below, el("p.unseen", {}, unseen(position)), el("p.say", { role: "status" }, say(position, mistake)), stepper());
    patch(
      actions,
      button("Back to the table", scrollToTop),
      button("Retry from here", () => tell({ moves, nonce: Math.random() }), { primary: true, disabled: over }),
    );
  }

  function mistakeButton({ index, why }, current) {
    return el(
      "button.button.mistake",
      { onclick: () => visit(index), "aria-current": current },
      el("b", {}, `Move ${index + 1}. `),
      why,
    );
  }

  function say(position, mistake) {
    const move = line.moves[step];
    const card = move === undefined || move === DRAW ? null : rules.names[position.columns[move].at(-1)];
    const did = card ? `played the ${card}` : move === DRAW ? "drew" : "gave up";
    if (mistake) return `Move ${step + 1}: you ${did}. The better line is lit, in order.`;
    if (move === undefined) return `${line.name} ends with ${number(line.points)} points.`;
    const outlook = line === own ? ` Expected before it: ${number(expected[step])} points.` : "";
    return `Move ${step + 1} of ${line.moves.length}: ${line.who} ${did}.${outlook}`;
  }

  function unseen(position) {
    const left = position.pile.map(([rank]) => rank).sort((a, b) => rules.ranks.indexOf(a) - rules.ranks.indexOf(b));
    return left.length ? `Unseen: ${left.map(rankLabel).join(" ")}` : "Unseen: none";
  }

  function stepper() {
    return el(
      "div.controls",
      {},
      button("‹ Back", () => go(step - 1)),
      el("input", {
        type: "range",
        min: 0,
        max: line.moves.length,
        value: step,
        "aria-label": "Moves made",
        oninput: (event) => go(Number(event.target.value)),
      }),
      button("Forward ›", () => go(step + 1)),
    );
  }

  draw();
  return {
    destroy: onKeys((key) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by) go(step + by);
      return Boolean(by);
    }, board.element),
  };
}
