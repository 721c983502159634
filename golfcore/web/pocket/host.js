// The pocket page: a host that needs no server to be drawn. On a site there is no club behind it at all.

import { Link } from "../lib/link.js";
import { mount } from "../lib/mount.js";
import { recall, remember } from "../lib/storage.js";

/** @import { Mounting } from "../lib/mount.js" */
/** @import { Host } from "../lib/types.js" */

/** @type {typeof import("./facts.js").facts} Read here, since each file that the keypad waits for costs a slow phone time. */
const { site, scoreStyles, solitaireStyles } = JSON.parse(document.getElementById("facts")?.textContent ?? "");
const HINT_SEEN = "clubhouse-install-hint";
/** @type {(selector: string) => HTMLElement} */
const part = (selector) => document.querySelector(selector) ?? document.body;
const query = () => new URLSearchParams(location.search);
const isOld = query().has("old");
let isOutdated = false;

/** @type {Omit<Host, "signal">} */
const host = {
  scorePath: location.pathname,
  tell() {},
  scrollToTop: () => scrollTo(0, 0),
  hide() {},
  follow(href) {
    history.pushState({}, "", href);
    dispatchEvent(new PopStateEvent("popstate"));
  },
};

/** Aborting what it returns takes it down. @param {HTMLElement} parent @param {Mounting} mounting */
function show(parent, mounting) {
  const box = parent.appendChild(document.createElement("div"));
  const life = new AbortController();
  life.signal.onabort = () => box.remove();
  mount(box.attachShadow({ mode: "open" }), mounting, { ...host, signal: life.signal }).catch((error) => {
    console.error(error);
    const textContent = "Part of this page did not arrive. Load it again.";
    box.replaceWith(Object.assign(document.createElement("a"), { href: "", textContent }));
  });
  return life;
}

/** @type {(name: string, styles?: string[], props?: object) => Mounting} */
const ours = (name, styles = [], props = {}) => ({ module: `${name}.js`, styles: [...styles, "pocket/menu.css"], props });

/** @returns {Mounting[]} */
function addressed() {
  const key = query().get("solitaire");
  const keypad = { module: "score/page.js", styles: scoreStyles, props: {} };
  const solitaire = ours("site/solitaire-menu", ["solitaire/days.css"]);
  if (location.hash.startsWith("#clubhouse")) return [ours("pocket/shared-game", ["scorecard.css"], { text: location.hash })];
  if (key) return [{ module: "pocket/solitaire-table.js", styles: solitaireStyles, props: { key, hasReview: !site && !isOld } }];
  if (!site) return query().get("game") ? [keypad] : [keypad, ours("pocket/menu")];
  return [{ solitaire, games: ours("site/past-games") }[query().get("show") ?? ""] ?? keypad];
}

/** @type {Map<string, AbortController>} For each thing that is on the page. */
const showing = new Map();

function route() {
  if (isOutdated) return location.reload();
  const wanted = new Map(addressed().map((mounting) => [JSON.stringify(mounting), mounting]));
  for (const [name, life] of showing) if (!wanted.has(name) && showing.delete(name)) life.abort();
  for (const [name, mounting] of wanted) if (!showing.has(name)) showing.set(name, show(part("main"), mounting));
  part("#old").hidden = !query().has("old");
}

/** Once a game is worth keeping. Safari clears the storage of a site that has not been used for seven days. */
function askToLast() {
  const watching = new AbortController();
  Link.watch((links) => {
    if (!links.some((link) => link.channel !== "lobby" && link.view?.finished)) return;
    watching.abort();
    navigator.storage?.persist?.();
    const isSafariTab = "standalone" in navigator && !navigator.standalone;
    part("#install").hidden = !isSafariTab || Boolean(recall(HINT_SEEN));
  }, watching.signal);
  part("#install button").onclick = () => {
    remember(HINT_SEEN, true);
    part("#install").hidden = true;
  };
}

if (site) {
  const script = import("../site/own-club.js");
  Link.ownClub = async (...request) => (await script).reply(site, ...request);
  Link.named("lobby", "club").view ??= site; // so that a first visit does not wait for storage
  askToLast();
  // A new version waits for the next change of screen, so that it interrupts nobody.
  let hasCopy = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    isOutdated = hasCopy;
    hasCopy = true;
  });
} else if (query().has("invite")) {
  Link.named("lobby", "club").send({ type: "join", invite: query().get("invite") });
  history.replaceState({}, "", location.href.replace(/invite=[^&]*/, ""));
}
const linkedGame = query().get("game");
if (linkedGame) Link.named("game", linkedGame).refresh(); // while the keypad's scripts are on their way
part("#waiting").remove();
for (const link of document.querySelectorAll("a")) {
  if (!site && isOld && link.id !== "home") link.hidden = true;
  if (new URL(link.href).pathname.replace(/index\.html$/, "") !== location.pathname.replace(/index\.html$/, "")) continue;
  link.onclick = (event) => {
    event.preventDefault();
    host.follow(link.href);
  };
}
addEventListener("popstate", route);
route();
show(part("#bar"), { module: "outbox-bar.js", styles: [], props: {} });
// With no offline copy, the rest must be fetched while there is a connection. The keypad comes first.
setTimeout(() => {
  for (const name of [...solitaireStyles, "pocket/menu.css"]) fetch(new URL(`../${name}`, import.meta.url)).catch(() => {});
  Promise.allSettled([import("./solitaire-table.js"), import("./menu.js")]);
}, 2000);
