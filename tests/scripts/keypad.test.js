import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Keypad } from "../../golfcore/web/score/keypad.js";
import { lobbyNow, rematchCode, rematchOf, withCourseNow } from "../../golfcore/web/score/setup.js";
import { holeResult, lead, margin, resultText } from "../../golfcore/web/score/words.js";
import { freshStorage, offlineGame, seat } from "./support.js";

beforeEach(freshStorage);
const HOLE_IN_1 = {
  kind: "hole-in-1",
  title: "Hole in 1",
  word: "round",
  missed_hole: { total: 40 },
  facts: [{ key: "fore_seat", words: "FORE", mark: "F" }],
};
// As release 1.1 left it on a phone.
const SIX_CARD = {
  kind: "six-card-golf",
  keypad: {
    values: "A 2 3 4 5 6 7 8 9 10 J Q K *"
      .split(" ")
      .map((rank, at) => [rank, [1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2][at]]),
  },
};

async function keypadFor(about, view = {}) {
  const game = await offlineGame(about, { seats: [seat("Ann"), seat("Bo")], ...view });
  return new Keypad(game);
}

const totals = (keypad) => keypad.game.tally.players.map(({ total }) => total ?? 0);

function press(keypad, ...labels) {
  for (const label of labels) {
    const rows = keypad.question?.keys ?? keypad.form.keys(keypad);
    const keys = [...rows.flat(), ...(keypad.form.extraKeys?.(keypad) ?? [])];
    keys.find((key) => key.label === label).press();
  }
}

test("Save moves to the next player, and then to the next hole", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 1, 2, "Save");
  assert.deepEqual([keypad.cursor.seat, keypad.cursor.hole, totals(keypad)], [0, 2, [9, 12]]);
});

test("Undo takes entries back, latest first, each edit naming the version that it replaces", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 8, "Save");
  keypad.undo();
  assert.deepEqual(totals(keypad), [9, 0]);
  const [, second, undo] = keypad.game.link.pending;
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
    press(keypad, 9, "Penalty 40", "Looked");
    keypad.choose({ seat: 0, hole: 1 });
    press(keypad, 8, "Save");
    assert.equal(totals(keypad)[0], total);
  }
});

test("a hole is complete without the score of someone who has left", async () => {
  const keypad = await keypadFor(HOLE_IN_1, { seats: [seat("Ann"), seat("Bo"), seat("Cy", { last_hole: 1 })] });
  press(keypad, 9, "Save", 8, "Save");
  assert.deepEqual(keypad.game.tally.complete, [1]);
});

test("a round has no winner while a leaver's score may still come", async () => {
  const keypad = await keypadFor(HOLE_IN_1, { seats: [seat("Ann"), seat("Bo"), seat("Cy", { last_hole: 1 })] });
  press(keypad, 9, "Save", 8, "Save");
  assert.deepEqual([keypad.message.text, keypad.game.tally.winners.get(1)], ["Bo, round 1: 8.", []]);
  press(keypad, 5, "Save");
  assert.equal(holeResult(keypad.game, 1), "Round 1: Cy wins it with 5.");
});

test("a saved penalty reopens lit, and can be taken off its hand", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Penalty 40", "Peeked");
  keypad.choose({ seat: 0, hole: 1 });
  assert.equal(keypad.form.extraKeys(keypad)[0].pressed, true);
  press(keypad, "Penalty 40", "No penalty");
  assert.deepEqual(totals(keypad), [9, 0]);
});

test("the lead is over complete rounds", async () => {
  const keypad = await keypadFor(HOLE_IN_1, { seats: [seat("Ann"), seat("Bo"), seat("Cy")] });
  const leads = [9, 9, 9, 5, 5, 8, 9, 6, 6].map((total) => {
    press(keypad, total, "Save");
    return Object.values(lead(keypad.game)).join(" ").trim();
  });
  assert.deepEqual([...new Set(leads)], ["No scores yet", "All level", "Ann and Bo lead", "Bo leads by 3"]);
});

