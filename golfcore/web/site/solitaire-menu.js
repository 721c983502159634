// Starting Solitaire on a site, with today's deal, the streak and the bests.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { recall, remember } from "../lib/storage.js";
import { counted, isoDay } from "../lib/wording.js";
import { carryOn, deal } from "../pocket/dealing.js";
import { solitaireRules } from "../pocket/facts.js";
import { choiceKey, key, redrawAfterControls } from "../score/controls.js";
import showDays from "../solitaire/days.js";
import { bestOf, streakOf } from "./own-solitaire.js";
import { inStore } from "./phone-store.js";

/** @import { Host } from "../lib/types.js" */

const LENGTHS = [1, 3, 9, 18];
const KEPT = "clubhouse-solitaire-choice";

/** @param {HTMLElement} root @param {unknown} _props @param {Host} host */
export default function (root, _props, host) {
  const { sizes } = solitaireRules();
  const today = isoDay(new Date());
  const chosen = { size: "mini", holes: 9, ...recall(KEPT) };
  /** @type {import("./own-solitaire.js").Score[]} */
  let scores = [];
  const [above, calendar, below] = [el("div.stack"), el("div"), el("div.stack")];
  root.append(above, calendar, below);

  /** @param {{ name: string, title: string }} size */
  function daily({ name, title }) {
    const score = scores.find(({ code }) => code === `daily-${name}-${today}`);
    const points = score ? `: ${score.points.toLocaleString("en")}` : "";
    return key(`Daily ${title}${points}`, () => deal(host, { size: name, day: today }));
  }

  /** @param {number} holes */
  function bests(holes) {
    const cells = sizes.map(({ name }) => el("td", {}, bestOf(scores, name, holes)?.toLocaleString("en") ?? "–"));
    return el("tr", {}, el("th", { scope: "row" }, counted(holes, "hole")), cells);
  }

  function draw() {
    remember(KEPT, chosen);
    const sizeKeys = sizes.map(({ name, title }) => choiceKey(chosen, "size", name, title));
    const lengthKeys = LENGTHS.map((holes) => choiceKey(chosen, "holes", holes, counted(holes, "hole")));
    patch(
      above,
      el("h1", {}, "Solitaire Golf"),
      key("New to it? Learn it in one hole", () => deal(host, { size: "mini", guided: true })),
      el("div.row", {}, sizeKeys),
      el("div.row", {}, lengthKeys),
      key("Deal", () => deal(host, chosen), "primary"),
      carryOn(host),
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

  draw();
  showScores().catch(console.warn);
  guardTaps(root, "button");
  redrawAfterControls(root, draw);
}
