// Under the pocket page's lobby: Solitaire, a way out for games that the club has not heard, and whether this address opens offline.

import { el, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { canOpenOffline } from "../lib/upgrade.js";
import { key } from "../score/controls.js";
import { gameOf } from "../score/game.js";
import { saveToFile } from "../score/games-file.js";
import { carryOn, deal } from "./dealing.js";
import { solitaireRules } from "./facts.js";

const OPENS = "This page opens offline. Add it to your home screen.";
const NEEDS_ONE = "At this address the page needs a connection to open. Keep it open, and you can score offline.";

/** @param {Link<any, any>[]} links */
const save = (links) => saveToFile(links.flatMap((link) => gameOf(link, Link.named("lobby", "club").view) ?? []));

/** @param {HTMLElement} root @param {unknown} _props @param {import("../lib/types.js").Host} host */
export default function (root, _props, host) {
  const deals = () => solitaireRules().sizes.map(({ name, title }) => key(`Deal ${title}`, () => deal(host, { size: name })));
  Link.watch((links) => {
    const unsent = links.filter((link) => link.channel === "game" && link.problem && link.pending.length);
    patch(
      root,
      el("h2", {}, "Practice Solitaire"),
      el("div.row", {}, deals()),
      carryOn(host),
      unsent.length > 0 && [
        el("h2", {}, "Has the club moved or gone?"),
        el("p", {}, "Any member can add this file under Club › Files. No game is added twice, even if this phone syncs later."),
        key("Save unsent games to a file", () => save(unsent)),
      ],
      el("p.faint", {}, canOpenOffline() ? OPENS : NEEDS_ONE),
    );
  }, host.signal);
}
