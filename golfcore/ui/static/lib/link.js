// A component's line to Python. Each action is kept in the browser until the server has given its
// verdict, and is sent in order and again as often as it takes.

const PREFIX = "clubhouse|";
const RETRY_MS = 1000;
const TIMEOUT_MS = 8000;
const BATCH = 100;
const links = new Map();

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    return []; // storage is switched off, so actions last only as long as the page
  }
}

/** Read one value from the browser's storage, or null. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

/** Keep one value in the browser's storage; null removes it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Storage is off or full. The value is still in memory.
  }
}

function newId() {
  // crypto.randomUUID needs HTTPS, which club Wi-Fi does not have.
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /** Python's latest view. It includes every action that is no longer in `pending`. */
  view = null;
  /** Actions not yet confirmed, oldest first. */
  pending = [];
  /** Actions turned down, each with `.outcome = { status, message }`, until they are dismissed. */
  rejected = [];
  /** Why the server cannot be reached, or null. */
  problem = null;
  /** Whether the problem is one that the server itself reported, such as a full disk. */
  reachable = true;

  #stamp = null;
  #onChange = null;
  #pollMs = null;
  #timer = null;
  #busy = false;

  /** `opening` is from Python's `Channel.opening`. With `pollMs`, others' changes arrive by themselves. */
  static open(opening, onChange, { pollMs = null } = {}) {
    const link = Link.#named(opening.channel, opening.key);
    link.view = opening.view;
    link.#stamp = null; // the page may have been drawn before our last action landed
    link.#onChange = onChange;
    link.#pollMs = pollMs;
    link.refresh();
    return link;
  }

  /** Send whatever an earlier visit left unsent, for any game. */
  static resumeAll() {
    for (const name of storedKeys()) {
      const [, channel, key] = name.split("|");
      const link = Link.#named(channel, key);
      if (link.pending.length) link.refresh();
    }
  }

  static #named(channel, key) {
    const name = `${PREFIX}${channel}|${key}|`;
    if (!links.has(name)) links.set(name, new Link(name, `/_clubhouse/${channel}/${key}`));
    return links.get(name);
  }

  constructor(name, url) {
    this.name = name;
    this.url = url;
    // A storage key for each action, so that two tabs never overwrite each other's.
    const kept = storedKeys().filter((key) => key.startsWith(name)).map(recall).filter(Boolean);
    kept.sort((a, b) => a.order - b.order);
    this.pending = kept.filter((action) => !action.outcome);
    this.rejected = kept.filter((action) => action.outcome);
  }

  /** Queue an action, and return it with its `id`. */
  send(fields) {
    const action = { ...fields, id: newId(), order: Math.max(Date.now(), (this.pending.at(-1)?.order ?? 0) + 1) };
    this.pending.push(action);
    remember(this.name + action.id, action);
    this.refresh();
    return action;
  }

  dismiss(action) {
    this.rejected = this.rejected.filter((other) => other !== action);
    remember(this.name + action.id, null);
  }

  /** Put a question to `Channel.answer`. Throws an Error whose message can be shown. */
  ask(question) {
    return this.#post({ question }, 120_000);
  }

  /** Stop calling `onChange`. Unsent actions go on being sent. */
  close(onChange) {
    if (this.#onChange === onChange) this.#onChange = this.#pollMs = null;
  }

  async refresh() {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    const problemBefore = this.problem;
    let changed = false;
    let hopeless = false;
    try {
      changed = this.#settle(await this.#post({ actions: this.pending.slice(0, BATCH), stamp: this.#stamp }));
      this.problem = null;
    } catch (error) {
      this.problem = error.message;
      this.reachable = Boolean(error.status);
      hopeless = error.status < 500 && !this.#onChange; // such as a game of another club
    }
    this.#busy = false;
    const unsent = this.pending.length > 0 && !hopeless;
    const wait = this.problem ? (unsent || this.#onChange ? RETRY_MS : null) : unsent ? 0 : this.#pollMs;
    if (wait !== null) this.#timer = setTimeout(() => this.refresh(), wait);
    if (changed || this.problem !== problemBefore) this.#onChange?.();
  }

  #settle({ outcomes, stamp, view }) {
    const judged = this.pending.filter((action) => outcomes[action.id]);
    this.pending = this.pending.filter((action) => !outcomes[action.id]);
    for (const action of judged) {
      const saved = outcomes[action.id].status === "saved";
      if (!saved) this.rejected.push(Object.assign(action, { outcome: outcomes[action.id] }));
      remember(this.name + action.id, saved ? null : action);
    }
    if (view) {
      this.view = view;
      this.#stamp = stamp;
    }
    return Boolean(view) || judged.length > 0;
  }

  async #post(message, timeout = TIMEOUT_MS) {
    let response, reply;
    try {
      response = await fetch(this.url, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(message),
        signal: AbortSignal.timeout(timeout),
      });
      reply = await response.json();
    } catch {
      throw new Error("No connection to the club.");
    }
    if (!response.ok) throw Object.assign(new Error(reply.error), { status: response.status });
    return reply;
  }
}

// A phone that wakes, or finds the network again, should not wait for a slowed-down timer.
function wake() {
  for (const link of links.values()) if (link.pending.length || link.problem) link.refresh();
}
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
