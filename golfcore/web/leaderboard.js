// Tonight's tables, as large as the screen allows. It polls, so a server restart needs no hand.

import { eventOnScreen, leagueOnScreen } from "./events/big-screen.js";
import { el, patch } from "./lib/dom.js";
import { Link } from "./lib/link.js";

const POLL_MS = 1000;
const [LARGEST_PX, SMALLEST_PX] = [72, 18];

export default function (root, props) {
  const link = Link.open(props.link, draw, { pollMs: POLL_MS });

  // The lock needs HTTPS or localhost, and is dropped whenever the page is hidden. WebKit gives it only after a tap.
  let awake;
  async function stayAwake() {
    if (document.hidden || (awake && !awake.released)) return;
    awake = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
    draw();
  }

  function draw() {
    const { club, day, tables, event, league } = link.view;
    const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
    patch(
      root,
      el(
        "header",
        {},
        el("h1", {}, club),
        el("span", { role: "status" }, link.problem ? "Reconnecting…" : day),
        awake === null && !document.fullscreenElement && el("span.awake", {}, navigator.wakeLock ? "Tap the screen to keep it awake." : "Turn off sleep in this device’s display settings."),
        document.fullscreenEnabled && el("button.button", { onclick: fullScreen }, "Full screen"),
      ),
      el("div.tables", {}, event ? eventOnScreen(event) : tables.length ? tables.map(table) : !league && el("p", {}, "No games yet tonight. Each appears here as it starts."), league && leagueOnScreen(league)),
    );
    fit();
  }

  /** The largest type at which every table is on the screen at once. */
  function fit() {
    const room = innerHeight - Math.max(0, root.getBoundingClientRect().top) - 12;
    const tables = root.querySelector(".tables");
    for (let size = LARGEST_PX; size >= SMALLEST_PX; size -= 2) {
      root.style.fontSize = `${size}px`;
      const height = tables.getBoundingClientRect().bottom - root.getBoundingClientRect().top;
      if (height <= room && size * 15 <= root.clientWidth) break;
    }
  }

  addEventListener("resize", fit);
  document.addEventListener("visibilitychange", stayAwake);
  document.addEventListener("click", stayAwake);
  stayAwake();
  draw();
  return {
    destroy() {
      link.close(draw);
      removeEventListener("resize", fit);
      document.removeEventListener("visibilitychange", stayAwake);
      document.removeEventListener("click", stayAwake);
      awake?.release();
    },
  };
}

function table({ title, stage, rows }) {
  const row = ({ place, leads, player, thru, score, to_par }) =>
    el(
      leads ? "tr.leads" : "tr",
      {},
      el("td", {}, place),
      el("th.player", { scope: "row" }, player),
      el("td", {}, thru),
      el("td.score", {}, score, to_par && el("small", {}, ` ${to_par}`)),
    );
  const head = (label) => el(`th.${label.toLowerCase()}`, { scope: "col" }, label);
  return el(
    "section",
    {},
    el("h2", {}, title, el(`span.${stage.toLowerCase()}`, {}, stage)),
    el("table", {}, el("tr", {}, ["Place", "Player", "Thru", "Score"].map(head)), rows.map(row)),
  );
}
