// Actions, each kept in the browser until the server has given its verdict. The keys and their values are a
// released format: what one version left waiting, the next must send.

import { recall, remember, storedKeys } from "./storage.js";

/** @typedef {{ status: "saved" | "refused" | "conflict", message?: string, device?: string }} Outcome */
/** @template Fields @typedef {Fields & { id: string, order: number, outcome?: Outcome }} Queued */

const PREFIX = "clubhouse|";

// crypto.randomUUID needs HTTPS, which club Wi-Fi does not have.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The channel and key of every stored action. */
export const storedOutboxes = () => storedKeys(PREFIX).map((name) => name.split("|").slice(1, 3));

/** @template Fields */
export class Outbox {
  /** @param {string} channel @param {string} key */
  constructor(channel, key) {
    this.name = `${PREFIX}${channel}|${key}|`;
    // A storage key for each action, so that two tabs never overwrite each other's.
    /** @type {Queued<Fields>[]} */
    const kept = storedKeys(this.name).map(recall).filter(Boolean);
    kept.sort((a, b) => a.order - b.order);
    /** Not yet confirmed, oldest first. A new array after every change. */
    this.pending = kept.filter((action) => !action.outcome);
    /** Turned down, or saved with news, until they are dismissed. */
    this.rejected = kept.filter((action) => action.outcome);
  }

  /** @param {Fields} fields */
  add(fields) {
    const action = { ...fields, id: newId(), order: Math.max(Date.now(), (this.pending.at(-1)?.order ?? 0) + 1) };
    this.pending = [...this.pending, action];
    remember(this.name + action.id, action);
    return action;
  }

  /** Give every waiting action to another outbox, storing it there before it is let go here. @param {Outbox<Fields>} other */
  handOver(other) {
    const moving = this.pending;
    other.pending = [...other.pending, ...moving];
    for (const action of moving) remember(other.name + action.id, action);
    for (const action of moving) this.dismiss(action);
  }

  /** Take in the server's verdicts, and say whether there were any. @param {Record<string, Outcome>} outcomes */
  settle(outcomes) {
    const judged = this.pending.filter((action) => outcomes[action.id]);
    if (judged.length) this.pending = this.pending.filter((action) => !outcomes[action.id]);
    for (const action of judged) {
      const saved = outcomes[action.id].status === "saved" && !outcomes[action.id].message;
      if (!saved) this.rejected.push(Object.assign(action, { outcome: outcomes[action.id] }));
      remember(this.name + action.id, saved ? null : action);
    }
    return judged.length > 0;
  }

  /** @param {Queued<Fields>} action */
  dismiss(action) {
    this.rejected = this.rejected.filter((other) => other.id !== action.id);
    this.pending = this.pending.filter((other) => other.id !== action.id);
    remember(this.name + action.id, null);
  }
}
