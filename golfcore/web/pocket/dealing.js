// Starting a game of Solitaire on the pocket page, or going back to one.

import { Link } from "../lib/link.js";
import { newId } from "../lib/outbox.js";
import { keepView, keptKeys, keptView } from "../lib/views.js";
import { isoDay } from "../lib/wording.js";
import { key } from "../score/controls.js";
import { LAST_DEAL, viewOfStart } from "../solitaire/offline.js";
import { facts, solitaireRules } from "./facts.js";

/** @import { Host } from "../lib/types.js" */

const MOST_RESUMED = 3;

const anyDeal = () => 1 + Math.floor(Math.random() * LAST_DEAL);

/** The same on every phone. It is not a club's daily, which this would give away. @type {(day: string, size: string) => number} */
const dailyDeal = (day, size) => 1 + ((((Date.parse(day) / 86_400_000) * 2 + Number(size === "mini")) * 7919) % LAST_DEAL);

/** A club takes one hole of practice, and a site any game. @param {Host} host @param {{ size: string, holes?: number, day?: string, guided?: boolean }} game */
export function deal({ follow }, { size, holes = 1, day, guided }) {
  const link = Link.named("solitaire", day ? `daily-${size}-${day}` : newId());
  const deals = day ? [dailyDeal(day, size)] : Array.from({ length: holes }, anyDeal);
  const start = link.send({ do: "start", size, deal: deals[0], deals, day, guided });
  if (!facts.site) {
    link.view = viewOfStart(solitaireRules(), start);
    keepView("solitaire", link.key, link.view);
  }
  follow(`?solitaire=${link.key}`);
}

/** A button for each game that is under way. @param {Host} host */
export function carryOn({ follow }) {
  const kept = keptKeys("solitaire").map((code) => ({ code, ...keptView("solitaire", code) }));
  const here = kept.filter(({ finished, day }) => !finished && (!day || day === isoDay(new Date())));
  /** @type {{ code: string }[]} */
  const atClub = Link.named("lobby", "club").view?.solitaire ?? [];
  return [...here, ...atClub.filter(({ code }) => !keptView("solitaire", code))]
    .slice(0, MOST_RESUMED)
    .map(({ code, title, label }) => key(`Resume ${title ?? label}`, () => follow(`?solitaire=${code}`), "resume"));
}
