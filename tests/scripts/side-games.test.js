import assert from "node:assert/strict";
import { test } from "node:test";
import { rematchOf } from "../../golfcore/web/score/setup.js";
import { sideGameLine } from "../../golfcore/web/score/words.js";
import { freshStorage, offlineGame, seat } from "./support.js";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const SKINS = { kind: "skins", sides: [] };
const match = (...sides) => ({ kind: "match", sides });
const PENALTY = "P";

/** Each hole is a list of totals by seat. */
async function played(side_game, holes, view = {}) {
  freshStorage();
  const seats = NAMES.slice(0, holes[0].length).map((name) => seat(name));
  const game = await offlineGame({ kind: "hole-in-1", script: "hole-in-1" }, { seats, holes: 5, side_game, ...view });
  for (const [at, totals] of holes.entries())
    for (const [seat, total] of totals.entries())
      if (total) game.edit({ seat, hole: at + 1 }, total === PENALTY ? { penalty: "looked" } : { total });
  return game;
}
const line = async (...what) => sideGameLine(await played(...what));
/** Holes from "5 6, 7 7". */
const card = (text) =>
  text.split(",").map((hole) =>
    hole
      .trim()
      .split(" ")
      .map((word) => (word === PENALTY ? word : Number(word))),
  );

test("a shared hole carries its skin, and those left at the end go to nobody", async () => {
  const holes = card("5 5 9, P P P, 9 9 4, 4 9 9, 6 6 6");
  assert.equal(await line(SKINS, holes.slice(0, 2)), "Skins: 2 carried.");
  assert.equal(await line(SKINS, holes), "Skins: Cy 3, Ann 1, 1 to nobody.");
});

test("skins are gross, over complete holes, and a penalty cannot win one", async () => {
  const seats = [seat("Ann", { handicap: 20 }), seat("Bo", { handicap: 0 })];
  assert.equal(await line(SKINS, card("P 40, 9 8, 4 0"), { seats }), "Skins: Bo 2.");
});

test("a match is won once the lead exceeds the holes left, whatever comes after", async () => {
  const singles = match([0], [1]);
  for (const [holes, expected] of [
    ["5 5", "all square, Ann v Bo"],
    ["6 5, 6 5, P P", "Bo 2 up against Ann"],
    ["4 5, 4 5, 4 5", "Ann won 3 and 2 against Bo"],
    ["4 5, 4 5, 4 5, 9 4, 9 4", "Ann won 3 and 2 against Bo"],
    ["5 5, 5 5, 5 5, 4 5, 4 5", "Ann won 2 up against Bo"],
  ])
    assert.equal(await line(singles, card(holes)), `Match: ${expected}.`);
  assert.equal(await line(singles, card("5 4"), { finished: true }), "Match: Bo won 1 up against Ann.");
});

test("a pair plays its better score that can win", async () => {
  assert.equal(await line(match([0, 2], [1, 3]), card("P 6 5 6, 30 P 40 P")), "Match: Ann and Cy 2 up against Bo and Di.");
});

test("a match stays between its players through a late joiner and a rematch", async () => {
  const game = await played(match([0], [1]), card("4 5"));
  game.link.send({ type: "join-late", name: "Cy", first_hole: 2, fill: false, after: "Ann" });
  assert.equal(sideGameLine(game), "Match: Ann 1 up against Bo.");
  game.link.send({ type: "leave", seat: 1, seating: game.seating, last_hole: 1, fill: false });
  assert.deepEqual(rematchOf(game.view).side_game, match([0], [1]));
});

test("final totals finish a game with no club, net by its length", async () => {
  const game = await played(SKINS, card("0 0"), { seats: [seat("Ann", { handicap: 1 }), seat("Bo", { handicap: 0 })] });
  game.link.send({ type: "totals", totals: [30, 34], seating: ["Bo", "Ann"] });
  assert.deepEqual([game.finished, game.tally.players.map(({ compared }) => compared)], [true, [29, 30]]);
  assert.equal(sideGameLine(game), undefined);
  const [{ id, before }] = game.view.history;
  game.link.send({ type: "put-back", line: id, restores: before });
  assert.equal(game.takesTotals, true);
});
