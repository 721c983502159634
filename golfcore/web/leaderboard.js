// Tonight's tables, as large as the screen allows. It reconnects by itself, so a server restart needs no hand.

import { checkInOnScreen, eventOnScreen, gameOnScreen, leagueOnScreen } from "./events/big-screen.js";
import { el, patch } from "./lib/dom.js";
import { Link } from "./lib/link.js";

const PAGE_MS = 10_000;
const [LARGEST_PX, SMALLEST_PX] = [72, 18];
const MOST_LINES = 36; // from top to bottom, for type that can be read across a room
const [SPACING, MOST_SPACING] = [1.2, 1.8];
const NARROWEST_EMS = 9;
const PHONE_PX = 700;
const FOOT_PX = 36;

export default function (root, props, { signal }) {
  const link = Link.open(props.link, draw, { follows: true, signal });

  let turns = 0;

  // The lock needs HTTPS or localhost, and is dropped whenever the page is hidden. WebKit gives it only after a tap.
  let awake;
  async function stayAwake() {
    if (document.hidden || (awake && !awake.released)) return;
    awake = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
    draw();
  }

  function draw() {
    const { club, day, tables, event, arriving, league } = link.view;
    const shown = event && eventOnScreen(event);
    const sections = [shown?.sections, ...arriving.map(checkInOnScreen), ...tables.map(gameOnScreen), league && leagueOnScreen(league)];
    const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
    patch(
      root,
      el(
        "header.row",
        {},
        el("h1", {}, club),
        el("span", { role: "status" }, link.problem ? "Reconnecting…" : day),
        awake === null && !document.fullscreenElement && el("span.awake", {}, navigator.wakeLock ? "Tap the screen to keep it awake." : "Turn off sleep in this device’s display settings."),
        document.fullscreenEnabled && el("button.button", { onclick: fullScreen }, "Full screen"),
      ),
      el("div.top", {}, shown?.top),
      el("div.tables", {}, sections.some(Boolean) || event ? sections : el("p", {}, "No games yet tonight. Each appears here as it starts.")),
      el("p.page", {}),
    );
    fit();
  }

  /** The largest type at which everything is on the screen. If that is too small to read, it takes more pages. */
  function fit() {
    const flow = root.querySelector(".tables");
    const isPhone = root.clientWidth < PHONE_PX; // which scrolls instead
    const smallest = Math.max(SMALLEST_PX, isPhone ? 0 : Math.round(innerHeight / MOST_LINES));
    // A column is as wide as the longest line, so that no name is cut.
    root.style.fontSize = `${LARGEST_PX}px`;
    flow.style.cssText = "width: max-content";
    const columnEms = Math.max(NARROWEST_EMS, flow.offsetWidth / LARGEST_PX + 0.2);
    function fitsAt(size, spacing = SPACING) {
      root.style.fontSize = `${size}px`;
      const above = flow.getBoundingClientRect().top - Math.min(0, root.getBoundingClientRect().top);
      const room = innerHeight - above - FOOT_PX;
      flow.style.cssText = isPhone ? "" : `column-width: ${columnEms}em; line-height: ${spacing}; max-height: ${Math.max(room, 4 * size)}px`;
      const isSplit = [...flow.querySelectorAll("section:not(.long)")].some((box) => box.getClientRects().length > 1);
      return columnEms * size <= root.clientWidth && flow.offsetHeight <= room && flow.scrollWidth <= flow.clientWidth && !isSplit;
    }
    let [size, spacing] = [LARGEST_PX, SPACING];
    while (!fitsAt(size) && size > smallest) size = Math.max(smallest, size - 2);
    // Where width was the limit, the lines spread out to fill the height.
    while (fitsAt(size, spacing + 0.1) && spacing < MOST_SPACING) spacing += 0.1;
    fitsAt(size, spacing);
    showPage();
  }

  /** Columns that do not fit lie off to the right. */
  function showPage() {
    const flow = root.querySelector(".tables");
    const gap = parseFloat(getComputedStyle(flow).columnGap);
    const width = flow.getBoundingClientRect().width + gap;
    const pages = Math.max(1, Math.ceil((flow.scrollWidth + gap) / width - 0.01));
    flow.style.translate = `${-(turns % pages) * width}px`;
    root.querySelector(".page").textContent = pages > 1 ? `Page ${(turns % pages) + 1} of ${pages}` : "";
  }

  const turning = setInterval(() => {
    turns += 1;
    showPage();
  }, PAGE_MS);
  addEventListener("resize", fit, { signal });
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake, { signal });
  stayAwake();
  draw();
  signal.addEventListener("abort", () => {
    clearInterval(turning);
    awake?.release();
  });
}
