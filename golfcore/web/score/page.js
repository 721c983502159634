// The scorekeeper: the lobby, or the game that the address names. Neither needs the page around it.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { key } from "./controls.js";
import { gameOf } from "./game.js";
import { showTable } from "./table.js";

/** @import { GameLink, Page } from "./types.js" */

const lobbyScript = () => import("./lobby.js").catch(() => null);
const AFTER_THE_KEYPAD_MS = 1000;

/** @param {HTMLElement} root @param {unknown} _props @param {import("../lib/types.js").Host} host */
export default function (root, _props, host) {
  /** @type {string | null | undefined} The game's code, or null for the lobby. */
  let shown;
  let screen = new AbortController();

  /** @type {Page} */
  const page = {
    lobby: Link.named("lobby", "club"),
    signal: screen.signal,
    open(code) {
      host.follow(code ? `${host.scorePath}?game=${code}` : host.scorePath);
      route();
    },
  };

  /** @param {HTMLElement} parent @param {string} code */
  function showGame(parent, code) {
    /** @type {GameLink} */
    const link = Link.open({ channel: "game", key: code }, update, { follows: true, signal: page.signal });
    /** @type {(() => void) | undefined} */
    let updateTable;
    function update() {
      if (link.movedTo) return page.open(link.movedTo);
      if (updateTable) return updateTable();
      const game = gameOf(link, page.lobby.view);
      const wayOut = link.problem && key("All games", () => page.open(null));
      if (game) updateTable = showTable(parent, game, page);
      else patch(parent, el("p", { role: "status" }, link.problem ?? "Opening the game…"), wayOut);
    }
    link.movedTo = null;
    Link.open({ channel: "lobby", key: "club" }, update, { signal: page.signal }); // a new game is made from it
    update();
  }

  /** @param {HTMLElement} parent */
  async function showLobby(parent) {
    const script = await lobbyScript();
    if (!script) parent.append(el("a", { href: "" }, "Part of this page did not arrive. Load it again."));
    else if (root.contains(parent)) script.showLobby(parent, page);
  }

  function leave() {
    screen.abort();
    screen = new AbortController();
    page.signal = screen.signal;
    root.replaceChildren();
  }

  function route() {
    const code = new URLSearchParams(location.search).get("game");
    host.hide("game-panels", !code);
    if (code === shown) return;
    shown = code;
    leave();
    if (code) showGame(root.appendChild(el("div")), code);
    else showLobby(root.appendChild(el("div.lobby.stack")));
    host.scrollToTop();
  }

  guardTaps(root, "button:not([data-repeats])");
  route();
  setTimeout(lobbyScript, AFTER_THE_KEYPAD_MS); // while there is a connection
  addEventListener("popstate", route, { signal: host.signal });
  host.signal.addEventListener("abort", leave);
  return route;
}
