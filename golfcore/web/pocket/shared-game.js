// A game that somebody sent as a link.

import { copyText, el, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { faultNotice, key } from "../score/controls.js";
import { linesIn, readGame, readLine } from "../score/games-file.js";
import { Keypad } from "../score/keypad.js";
import { scorecard } from "../score/scorecard.js";
import { describe, headline } from "../score/words.js";
import { facts } from "./facts.js";

/** @import { Lobby } from "../score/types.js" */

/** @param {HTMLElement} root @param {{ text: string }} props @param {import("../lib/types.js").Host} host */
export default function (root, { text }, host) {
  /** @type {Link<Lobby, any>} */
  const lobby = Link.open({ channel: "lobby", key: "club" }, show, { signal: host.signal });

  /** @param {string} code */
  async function keep(code) {
    const { faults } = await (await import("../site/phone-file.js")).takeIn(text);
    if (faults.length) root.prepend(faultNotice(faults[0]));
    else host.follow(`?game=${code}`);
  }

  async function handIn() {
    await copyText(location.href);
    location.assign("/club?section=From a phone");
  }

  /** @param {Lobby} known */
  function card(known) {
    const game = readGame(known, readLine(linesIn(text)[0] ?? ""));
    const { view, about } = game;
    view.locked = "It is only shown here.";
    const heading = [el("h1", {}, headline(game)), el("p", {}, `${describe(about, view)} · ${view.day}`)];
    const here = facts.site && key("Keep it on this phone", () => keep(game.link.key), "primary");
    return [heading, here ?? key("Copy its link, to add it to the club", handIn), scorecard(new Keypad(game), () => {}, false)];
  }

  function show() {
    const known = facts.site ?? lobby.view;
    try {
      patch(root, known ? card(known) : el("p", {}, lobby.problem ?? "Opening the game…"));
    } catch (error) {
      patch(root, faultNotice(`This link cannot be opened. ${/** @type {Error} */ (error).message}`));
    }
  }

  show();
}
