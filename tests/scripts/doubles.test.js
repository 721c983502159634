import assert from "node:assert/strict";
import { test } from "node:test";
import { secondPressGuard } from "../../golfcore/web/lib/doubles.js";

/** Whether each press gets through. @param {[key: string, timeStamp: number, repeat?: boolean][]} presses */
function heard(...presses) {
  const guard = secondPressGuard(["Enter"]);
  return presses.map(([key, timeStamp, repeat]) => {
    let stopped = false;
    guard({ key, timeStamp, repeat, composedPath: () => [{}], preventDefault() {}, stopPropagation: () => (stopped = true) });
    return !stopped;
  });
}

test("Enter twice counts once, and a later one counts again", () => {
  for (const gap of [0, 150, 500]) {
    assert.deepEqual(heard(["Enter", 10], ["Enter", 10 + gap], ["Enter", 700]), [true, false, true]);
  }
});

test("a held Enter counts once, however long", () => {
  assert.deepEqual(heard(["Enter", 0], ["Enter", 2000, true]), [true, false]);
});

test("fast typing loses nothing", () => {
  assert.deepEqual(heard(["Enter", 0], ["1", 40], ["1", 80], ["Enter", 120]), [true, true, true, true]);
});
