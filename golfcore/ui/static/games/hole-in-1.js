// The entry form of Hole in 1. It repeats Python's checks, to answer at once and with no connection.

import { el } from "../lib/dom.js";
import { addWord, digitKeys, eraseKey, key, saveKey, sum, words } from "../score/keys.js";

const PENALTY = 40;
const PENALTIES = { looked: "looked again", peeked: "peeked", unstated: "kind not kept" };

function readHand(text, mode) {
  const typed = words(text);
  if (typed.length === 1 && (mode === "total" || Number(typed[0]) > 11) && /^\d+$/.test(typed[0])) {
    const total = Number(typed[0]);
    const possible = total >= 4 && total <= 40;
    return possible ? { value: { total } } : { error: `A total of ${total} is impossible: four cards make 4 to 40.` };
  }
  const wrong = typed.find((word) => !/^\d+$/.test(word) || word < 1 || word > 10);
  if (wrong) return { error: `There is no card ${/^\d+$/.test(wrong) ? wrong : `“${wrong}”`}: cards run from 1 to 10.` };
  if (typed.length !== 4) return { error: `A hand has 4 cards, not ${typed.length}.` };
  return { value: { cards: typed.map(Number).join(" ") } };
}

function read({ text, penalty }, { mode, rules }) {
  if (words(text).length) {
    const { value, error } = readHand(text, mode);
    return { value: value && { ...value, penalty }, error };
  }
  if (!penalty) return { error: "Enter four cards, a total or a penalty." };
  if (rules.penalty_adds) return { error: "At this table a penalty is added to the hand, so enter the hand as well." };
  return { value: { penalty } };
}

function strokes({ cards, total, penalty }, { rules }) {
  const hand = cards ? sum(words(cards).map(Number)) : (total ?? 0);
  return penalty ? PENALTY + (rules.penalty_adds ? hand : 0) : hand;
}

function feedback({ text, penalty }, { mode }) {
  const cards = words(text).map(Number);
  const showsCards = cards.length > (mode === "total" ? 1 : 0) && cards.every((card) => card >= 1 && card <= 10);
  return [
    showsCards && `${cards.length} of 4 cards, making ${sum(cards)}. `,
    penalty && `Plus 40: ${PENALTIES[penalty]}.`,
  ].filter(Boolean);
}

function keys(entry) {
  if (entry.mode === "total") return digitKeys(entry);
  const card = (number) => key(number, () => entry.type(addWord(number)), { name: `Card ${number}` });
  return el("div.keys", {}, [1, 2, 3, 4, 5, 6, 7, 8, 9].map(card), eraseKey(entry), card(10), saveKey(entry));
}

function givePenalty(entry, penalty) {
  const context = entry.context();
  const { value } = read({ text: entry.draft.text, penalty }, context);
  if (entry.draft.penalty === penalty) entry.setText(entry.draft.text, null);
  else if (value || !context.rules.penalty_adds) entry.commitInOneTap(value ?? { penalty });
  else entry.setText(entry.draft.text, penalty);
}

function extraKeys(entry) {
  const { game, cursor } = entry;
  const { fore_seat, deck_ran_out } = game.facts(cursor.hole);
  const called = fore_seat === cursor.seat;
  const penaltyKey = (label, penalty, name) =>
    key(label, () => givePenalty(entry, penalty), { name, "aria-pressed": entry.draft.penalty === penalty });
  return [
    penaltyKey("Looked 40", "looked", "Looked 40: penalty for looking at the near cards again"),
    penaltyKey("Peeked 40", "peeked", "Peeked 40: penalty for peeking at the far cards"),
    key("FORE", () => game.setFacts(cursor.hole, { fore_seat: called ? null : cursor.seat }), {
      name: `FORE was called by ${game.name(cursor.seat)}`,
      "aria-pressed": called,
    }),
    key("Deck out", () => game.setFacts(cursor.hole, { deck_ran_out: !deck_ran_out }), { "aria-pressed": deck_ran_out }),
  ];
}

export default () => ({
  firstMode: "total",
  typable: /^[\d +,]$/,
  placeholder: (mode) => (mode === "total" ? "Total" : "Four cards"),
  describe: ({ cards, total, penalty }) => [cards ?? total, penalty && `penalty, ${PENALTIES[penalty]}`].filter(Boolean).join(", "),
  read,
  strokes,
  feedback,
  keys,
  extraKeys,
});
