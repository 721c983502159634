// "This is me": whose phone this is. The club keeps the answer, and every page reads it from the lobby.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { recall, remember } from "../lib/storage.js";
import { key, redrawAfterControls, row, stack } from "../score/controls.js";
import { LONGEST_NAME } from "../score/setup.js";
import { namePicker, refusals } from "./check-in.js";

/** @import { Host } from "../lib/types.js" */
/** @import { Lobby } from "../score/types.js" */
/** @typedef {number | string} Who An id, or the name of someone new. */

const OLD_NAME = "clubhouse-me"; // where release 1.1 kept it, as text
const SUGGESTIONS = 8;

export class Me {
  /** @type {Link<Lobby, any>} */
  lobby = Link.named("lobby", "club");
  /** @type {((who: Who) => unknown) | null} While the names are on show: what follows the choice. */
  choosing = null;
  #picker = namePicker("Your name", SUGGESTIONS, LONGEST_NAME);

  constructor() {
    const name = recall(OLD_NAME);
    if (name) this.lobby.send({ type: "me", player: name, recalled: true });
    remember(OLD_NAME, null);
  }

  /** @returns {Who | null} With a choice that is still on its way. */
  get who() {
    const chosen = this.lobby.pending.findLast((action) => action.type === "me" && !action.recalled);
    return chosen ? chosen.player : (this.lobby.view?.me ?? null);
  }

  get name() {
    return this.lobby.view?.roster.find(({ id }) => id === this.who)?.name ?? this.who;
  }

  /** @param {Who | null} who */
  #become = (who) => {
    const then = this.choosing;
    this.choosing = null;
    this.lobby.send({ type: "me", player: who });
    if (who) then?.(who);
  };

  /** @param {string} question */
  view(question) {
    if (!this.choosing) {
      const change = key(this.who ? `Not ${this.name}?` : "This is me", () => (this.choosing = () => {}));
      return el("div.me.split", {}, this.who ? el("p", {}, "You are ", el("b", {}, this.name)) : el("p", {}, question), change);
    }
    const names = this.#picker(this.lobby.view?.roster ?? [], () => false, this.#become);
    const nobody = this.who && key("Nobody: this device is shared", () => this.#become(null));
    const cancel = key("Cancel", () => (this.choosing = null));
    return stack(el("b", {}, question), names, row(cancel, nobody));
  }
}

/**
 * A component that follows the lobby, and has its page drawn again when that differs from `drawnFor`.
 * @param {HTMLElement} root @param {Host} host @param {Partial<Lobby>} drawnFor @param {() => import("../lib/dom.js").Child} view
 */
export function followLobby(root, host, drawnFor, view) {
  const lobby = Link.named("lobby", "club");
  const names = /** @type {(keyof Lobby)[]} */ (Object.keys(drawnFor));
  const subjectOf = (/** @type {Partial<Lobby>} */ facts) => JSON.stringify(names.map((name) => facts[name]));
  let told = subjectOf(drawnFor);
  let seen = lobby.view; // the one in storage may be older than the page
  let isSending = false;
  function draw() {
    patch(root, el("div", {}, refusals(lobby), view()));
    if (lobby.view !== seen && !lobby.pending.length) {
      // Choosing the same player again still gives them the games that had no name.
      if (isSending || subjectOf(lobby.view) !== told) host.tell();
      told = subjectOf(lobby.view);
      seen = lobby.view;
    }
    isSending = lobby.pending.length > 0;
  }
  guardTaps(root, "button");
  redrawAfterControls(root, draw);
  lobby.refresh();
  Link.watch(draw, host.signal);
}

/** @param {HTMLElement} root @param {{ me: number | null, question: string, asking: boolean }} props @param {Host} host */
export default function (root, props, host) {
  const me = new Me();
  if (props.asking) me.choosing = () => {};
  followLobby(root, host, { me: props.me }, () => me.view(props.question));
}
