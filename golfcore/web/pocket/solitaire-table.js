// The Solitaire table on the pocket page, which must first find the game.

import { Link } from "../lib/link.js";
import showTable from "../solitaire/play.js";
import { deal } from "./dealing.js";
import { facts, solitaireRules } from "./facts.js";

/** @param {HTMLElement} root @param {{ key: string, hasReview: boolean }} props @param {import("../lib/types.js").Host} host */
export default function (root, { key, hasReview }, host) {
  let isShown = false;

  /** @param {Record<string, unknown>} request */
  function tell({ wish } = {}) {
    if (wish === "again" && facts.site && link.view.next === "Play again") deal(host, link.view);
    else if (wish) host.follow(facts.site ? "?show=solitaire" : host.scorePath);
  }

  const reveal = () => location.assign(`/solitaire?game=${key}`);

  function begin() {
    if (isShown) return;
    root.textContent = link.view ? "" : (link.problem ?? "Opening the game…");
    if (!link.view) return;
    const props = { opening: { channel: "solitaire", key, view: link.view }, rules: solitaireRules(), alone: true };
    isShown = true;
    showTable(root, props, { ...host, tell, reveal: hasReview ? reveal : undefined });
  }

  /** @type {Link<any, any>} */
  const link = Link.open({ channel: "solitaire", key }, begin, { signal: host.signal });
  begin();
}
