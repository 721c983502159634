// Choosing the game on the start form. Those that have not been played wait behind More.

import { el } from "../lib/dom.js";
import { button, key, rulesInNewTab } from "./controls.js";

/** @import { Page } from "./page.js" */
/** @import { Choices } from "./start.js" */
/** @import { Lobby } from "./types.js" */

const ALWAYS_SHOWN = 2;

/** @param {Choices} choices @param {() => Lobby} club @param {Page} page @param {() => void} draw */
export function gameChoice(choices, club, page, draw) {
  const chosen = () => club().games.find((game) => game.kind === choices.kind) ?? club().games[0];
  let isOpen = false;
  let isMissing = false;
  /** @type {typeof import("./own-game.js") | undefined} */
  let editor;
  // Asked for now, while there is a connection, but the form does not wait for it.
  const editorScript = import("./own-game.js").then(
    (script) => (editor = script),
    () => undefined,
  );
  if (choices.own) editorScript.then(draw);

  /** @param {boolean} changing */
  async function edit(changing) {
    const script = await editorScript;
    isMissing = !script;
    choices.own = script?.draftOf(club(), chosen(), changing) ?? null;
    isOpen = false;
    draw();
  }

  function view() {
    const { games, played = [], is_admin, own_game } = club();
    const now = chosen();
    const shown = games.filter(({ kind }, at) => at < ALWAYS_SHOWN || kind === now.kind || played.includes(kind));
    /** @param {Lobby["games"][0]} game */
    function choice({ kind, title }) {
      const press = () => {
        choices.kind = kind;
        isOpen = false;
      };
      return button({ label: title, pressed: kind === now.kind, press });
    }
    const more = button({ label: "More", name: "More games", press: () => (isOpen = !isOpen) }, { "aria-expanded": isOpen });
    const others = games.filter((game) => !shown.includes(game)).map(choice);
    const mayChange = now.definition && (is_admin || !played.includes(now.kind));
    return [
      el(
        "div.game-choice",
        {},
        el("div.games", { role: "group", "aria-label": "Game" }, shown.map(choice), more),
        rulesInNewTab(now),
      ),
      el(
        "div.pair",
        {},
        isOpen && [others, own_game && key("Make your own game", () => edit(false))],
        mayChange && key("Change this game", () => edit(true)),
      ),
      el(
        "div",
        { role: "alert" },
        isMissing && el("p.notice", {}, "Part of this page did not arrive. Load it again when you have a connection."),
      ),
    ];
  }

  /** The form for an own game, while one is being made up or changed. */
  const editing = () => choices.own && editor?.ownGameForm(choices.own, choices, club(), page.lobby);

  return { chosen, view, editing };
}
