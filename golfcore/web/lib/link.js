// A component's line to Python: an outbox that sends itself, in order and as often as it takes.

import { Outbox, outboxOf, storedOutboxes } from "./outbox.js";
import { reloadUnless } from "./upgrade.js";
import { keepView, keptView } from "./views.js";

/** @template View @typedef {{ channel: string, key: string, view?: View }} Opening From Python's `Channel.opening`. */
/** @typedef {{ reply?: any, error: string | null, status: number | null }} Answer */

const RETRY_MS = 1000;
const CHECK_MS = 15_000; // of silence, which may mean that the socket has died
const TIMEOUT_MS = 8000;
const BATCH = 100;
const NOT_INVITED = 403;
const UNKNOWN = 422;
/** @type {Map<string, Link<any, any>>} */
const links = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();

/** @template View, Fields @extends {Outbox<Fields>} */
export class Link extends Outbox {
  /** @type {((channel: string, key: string, message: any) => Promise<Answer>) | null} Stands in for the server, on a site that has none. */
  static ownClub = null;

  /** Python's latest view. It includes every action that is no longer in `pending`. */
  view = /** @type {View} */ (keptView(this.channel, this.key));
  /** @type {string | null} Why the server cannot be reached. */
  problem = null;
  /** Whether the problem is one that the server itself reported, such as a full disk. */
  reachable = true;
  /** @type {string | null} Where its actions went, if its key turned out to be another game's. */
  movedTo = null;
  /** @type {Set<unknown>} While it has any, other people's changes arrive by themselves, from the next `refresh` on. */
  followers = new Set();

  /** @type {{ version?: object, view: any } | null} The last reply's version, with the view that it stands for. */
  #heard = null;
  /** @type {(() => void) | null} */
  #listener = null;
  #timer = 0;
  #busy = false;

  /**
   * @template View @param {Opening<View>} opening @param {() => void} onChange
   * @param {{ follows?: boolean, signal?: AbortSignal }} options @returns {Link<View, any>}
   */
  static open({ channel, key, view }, onChange, { follows, signal } = {}) {
    const link = Link.named(channel, key);
    if (view) link.#take(view);
    link.#heard = null; // the page may have been drawn before our last action landed
    link.#listener = onChange;
    if (follows) link.followers.add(onChange);
    signal?.addEventListener("abort", () => link.close(onChange));
    link.refresh();
    tellWatchers();
    return link;
  }

  /** Send whatever an earlier visit or another tab left unsent, for any game, and catch up with the club. */
  static resumeAll() {
    for (const [channel, key] of storedOutboxes()) Link.named(channel, key);
    for (const link of links.values()) {
      link.hearOtherTabs();
      if (link.pending.length || link.problem || link.followers.size) link.refresh();
    }
  }

  /** Whether closing or reloading this tab would lose something. */
  static get holdsTheOnlyCopy() {
    return [...links.values()].some((link) => link.onlyHere.size > 0);
  }

  /** @param {string} channel @param {string} key */
  static named(channel, key) {
    const link = links.get(`${channel}/${key}`) ?? new Link(channel, key);
    links.set(`${channel}/${key}`, link);
    return link;
  }

  /** Hear of any change to any link, and be given them all. @param {(all: Link<any, any>[]) => void} onChange @param {AbortSignal} signal */
  static watch(onChange, signal) {
    const watcher = () => onChange([...links.values()]);
    watchers.add(watcher);
    signal.addEventListener("abort", () => watchers.delete(watcher));
    watcher();
  }

  /** Whether a component is showing it. */
  get isOpen() {
    return this.#listener !== null;
  }