test("a course is played as it now stands, whatever the club has yet to hear", () => {
  const lobby = { view: { games: [], courses: [{ name: "Links", pars: [4, 4] }] }, pending: [] };
  const shortened = { course: "Links", pars: [4], holes: 1 };
  assert.equal(withCourseNow(shortened, lobbyNow(lobby)), shortened);
  assert.deepEqual(withCourseNow({ course: "Links", pars: [] }, lobbyNow(lobby)).pars, [4, 4], "after a paper card");
  lobby.pending.push({ type: "save-course", name: "Links", pars: "3 4 5", replaces: "Links" });
  assert.deepEqual(withCourseNow(shortened, lobbyNow(lobby)), { course: "Links", pars: [3, 4, 5], holes: 3 });
  lobby.pending.push({ type: "save-course", name: "Dunes", pars: "3", replaces: "Links" });
  assert.deepEqual(
    [withCourseNow(shortened, lobbyNow(lobby)), lobbyNow(lobby).courses.map(({ name }) => name)],
    [null, ["Dunes"]],
  );
  assert.equal(lobby.view.courses.length, 1);
});

test("one card of Six-card Golf is never saved as a total", async () => {
  const keypad = await keypadFor(SIX_CARD);
  press(keypad, "5", "Save");
  assert.deepEqual(
    [keypad.message.text, keypad.game.link.pending],
    ["That is one card of six. For a score of 5, choose Total.", []],
  );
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
    keypad.game.link.pending.map((edit) => edit.value.total),
    [-4, -5, 6],
  );
});

test("the minus key mends a saved score, and digits after it start afresh", async () => {
  const keypad = await keypadFor(SIX_CARD);
  keypad.setMode("total");
  press(keypad, 5, "Save", 5, "Save");
  for (const [seat, digits] of [[], [4]].entries()) {
    keypad.choose({ seat, hole: 1 });
    press(keypad, "−", ...digits, "Save");
  }
  assert.deepEqual(totals(keypad), [-5, -4]);
});

test("half a hand does not run into a total", async () => {
  const keypad = await keypadFor(SIX_CARD);
  press(keypad, "K", "5");
  keypad.setMode("total");
  press(keypad, 2, 4, "Save");
  assert.deepEqual(totals(keypad), [24, 0]);
});

test("after a correction is undone, the next score goes to the next blank", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 8, "Save");
  keypad.choose({ seat: 0, hole: 1 });
  press(keypad, 7, "Save");
  keypad.undo();
  press(keypad, 5, "Save");
  assert.deepEqual(totals(keypad), [14, 8]);
});

test("after a clearing is undone, the next score goes to the next blank", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 8, "Save");
  keypad.choose({ seat: 0, hole: 1 });
  keypad.commit(null);
  keypad.undo();
  press(keypad, 5, "Save");
  assert.deepEqual(totals(keypad), [14, 8]);
});

test("FORE just after a round's last Save asks whose it was, and says what it noted", async () => {
  const keypad = await keypadFor(HOLE_IN_1);
  press(keypad, 9, "Save", 8, "Save", "FORE");
  assert.deepEqual([keypad.game.facts(1), keypad.game.facts(2)], [{}, {}]);
  press(keypad, "Bo");
  assert.equal(keypad.message.text, "Round 1: FORE by Bo.");
  press(keypad, 5, "FORE");
  assert.equal(keypad.message.text, "Round 2: FORE by Ann.");
});

test("what is typed and what is waiting stay with their players when someone sits between them", async () => {
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name, player_id) => seat(name, { player_id }));
  const keypad = await keypadFor(HOLE_IN_1, { seats: [ann, bo] });
  press(keypad, 9, "Save", 8, "Save", 7, "Save", 6);
  keypad.game.link.view = { ...keypad.game.saved, seats: [ann, { ...cy, first_hole: 3 }, bo] };
  keypad.follow();
  press(keypad, "Save");
  assert.deepEqual(totals(keypad), [16, 0, 14]);
});

