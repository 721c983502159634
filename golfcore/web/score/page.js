// The scorekeeper: the lobby, or the game that the address names. Neither needs the page around it.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { newId } from "../lib/outbox.js";
import { key } from "./controls.js";
import { Game } from "./game.js";
import { playerCalled, upgradedAbout, viewOfStart } from "./setup.js";
import { showTable } from "./table.js";

/** @import { Opening } from "../lib/link.js" */
/** @import { Host } from "../lib/types.js" */
/** @import { About, Action, Form, Lobby, Start, View } from "./types.js" */
/** @typedef {{ lobby?: Opening<Lobby> | null, game?: Opening<View> | null }} Props */
/** @typedef {{ update: () => void, destroy: () => void }} Screen */

/**
 * What a screen may ask of the scorekeeper.
 * @typedef {object} Page
 * @property {Link<Lobby, any>} lobby
 * @property {(code: string | null) => void} open A game, or the lobby.
 * @property {(start: Start, code?: string) => void} start
 * @property {(link: Link<View, Action>) => Game | undefined} gameOf If this phone knows enough to show it.
 * @property {() => boolean} isSettling
 */

const lobbyScript = () => import("./lobby.js").catch(() => null);
const AFTER_THE_KEYPAD_MS = 1000;
const RETRY_MS = 1000;
const addressed = () => new URLSearchParams(location.search).get("game");

/** @param {HTMLElement} root @param {Props} props @param {Host} host */
export default function (root, props, host) {
  /** @type {Map<string, ((keypad: any) => Form) | null>} Null while it is on its way. */
  const scripts = new Map();
  /** @type {Screen | undefined} */
  let screen;
  /** @type {string | null} */
  let shown = null;

  /** @param {About} about */
  function formOf(about) {
    const { script: name, keypad } = upgradedAbout(about);
    if (!scripts.has(name)) {
      scripts.set(name, null);
      // A browser remembers a failed import, so each try has an address of its own.
      /** @param {string} again */
      const load = (again) =>
        import(`../games/${name}.js${again}`).then(
          (script) => void (scripts.set(name, script.default) && screen?.update()),
          () => void setTimeout(load, RETRY_MS, `?${Date.now()}`),
        );
      load("");
    }
    return scripts.get(name)?.(keypad);
  }

  function heardLobby() {
    for (const about of page.lobby.view?.games ?? []) formOf(about); // now, while there is a connection
    screen?.update();
  }

  /** @type {Page} */
  const page = {
    lobby: Link.open(props.lobby ?? { channel: "lobby", key: "club" }, heardLobby),
    isSettling: guardTaps(root, "button:not([data-repeats])"),
    open(code) {
      host.follow(code ? `${host.scorePath}?game=${code}` : host.scorePath);
      route();
    },
    start(start, code = newId()) {
      const link = Link.named("game", code);
      const { demo, games } = page.lobby.view;
      const scoring_version = games.find((about) => about.kind === start.kind)?.scoring_version;
      const player_ids = start.players.map((name) => playerCalled(page.lobby.view, name)?.id ?? null);
      if (!link.view && !link.pending.length) link.send({ ...start, demo, scoring_version, player_ids });
      page.open(code);
    },
    gameOf(link) {
      const unsent = viewOfStart(page.lobby.view, link.pending);
      const about = (link.view ?? unsent)?.about;
      const form = about && formOf(about);
      return form && new Game(link, form, unsent);
    },
  };

  /** @type {(parent: HTMLElement, code: string, view?: View) => Screen} */
  function showGame(parent, code, view) {
    /** @type {Link<View, Action>} */
    const link = Link.open({ channel: "game", key: code, view }, update, { follows: true });
    /** @type {Screen | undefined} */
    let table;
    link.movedTo = null;
    function update() {
      if (link.movedTo) return page.open(link.movedTo);
      const game = !table && page.gameOf(link);
      const wayOut = link.problem && key("All games", () => page.open(null));
      if (game) table = showTable(parent, game, page);
      else if (table) table.update();
      else patch(parent, el("p.opening", { role: "status" }, link.problem ?? "Opening the game…"), wayOut);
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

  /** @type {(parent: HTMLElement) => Screen} */
  function showLobby(parent) {
    /** @type {Screen | undefined} */
    let lobby;
    lobbyScript().then((script) => {
      if (!script) parent.append(el("a", { href: "" }, "Part of this page did not arrive. Load it again."));
      else if (screen === ours) lobby = script.showLobby(parent, page);
    });
    const ours = { update: () => lobby?.update(), destroy: () => lobby?.destroy() };
    return ours;
  }

  function route() {
    const code = addressed();
    const isDrawnFor = props.game?.key === code;
    host.hide("game-panels", !code);
    if (screen && code === shown) return;
    // Only the first view that the page gives is sure to be no older than ours.
    const view = !screen && isDrawnFor ? props.game?.view : undefined;
    const parent = el(code ? "div" : "div.lobby.stack");
    screen?.destroy();
    root.replaceChildren(parent);
    shown = code;
    screen = code ? showGame(parent, code, view) : showLobby(parent);
    host.scrollToTop();
  }

  route();
  heardLobby();
  setTimeout(lobbyScript, AFTER_THE_KEYPAD_MS); // while there is a connection
  addEventListener("popstate", route);
  return {
    /** @param {Props} next */
    update(next) {
      props = next;
      route();
      if (shown && props.game?.key === shown) Link.named("game", shown).refresh();
    },
    destroy() {
      removeEventListener("popstate", route);
      screen?.destroy();
      screen = undefined;
      page.lobby.close(heardLobby);
    },
  };
}
