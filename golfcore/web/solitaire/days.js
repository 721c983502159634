// The daily streak over the last seven days, which open into a calendar.

import { el, patch } from "../lib/dom.js";
import { linkTo } from "../lib/rules-link.js";

/** @import { Host, Update } from "../lib/types.js" */
/** @typedef {{ state: "played" | "practised", points?: number | null, href?: string }} Day */
/**
 * Days are ISO dates in the club's time zone, so all the arithmetic here is in UTC.
 * @typedef {object} Props
 * @property {string} today
 * @property {string} first The calendar starts here.
 * @property {string} firstOpen From here on, a daily cannot yet be practised.
 * @property {Record<string, Day>} days
 * @property {{ current: number, longest: number }} streak
 * @property {string | null} practice An address that lacks only its day. Without it, this is only to look at.
 */

const DAY_MS = 86_400_000;
/** @type {(day: string, days: number) => string} */
const after = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
const written = (day, parts) => new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
/** @type {(day: string) => string} */
const firstOfMonth = (day) => `${day.slice(0, 8)}01`;
/** @type {(from: string, count: number) => string[]} */
const run = (from, count) => Array.from({ length: count }, (_, days) => after(from, days));

/** @type {(root: HTMLElement, props: Props, host: Host) => Update} */
export default function (root, props, { follow }) {
  /** @type {string | null} The first day of the month shown, or null for the last week. */
  let month = null;

  function draw(shown = month) {
    month = shown;
    const { streak, today, practice } = props;
    const toggle = { onclick: () => draw(month ? null : firstOfMonth(today)), "aria-expanded": Boolean(month) };
    const best = streak.longest > streak.current ? `Best ${streak.longest}` : streak.current > 1 ? "Your best yet" : "";
    const week = run(after(today, -6), 7);
    patch(
      root,
      el(
        "div.row.streak",
        {},
        el(streak.current ? "b.count.alive" : "b.count", {}, streak.current),
        el("p", {}, el("b", {}, streak.current === 1 ? "day in a row" : "days in a row"), el("small.faint", {}, best)),
        practice && el("button.button", toggle, "Calendar"),
      ),
      month ? calendar(month) : el("div.days", {}, week.map(weekday), week.map(cell)),
    );
  }

  /** @param {string} first */
  function calendar(first) {
    const [earlier, later] = [firstOfMonth(after(first, -1)), firstOfMonth(after(first, 31))];
    const monday = after(first, -((new Date(first).getUTCDay() + 6) % 7));
    const days = run(monday, (Date.parse(later) - Date.parse(monday)) / DAY_MS);
    /** @type {(sign: string, label: string, to: string) => HTMLElement} */
    const turn = (sign, label, to) =>
      el("button.button", { onclick: () => draw(to), "aria-label": label, disabled: to < props.first || to > props.today }, sign);
    const name = el("b", { "aria-live": "polite" }, written(first, { month: "long", year: "numeric" }));
    const cells = days.map((day) => (day < first ? el("span") : cell(day)));
    return [
      el("div.row.month", {}, turn("‹", "Earlier month", earlier), name, turn("›", "Later month", later)),
      el("div.days", {}, days.slice(0, 7).map(weekday), cells),
      el("small.faint", {}, "Tap a day that you missed to play it as practice."),
    ];
  }

  /** @param {string} day */
  const weekday = (day) => el("small.faint", { "aria-hidden": true }, written(day, { weekday: "short" }));

  /** @param {string} day */
  function cell(day) {
    const { today, firstOpen, practice } = props;
    const known = props.days[day];
    const state = known?.state ?? (day < today ? "missed" : day === today ? "open" : "future");
    const points = known?.points?.toLocaleString("en-GB");
    const href = practice && (known?.href ?? (day < firstOpen ? practice + day : null));
    const played = points ? `${points} points` : "in play";
    const said = { played, practised: "practised", missed: "missed", open: "not played yet", future: "to come" }[state];
    return el(
      `${href ? "a" : "span"}.day.${state}`,
      {
        ...(href ? linkTo(href, follow) : { role: "img" }),
        "aria-label": `${written(day, { day: "numeric", month: "long" })}: ${said}`,
        "aria-current": day === today ? "date" : null,
      },
      Number(day.slice(8)),
      known && el("small", {}, points ?? (state === "played" ? "…" : "✓")),
    );
  }

  draw();
  return (next) => {
    props = next;
    draw();
  };
}
