// A browser's storage and a game, with no browser and no server.

import { Outbox } from "../../golfcore/web/lib/outbox.js";
import { Game } from "../../golfcore/web/score/game.js";

/** Give this process an empty `localStorage`, whose own keys are what it holds. */
export function freshStorage() {
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    setItem: (name, value) => Object.assign(storage, { [name]: value }),
    removeItem: (name) => delete storage[name],
  });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}

export const seat = (name, more = {}) => ({ name, first_hole: 1, last_hole: null, fill_missed: false, ...more });

/** A game whose server never answers. */
export async function offlineGame(about, view) {
  const link = new Outbox("game", "test");
  const blank = { holes: 3, first_seat: 0, rules: {}, cells: {}, undoable: [], finished: false, course: null, pars: [] };
  link.view = { about: { word: "hole", house_rules: [], facts: [], ...about }, ...blank, ...view };
  link.send = link.add;
  return new Game(link, link.view);
}
