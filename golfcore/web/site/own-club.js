// On a site with no server, this phone answers the channels itself.

import { newId } from "../lib/outbox.js";
import { listed } from "../lib/wording.js";
import { aboutOwn, viewOfStart, withActions } from "../score/actions.js";
import { gameFrom } from "../score/game.js";
import { readPars } from "../score/setup.js";
import { inStore } from "./phone-store.js";

/** @import { Game, Lobby, View } from "../score/types.js" */
/** @import { Store } from "./phone-store.js" */
/** @typedef {{ actions: any[], version?: { digest: string } }} Message */
/** @typedef {(store: Store, site: Lobby, key: string, message: Message) => Promise<object | null>} Channel */
/** @typedef {ReturnType<typeof resultOf>} Result */

const UNDO_DEPTH = 100;
const NO_GAME = { error: "This phone has no game at that link.", status: 422 };
const NO_STORAGE = { error: "This browser’s storage is full or blocked, so the game cannot be saved.", status: 503 };

/** What the lists need of a game, so that they never read its card. @param {string} code @param {Game} game */
function resultOf(code, { view, about, tally }) {
  const players = view.seats.map(({ name }, seat) => {
    const { total, place, counted } = tally.players[seat];
    return { name, total, place, holes: counted.length || view.holes };
  });
  const { date = "", time, course, finished, friendly } = view;
  const { kind, title, word } = about;
  return { code, kind, title, word, date, when: `${date} ${time ?? ""}`, course, finished, friendly, void: view.void, players };
}

/** @param {Store} store @param {Game} game */
export function fileGame(store, game) {
  const { view } = game;
  const code = game.link.key;
  const cells = Object.entries(view.cells).map(([key, { value, version }]) => [key, { value, version }]);
  // Two phones that hold one shared game must not give their rematches one name.
  const rematch = view.rematch ?? newId();
  const undoable = view.undoable.slice(0, UNDO_DEPTH);
  const filed = { ...view, cells: Object.fromEntries(cells), undoable, rematch, code };
  store.put("game", code, filed);
  store.put("result", code, resultOf(code, game));
  return filed;
}

/** @type {(store: Store) => Promise<Result[]>} The latest first. */
export const readResults = async (store) =>
  (await store.all("result")).sort((a, b) => Number(a.when < b.when) - Number(a.when > b.when));

const nameOf = (/** @type {{ name: string }} */ { name }) => name;

/** @template Thing @param {Thing[]} things @param {(thing: Thing) => string} keyOf The last of each name, in the place of the first. */
const distinct = (things, keyOf) => [...new Map(things.map((thing) => [keyOf(thing).toLowerCase(), thing])).values()];

/** @param {Store} store @param {Lobby} site @param {any} action */
function changeLobby(store, site, { type, name, replaces, pars, kind, definition }) {
  if (type === "remove-course" || replaces) store.put("course", replaces ?? name, null);
  if (type === "save-course") store.put("course", name.trim(), { name: name.trim(), pars: readPars(pars).pars });
  if (type === "remove-own-game") store.put("own", kind, null);
  if (type === "save-own-game") store.put("own", site.own_game.kind + name, { kind: site.own_game.kind + name, definition });
}

/** @type {Channel} */
async function lobby(store, site, _key, { actions }) {
  for (const action of actions) changeLobby(store, site, action);
  const results = (await readResults(store)).filter((result) => !result.void);
  const names = [...results.flatMap((result) => result.players), ...site.roster].map(nameOf);
  const typed = (await store.all("course")).map((course) => ({ ...course, typed: true }));
  const own = (await store.all("own")).map(({ kind, definition }) => aboutOwn(site, kind, definition));
  const unfinished = results.filter((result) => !result.finished);
  const view = {
    ...site,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    roster: distinct(names, String).map((name) => ({ id: 0, name, hidden: false, merged_into: null })),
    courses: distinct([...site.courses, ...typed], nameOf),
    games: distinct([...site.games, ...own], ({ kind }) => kind),
    played: [...new Set([...(site.played ?? []), ...results.map(({ kind }) => kind)])],
    latest: results[0] ? { ...(await store.get("game", results[0].code)), cells: {}, history: [] } : null,
    live: unfinished.map(({ code, title, players }) => ({ code, label: `${title} · ${listed(players.map(nameOf))}` })),
  };
  return { view };
}

/** @type {Channel} */
async function game(store, site, code, { actions, version }) {
  /** @type {View | undefined} */
  const saved = (await store.get("game", code)) ?? viewOfStart(site, actions);
  if (!saved) return null;
  const fresh = actions.filter(({ id }) => !saved.history?.some((line) => line.id === id));
  const view = fresh.length ? fileGame(store, gameFrom(withActions(saved, fresh), code)) : saved;
  const { course, pars } = fresh.find((action) => action.type === "start") ?? {};
  const isNewCourse = course && ![...site.courses, ...(await store.all("course"))].some(({ name }) => name === course);
  if (isNewCourse) store.put("course", course, { name: course, pars });
  const digest = view.history?.[0]?.id ?? "";
  return { version: { digest }, view: digest === version?.digest ? null : { ...view, history: [] } };
}

/** @type {Channel} */
async function history(store, _site, key) {
  const [code, most] = key.split(":");
  const view = await store.get("game", code);
  return view && { view: { lines: (view.history ?? []).slice(0, Number(most)) } };
}

/** @type {Record<string, Channel>} */
const CHANNELS = { lobby, game, history };

/** As the server would reply. `site` is the lobby that the site was written with. @param {Lobby} site @param {string} channel @param {string} key @param {Message} message */
export async function reply(site, channel, key, message) {
  try {
    const answer = await (channel === "solitaire"
      ? (await import("./own-solitaire.js")).solitaire(key, message)
      : inStore(async (store) => CHANNELS[channel]?.(store, site, key, message)));
    const outcomes = Object.fromEntries(message.actions.map(({ id }) => [id, { status: "saved" }]));
    return answer ? { reply: { ...answer, outcomes }, error: null, status: 200 } : NO_GAME;
  } catch (error) {
    console.warn(error);
    return NO_STORAGE; // the outbox keeps the actions, and tries again
  }
}
