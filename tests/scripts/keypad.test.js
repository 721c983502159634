import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Entry } from "../../golfcore/ui/static/score/entry.js";
import { freshStorage, offlineGame, seat } from "./support.js";

beforeEach(freshStorage);
const HOLE_IN_1 = { kind: "hole-in-1", missed_hole: { total: 40 } };
const SIX_CARD = {
  kind: "six-card-golf",
  keypad: {
    values: [
      ["2", -2],
      ["5", 5],
      ["K", 0],
      ["*", -2],
    ],
  },
};

async function keypadFor(about, view = {}) {
  const game = await offlineGame(about, { seats: [seat("Ann"), seat("Bo")], ...view });
  return new Entry(game, game.form);
}

function press(keypad, ...labels) {
  for (const label of labels) {
    const keys = [...keypad.form.keys(keypad).flat(), ...(keypad.form.extraKeys?.(keypad) ?? [])];
    keys.find((key) => key.label === label).press();
  }
}

test("Save moves to the next player, and then to the next hole", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 1, 2, "Save");
  assert.deepEqual([keypad.cursor.seat, keypad.cursor.hole, keypad.game.tally.totals], [0, 2, [9, 12]]);
});

test("Undo takes entries back, latest first, each edit naming the version that it replaces", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 8, "Save");
  keypad.undo();
  assert.deepEqual(keypad.game.tally.totals, [9, 0]);
  const [, second, undo] = keypad.game.edits;
  assert.deepEqual([undo.seen, undo.undoes, undo.value], [second.id, second.id, null]);
  keypad.undo();
  assert.equal(keypad.game.lastEntry(), undefined);
});

test("a penalty outlasts a correction of the hand only where it is added to it", async () => {
  for (const [penalty_adds, total] of [
    [true, 48],
    [false, 8],
  ]) {
    freshStorage();
    const keypad = await keypadFor(HOLE_IN_1, { rules: { penalty_adds } });
    press(keypad, 9, "Looked 40");
    keypad.choose({ seat: 0, hole: 1 });
    press(keypad, 8, "Save");
    assert.equal(keypad.game.tally.totals[0], total);
  }
});

test("a hole is complete without the score of someone who has left", async () => {
  const keypad = await keypadFor(HOLE_IN_1, { seats: [seat("Ann"), seat("Bo"), seat("Cy", { last_hole: 1 })] });
  press(keypad, 9, "Save", 8, "Save");
  assert.deepEqual(keypad.game.tally.complete, [1]);
});

test("one card of Six-card Golf is never saved as a total", async () => {
  const keypad = await keypadFor(SIX_CARD);
  press(keypad, "5", "Save");
  assert.deepEqual([keypad.message.text, keypad.game.edits], ["A hand has 6 cards, not 1.", []]);
});

test("a pair cancels only in a column", async () => {
  const keypad = await keypadFor(SIX_CARD, { rules: { jokers: true } });
  press(keypad, "2", "5", "5", "2", "★", "K");
  const { hand, text } = keypad.form.feedback(keypad.draft, keypad.context());
  const cancelled = hand.map((row) => row.map((card) => card.cancelled));
  assert.deepEqual(
    [cancelled, text],
    [
      [
        [true, false, false],
        [true, false, false],
      ],
      "Scores 8.",
    ],
  );
});

test("the minus key works before or after the digits, and twice undoes itself", async () => {
  const keypad = await keypadFor(SIX_CARD);
  keypad.setMode("total");
  press(keypad, "−", 4, "Save", 5, "−", "Save", 6, "−", "−", "Save");
  assert.deepEqual(
    keypad.game.edits.map((edit) => edit.value.total),
    [-4, -5, 6],
  );
});
