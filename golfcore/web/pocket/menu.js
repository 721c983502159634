// Under the pocket page's lobby: Solitaire, and whether this address opens with no connection.

import { el, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { canOpenOffline } from "../lib/upgrade.js";
import { keptKeys, keptView } from "../lib/views.js";

/** @typedef {{ sizes: { name: string, title: string }[], deal: (size: string) => void, open: (code: string) => void }} Props */

const MOST_RESUMED = 3;

/** @param {HTMLElement} root @param {Props} props */
export default function (root, { sizes, deal, open }) {
  function draw() {
    /** @type {Map<string, string>} */
    const games = new Map();
    for (const code of keptKeys("solitaire"))
      if (!keptView("solitaire", code).finished) games.set(code, keptView("solitaire", code).title);
    for (const { code, label } of Link.named("lobby", "club").view?.solitaire ?? [])
      if (!keptView("solitaire", code)) games.set(code, label);
    patch(
      root,
      el("h2", {}, "Practice Solitaire"),
      el(
        "div.row",
        {},
        sizes.map(({ name, title }) => el("button.button", { onclick: () => deal(name) }, `Deal ${title}`)),
      ),
      [...games]
        .slice(0, MOST_RESUMED)
        .map(([code, label]) => el("button.button.resume", { onclick: () => open(code) }, `Carry on: ${label}`)),
      el(
        "p.faint",
        {},
        canOpenOffline()
          ? "This page opens with no connection. Add it to your home screen."
          : "At this address the page needs a connection to open. Keep it open, and you can score without one.",
      ),
    );
  }
  return { destroy: Link.watch(draw) };
}
