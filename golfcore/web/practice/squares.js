// Hole in 1: the squares, the two piles and the card in hand.

import { card, cardBack } from "../lib/cards.js";
import { el } from "../lib/dom.js";
import { labelled, place, rivalsOf } from "./parts.js";
import { SCENES } from "./scenes.js";

const SLOT_NAMES = ["near left", "near right", "far left", "far right"];
const PILE_ACTIONS = { open: "Take from the face-up pile", place: "Discard to the face-up pile" };
// From 1 to 10: the higher the card, the worse the lie.
const LIES = ["holed", "putt", "chip", "flight", "drive", "rough", "trees", "sand", "water", "resigned"];
const READING_ORDER = [2, 3, 0, 1]; // the far row is at the top

function numberCard(value, name, attributes) {
  if (value === null) return cardBack({ name: `${name}, face down`, ...attributes });
  return card({
    index: value,
    art: SCENES[LIES[value - 1]],
    caption: value === 10 ? "RESIGN" : "",
    tone: value <= 3 ? "green" : value <= 7 ? "black" : "red",
    name: `${name}, ${value}`,
    ...attributes,
  });
}

function warn({ frame, choose }) {
  const cost = frame.penaltyAdds ? "adds 40 to your hand" : "makes your score for this round 40";
  const warning = frame.penalised ? "You have already paid the 40 for this round." : `Looking again ${cost}.`;
  choose({ warned: warning }, warning);
}

/** What touching each thing does now; undefined for nothing. */
function touches(table) {
  const { frame, draft, send } = table;
  if (draft.warned) return {};
  if (frame.phase === "look") return { slot: (slot) => slot < 2 && (() => send("look")) };
  if (frame.phase === "place") return { faceUp: () => send("discard"), slot: (slot) => () => send(`swap ${slot}`) };
  if (frame.phase === "open") return { faceDown: () => send("draw"), faceUp: () => send("take") };
  return {};
}

function square(table, seat) {
  const { frame, advice } = table;
  const mine = seat === frame.bottom;
  const cards = READING_ORDER.map((slot) => {
    const onclick = (mine && touches(table).slot?.(slot)) || null;
    const name = `${onclick && frame.phase === "place" ? "Swap for " : ""}${SLOT_NAMES[slot]} card`;
    const lit = mine && advice?.step === `swap ${slot}`;
    return numberCard(frame.seats[seat].cards[slot], name, { onclick, lit, "data-spot": `${seat}-${slot}` });
  });
  const rows = mine && el("div.rows", { "aria-hidden": true }, el("span", {}, "far"), el("span", {}, "near"));
  return place(frame.seats[seat], mine ? "mine" : "rival", el("div.cards", {}, rows, el("div.square", {}, cards)));
}

const gap = (name, attributes) => card({ tone: "gap", name, ...attributes });

function piles(table) {
  const { frame, advice } = table;
  const touch = touches(table);
  const down = { onclick: touch.faceDown, lit: advice?.step === "draw", "data-spot": "face-down" };
  const up = { onclick: touch.faceUp, lit: ["take", "discard"].includes(advice?.step), "data-spot": "face-up" };
  const upName = PILE_ACTIONS[frame.phase] ?? "Face-up pile";
  const downName = `${touch.faceDown ? "Draw from the pile" : "Pile"} of ${frame.faceDown}`;
  const held = { "data-spot": "held" };
  const drawPile = frame.faceDown ? numberCard(null, downName, down) : gap("Empty pile", down);
  drawPile.classList.add("pile");
  const upPile = frame.faceUp === null ? gap(`${upName}, empty`, up) : numberCard(frame.faceUp, upName, up);
  const inHand = frame.holding ? numberCard(frame.held, "Card in hand", held) : gap("No card in hand", held);
  const spots = [labelled(drawPile, `${frame.faceDown} to draw`), labelled(upPile, "Face up"), labelled(inHand, "In hand")];
  return el("div.middle", {}, spots);
}

export default {
  coached: ["open", "place"],

  draw(table) {
    const rivals = rivalsOf(table.frame).map((seat) => square(table, seat));
    return [el("div.rivals", {}, rivals), piles(table), square(table, table.frame.bottom)];
  },

  actions(table) {
    const { frame, draft, advice, send, choose } = table;
    const step = (label, name, more) => ({ label, run: () => send(name), lit: advice?.step === name, ...more });
    if (frame.phase === "look") return [step("Look at my near cards", "look", { primary: true })];
    if (frame.phase === "memorise") return [step("Turn them back over", "hide", { primary: true })];
    if (draft.warned) {
      const cancel = { label: "Don't look", run: () => choose({}), primary: true, key: "escape" };
      return [cancel, step("Look at near", "look"), step("Peek at far", "peek")];
    }
    const look = { label: "Look again…", run: () => warn(table), key: "l" };
    if (frame.phase === "place") return [look, step(frame.taken ? "Put it back" : "Discard it", "discard", { key: "x" })];
    return [look, step("Call FORE", "fore", { key: "f", disabled: !frame.mayCall })];
  },

  keys(table) {
    const touch = touches(table);
    if (table.frame.phase === "open") return { d: touch.faceDown, t: touch.faceUp };
    if (table.frame.phase !== "place") return {};
    return Object.fromEntries(SLOT_NAMES.map((_, slot) => [slot + 1, touch.slot?.(slot)]));
  },

  spoken: (frame) => (frame.phase === "open" ? `The face-up card is ${frame.faceUp}.` : ""),
};
