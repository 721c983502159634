// On every page: sends what earlier visits left waiting, and says what is still waiting or was turned down.

import { el, patch } from "./lib/dom.js";
import { Link } from "./lib/link.js";
import { keepOfflineCopy } from "./lib/upgrade.js";
import { counted } from "./lib/wording.js";

const NO_STORAGE =
  "This browser’s storage is full or blocked, so new scores are held only in this tab. Keep it open until they are saved.";

/** @type {(link: Link<any, any>) => string} */
function unsettled({ rejected }) {
  const lost = rejected.filter((action) => action.type === "edit" && action.outcome?.status !== "saved");
  const cells = new Set(lost.map(({ seat, hole }) => `${seat}:${hole}`)).size;
  if (!cells) return rejected.at(-1)?.outcome?.message ?? "";
  return `${counted(cells, "score")} ${cells === 1 ? "was" : "were"} not saved.`;
}

/** @param {HTMLElement} root @param {unknown} _props @param {import("./lib/types.js").Host} host */
export default function (root, _props, host) {
  root.setAttribute("role", "status");
  root.classList.add("stack");
  Link.resumeAll();
  setTimeout(keepOfflineCopy, 1000); // its files would hold up the page's own
  Link.named("lobby", "club").refresh(); // whichever page was last open, a game can be started with no connection
  Link.watch((links) => {
    const isWaiting = links.some((link) => !link.isOpen && link.problem && link.pending.length);
    /** @type {(link: Link<any, any>, text: string) => HTMLElement} */
    const toGame = (link, text) =>
      el("a.button.notice.bad", { href: `${host.scorePath}?game=${link.key}` }, `${text} Open the game ›`);
    const games = links.filter((link) => link.channel === "game" && !link.isOpen);
    const turnedAway = games.filter((link) => link.problem && link.reachable && link.pending.length);
    patch(
      root,
      links.some((link) => link.cannotStore) && el("p.notice.bad", {}, NO_STORAGE),
      games.filter((link) => link.rejected.length).map((link) => toGame(link, unsettled(link))),
      turnedAway.map((link) => toGame(link, `A game is not saved. ${link.problem}`)),
      isWaiting && !Link.ownClub && el("p.notice", {}, "Saved on this phone. It will sync when you are back online."),
    );
  }, host.signal);
}
