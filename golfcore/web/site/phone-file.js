// All that a phone with no club holds, to a games file and back.

import { facts } from "../pocket/facts.js";
import { gameFrom } from "../score/game.js";
import { linesIn, readGame, readLine, saveToFile, Unreadable, writeLine } from "../score/games-file.js";
import { definitionFault } from "../score/own-game.js";
import { nameFault, readPars } from "../score/setup.js";
import { fileGame } from "./own-club.js";
import { inStore } from "./phone-store.js";

/** @import { Store } from "./phone-store.js" */

export async function saveEverything() {
  const [views, courses, own, scores] = await inStore((store) =>
    Promise.all([store.all("game"), store.all("course"), store.all("own"), store.all("score")]),
  );
  /** @type {(fields: Record<string, unknown>) => string} */
  const line = (fields) => writeLine(Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]));
  const games = views.map((view) => gameFrom(view, view.code));
  saveToFile(games, [
    ...courses.map(({ name, pars }) => line({ course: name, pars: pars.join("") })),
    ...own.map(({ kind, definition }) => line({ own: kind, definition })),
    ...scores.map(({ code, ...score }) => line({ solitaire: code, ...score })),
  ]);
}

/** Keep what one line holds, and say whether it was a new game. @param {Store} store @param {URLSearchParams} fields @param {string[]} faults */
async function keep(store, fields, faults) {
  const { course, pars, own, definition, solitaire, size, holes, points, day } = Object.fromEntries(fields);
  /** @type {(...what: Parameters<Store["put"]>) => Promise<void>} */
  async function unlessKept(shelf, name, value) {
    if (!(await store.get(shelf, name))) store.put(shelf, name, value);
  }
  if (course && !nameFault(course) && !readPars(pars).error)
    return unlessKept("course", course, { name: course, pars: readPars(pars).pars });
  if (own?.startsWith("own:") && !definitionFault(JSON.parse(definition)))
    return unlessKept("own", own, { kind: own, definition });
  const score = { code: solitaire, size, holes: Number(holes), points: Number(points), day: day || null };
  if (solitaire && /^\d+ \d+$/.test(`${holes} ${points}`) && (!day || Date.parse(day)))
    return unlessKept("score", solitaire, score);
  const game = readGame(/** @type {any} */ (facts.site), fields);
  const { kind, definition: scoring } = game.about;
  const kept = await store.get("result", game.link.key);
  const differs = game.tally.players.some(({ total }, seat) => total !== kept?.players[seat]?.total);
  if (kept?.finished && game.finished && differs)
    faults.push(`This phone has other scores for that game of ${game.view.day}, and keeps its own. Correct them under Games.`);
  // A game that was begun here may have been finished on the other phone.
  if (kept && (kept.finished || !game.finished)) return false;
  fileGame(store, game);
  if (scoring) await unlessKept("own", kind, { kind, definition: scoring });
  return true;
}

/** @type {(error: unknown, usual: string) => string} */
const sentence = (error, usual) => (error instanceof Unreadable ? error.message : usual);

/** One bad line keeps no other out. @param {string} text */
export const takeIn = (text) =>
  inStore(async (store) => {
    const taken = { added: 0, faults: /** @type {string[]} */ ([]) };
    for (const [at, line] of linesIn(text).entries()) {
      try {
        if (await keep(store, readLine(line), taken.faults)) taken.added += 1;
      } catch (error) {
        taken.faults.push(`Line ${at + 1} was left out. ${sentence(error, "It is damaged.")}`);
      }
    }
    return taken;
  }).catch((error) => ({
    added: 0,
    faults: [sentence(error, "This browser’s storage is full or blocked, so nothing was kept.")],
  }));
