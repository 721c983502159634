// The scorekeeper: the lobby, or the game that the address names. Neither needs the page around it.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { key } from "./controls.js";
import { gameOf } from "./game.js";
import { showTable } from "./table.js";

/** @import { GameLink, Page, Screen } from "./types.js" */

const lobbyScript = () => import("./lobby.js").catch(() => null);
const AFTER_THE_KEYPAD_MS = 1000;

/** @param {HTMLElement} root @param {unknown} _props @param {import("../lib/types.js").Host} host */
export default function (root, _props, host) {
  /** @type {Screen | undefined} */
  let screen;
  /** @type {string | null | undefined} The game's code, or null for the lobby. */
  let shown;
  const heardLobby = () => screen?.update();

  /** @type {Page} */
  const page = {
    lobby: Link.open({ channel: "lobby", key: "club" }, heardLobby),
    open(code) {
      host.follow(code ? `${host.scorePath}?game=${code}` : host.scorePath);
      route();
    },
  };

  /** @type {(parent: HTMLElement, code: string) => Screen} */
  function showGame(parent, code) {
    /** @type {GameLink} */
    const link = Link.open({ channel: "game", key: code }, update, { follows: true });
    /** @type {Screen | undefined} */
    let table;
    link.movedTo = null;
    function update() {
      if (link.movedTo) return page.open(link.movedTo);
      if (table) return table.update();
      const game = gameOf(link, page.lobby.view);
      const wayOut = link.problem && key("All games", () => page.open(null));
      if (game) table = showTable(parent, game, page);
      else patch(parent, el("p", { role: "status" }, link.problem ?? "Opening the game…"), wayOut);
    }
    update();
    return {
      update,
      destroy() {
        table?.destroy();
        link.close(update);
      },
    };
  }

  function route() {
    const code = new URLSearchParams(location.search).get("game");
    host.hide("game-panels", !code);
    if (code === shown) return;
    shown = code;
    const parent = el(code ? "div" : "div.lobby.stack");
    screen?.destroy();
    root.replaceChildren(parent);
    screen = code ? showGame(parent, code) : undefined;
    host.scrollToTop();
    if (!code) showLobby(parent);
  }

  /** @param {HTMLElement} parent */
  async function showLobby(parent) {
    const script = await lobbyScript();
    if (!script) parent.append(el("a", { href: "" }, "Part of this page did not arrive. Load it again."));
    else if (root.contains(parent)) screen = script.showLobby(parent, page);
  }

  guardTaps(root, "button:not([data-repeats])");
  route();
  setTimeout(lobbyScript, AFTER_THE_KEYPAD_MS); // while there is a connection
  addEventListener("popstate", route);
  return {
    update: route,
    destroy() {
      removeEventListener("popstate", route);
      root.replaceChildren();
      screen?.destroy();
      page.lobby.close(heardLobby);
    },
  };
}
