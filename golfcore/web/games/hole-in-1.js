// Hole in 1 on the keypad.

import { capital } from "../lib/wording.js";
import { cardKey, digitKeys, factKey, numberKeys, sum, words } from "../score/typing.js";

/** @import { Form, Key, Keypad } from "../score/types.js" */

const PENALTY = 40;
/** @type {Record<string, string>} What each penalty is for. One from an old sheet may not say. */
const PENALTIES = { looked: "at the near cards again", peeked: "at the far cards" };
/** @type {(kind: string) => string} */
const penaltyWords = (kind) => (kind in PENALTIES ? `Penalty: ${kind} ${PENALTIES[kind]}` : "Penalty");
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
  keypad.asking = null;
  if (value || (penalty && !context.rules.penalty_adds)) keypad.commit(value ?? { penalty });
  else keypad.setText(keypad.draft.text, penalty);
}

/** @type {(keypad: Keypad) => Key[]} */
function extraKeys(keypad) {
  const { penalty } = keypad.draft;
  const name = keypad.game.name(keypad.cursor.seat);
  const kinds = Object.entries(PENALTIES).map(([kind, caption]) => {
    return { label: capital(kind), caption, pressed: penalty === kind, press: () => givePenalty(keypad, kind) };
  });
  const none = { label: "No penalty", press: () => givePenalty(keypad, null) };
  const why = { text: `Why does ${name} take 40?`, keys: penalty ? [kinds, [none]] : [kinds] };
  return [
    { label: "Penalty 40", pressed: Boolean(penalty), press: () => keypad.ask(why) },
    factKey(keypad, "fore_seat", { label: "FORE", name: `FORE was called by ${name}`, who: "Who called FORE?" }),
  ];
}

/** @type {(keypad: Keypad) => Key[]} */
function menuKeys(keypad) {
  const { game, cursor, justCompleted: last } = keypad;
  const pressed = Boolean(game.facts(cursor.hole).deck_ran_out);
  /** @type {(hole: number) => Key} */
  const round = (hole) => ({ label: `Round ${hole}`, press: () => keypad.note(hole, { deck_ran_out: true }) });
  // Just after a round's last Save, it may be meant for either round.
  const which = last && { text: "In which round did the deck run out?", keys: [[last, cursor.hole].map(round)] };
  const press = () => (which ? keypad.ask(which) : keypad.note(cursor.hole, { deck_ran_out: !pressed }));
  return [{ label: "The deck ran out", pressed, press }];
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
  score({ cards, total, penalty }, { rules }) {
    const hand = cards ? sum(words(cards).map(Number)) : (total ?? 0);
    if (!penalty) return { strokes: hand };
    return { strokes: PENALTY + (rules.penalty_adds ? hand : 0), cannotWin: true, note: penaltyWords(penalty) };
  },
  describe: ({ cards, total, penalty }) => [cards ?? total, penalty && `penalty (${penalty})`].filter(Boolean).join(", "),
  penaltyLasts: (rules) => rules.penalty_adds,
  feedback({ text, penalty }, { mode }) {
    const cards = words(text);
    const showsCards = cards.length > (mode === "total" ? 1 : 0) && cards.every(isCard);
    const hand = showsCards ? `${cards.length} of 4 cards, making ${sum(cards.map(Number))}. ` : "";
    return { text: penalty ? `${hand}${penaltyWords(penalty)}.` : hand };
  },
  keys: (keypad) => (keypad.mode === "total" ? digitKeys(keypad) : numberKeys(keypad, (card) => cardKey(keypad, card), 10)),
});