test("a pick-up that another hand raises is explained", async () => {
  const keypad = await keypadFor(
    { kind: "drives-and-putts", has_par: true, hands_compete: true, keypad: { names: {}, counts: {}, minimum: { 3: [] } } },
    { cells: { "hole:1": { value: { par: 3 } } } },
  );
  keypad.setMode("total");
  press(keypad, "Pick up", 1, 1, "Save");
  assert.equal(keypad.message.text, "Hole 1: Bo wins it with 11. Ann picks up for 12, one more than the worst playable hand.");
});

test("a copied result says who has no place, and why", async () => {
  const seats = [seat("Ann"), seat("Bo"), seat("Cy", { last_hole: 1 })];
  const keypad = await keypadFor(HOLE_IN_1, { seats, club: "Clubhouse", day: "Fri 6 Mar 2026", rules: { countback: true } });
  press(keypad, 5, "Save", 9, "Save", 4, "Save", 9, "Save", 5, "Save");
  keypad.game.link.send(keypad.game.endOf("finish"));
  assert.equal(margin(keypad.game), null, "a win on countback is by no strokes");
  assert.deepEqual(resultText(keypad.game).split("\n"), [
    "Clubhouse",
    "Hole in 1 · 3 rounds · Fri 6 Mar 2026",
    "Bo wins with 14, on countback.",
    "1  Bo  14",
    "2  Ann  14",
    "–  Cy  4",
    "Stopped early, and scored over 2 rounds.",
    "Cy left after round 1, so has no place.",
  ]);
});

test("a rematch keeps the table and passes the deal on, without anyone who has gone", () => {
  const setup = { about: { kind: "k" }, holes: 1, rules: { countback: true }, first_seat: 0, course: "Links", pars: [4] };
  const seats = [seat("Ann"), seat("Bo", { last_hole: 1 }), seat("Cy")];
  const { about, ...kept } = setup;
  assert.deepEqual(rematchOf({ ...setup, seats }), {
    ...kept,
    type: "start",
    kind: about.kind,
    players: ["Ann", "Cy"],
    first_seat: 1,
  });
  assert.equal(rematchOf({ ...setup, seats }, ["Cy"]), null);
  assert.deepEqual(["abc", "abcR9"].map(rematchCode), ["abcR1", "abcR10"]);
});

test("an Undo that ends a game to 100 leaves no later hole to enter", async () => {
  const keypad = await keypadFor(SIX_CARD, { rules: { to_100: true }, holes: 9 });
  const { game } = keypad;
  for (const total of [60, 5, 45, 5]) keypad.commit({ total });
  assert.equal(keypad.isActive, false);
  keypad.choose({ seat: 0, hole: 2 });
  keypad.commit({ total: 4 });
  assert.equal(keypad.cursor.hole, 3);
  keypad.undo();
  assert.deepEqual([keypad.isActive, game.tally.enders, game.seatsAt(3)], [false, [0], []]);
});

test("another phone's correction that ends the game closes its later blanks, but not its scores", async () => {
  const keypad = await keypadFor(SIX_CARD, { rules: { to_100: true }, holes: 9 });
  for (const total of [60, 5, 4, 5, 7]) keypad.commit({ total });
  keypad.game.edit({ seat: 0, hole: 2 }, { total: 45 });
  keypad.follow();
  assert.deepEqual([keypad.isActive, keypad.game.seatsAt(3)], [false, [0]]);
});

test("putting back a return and then the leaving leaves no hole missed", async () => {
  const { game } = await keypadFor(HOLE_IN_1);
  const ann = { seat: 0, seating: game.seating };
  game.link.send({ type: "leave", last_hole: 0, fill: false, ...ann });
  game.link.send({ type: "come-back", missed: [1], ...ann });
  for (const { id, before } of game.view.history) game.link.send({ type: "put-back", line: id, restores: before });
  assert.deepEqual(game.seatsAt(1), [0, 1]);
});
