// A game that somebody sent as a link.

import { copyText, el, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { key } from "../score/controls.js";
import { linesIn, readGame, readLine } from "../score/games-file.js";
import { Keypad } from "../score/keypad.js";
import { scorecard } from "../score/scorecard.js";
import { describe, headline } from "../score/words.js";
import { facts } from "./facts.js";

/** @import { Lobby } from "../score/types.js" */

/** @param {HTMLElement} root @param {{ text: string }} props @param {import("../lib/types.js").Host} host */
export default function (root, { text }, host) {
  /** @type {Link<Lobby, any>} */
  const lobby = Link.open({ channel: "lobby", key: "club" }, show);
  /** @type {(words: string) => HTMLElement} */
  const refusal = (words) => el("p.notice.bad", { role: "alert" }, words);

  /** @param {string} code */
  async function keep(code) {
    const { faults } = await (await import("../site/phone-file.js")).takeIn(text);
    if (faults.length) root.prepend(refusal(faults[0]));
    else host.follow(`?game=${code}`);
  }

  async function handIn() {
    await copyText(location.href);
    location.assign("/club?section=From a phone");
  }

  /** @param {Lobby} known */
  async function card(known) {
    const { code, game } = await readGame(known, readLine(linesIn(text)[0] ?? ""));
    const { view, about } = game;
    view.locked = "It is only shown here.";
    return [
      el("h1", {}, headline(game)),
      el("p", {}, `${describe(about, view)} · ${view.day}`),
      facts.site
        ? key("Keep it on this phone", () => keep(code), "primary")
        : key("Copy its link, to add it to the club", handIn),
      scorecard(new Keypad(game), () => {}, false),
    ];
  }

  async function show() {
    const known = facts.site ?? lobby.view;
    if (known) patch(root, await card(known).catch((error) => refusal(`This link cannot be opened. ${error.message}`)));
    else patch(root, el("p", {}, lobby.problem ?? "Opening the game…"));
  }

  show();
  return { destroy: () => lobby.close(show) };
}
