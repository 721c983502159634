import assert from "node:assert/strict";
import { test } from "node:test";
import { Help } from "../../golfcore/web/solitaire/help.js";

const at = (...moves) => ({ hole: 1, moves, over: false });
const helpWith = (ask) => new Help({ key: "game", view: { practice: true }, isOpen: true, ask }, () => {});

test("a hint lasts for as long as it is followed, on its own hole", async () => {
  const help = helpWith(async () => ({ moves: [3, 4, "draw"], why: "Why." }));
  await help.askHint(at("draw"));
  assert.deepEqual(help.hintAt(at("draw", 3)), { moves: [4, "draw"], why: "Why." });
  for (const elsewhere of [at(), at("draw", 4), at("draw", 3, 4, "draw"), { ...at("draw"), hole: 11 }]) {
    assert.equal(help.hintAt(elsewhere), null);
  }
});

test("the light asks one question at a time, and never shows another position's answer", async () => {
  const answers = [];
  const help = helpWith(() => new Promise((answer) => answers.push(answer)));
  help.toggleLight();
  assert.deepEqual([help.lightAt(at()), help.lightAt(at(2)), answers.length], ["waiting", "waiting", 1]);
  answers[0]({ clearable: true });
  await new Promise((done) => setTimeout(done));
  assert.deepEqual([help.lightAt(at()), help.lightAt(at(2)), answers.length], ["yes", "waiting", 2]);
});
