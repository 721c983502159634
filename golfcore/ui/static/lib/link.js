// A component's line to Python: an outbox that sends itself, in order and as often as it takes.

import { Outbox, storedOutboxes } from "./outbox.js";

/** @template View @typedef {{ channel: string, key: string, view: View }} Opening From Python's `Channel.opening`. */

const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;
const BATCH = 100;
/** @type {Map<string, Link<any, any>>} */
const links = new Map();

/** @template View, Fields @extends {Outbox<Fields>} */
export class Link extends Outbox {
  /** Python's latest view. It includes every action that is no longer in `pending`. */
  view = /** @type {View} */ (null);
  /** @type {string | null} Why the server cannot be reached. */
  problem = null;
  /** Whether the problem is one that the server itself reported, such as a full disk. */
  reachable = true;

  /** @type {string | null} */
  #stamp = null;
  /** @type {{ onChange: () => void, pollMs?: number } | null} */
  #listener = null;
  #timer = 0;
  #busy = false;

  /**
   * With `pollMs`, others' changes arrive by themselves.
   * @template View @param {Opening<View>} opening @param {() => void} onChange @param {{ pollMs?: number }} options
   * @returns {Link<View, any>}
   */
  static open({ channel, key, view }, onChange, { pollMs } = {}) {
    const link = Link.#named(channel, key);
    link.view = view;
    link.#stamp = null; // the page may have been drawn before our last action landed
    link.#listener = { onChange, pollMs };
    link.refresh();
    return link;
  }

  /** Send whatever an earlier visit left unsent, for any game. */
  static resumeAll() {
    for (const [channel, key] of storedOutboxes()) {
      const link = Link.#named(channel, key);
      if (link.pending.length) link.refresh();
    }
  }

  /** @param {string} channel @param {string} key */
  static #named(channel, key) {
    const link = links.get(`${channel}/${key}`) ?? new Link(channel, key);
    links.set(`${channel}/${key}`, link);
    return link;
  }

  /** @param {string} channel @param {string} key */
  constructor(channel, key) {
    super(channel, key);
    this.url = `/_clubhouse/${channel}/${key}`;
  }

  /** Queue an action, and return it with its `id`. @param {Fields} fields */
  send(fields) {
    const action = this.add(fields);
    this.refresh();
    return action;
  }

  /** Put a question to `Channel.answer`. Throws an Error whose message can be shown. @param {object} question */
  async ask(question) {
    const { reply, error } = await this.#post({ question }, 120_000);
    if (error) throw new Error(error);
    return reply;
  }

  /** Stop calling `onChange`. Unsent actions go on being sent. @param {() => void} onChange */
  close(onChange) {
    if (this.#listener?.onChange === onChange) this.#listener = null;
  }

  async refresh() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    const { reply, error, status } = await this.#post({ actions: this.pending.slice(0, BATCH), stamp: this.#stamp });
    const changed = (reply && this.settle(reply.outcomes)) || reply?.view || error !== this.problem;
    if (reply?.view) [this.view, this.#stamp] = [reply.view, reply.stamp];
    [this.problem, this.reachable, this.#busy] = [error, status !== null, false];
    const wait = this.#wait(status);
    if (wait !== undefined) this.#timer = setTimeout(() => this.refresh(), wait);
    if (changed) this.#listener?.onChange();
  }

  /** How long until the next request, if there is to be one. @param {number | null} status */
  #wait(status) {
    if (!this.problem) return this.pending.length ? 0 : this.#listener?.pollMs;
    const hopeless = status !== null && status < 500; // such as a game of another club
    return this.#listener || (this.pending.length && !hopeless) ? RETRY_MS : undefined;
  }

  /** @param {object} message @returns {Promise<{ reply?: any, error: string | null, status: number | null }>} */
  async #post(message, timeout = TIMEOUT_MS) {
    try {
      const response = await fetch(this.url, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(message),
        signal: AbortSignal.timeout(timeout),
      });
      const [reply, status] = [await response.json(), response.status];
      if (response.ok) return { reply, error: null, status };
      if (reply.error) return { error: reply.error, status };
    } catch {}
    return { error: "No connection to the club.", status: null };
  }
}

// A phone that wakes, or finds the network again, should not wait for a slowed-down timer.
function wake() {
  for (const link of links.values()) if (link.pending.length || link.problem) link.refresh();
}
globalThis.addEventListener?.("online", wake);
globalThis.addEventListener?.("visibilitychange", wake);
