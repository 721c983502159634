// The cards on the felt. Each card is one element for the whole hole, and slides to wherever it is put.

import { animate, card, cardBack } from "../lib/cards.js";
import { el, patch } from "../lib/dom.js";
import { faceOf } from "./deck.js";
import { toPar } from "./offline.js";
import { COLUMNS, DRAW, cardsLeft, golfScore, nextCardPoints } from "./rules.js";

const DISCARDS_SEEN = 3;
const TAP_SLIP_PX = 12;

export const number = (value) => value.toLocaleString("en-GB");
export const rankLabel = (rank) => rank.replace("T", "10");
export const moveOfKey = (key) => (key === " " ? DRAW : /^[1-7]$/.test(key) ? Number(key) - 1 : null);

export const figure = (label, value) => el("div.figure", { "data-figure": label }, el("dt", {}, label), el("dd", {}, value));

/** The figures that every table shows above its cards. A golf score means little until par is made or the pile is gone. */
export function figures(position, more = {}) {
  const short = cardsLeft(position) - position.par;
  return el(
    "dl.figures",
    {},
    figure("Points", number(position.points)),
    figure("Cards left", cardsLeft(position)),
    short > 0 && position.pile.length ? figure("To make par", `${short} more`) : figure("Golf score", toPar(golfScore(position))),
    Object.entries(more).map(([label, points]) => points !== null && figure(label, number(points))),
  );
}

export class Board {
  #places = new Map();
  #cards = el("div.cards", { "aria-hidden": true });
  #targets = el("div.targets");
  #stock = el("div.place.stock", {}, cardBack());
  #dealt = null;

  /** Without `onMove`, the board is only to look at. */
  constructor(rules, onMove = null) {
    this.rules = rules;
    this.onMove = onMove;
    this.element = el("div.board", {}, el("div.layout", {}, this.#targets, this.#cards));
    if (onMove) this.#hearTouches();
  }

  /** A touch counts as the finger lifts. The click that would follow comes later, and not at all if another finger is down. */
  #hearTouches() {
    const landed = new Map();
    const land = ({ changedTouches }) => [...changedTouches].forEach((touch) => landed.set(touch.identifier, [touch.screenX, touch.screenY]));
    this.#targets.addEventListener("touchstart", land, { passive: true });
    this.#targets.addEventListener("touchend", (event) => {
      for (const { identifier, screenX, screenY, target } of event.changedTouches) {
        const [x, y] = landed.get(identifier) ?? [];
        const button = target.closest("button");
        landed.delete(identifier);
        if (!button || !event.cancelable || !(Math.hypot(screenX - x, screenY - y) < TAP_SLIP_PX)) continue;
        event.preventDefault();
        button.click();
      }
    });
  }

  /** `hinted` is a line of moves to light up, numbered in order if there are several. */
  show(start, position, hinted = []) {
    const dealt = JSON.stringify(start);
    const untouched = position.discards.length === start.discards.length;
    if (dealt !== this.#dealt) this.#newDeal(start, dealt, untouched);
    if (!untouched) this.#cards.classList.remove("dealing");

    const steps = hintSteps(position, hinted);
    const put = (code, pile, at, index) => this.#put(code, pile, at, index, steps.get(code));
    position.columns.forEach((cards, column) => {
      cards.forEach((code, row) => put(code, row < cards.length - 1 ? "in-column covered" : "in-column", column, row));
    });
    [...position.pile].reverse().forEach((code, index, all) => {
      put(code, index < all.length - 1 ? "in-pile buried" : "in-pile", 0, index);
    });
    const thickness = `place stock of-${Math.min(3, Math.ceil(position.pile.length / 6))}`;
    if (this.#stock.className !== thickness) this.#stock.className = thickness;
    const spread = !cardsLeft(position);
    position.discards.forEach((code, index, all) => {
      const depth = all.length - 1 - index;
      const tilt = index ? ((index * 7) % 11) - 5 : 0;
      if (spread) put(code, "spread", (index / (all.length - 1)) * 2 - 1, index);
      else put(code, depth < DISCARDS_SEEN ? "discarded" : "discarded buried", tilt, index);
    });
    patch(this.#targets, this.#drawTargets(position));
  }

  /** Shake the card, or the empty place, that was refused. */
  shake(position, move) {
    const code = move === DRAW ? null : position.columns[move].at(-1);
    const element = code ? this.#places.get(code).firstChild : this.#targets.querySelector(`[data-move="${move}"]`);
    animate(element, { translate: ["0", "-5px", "5px", "-3px", "0"] }, 220);
  }

  #newDeal(start, dealt, untouched) {
    this.#dealt = dealt;
    const codes = [...start.columns.flat(), ...start.pile, ...start.discards];
    this.#places = new Map(codes.map((code) => [code, el("div", {})]));
    this.#cards.replaceChildren(this.#stock, ...this.#places.values());
    this.#cards.classList.toggle("dealing", untouched && Boolean(this.onMove));
    this.element.style.setProperty("--rows", start.rows);
  }

  /** `at` is a column, a tilt in degrees on the discard pile, or −1 to 1 across the spread. */
  #put(code, pile, at, index, step) {
    const place = this.#places.get(code);
    const where = `${pile} ${at} ${index} ${step}`;
    if (place.where === where) return;
    const faceDown = pile.startsWith("in-pile");
    if (faceDown !== place.faceDown) {
      const face = faceDown ? cardBack() : card({ art: faceOf(code), name: this.rules.names[code] });
      face.classList.toggle("turned", place.faceDown === true);
      place.replaceChildren(face);
    }
    Object.assign(place, { where, faceDown, className: `place ${pile}` });
    place.style.cssText = `--at: ${at}; --index: ${index}`;
    place.firstChild.classList.toggle("lit", step !== undefined);
    place.children[1]?.remove();
    if (step) place.append(el("b.chip.step", {}, step));
  }

  #drawTargets(position) {
    const { names } = this.rules;
    const target = (kind, move, label, ...children) => {
      const [tag, use] = this.onMove ? ["button", { onclick: () => this.onMove(move) }] : ["div", { role: "img" }];
      return el(`${tag}.${kind}`, { "aria-label": label, "data-move": move, ...use }, children);
    };
    const key = (text) => this.onMove && el("kbd", { "aria-hidden": true }, text);
    const columns = COLUMNS.map((column) => {
      const [uncovered, ...covered] = [...position.columns[column]].reverse().map((code) => names[code]);
      const beneath = covered.length ? `, covering ${covered.join(", ")}` : "";
      return target("column", column, `Column ${column + 1}: ${uncovered ?? "empty"}${beneath}`, key(column + 1));
    });
    const draws = position.pile.length;
    return [
      columns,
      target("draw", DRAW, `Draw pile: ${draws} to draw`, el("span", {}, el("b", {}, draws), " to draw", key("Space"))),
      el("div.top", { role: "img", "aria-label": `Top card: ${names[position.discards.at(-1)]}` }),
      el("dl.chain", {}, figure("Chain", position.chain), figure("Next card", `+${nextCardPoints(this.rules, position)}`)),
    ];
  }
}

function hintSteps(position, moves) {
  const columns = position.columns.map((cards) => [...cards]);
  const pile = [...position.pile];
  return new Map(moves.map((move, at) => [move === DRAW ? pile.shift() : columns[move].pop(), moves.length > 1 ? at + 1 : ""]));
}
