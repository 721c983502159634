// Starting Solitaire on the pocket page. With a club behind it, that is one hole of practice.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { newId } from "../lib/outbox.js";
import { recall, remember } from "../lib/storage.js";
import { keepView, keptKeys, keptView } from "../lib/views.js";
import { counted, isoDay } from "../lib/wording.js";
import { button, key, redrawAfterControls } from "../score/controls.js";
import showDays from "../solitaire/days.js";
import { LAST_DEAL, viewOfStart } from "../solitaire/offline.js";
import { facts, solitaireRules } from "./facts.js";
import { bestOf, streakOf } from "./own-solitaire.js";
import { inStore } from "./phone-store.js";

/** @import { Host } from "../lib/types.js" */

const LENGTHS = [1, 3, 9, 18];
const MOST_RESUMED = 3;
const KEPT = "clubhouse-solitaire-choice";

const anyDeal = () => 1 + Math.floor(Math.random() * LAST_DEAL);

/** The same on every phone. It is not a club's daily, which this would give away. @type {(day: string, size: string) => number} */
const dailyDeal = (day, size) => 1 + ((((Date.parse(day) / 86_400_000) * 2 + Number(size === "mini")) * 7919) % LAST_DEAL);

/** @param {Host} host @param {{ size: string, holes?: number, day?: string, guided?: boolean }} game */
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

/** @param {HTMLElement} root @param {unknown} _props @param {Host} host */
export default function (root, _props, host) {
  const { sizes } = solitaireRules();
  const today = isoDay(new Date());
  const chosen = { size: "mini", holes: 9, ...recall(KEPT) };
  /** @type {import("./own-solitaire.js").Score[]} */
  let scores = [];
  const [above, calendar, below] = [el("div.stack"), el("div"), el("div.stack")];
  root.append(above, calendar, below);

  function carryOn() {
    const kept = keptKeys("solitaire").map((code) => ({ code, ...keptView("solitaire", code) }));
    const here = kept.filter(({ finished, day }) => !finished && (day ?? today) === today);
    const atClub = Link.named("lobby", "club").view?.solitaire.filter(
      (/** @type {any} */ { code }) => !keptView("solitaire", code),
    );
    return [...here, ...(atClub ?? [])]
      .slice(0, MOST_RESUMED)
      .map(({ code, title, label }) => key(`Carry on: ${title ?? label}`, () => host.follow(`?solitaire=${code}`), "resume"));
  }

  /** @param {{ name: string, title: string }} size */
  function daily({ name, title }) {
    const score = scores.find(({ code }) => code === `daily-${name}-${today}`);
    return key(`Daily ${title}${score ? `: ${score.points.toLocaleString("en")}` : ""}`, () =>
      deal(host, { size: name, day: today }),
    );
  }

  /** @param {number} holes */
  function bests(holes) {
    const cells = sizes.map(({ name }) => el("td", {}, bestOf(scores, name, holes)?.toLocaleString("en") ?? "–"));
    return el("tr", {}, el("th", { scope: "row" }, counted(holes, "hole")), cells);
  }

  function draw() {
    if (!facts.site) {
      const deals = sizes.map(({ name, title }) => key(`Deal ${title}`, () => deal(host, { size: name })));
      return patch(above, el("h2", {}, "Practice Solitaire"), el("div.row", {}, deals), carryOn());
    }
    remember(KEPT, chosen);
    /** @type {(name: string, value: unknown, label: string) => HTMLElement} */
    const choice = (name, value, label) =>
      button({ label, pressed: chosen[name] === value, press: () => (chosen[name] = value) });
    const sizeKeys = sizes.map(({ name, title }) => choice("size", name, title));
    const lengthKeys = LENGTHS.map((holes) => choice("holes", holes, counted(holes, "hole")));
    patch(
      above,
      el("h1", {}, "Solitaire Golf"),
      key("New to it? Learn it in one hole", () => deal(host, { size: "mini", guided: true })),
      el("div.row", {}, sizeKeys),
      el("div.row", {}, lengthKeys),
      key("Deal", () => deal(host, chosen), "primary"),
      carryOn(),
      el("h2", {}, "Today’s deal"),
      el("div.row", {}, sizes.map(daily)),
    );
    const heads = ["Game", ...sizes.map(({ title }) => title)].map((title) => el("th", { scope: "col" }, title));
    patch(below, el("h2", {}, "Your bests"), el("table", {}, el("tr", {}, heads), LENGTHS.map(bests)));
  }

  async function showScores() {
    scores = await inStore((store) => store.all("score"));
    /** @type {Record<string, any>} */
    const days = Object.fromEntries(scores.flatMap(({ day, points }) => (day ? [[day, { state: "played", points }]] : [])));
    showDays(calendar, { today, first: today, firstOpen: today, days, streak: streakOf(scores, today), practice: null }, host);
    draw();
  }

  if (facts.site) showScores().catch(console.warn);
  guardTaps(root, "button");
  redrawAfterControls(root, draw);
  return { destroy: Link.watch(draw) };
}