  /** @param {View} view */
  #take(view) {
    this.view = view;
    keepView(this.channel, this.key, view);
  }

  /** Show what another tab has entered, and send it if that tab does not. */
  hearOtherTabs() {
    const waited = this.pending.length;
    if (!this.reread()) return;
    // A tab keeps the view that includes an action before it lets the action go.
    if (this.pending.length < waited) this.view = keptView(this.channel, this.key) ?? this.view;
    this.#refreshIn(RETRY_MS);
    this.#listener?.();
    tellWatchers();
  }

  /** @param {import("./outbox.js").Queued<Fields>[]} actions */
  dismiss(...actions) {
    super.dismiss(...actions);
    tellWatchers();
  }

  /** Queue an action, and return it with its `id`. @param {Fields} fields */
  send(fields) {
    const action = this.add(fields);
    // Asked only once something is waiting, since some browsers put the question to the user.
    if (this.problem) globalThis.navigator?.storage?.persist?.();
    if (this.cannotStore) tellWatchers();
    this.refresh();
    return action;
  }

  /** Put a question to `Channel.answer`. Throws an Error whose message can be shown. @param {object} question */
  async ask(question) {
    const { reply, error, status } = await this.#post({ question }, 120_000);
    if (status === UNKNOWN && this.problem && this.pending.length) throw new Error("Ask again once this game is saved.");
    if (error) throw new Error(error);
    return reply;
  }

  /** Stop calling `onChange`. Unsent actions go on being sent. @param {() => void} onChange */
  close(onChange) {
    if (this.#listener === onChange) this.#listener = null;
    this.followers.delete(onChange);
    tellWatchers();
  }

  async refresh() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    const actions = this.pending
      .slice(0, BATCH)
      .map((action) => ({ ...action, waited: Date.now() - (action.since ?? action.order) }));
    const heard = this.#heard;
    const answer = await this.#post({ actions, version: heard?.version });
    if (answer.reply?.taken && actions.length) {
      const own = Link.named(this.channel, actions[0].id);
      this.movedTo = own.key;
      this.handOver(own);
      own.refresh();
    }
    this.#busy = false;
    this.#hear(answer, heard?.view);
  }

  /** @param {Answer} answer @param {any} before The view that any patch is to. */
  #hear({ reply, error, status }, before) {
    const view = reply?.view ?? (reply?.version ? patched(before, reply.patch) : null);
    const isNew = view && view !== this.view;
    // The view is kept before the actions that it includes are let go.
    if (isNew) this.#take(view);
    if (status === UNKNOWN && !this.pending.length) keepView(this.channel, this.key, null);
    const changed = (reply?.outcomes && this.settle(reply.outcomes)) || isNew || reply?.taken || error !== this.problem;
    this.#heard = view && { version: reply.version, view };
    this.problem = error;
    this.reachable = status !== null;
    this.#carryOn(status);
    if (!changed) return;
    this.#listener?.();
    tellWatchers();
  }

  /** Arrange the next request, if there is to be one. @param {number | null} status */
  #carryOn(status) {
    if (this.problem) {
      const hopeless = status !== null && status < 500 && status !== NOT_INVITED; // such as a game of another club
      if (this.#listener || this.followers.size || (this.pending.length && !hopeless)) this.#refreshIn(RETRY_MS);
    } else if (this.pending.length) this.#refreshIn(0);
    else if (this.followers.size) this.#awaitChange();
  }

  /** Where there is no socket, this comes to asking once a second. */
  async #awaitChange() {
    const heard = this.#heard;
    this.#refreshIn(CHECK_MS);
    const socket = !Link.ownClub && (await import("./socket.js").catch(() => null));
    const reply = socket && heard && (await socket.nextChange(this.channel, this.key, heard.version));
    if (this.#busy || this.pending.length || heard !== this.#heard) return; // a request will bring, or has brought, a newer one
    if (reply) this.#hear({ reply, error: null, status: 200 }, heard?.view);
    else if (this.followers.size) this.#refreshIn(RETRY_MS);
  }

  /** @param {number} wait */
  #refreshIn(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), wait);
  }

  /** @param {object} message @returns {Promise<Answer>} */
  async #post(message, timeout = TIMEOUT_MS) {
    if (Link.ownClub) return Link.ownClub(this.channel, this.key, message);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), timeout);
    try {
      const response = await fetch(`/_clubhouse/${this.channel}/${encodeURIComponent(this.key)}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(message),
        signal: patience.signal,
      });
      const [reply, status] = [await response.json(), response.status];
      if (!Link.holdsTheOnlyCopy) reloadUnless(reply.build);
      if (response.ok) return { reply, error: null, status };
      if (reply.error) return { error: reply.error, status };
    } catch {
    } finally {
      clearTimeout(timer);
    }
    globalThis.dispatchEvent?.(new Event("club-lost"));
    return { error: "No connection to the club.", status: null };
  }
}

/** Of a game's cells, a patch has only those that changed. @param {any} view @param {{ cells?: object }} [patch] */
function patched(view, patch) {
  if (patch?.cells) return { ...view, ...patch, cells: { ...view.cells, ...patch.cells } };
  return patch ? { ...view, ...patch } : view;
}

function tellWatchers() {
  for (const watcher of watchers) watcher();
}

// A phone that wakes, or finds the network again, should not wait for a slowed-down timer.
for (const type of ["online", "visibilitychange"]) globalThis.addEventListener?.(type, Link.resumeAll);
globalThis.addEventListener?.("storage", (event) => {
  const [channel, key] = outboxOf(event.key) ?? [];
  if (!channel) return;
  const isNew = !links.has(`${channel}/${key}`);
  const link = Link.named(channel, key);
  if (isNew) setTimeout(() => link.refresh(), RETRY_MS);
  else link.hearOtherTabs();
});
globalThis.addEventListener?.("beforeunload", (event) => {
  if (Link.holdsTheOnlyCopy) event.preventDefault();
});
