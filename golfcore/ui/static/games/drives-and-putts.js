// The entry form of Drives and Putts. It repeats Python's checks, to answer at once and with no connection.

import { el } from "../lib/dom.js";
import { addWord, digitKeys, eraseKey, key, saveKey, sum, words } from "../score/keys.js";

const VALUES = [0, 1, 2, 3, 4];
const PICKED_UP = "picked-up";
const isTotal = (text) => /^\s*\d+\s*$/.test(text);
// A code that is still waiting for its value.
const OPEN_CODE = /(^|[\s,+])(?!PS$)[A-Z]+$/i;

export default function ({ names, counts, minimum }) {
  function readCard(word) {
    const [, code, digits] = word.toUpperCase().match(/^([A-Z]+)(-?\d{1,9})?$/) ?? [];
    const value = Number(digits ?? 0);
    const codes = Object.keys(names).join(", ");
    if (!names[code]) return { error: `“${word}” is not a card. Write a code (${codes}) and its value, like D1.` };
    if (!digits && code !== "PS") return { error: `“${word}” needs its value from 0 to 4, like ${code}2.` };
    if (code === "PS" && value !== 0) return { error: `“${word}” cannot be right: a practice swing is always 0.` };
    if (!VALUES.includes(value)) return { error: `“${word}” cannot be right: shot values run from 0 to 4.` };
    return { code, value };
  }

  const cardsOf = (text) => words(text ?? "").map(readCard);

  function assess(cards, par) {
    const gaps = (minimum[par] ?? []).filter((code) => !cards.some((card) => card.code === code));
    const wilds = cards.filter((card) => card.code === "WC").length;
    return { shots: sum(cards.map((card) => card.value)), wilds: gaps.slice(0, wilds), missing: gaps.slice(wilds) };
  }

  function beyondTheDeck(cards, others) {
    const table = [...others.flatMap((other) => cardsOf(other.cards)), ...cards];
    const count = (code) => table.filter((card) => card.code === code).length;
    const code = table.find((card) => count(card.code) > counts[card.code])?.code;
    return code && `That makes ${count(code)} ${names[code]}s (${code}) on this hole, and the deck holds only ${counts[code]}.`;
  }

  function read({ text }, { par, others }) {
    if (!words(text).length) return { error: "Enter the cards, a total or a pick-up." };
    if (isTotal(text)) {
      const [total, most] = [Number(text), 4 * (par ?? 5) + 1];
      const hole = par ? `a par ${par}` : "a hole";
      return total <= most ? { value: { total } } : { error: `A total of ${total} is impossible: ${hole} scores 0 to ${most}.` };
    }
    const cards = cardsOf(text);
    const miscounted = cards.length !== par && `A par ${par} is played with ${par} cards, not ${cards.length}.`;
    const error = cards.find((card) => card.error)?.error || miscounted || beyondTheDeck(cards, []) || beyondTheDeck(cards, others);
    return error ? { error } : { value: { cards: cards.map((card) => card.code + card.value).join(" ") } };
  }

  /** The strokes of a playable hand or a total; null for a pick-up. */
  function played({ cards, total }, par) {
    const hand = cards && assess(cardsOf(cards), par);
    return hand ? (hand.missing.length ? null : hand.shots) : (total ?? null);
  }

  function pickUp({ par, rules, others }) {
    const worst = Math.max(-1, ...others.map((other) => played(other, par) ?? -1));
    return Math.max(par * (rules.quadruple_pickup ? 4 : 2), worst + 1);
  }

  function feedback({ text }, context) {
    if (isTotal(text)) return ["A total is kept as unchecked."];
    if (context.mode === "total" && !text) return [];
    const cards = cardsOf(text).filter((card) => !card.error);
    const { shots, wilds, missing } = assess(cards, context.par);
    const ticks = minimum[context.par].map((code) => {
      const met = !missing.includes(code);
      return el(`span.tick${met ? ".met" : ""}`, {}, `${met ? "✓" : "○"} ${code}${wilds.includes(code) ? " by wild" : ""}`);
    });
    const lacks = missing.map((code) => names[code]).join(" and no ");
    let verdict = missing.length ? `No ${lacks}: picks up for ${pickUp(context)}.` : `Playable: ${shots}.`;
    if (cards.length < context.par) verdict = `${cards.length} of ${context.par} cards`;
    if (cards.length > context.par) verdict = `${cards.length} cards is too many.`;
    return [...ticks, " ", beyondTheDeck(cards, context.others) ?? verdict];
  }

  function keys(entry) {
    if (entry.mode === "total") return digitKeys(entry);
    const open = entry.draft.text.match(OPEN_CODE)?.[0].trim();
    // A second code before any value is a change of mind, and replaces the first.
    const addCode = (code) => (text) => addWord(code === "PS" ? "PS0" : code)(text.replace(OPEN_CODE, ""));
    const codeKey = (code) =>
      key([code, el("small", {}, names[code].replace(/ (shot|card|stroke|swing)$/, ""))], () => entry.type(addCode(code)), {
        kind: "code",
        name: `${code}, ${names[code]}`,
        "aria-pressed": open === code,
      });
    const addValue = (value) => {
      if (OPEN_CODE.test(entry.draft.text)) entry.type((text) => text + value);
      else entry.message = { text: "Tap the kind of card first, then its value.", bad: true };
    };
    const valueKey = (value) => key(value, () => addValue(value), { kind: "value", name: `Value ${value}` });
    return el("div.keys.shots", {}, Object.keys(names).map(codeKey), VALUES.map(valueKey), eraseKey(entry), saveKey(entry));
  }

  function setPar(entry, par) {
    const { game, cursor } = entry;
    const misfits = (seat) => ![0, par].includes(words(game.cell({ seat, hole: cursor.hole }).value?.cards ?? "").length);
    const inTheWay = game.seatsAt(cursor.hole).filter(misfits).map((seat) => game.name(seat));
    entry.choosingPar = false;
    entry.message = inTheWay.length ? { text: `A par ${par} has ${par} cards. First clear the hand of ${inTheWay.join(", ")}.`, bad: true } : null;
    if (!entry.message) game.setFacts(cursor.hole, { par });
  }

  function parKeys(entry) {
    return el("div.keys", {}, Object.keys(minimum).map((par) => key(`Par ${par}`, () => setPar(entry, Number(par)))));
  }

  return {
    firstMode: "cards",
    typable: /^[a-z\d +,]$/i,
    pars: Object.keys(minimum),
    placeholder: (mode) => (mode === "total" ? "Total" : "Tap cards, or type"),
    describe: ({ cards, total }) => String(cards ?? total ?? "picked up"),
    strokes: (value, context) => played(value, context.par) ?? pickUp(context),
    brief: (par) => `Deal ${par + 1} each, play ${par}. Needs ${minimum[par].join(", ")}.`,
    steps: "Discard 1 › twice: draw 1, discard 1 › take 2, discard 2 › show",
    extraKeys: (entry) => [
      key("Pick up", () => entry.commitInOneTap({ penalty: PICKED_UP }), { name: "Pick up: the hand misses the minimum" }),
      key("Change par", () => (entry.choosingPar = !entry.choosingPar), { "aria-pressed": entry.choosingPar }),
    ],
    read,
    feedback,
    keys,
    parKeys,
    setPar,
  };
}
