// The last view of each recent game, so that it opens with no connection. A later release reads these
// too, so a view's fields are only ever added to.

import { recall, remember, storedKeys } from "./storage.js";

const PREFIX = "clubhouse-view|";
// No practice game: its cards are shown only while the server says so.
const CHANNELS = ["game", "solitaire", "lobby", "my-event"];
// Storage is small, and entries that are waiting must always fit.
const [MOST_VIEWS, MOST_CHARACTERS] = [12, 100_000];

/** @type {(channel: string, key: string) => any} */
export const keptView = (channel, key) => recall(`${PREFIX}${channel}|${key}`)?.view ?? null;

/** @type {(channel: string) => string[]} The latest first. */
export const keptKeys = (channel) =>
  storedKeys(`${PREFIX}${channel}|`)
    .map((name) => ({ key: name.split("|")[2], at: recall(name)?.at }))
    .sort((a, b) => b.at - a.at)
    .map(({ key }) => key);

/** @type {(channel: string, key: string, view: unknown) => void} Null forgets it. */
export function keepView(channel, key, view) {
  if (!CHANNELS.includes(channel)) return;
  const name = `${PREFIX}${channel}|${key}`;
  const fits = view && (channel === "lobby" || JSON.stringify(view).length < MOST_CHARACTERS);
  const isNew = !storedKeys(PREFIX).includes(name);
  remember(name, fits ? { view, at: Date.now() } : null);
  if (!isNew || !fits) return;
  // Never this one, which looks the oldest if the clock has been set back.
  const others = keptKeys(channel).filter((other) => other !== key);
  for (const old of others.slice(MOST_VIEWS - 1)) remember(`${PREFIX}${channel}|${old}`, null);
}
