// Tonight's event as one player sees it, in the lobby and on Home.

import { el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { listed } from "../lib/wording.js";
import { key, stack } from "../score/controls.js";
import { present, refusals } from "./check-in.js";
import { followLobby, Me } from "./me.js";

/** @import { Who } from "./me.js" */
/** @import { MyEventLink, Table } from "./types.js" */

const QUESTION = "Who are you?";

/** Returns its view, to be drawn from `Link.watch`. @param {(code: string) => void} open Opens a table's game. @param {AbortSignal} signal */
export function myTable(open, signal) {
  const scanned = new URLSearchParams(location.search).get("event");
  const me = new Me();
  const listen = () => {};
  if (!Link.ownClub) me.lobby.followers.add(listen); // to notice a new event
  signal.addEventListener("abort", () => me.lobby.followers.delete(listen));
  /** @type {MyEventLink | null} */
  let link = null;
  let mustAsk = Boolean(scanned);

  /** The scanned event gives way to tonight's, since an address outlasts its night. */
  function eventCode() {
    const { view, problem } = me.lobby;
    const isStale = problem && Date.now() > (view?.events_until ?? 0);
    const tonights = (!isStale && view?.events) || [];
    if (!scanned || tonights.includes(scanned)) return scanned ?? tonights[0];
    return tonights[0] ?? (Link.named("my-event", scanned).view?.stage === "over" ? undefined : scanned);
  }

  /** Opening or closing a link draws the page again, so `link` must be right before either. @param {string} [code] */
  function follow(code) {
    const before = link;
    if (before?.key === code) return;
    link = code ? Link.named("my-event", code) : null;
    before?.close(listen);
    if (code) Link.open({ channel: "my-event", key: code }, listen, { follows: true, signal });
  }

  /** @param {Who} who */
  const checkIn = (who) => link && !present(link).has(who) && link.send({ type: "check-in", player: who, present: true });

  /** @param {Table} table @param {string} label */
  function tableKey(table, label, kind = "resume") {
    const game = Link.named("game", table.code);
    if (kind !== "resume" && !game.view && !game.problem) game.refresh(); // so that it opens if the Wi-Fi then goes
    return key(label, () => open(table.code), kind);
  }

  /** For someone who is not at a table. @param {MyEventLink} event */
  function waiting({ view, pending, problem }) {
    const { who, name } = me;
    if (pending.some((action) => action.type === "check-in" && action.present)) {
      const unheard = "You are not checked in yet, because this phone is offline. Tell the organiser that you are here.";
      return problem ? el("p.notice", { role: "alert" }, unheard) : el("p", {}, "Checking you in…");
    }
    if (view.cut.some((id) => id === who)) return el("p", {}, `${name}, you missed the cut.`);
    if (!who) return key("Check in", () => (me.choosing = checkIn), view.tables.every(({ done }) => done) ? "primary" : "plain");
    if (!view.present.some((id) => id === who)) return key(`Check in as ${name}`, () => checkIn(who), "primary");
    const isLeftOut = view.stage !== "between" && view.tables.length > 0 && !view.tables.some(isMine);
    const next = isLeftOut
      ? "These tables were drawn without you, so ask the organiser for a seat."
      : "Your table will show here.";
    return el("p", {}, `${name}, you are checked in. ${next}`);
  }

  /** @param {Table} table */
  const isMine = (table) => table.players.some(({ id, left }) => id === me.who && !left);

  /** @param {MyEventLink} event */
  function body(event) {
    const { stage, tables, places, winners } = event.view;
    const place = places[String(me.who)];
    if (stage === "over") {
      const isRunnerUp = place && place.replace("T", "") !== "1";
      return el("p", {}, winners && `Won by ${winners}. `, isRunnerUp && `Your place: ${place}.`);
    }
    // A name from release 1.1 may be on its way.
    if (mustAsk && !me.lobby.pending.length) {
      if (!me.who) me.choosing = checkIn;
      mustAsk = false;
    }
    if (me.choosing) return null;
    const live = tables.filter((table) => !table.done);
    const mine = live.find(isMine);
    /** @param {Table} table */
    const others = (table) => listed(table.players.filter(({ id }) => id !== me.who).map((player) => player.name));
    return [
      mine ? tableKey(mine, `Table ${mine.number}, with ${others(mine)}`, "primary.mine") : waiting(event),
      !mine && live.map((table) => tableKey(table, `Table ${table.number}: ${others(table)}`)),
      place && el("p", {}, `Your place so far: ${place} of ${Object.keys(places).length}.`),
    ];
  }

  /** @param {boolean} [evenWithNoEvent] Whether to say who this is. */
  return (evenWithNoEvent) => {
    follow(eventCode());
    if (!link?.view) return el("div", {}, evenWithNoEvent && me.view(QUESTION));
    const title = el("a", { href: `/events?event=${link.key}` }, link.view.name);
    return el("div.tonight.box.stack", {}, el("h2", {}, title), refusals(link), stack(body(link)), me.view(QUESTION));
  };
}

/** @param {HTMLElement} root @param {{ me: number | null, event: string | null }} props @param {import("../lib/types.js").Host} host */
export default function (root, props, host) {
  const tonight = myTable((code) => host.follow(`${host.scorePath}?game=${code}`), host.signal);
  followLobby(root, host, props, () => tonight(true));
}
