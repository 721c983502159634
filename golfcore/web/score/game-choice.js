// Choosing the game on the start form. Those that have not been played wait behind More.

import { el } from "../lib/dom.js";
import { rulesLink } from "../lib/rules-link.js";
import { button, key } from "./controls.js";
import { draftOf } from "./own-game.js";

/** @import { About, Lobby } from "./types.js" */

const ALWAYS_SHOWN = 2;

/** @param {import("./start.js").Choices} choices @param {Lobby} lobby @param {About} now */
export function gameChoice(choices, lobby, now) {
  const { games, played = [], is_admin, own_game } = lobby;
  const { showsAll } = choices;
  /** @type {(chosen: object) => () => unknown} */
  const choosing = (chosen) => () => Object.assign(choices, chosen, { showsAll: false });
  /** @type {(game: About) => HTMLElement} */
  const choice = ({ kind, title }) => button({ label: title, pressed: kind === now.kind, press: choosing({ kind }) });
  /** @type {(label: string, changing: boolean) => HTMLElement} */
  const editKey = (label, changing) => key(label, () => choosing({ own: draftOf(lobby, now, changing) })());
  const shown = games.filter(({ kind }, at) => at < ALWAYS_SHOWN || kind === now.kind || played.includes(kind));
  const press = () => (choices.showsAll = !showsAll);
  const more = button({ label: "More", name: "More games", press }, { "aria-expanded": showsAll });
  const first = el("div.games", { role: "group", "aria-label": "Game" }, shown.map(choice), more);
  const others = [games.filter((game) => !shown.includes(game)).map(choice), own_game && editKey("Make your own game", false)];
  const mayChange = now.definition && (is_admin || !played.includes(now.kind));
  return [
    el("div.game-choice.split", {}, first, rulesLink(now.title, undefined, "_blank")),
    el("div.pair", {}, showsAll && others, mayChange && editKey("Change this game", true)),
  ];
}
