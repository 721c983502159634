// Actions, each kept in the browser until the server has given its verdict. The keys and their values are a
// released format: what one version left waiting, the next must send.

import { recall, remember, storedKeys } from "./storage.js";

/** @typedef {{ status: "saved" | "refused" | "conflict", message?: string, device?: string }} Outcome */
/** @template Fields @typedef {Fields & { id: string, order: number, since?: number, outcome?: Outcome }} Queued
 * `order` is when it was queued, and `since` when it was first made, if this is a second try. */

const PREFIX = "clubhouse|";

// crypto.randomUUID needs HTTPS, which club Wi-Fi does not have.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(name: string | null) => string[] | null} The channel and key, if this storage key is an action's. */
export const outboxOf = (name) => (name?.startsWith(PREFIX) ? name.split("|").slice(1, 3) : null);

/** The channel and key of every stored action. */
export const storedOutboxes = () => storedKeys(PREFIX).map((name) => outboxOf(name) ?? []);

/** @type {(actions: { id: string }[]) => string} */
const idsOf = (actions) => actions.map((action) => action.id).join();

/** Storage is the outbox, so every tab shares it. @template Fields */
export class Outbox {
  /** @type {Queued<Fields>[]} Not yet confirmed, oldest first. A new array after every change. */
  pending = [];
  /** @type {Queued<Fields>[]} Turned down, or saved with news, until they are dismissed. */
  rejected = [];
  /** @type {Map<string, Queued<Fields>>} By id, those that storage would not take. They go when this tab does. */
  onlyHere = new Map();
  /** Whether storage turned the latest one away. */
  cannotStore = false;

  /** @param {string} channel @param {string} key */
  constructor(channel, key) {
    this.channel = channel;
    this.key = key;
    this.name = `${PREFIX}${channel}|${key}|`;
    this.reread();
  }

  /** Take in whatever any tab has added or settled, and say whether there was anything. */
  reread() {
    /** @type {Queued<Fields>[]} */
    const stored = storedKeys(this.name).map(recall).filter(Boolean);
    const all = [...stored.filter((action) => !this.onlyHere.has(action.id)), ...this.onlyHere.values()];
    all.sort((a, b) => a.order - b.order);
    const pending = all.filter((action) => !action.outcome);
    const rejected = all.filter((action) => action.outcome);
    if (idsOf(pending) === idsOf(this.pending) && idsOf(rejected) === idsOf(this.rejected)) return false;
    this.pending = pending;
    this.rejected = rejected;
    return true;
  }

  /** A storage key for each action, so that two tabs never overwrite each other's. @param {Queued<Fields>} action */
  #keep(action) {
    this.cannotStore = !remember(this.name + action.id, action);
    if (this.cannotStore) this.onlyHere.set(action.id, action);
    else this.onlyHere.delete(action.id);
  }

  /** @param {Queued<Fields>} action */
  #forget(action) {
    this.onlyHere.delete(action.id);
    remember(this.name + action.id, null);
  }

  /** @param {Fields} fields */
  add(fields) {
    const action = { ...fields, id: newId(), order: Math.max(Date.now(), (this.pending.at(-1)?.order ?? 0) + 1) };
    this.#keep(action);
    this.pending = [...this.pending, action];
    return action;
  }

  /** Give every waiting action to another outbox, storing it there before it is let go here. @param {Outbox<Fields>} other */
  handOver(other) {
    for (const action of this.pending) other.#keep(action);
    other.reread();
    this.dismiss(...this.pending);
  }

  /** Take in the server's verdicts, and say whether anything has changed. @param {Record<string, Outcome>} outcomes */
  settle(outcomes) {
    for (const action of this.pending.filter(({ id }) => outcomes[id])) {
      const outcome = outcomes[action.id];
      if (outcome.status === "saved" && !outcome.message) this.#forget(action);
      else this.#keep({ ...action, outcome });
    }
    return this.reread();
  }

  /** @param {Queued<Fields>[]} actions */
  dismiss(...actions) {
    for (const action of actions) this.#forget(action);
    this.reread();
  }
}
