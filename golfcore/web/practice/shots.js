// Drives and Putts: the hands, the discards and the live checklist.

import { card, cardBack } from "../lib/cards.js";
import { el } from "../lib/dom.js";
import { counted } from "../lib/wording.js";
import { labelled, place, rivalsOf } from "./parts.js";
import { SCENES } from "./scenes.js";

const STAGES = ["Deal", "Swing 1", "Swing 2", "Last two", "Show"];
const TONES = { D: "blue", FW: "green", P: "black", WC: "amber", PS: "amber" }; // the hazards are red
const PICTURES = { D: "drive", FW: "fairway", P: "putt", WC: "wild", R: "rough", ST: "sand", PTY: "water", PS: "swing" };
const MARKS = { held: "✓", wild: "✓ wild", missing: "✗ missing" };

function shotCard(face, attributes = {}) {
  if (face === null) return cardBack(attributes);
  return card({
    index: face.code,
    centre: face.value,
    art: SCENES[PICTURES[face.code]],
    caption: face.name.split(" ")[0],
    tone: TONES[face.code] ?? "red",
    name: `${face.name}, ${face.value}`,
    ...attributes,
  });
}

function choiceOf(frame, chosen = []) {
  return frame.choices?.[chosen.join(",")];
}

function toggle({ frame, draft, choose }, index) {
  const before = draft.chosen ?? [];
  // With enough chosen, a new choice replaces the oldest one.
  const order = before.includes(index)
    ? draft.order.filter((other) => other !== index)
    : [...(draft.order ?? []), index].slice(-frame.toDiscard);
  const chosen = [...order].sort();
  const { checklist, strokes } = choiceOf(frame, chosen);
  const lacks = checklist.filter(([, , state]) => state === "missing").map(([, name]) => `No ${name}.`);
  choose({ order, chosen }, `Keeping ${counted(strokes, "stroke")}. ${lacks.join(" ") || "You have every shot that you need."}`);
}

function hand(table, seat) {
  const { frame, draft, advice } = table;
  const mine = seat === frame.bottom;
  const { cards } = frame.seats[seat];
  const drawn = cards.map((face, index) => {
    const isNew = mine && frame.new ? frame.new.includes(index) : index === cards.length - 1;
    const attributes = { "data-spot": isNew ? `new-${seat}` : null };
    if (!mine || frame.phase !== "discard") return shotCard(face, attributes);
    const pressed = Boolean(draft.chosen?.includes(index));
    const lit = advice?.places?.includes(index);
    return shotCard(face, { ...attributes, lit, onclick: () => toggle(table, index), "aria-pressed": pressed });
  });
  return el("div.hand", { "data-spot": `hand-${seat}`, style: `--cards: ${cards.length}` }, drawn);
}

function discards(frame, seat) {
  const chips = frame.seats[seat].discards.map((face, index) => {
    const attributes = { "data-spot": `discard-${seat}-${index}`, role: "img", "aria-label": `Discarded ${face.name}, ${face.value}` };
    return el("span.thrown", attributes, `${face.code}${face.value}`);
  });
  return el("div.discards", {}, chips);
}

function checklist({ frame, draft }) {
  const choice = choiceOf(frame, draft.chosen);
  return el(
    "div.checklist",
    {},
    choice?.checklist.map(([code, name, state]) =>
      el(`span.need.${state}`, { title: name }, el("b", {}, code), ` ${MARKS[state]}`),
    ),
    choice && el("span.strokes", {}, counted(choice.strokes, "stroke")),
  );
}

function middle(frame) {
  const pile = cardBack({ tone: "back.pile", name: `Future Swings, ${frame.futureSwings} cards`, "data-spot": "future-swings" });
  const stages = STAGES.map((name, stage) => el("li", { "aria-current": stage === frame.progress ? "step" : null }, name));
  return el("div.middle", {}, labelled(pile, "Future Swings"), el("ol.stages", {}, stages));
}

export default {
  coached: ["discard"],

  draw(table) {
    const { frame } = table;
    const rivals = rivalsOf(frame).map((seat) => place(frame.seats[seat], "rival", hand(table, seat), discards(frame, seat)));
    const mine = [discards(frame, frame.bottom), hand(table, frame.bottom), checklist(table)];
    return [el("div.rivals", {}, rivals), middle(frame), place(frame.seats[frame.bottom], "mine", mine)];
  },

  actions({ frame, draft, send }) {
    const chosen = draft.chosen ?? [];
    const short = frame.toDiscard - chosen.length;
    const cards = chosen.map((index) => frame.seats[frame.bottom].cards[index]).map((face) => face.code + face.value);
    const label = short ? `Choose ${short === 2 ? "two cards" : chosen.length ? "one more" : "a card"}` : `Discard ${cards.join(" and ")}`;
    return [{ label, primary: true, disabled: short > 0, run: () => send(choiceOf(frame, chosen).step) }];
  },

  keys(table) {
    if (table.frame.phase !== "discard") return {};
    const { cards } = table.frame.seats[table.frame.bottom];
    return Object.fromEntries(cards.map((_, index) => [index + 1, () => toggle(table, index)]));
  },

  spoken(frame) {
    if (frame.phase !== "discard") return "";
    return `You hold ${frame.seats[frame.bottom].cards.map((face) => `${face.name} ${face.value}`).join(", ")}.`;
  },
};
