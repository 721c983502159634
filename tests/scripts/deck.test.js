import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOf } from "../../golfcore/web/solitaire/deck.js";
import { cheerFor } from "../../golfcore/web/solitaire/standing.js";

const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

test("every card has a face of its own, with nothing left undrawn", () => {
  const faces = DECK.map(faceOf);
  assert.equal(new Set(faces).size, 52);
  assert.doesNotMatch(faces.join(), /NaN|undefined/);
});

test("a number card has as many pips as its rank", () => {
  for (const [at, rank] of [..."23456789T"].entries()) {
    const [, pips] = faceOf(`${rank}H`).match(/class="large"><path[^>]* d="([^"]*)"/);
    assert.equal(pips.match(/Z/g).length, at + 2);
  }
});

test("the cheer fits the result, and giving up gets none", () => {
  const endings = [{ score: -2, cleared: true }, { score: -1 }, { score: 0 }, { score: 1 }, { score: -3, givenUp: true }];
  assert.deepEqual(endings.map(cheerFor), [3, 2, 1, 0, 0]);
});
