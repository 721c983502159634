// Tonight's event as one player sees it, in the lobby and on Home.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { nameKey } from "../lib/names.js";
import { recall, remember } from "../lib/storage.js";
import { listed } from "../lib/wording.js";
import { button, key, redrawAfterControls } from "../score/controls.js";
import { namePicker, present, refusals } from "./check-in.js";

/** @import { EventLink, Table } from "./types.js" */

const ME = "clubhouse-me"; // by name, since a newcomer has no id yet
const POLL_MS = 3000;
const SUGGESTIONS = 8;

/** @param {(code: string) => void} open Opens a table's game. @param {() => void} draw */
export function myTable(open, draw) {
  const scanned = new URLSearchParams(location.search).get("event");
  const picker = namePicker("Your name", SUGGESTIONS);
  /** @type {EventLink | undefined} */
  let opened;
  let choosing = Boolean(scanned) && !recall(ME);

  /** @param {EventLink} link @param {number | string} who */
  function become(link, who) {
    remember(ME, link.view.roster.find((player) => player.id === who)?.name ?? who);
    if (!present(link).has(who)) link.send({ type: "check-in", player: who, present: true });
    choosing = false;
  }

  /** @param {Table} table @param {string} label */
  function tableKey(table, label, kind = "resume") {
    const game = Link.named("game", table.code);
    if (kind !== "resume" && !game.view && !game.problem) game.refresh(); // so that it opens if the Wi-Fi then goes
    return button({ label, kind, press: () => open(table.code) });
  }

  /** @param {EventLink} link */
  function body(link) {
    const { stage, tables, roster, board } = link.view;
    const name = recall(ME);
    const me = name && (roster.find((player) => nameKey(player.name) === nameKey(name))?.id ?? name);
    const row = board.find(({ id }) => id === me);
    if (stage === "over") {
      const winners = listed(board.filter(({ rank }) => rank === 1).map((each) => each.name));
      return el("p", {}, winners && `Won by ${winners}. `, row && row.rank > 1 && `Your place: ${row.place}.`);
    }
    if (choosing)
      return [
        picker(
          roster,
          () => false,
          (who) => become(link, who),
        ),
        key("Cancel", () => (choosing = false)),
      ];
    const live = tables.filter((table) => !table.done);
    const mine = live.find((table) => table.players.some(({ id }) => id === me));
    /** @param {Table} table */
    const others = (table) => listed(table.players.filter(({ id }) => id !== me).map((player) => player.name));
    const isHere = me && present(link).has(me);
    const waiting = row?.note === "cut" ? "you missed the cut." : "you are checked in. Your table will show here.";
    return [
      mine
        ? tableKey(mine, `Table ${mine.number}, with ${others(mine)}`, "primary.mine")
        : isHere && el("p", {}, `${name}, ${waiting}`),
      !mine && live.map((table) => tableKey(table, `Table ${table.number}: ${others(table)}`)),
      el(
        "div.row",
        {},
        me && !isHere && key(`Check in as ${name}`, () => become(link, me), "primary"),
        key(
          me ? `I am not ${name}` : live.length ? "Find my table" : "Check in",
          () => (choosing = true),
          me || live.length ? "plain" : "primary",
        ),
      ),
    ];
  }

  return {
    /** @param {string | null} [tonights] */
    view(tonights) {
      const code = scanned ?? tonights;
      if (code && opened?.key !== code) {
        opened?.close(draw);
        opened = Link.named("event", code);
        Link.open({ channel: "event", key: code }, draw, { pollMs: POLL_MS });
      }
      const link = code && opened?.view ? opened : null;
      if (!link) return el("div");
      const title = el("a", { href: `/events?event=${link.key}` }, link.view.name);
      return el("div.tonight", {}, el("h2", {}, title), refusals(link), body(link));
    },
    close: () => opened?.close(draw),
  };
}

/** @param {HTMLElement} root @param {{ event: string }} props @param {import("../lib/types.js").Host} host */
export default function (root, props, host) {
  const draw = () => patch(root, tonight.view(props.event));
  const tonight = myTable((code) => host.follow(`${host.scorePath}?game=${code}`), draw);
  guardTaps(root, "button");
  redrawAfterControls(root, draw);
  draw();
  return { destroy: tonight.close };
}
