// Hole in 1 on the keypad.

import { capital } from "../lib/wording.js";
import { cancelKey, cardKey, digitKeys, factKey, numberKeys, sum, whoDidIt, words } from "../score/typing.js";

/** @import { Form, Key, Keypad } from "../score/types.js" */

const PENALTY = 40;
/** @type {Record<string, string>} */
const PENALTIES = { looked: "looked again", peeked: "peeked", unstated: "kind not kept" };
/** @type {Record<string, string>} */
const NOTES = {
  looked: "Penalty: looked at the near cards again",
  peeked: "Penalty: peeked at the far cards",
  unstated: "Penalty",
};
/** @type {(word: string) => boolean} */
const isCard = (word) => /^0*([1-9]|10)$/.test(word);

/** @type {Form["read"]} */
function read({ text, penalty }, { mode, rules }) {
  const typed = words(text);
  if (!typed.length) {
    if (!penalty) return { error: "Enter four cards, a total or a penalty." };
    if (rules.penalty_adds) return { error: "At this table a penalty is added to the hand, so enter the hand as well." };
    return { value: { penalty } };
  }
  const total = Number(typed[0]);
  if (typed.length === 1 && (mode === "total" || total > 11) && /^\d+$/.test(typed[0])) {
    if (total < 4 || total > 40) return { error: `A total of ${total} is impossible: four cards make 4 to 40.` };
    return { value: { total, penalty } };
  }
  const wrong = typed.find((word) => !isCard(word));
  if (wrong) return { error: `There is no card ${/^\d+$/.test(wrong) ? wrong : `“${wrong}”`}: cards run from 1 to 10.` };
  if (typed.length !== 4) return { error: `A hand has 4 cards, not ${typed.length}.` };
  return { value: { cards: typed.map(Number).join(" "), penalty } };
}

/** @type {(keypad: Keypad, penalty: string | null) => void} */
function givePenalty(keypad, penalty) {
  const context = keypad.context();
  const { value } = read({ text: keypad.draft.text, penalty }, context);
  keypad.ask(null);
  if (value || (penalty && !context.rules.penalty_adds)) keypad.commit(value ?? { penalty });
  else keypad.setText(keypad.draft.text, penalty);
}

/** @param {Keypad} keypad */
function whichPenalty(keypad) {
  const { penalty } = keypad.draft;
  const captions = { looked: "at the near cards again", peeked: "at the far cards" };
  const kinds = Object.entries(captions).map(([kind, caption]) => {
    return { label: capital(kind), caption, pressed: penalty === kind, press: () => givePenalty(keypad, kind) };
  });
  const none = penalty ? [{ label: "No penalty", press: () => givePenalty(keypad, null) }] : [];
  return { text: `Why does ${keypad.game.name(keypad.cursor.seat)} take 40?`, keys: [kinds, [...none, cancelKey(keypad)]] };
}

/** @type {(keypad: Keypad) => Key[]} */
const extraKeys = (keypad) => [
  { label: "Penalty 40", pressed: Boolean(keypad.draft.penalty), press: () => keypad.ask("penalty") },
  factKey(keypad, "fore_seat", "FORE", `FORE was called by ${keypad.game.name(keypad.cursor.seat)}`),
];

/** @type {(keypad: Keypad) => Key[]} */
function menuKeys(keypad) {
  const { hole } = keypad.cursor;
  const pressed = Boolean(keypad.game.facts(hole).deck_ran_out);
  const press = () => (keypad.justCompleted ? keypad.ask("deck") : keypad.note(hole, { deck_ran_out: !pressed }));
  return [{ label: "The deck ran out", pressed, press }];
}

/** @type {NonNullable<Form["question"]>} Just after a round's last Save, a note may be meant for either round. */
function question(keypad) {
  const { cursor, asking, justCompleted: last } = keypad;
  if (asking === "penalty") return whichPenalty(keypad);
  if (!asking || !last) return null;
  if (asking === "deck") {
    const ranOut = (/** @type {number} */ hole) => keypad.note(hole, { deck_ran_out: true });
    const keys = [last, cursor.hole].map((hole) => ({ label: `Round ${hole}`, press: () => ranOut(hole) }));
    return { text: "In which round did the deck run out?", keys: [keys, [cancelKey(keypad)]] };
  }
  return whoDidIt(keypad, "fore_seat", "Who called FORE?");
}

/** @type {() => Form} */
export default () => ({
  firstMode: "total",
  typable: /^[\d +,]$/,
  placeholder: "Four cards",
  read,
  range: (rules) => [4, rules.penalty_adds ? 40 + PENALTY : 40],
  extraKeys,
  menuKeys,
  question,
  score({ cards, total, penalty }, { rules }) {
    const hand = cards ? sum(words(cards).map(Number)) : (total ?? 0);
    if (!penalty) return { strokes: hand };
    return { strokes: PENALTY + (rules.penalty_adds ? hand : 0), cannotWin: true, note: NOTES[penalty] };
  },
  describe: ({ cards, total, penalty }) =>
    [cards ?? total, penalty && `penalty, ${PENALTIES[penalty]}`].filter(Boolean).join(", "),
  penaltyLasts: (rules) => rules.penalty_adds,
  feedback({ text, penalty }, { mode }) {
    const cards = words(text);
    const showsCards = cards.length > (mode === "total" ? 1 : 0) && cards.every(isCard);
    const hand = showsCards ? `${cards.length} of 4 cards, making ${sum(cards.map(Number))}. ` : "";
    return { text: penalty ? `${hand}Plus 40: ${PENALTIES[penalty]}.` : hand };
  },
  keys: (keypad) => (keypad.mode === "total" ? digitKeys(keypad) : numberKeys(keypad, (card) => cardKey(keypad, card), 10)),
});
